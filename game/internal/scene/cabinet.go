// Package scene is the cabinet's screens: the title, the menus, play and the replay viewer.
package scene

import (
	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/sound"
	"eaglesnake/game/internal/ui"
	"eaglesnake/internal/cli"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/store"
	"eaglesnake/internal/text/language"
)

// scene is one screen. Its draw covers the whole canvas.
type scene interface {
	update(in device.State)
	draw(c gfx.Canvas)
	// name is for the window's title; it is nil on the cabinet's own screens.
	name() lang.Text
}

const (
	fadeTicks = 12
	// settleTicks is how long a screen that waits for the player goes on being drawn.
	settleTicks = 20
)

// Cabinet is the current scene and everything that scenes share.
type Cabinet struct {
	launch  cli.Launch
	data    *store.Store
	art     *gfx.Library
	speaker *sound.Speaker
	words   *lang.Words
	system  language.Language // what Auto stands for

	scene      scene
	session    *session    // the game being played, if any
	mending    *levelWatch // a faulty level that the player has opened, if any
	hardware   device.Hardware
	backdrop   backdrop
	notices    notices
	screen     gfx.Rect
	drill      drill
	daily      bool        // Endless is set to the daily game
	inHangar   int         // the aircraft on show, from 1; 0 for the first player's
	exhibit    snake.Board // the board that the solver is to fill
	muted      bool
	fullscreen bool
	done       bool
	timing     Timing

	clock       int
	fade        int // ticks left of a fade from black
	stillFor    int // ticks in which the picture has had no reason to change
	drawn       bool
	pointerIdle int
}

// NewCabinet returns a cabinet that shows what launch asks for.
func NewCabinet(launch cli.Launch, data *store.Store, art *gfx.Library, speaker *sound.Speaker) *Cabinet {
	cab := &Cabinet{launch: launch, data: data, art: art, speaker: speaker, backdrop: backdrop{art: art}, exhibit: exhibits()[1], system: lang.System()}
	cab.followLanguage()
	cab.mute(launch.Mute || data.Settings().Mute)
	cab.fullscreen = launch.Fullscreen || data.Settings().Fullscreen
	cab.openLaunch()
	cab.fade = 0
	return cab
}

// Update runs one tick, on a screen of this size in units.
func (cab *Cabinet) Update(in device.State, size gfx.Vec) {
	cab.screen = gfx.Rect{W: size.X, H: size.Y}
	cab.clock++
	if cab.clock%sim.TicksPerSecond == 0 && !cab.drawn {
		cab.art.Sweep()
	}
	cab.fade = max(0, cab.fade-1)
	cab.pointerIdle++
	if in.Moved {
		cab.pointerIdle = 0
	}
	for _, notice := range cab.data.Notices() {
		cab.tell(lang.Trouble(notice))
	}
	if in.Dropped != nil {
		cab.openDropped(in.Dropped)
	}
	cab.reloadLevel()
	cab.awaitMending()
	before := cab.scene
	cab.watchPads(in.Hardware)
	if cab.scene == before { // what was meant for a game is not for its pause menu
		cab.scene.update(in)
	}
	if in.Commands.Has(device.Mute) {
		cab.toggleMute()
		cab.tell(map[bool]lang.Phrase{true: lang.SoundOff, false: lang.SoundOn}[cab.muted])
	}
	settings := cab.data.Settings()
	cab.speaker.SetVolumes(float64(settings.MusicVolume)/100, float64(settings.EffectsVolume)/100)
	cab.conduct()
	cab.followLanguage()

	_, paused := cab.scene.(*pause)
	cab.stillFor++
	if cab.notices.update() || in.Active() || in.Focused && !paused {
		cab.Redraw()
	}
}

// Redraw has the picture drawn again even if nothing is moving.
func (cab *Cabinet) Redraw() { cab.stillFor, cab.drawn = 0, false }

// Still reports whether the last picture drawn still holds.
func (cab *Cabinet) Still() bool { return cab.drawn }

// Draw draws the screen.
func (cab *Cabinet) Draw(c gfx.Canvas, timing Timing) {
	c.Speak(cab.words)
	cab.timing = timing
	cab.drawn = cab.stillFor > settleTicks
	cab.scene.draw(c)
	if cab.fade > 0 {
		c.Fill(c.Bounds(), gfx.Black.Alpha(float64(cab.fade)/fadeTicks))
	}
	cab.notices.draw(c)
	cab.drawFrameRate(c)
}

// WindowTitle names the game being played, and then the cabinet.
func (cab *Cabinet) WindowTitle() string {
	if name := cab.scene.name(); name != nil {
		return cab.words.Say(lang.WindowTitle.With(name))
	}
	return cab.words.Say(lang.CabinetName)
}

// WantsCursor reports whether the mouse cursor should show: it stays off the field during play.
func (cab *Cabinet) WantsCursor() bool {
	p, playing := cab.scene.(*play)
	return !playing || p.wantsCursor()
}

// Done reports whether the player has chosen to quit.
func (cab *Cabinet) Done() bool { return cab.done }

// Fullscreen reports whether the window should fill the screen.
func (cab *Cabinet) Fullscreen() bool { return cab.fullscreen }

// SetFullscreen makes the choice, and saves it for next time.
func (cab *Cabinet) SetFullscreen(on bool) {
	cab.fullscreen = on
	cab.data.ChangeSettings(func(s *store.Settings) { s.Fullscreen = on })
}

// show changes the scene in place, as when a menu opens over a game.
func (cab *Cabinet) show(next scene) {
	cab.scene = next
	cab.Redraw()
}

// cut changes to another screen, through black.
func (cab *Cabinet) cut(next scene) {
	cab.show(next)
	cab.fade = fadeTicks
}

func (cab *Cabinet) page() ui.Page     { return ui.NewPage(cab.screen) }
func (cab *Cabinet) cue(cue sound.Cue) { cab.speaker.Play(cue, 0) }

// chosen returns the game that a mode would start with now.
func (cab *Cabinet) chosen(mode modes.Mode) modes.Spec {
	options := cab.data.Settings().Options(mode)
	options.Daily = mode.Takes(modes.DailyChoice) && cab.daily
	return cab.launch.Seeded(mode.With(options))
}

func (cab *Cabinet) toggleMute() {
	muted := !cab.muted
	cab.mute(muted)
	cab.data.ChangeSettings(func(s *store.Settings) { s.Mute = muted })
}

func (cab *Cabinet) mute(muted bool) {
	cab.muted = muted
	cab.speaker.SetMuted(muted)
}
