// Package replays is the list of stored games, and the viewer that plays one.
package replays

import (
	"slices"
	"time"

	"eaglesnake/game/internal/cabinet"
	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/present"
	"eaglesnake/game/internal/screen/play"
	"eaglesnake/game/internal/sound"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view"
	"eaglesnake/game/internal/widget"
	"eaglesnake/internal/coach"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/run"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/store"
)

const (
	slowest play.Speed = play.NormalSpeed / 4
	fastest play.Speed = play.NormalSpeed * 16

	skipTicks = 5 * sim.TicksPerSecond
	// runUp is how long before a hit the viewer lands, or hands over, so that it can be seen coming.
	runUp = 2 * sim.TicksPerSecond
)

// viewer plays a replay like a video.
type viewer struct {
	cab      *cabinet.Cabinet
	games    *play.Games
	mode     present.Mode
	file     string
	playback *run.Playback
	view     *view.View
	leave    func()
	events   sim.Events

	outside   bool // it is not among the stored replays
	paused    bool
	focused   bool
	speed     play.Speed
	owed      play.Speed // the part of a tick not yet played
	scrubbing bool       // the pointer has hold of the timeline
	pointer   gfx.Vec
}

// WatchGame opens the viewer over the screen that is showing. Its way out is to call leave.
func WatchGame(cab *cabinet.Cabinet, games *play.Games, file string, game *replay.Replay, leave func()) {
	playback := run.Open(game)
	caption := view.Caption{Kicker: widget.Either(game.Player == "", lang.Replay, lang.ReplayBy.With(lang.Plain(game.Player))), Hints: func() []ui.Hint { return viewerHints(cab) }, TopTen: cab.Data.TopTen(game.Table())}
	cab.Open(&viewer{
		cab: cab, games: games, mode: present.Of(game.Mode), file: file, playback: playback,
		view: present.NewView(cab.Art, game.Mode, playback.Game(), caption), leave: leave, speed: play.NormalSpeed,
	})
}

// WatchOutside is WatchGame for a file from elsewhere, which can be kept.
func WatchOutside(cab *cabinet.Cabinet, games *play.Games, file string, game *replay.Replay, leave func()) {
	WatchGame(cab, games, file, game, leave)
	cab.Top().(*viewer).outside = true
}

// Watch opens a stored replay, and comes back afterwards.
func Watch(cab *cabinet.Cabinet, games *play.Games, file store.Name) {
	game, err := cab.Data.LoadReplay(file)
	if err != nil {
		cab.Complain(err)
		return
	}
	WatchGame(cab, games, string(file), game, cab.Back)
}

func viewerHints(cab *cabinet.Cabinet) []ui.Hint {
	return []ui.Hint{
		cab.Hint(lang.PlayPause, device.PlayPause),
		cab.Hint(lang.Skip, device.Left, device.Right),
		cab.Hint(lang.Speed, device.Up, device.Down),
		cab.Hint(lang.OneTick, device.StepBack, device.StepOn),
		cab.Hint(lang.Marks, device.PageUp, device.PageDown),
		cab.Hint(lang.TakeOver, device.TakeOver),
		cab.Hint(lang.More, device.More),
		cab.Hint(lang.Back, device.Back),
	}
}

func (v *viewer) Name() lang.Text {
	return lang.GameInReplay.With(present.GameName(v.playback.Header().Mode))
}

func (v *viewer) Music() (track sound.Track, dipped bool) {
	return v.mode.Music(v.playback.Game()), v.paused
}
func (v *viewer) Recording() *replay.Replay { return v.playback.Replay() }

// lead returns how far the game is towards its next tick.
func (v *viewer) lead() float64 {
	if v.paused || v.scrubbing || v.atEnd() {
		return 0
	}
	return v.speed.Lead(v.owed, v.cab.Timing)
}

func (v *viewer) Update(in device.State) {
	if !v.playback.Done() {
		v.playback.ExtendFor(6 * time.Millisecond)
		if v.playback.Err() != nil {
			v.cab.Complain(replay.FileError(v.file, v.playback.Err()))
			v.view.Kicker = lang.FailsItsCheck
		}
		v.cab.Redraw()
	}
	commands := in.Commands | v.point(in)
	switch {
	case commands.Has(device.Back):
		v.cab.Cue(sound.Back)
		v.leave()
		return
	case commands.Has(device.TakeOver):
		v.takeOver()
		return
	case commands.Has(device.More):
		v.offerMore()
		return
	case commands.Has(device.ShowMe) && !commands.Has(device.StepOn) && v.mishap() > 0:
		v.showMe()
		return
	}
	// Only losing the focus pauses: a dropped file plays in a window that has not been given it.
	v.paused, v.focused = v.paused || v.focused && !in.Focused, in.Focused
	v.control(commands)
	v.search(commands)
	if !v.paused && !v.scrubbing {
		v.advance()
	}
}

func (v *viewer) atEnd() bool { return v.playback.Done() && v.playback.Tick() == v.playback.Reach() }

func (v *viewer) control(commands device.Command) {
	switch {
	case commands.Has(device.PlayPause|device.Confirm) && v.atEnd():
		v.paused = false
		v.seek(0)
	case commands.Has(device.PlayPause | device.Confirm):
		v.paused = !v.paused
	case commands.Has(device.Up):
		v.speed = min(v.speed*2, fastest)
	case commands.Has(device.Down):
		v.speed = max(v.speed/2, slowest)
	case commands.Has(device.StepOn):
		v.paused = true
		v.step()
	case commands.Has(device.StepBack):
		v.paused = true
		v.seek(v.playback.Tick() - 1)
	}
}

func (v *viewer) search(commands device.Command) {
	switch now := v.playback.Tick(); {
	case commands.Has(device.Left):
		v.seek(now - skipTicks)
	case commands.Has(device.Right):
		v.seek(now + skipTicks)
	case commands.Has(device.First):
		v.seek(0)
	case commands.Has(device.Last):
		v.seek(v.playback.Len())
	case commands.Has(device.PageDown):
		stops := append(v.stops(), v.playback.Len())
		next, _ := slices.BinarySearch(stops, now+1)
		v.seek(stops[min(next, len(stops)-1)])
	case commands.Has(device.PageUp): // a stop only just passed does not count, or play could never get behind it
		stops := v.stops()
		next, _ := slices.BinarySearch(stops, now-sim.TicksPerSecond/2)
		v.seek(stops[max(next-1, 0)])
	}
}

// stops returns the start and the ticks that the marks lead to, in order.
func (v *viewer) stops() []int {
	stops := []int{0}
	for _, mark := range v.playback.Marks() {
		if mark.Kind == run.ChainMark {
			continue
		}
		if mark.Kind == run.HitMark {
			mark.Tick -= runUp
		}
		stops = append(stops, max(mark.Tick, 0))
	}
	slices.Sort(stops)
	return stops
}

func (v *viewer) seek(tick int) {
	v.playback.Seek(tick)
	v.view.Jump(v.playback.Game())
}

func (v *viewer) advance() {
	v.cab.Redraw()
	for v.owed += v.speed; v.owed >= play.NormalSpeed; v.owed -= play.NormalSpeed {
		v.step()
	}
}

func (v *viewer) step() {
	v.events = v.events[:0]
	stepped := v.playback.Step(&v.events)
	if stepped || v.playback.Game().Status().Over() {
		v.view.Update(v.playback.Game(), v.events)
	}
	if v.speed <= 2*play.NormalSpeed { // any faster and it is only noise
		v.cab.Hear(v.events, v.view.Picture.Span())
	}
}

// mishap returns the tick of the last hit or death, or of one that is just coming, or 0.
func (v *viewer) mishap() (tick int) {
	for _, mark := range v.playback.Marks() {
		if mark.Kind == run.HitMark && mark.Tick <= v.playback.Tick()+runUp {
			tick = mark.Tick
		}
	}
	return tick
}

func (v *viewer) showMe() {
	v.paused = true
	v.games.ShowMe(play.Lesson{Game: v.playback.Replay(), Tick: v.mishap(), Early: v.playback.Before(v.mishap() - coach.Furthest)})
}

func (v *viewer) takeOver() {
	// Where there is nothing left to control, it goes back to a little before the end.
	game, end := v.playback.Game(), v.playback.Tick()
	flight, _ := game.(*shooter.Game)
	if down := game.Status().Outcome == sim.Lost || flight != nil && flight.Offering > 0; down {
		for _, mark := range v.playback.Marks() {
			if mark.Kind == run.HitMark && mark.Tick <= v.playback.Tick() {
				end = mark.Tick
			}
		}
		v.playback.Seek(end - runUp)
	} else if game.Status().Over() || end == replay.MaxTicks {
		v.playback.Seek(end - runUp)
	}
	v.games.TakeOver(v.playback.TakeOver())
}
