// Package cabinet is the stack of screens, and the little that a screen may ask of it.
package cabinet

import (
	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/sound"
	"eaglesnake/internal/cli"
	"eaglesnake/internal/platform"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/store"
	"eaglesnake/internal/text/language"
	"eaglesnake/internal/text/message"
)

const (
	fadeTicks = 12
	// settleTicks is how long a screen that waits for the player goes on being drawn.
	settleTicks = 20
)

// Cabinet runs the top screen of a stack, and holds what all screens share. Its exported fields are theirs to read.
type Cabinet struct {
	Data    *store.Store
	Art     *gfx.Library
	Speaker *sound.Speaker
	Words   *lang.Words

	Bounds      gfx.Rect // the window, in units
	Hardware    device.Hardware
	Timing      Timing
	Clock       int // ticks since it opened
	PointerIdle int // ticks since the mouse moved
	Notices     notices

	stack    []layer
	attend   func(device.State)
	running  overrides
	carried  device.Command    // held since before the top screen came
	system   language.Language // what Auto stands for
	backdrop backdrop
	about    lang.Text // see Explain
	held     bool      // see HoldPage
	fade     int       // ticks left of a fade from black
	stillFor int       // ticks in which the picture has had no reason to change
	drawn    bool
	intact   bool // see Intact
	done     bool
}

// New returns a cabinet with no screen yet.
func New(launch cli.Launch, data *store.Store, art *gfx.Library, speaker *sound.Speaker) *Cabinet {
	saved := data.Settings()
	cab := &Cabinet{
		Data: data, Art: art, Speaker: speaker, backdrop: backdrop{art: art}, system: lang.System(), attend: func(device.State) {},
		running: overrides{mute: launch.Mute || saved.Mute, fullscreen: launch.Fullscreen || saved.Fullscreen && !platform.Browser},
	}
	cab.Speak(launch.Language)
	speaker.SetMuted(cab.running.mute)
	return cab
}

// Attend has a function see each tick's input before the top screen does, whichever that is.
func (cab *Cabinet) Attend(attend func(device.State)) { cab.attend = attend }

// Update runs one tick, in a window of this size in units.
func (cab *Cabinet) Update(in device.State, size gfx.Vec) {
	cab.Bounds = gfx.Rect{W: size.X, H: size.Y}
	cab.count(in)
	for _, notice := range cab.Data.Notices() {
		cab.Tell(lang.Trouble(notice))
	}
	if cab.Speaker.Lost() {
		cab.Complain(message.New("the sound device has gone; restart the game to hear it again"))
	}
	cab.carried &= in.Holding
	in.Commands &^= in.Repeated & cab.carried
	cab.attend(in)
	top, hardware := cab.Top(), cab.Hardware
	cab.watchPads(in.Hardware)
	if cab.Top() == top { // what was meant for a game is not for its pause menu
		cab.updateTop(in)
	}
	if cab.Top() != top {
		cab.carried = in.Holding
	}
	if in.Commands.Has(device.Mute) {
		cab.toggleMute()
	}
	settings := cab.Data.Settings()
	cab.Speaker.SetVolumes(float64(settings.MusicVolume)/100, float64(settings.EffectsVolume)/100)
	cab.Speaker.SetMusic(cab.Music())
	cab.Speaker.SetDelay(settings.SoundDelay)
	cab.followLanguage()

	cab.stillFor++
	cab.Notices.update()
	if _, motionless := cab.Top().(Motionless); len(cab.Notices) > 0 || in.Active() || in.Hardware != hardware {
		cab.Redraw()
	} else if in.Focused && !motionless {
		cab.stillFor, cab.drawn = 0, false
	}
}

func (cab *Cabinet) count(in device.State) {
	cab.Clock++
	if cab.Clock%sim.TicksPerSecond == 0 && !cab.drawn {
		cab.Art.Sweep()
	}
	cab.fade = max(0, cab.fade-1)
	cab.PointerIdle++
	if in.Moved {
		cab.PointerIdle = 0
	}
}

// Draw draws the top screen, and what goes over it.
func (cab *Cabinet) Draw(c gfx.Canvas, timing Timing) {
	c.Speak(cab.Words)
	cab.Timing = timing
	cab.drawn = cab.stillFor > settleTicks
	cab.Top().Draw(c)
	cab.drawBar(c)
	if cab.fade > 0 {
		c.Fill(c.Bounds(), gfx.Black.Alpha(float64(cab.fade)/fadeTicks))
	}
	cab.Notices.Draw(c)
	cab.drawFrameRate(c)
	cab.intact = cab.fade == 0 && len(cab.Notices) == 0 && !cab.Settings().FrameRate
}

// Redraw has the picture drawn again even if nothing is moving.
func (cab *Cabinet) Redraw() { cab.stillFor, cab.drawn, cab.intact = 0, false, false }

// Intact reports whether the window still shows what the top screen last drew, with no input since. It may then draw only what moves.
func (cab *Cabinet) Intact() bool { return cab.intact }

// Still reports whether the last picture drawn still holds.
func (cab *Cabinet) Still() bool { return cab.drawn }

// Quit asks for the window to close.
func (cab *Cabinet) Quit() { cab.done = true }

// Done reports whether the player has chosen to quit.
func (cab *Cabinet) Done() bool { return cab.done }

// Close closes every screen, in silence, so that each saves what it must.
func (cab *Cabinet) Close() {
	cab.Speaker.SetMuted(true)
	cab.Clear()
}

// Cue plays one of the menus' sounds.
func (cab *Cabinet) Cue(cue sound.Cue) { cab.Speaker.Play(cue, 0) }

// BacksOut reports whether the player has asked to leave the screen, and sounds the cue for that.
func (cab *Cabinet) BacksOut(in device.State) bool {
	if !in.Commands.Has(device.Back) {
		return false
	}
	cab.Cue(sound.Back)
	return true
}
