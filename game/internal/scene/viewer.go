package scene

import (
	"slices"
	"time"

	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/sound"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/run"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/store"
)

// speed is a rate of playback, in twentieths of a tick for each real one.
type speed int

const (
	slowest speed = normal / 4
	normal  speed = 20
	fastest speed = normal * 16

	skipTicks = 5 * sim.TicksPerSecond
	// runUp is how long before a hit the viewer lands, or hands over, so that it can be seen coming.
	runUp = 2 * sim.TicksPerSecond
)

// viewer plays a replay like a video.
type viewer struct {
	cab      *Cabinet
	file     string
	playback *run.Playback
	view     *view.View
	leave    func()
	events   sim.Events

	paused    bool
	focused   bool
	speed     speed
	owed      speed // the part of a tick not yet played
	scrubbing bool  // the pointer has hold of the timeline
	pointer   gfx.Vec
}

func (cab *Cabinet) watch(file string, game *replay.Replay, leave func()) {
	cab.Suspend()
	playback := run.Open(game)
	caption := view.Caption{Kicker: lang.Replay, Hints: cab.viewerHints, TopTen: cab.data.TopTen(game.Table())}
	cab.cut(&viewer{cab: cab, file: file, playback: playback, view: view.New(cab.art, pictureOf(cab.art, playback.Game()), playback.Game(), caption), leave: leave, speed: normal})
}

func (cab *Cabinet) watchStored(file store.Name, back scene) {
	game, err := cab.data.LoadReplay(file)
	if err != nil {
		cab.complain(err)
		return
	}
	cab.watch(string(file), game, func() { cab.cut(back) })
}

func (cab *Cabinet) viewerHints() []ui.Hint {
	return []ui.Hint{
		cab.hint(lang.PlayPause, device.PlayPause),
		cab.hint(lang.Skip, device.Left, device.Right),
		cab.hint(lang.Speed, device.Up, device.Down),
		cab.hint(lang.OneTick, device.StepBack, device.StepOn),
		cab.hint(lang.Marks, device.PageUp, device.PageDown),
		cab.hint(lang.TakeOver, device.TakeOver),
		cab.hint(lang.Back, device.Back),
	}
}

func (v *viewer) name() lang.Text { return lang.GameInReplay.With(gameName(v.playback.Header().Mode)) }

func (v *viewer) update(in device.State) {
	if !v.playback.Done() {
		extendIndex(v.playback.Index, 6*time.Millisecond)
		if v.playback.Err() != nil {
			v.cab.complain(replay.FileError(v.file, v.playback.Err()))
			v.view.Kicker = lang.FailsItsCheck
		}
		v.cab.Redraw()
	}
	commands := in.Commands | v.point(in)
	switch {
	case commands.Has(device.Back):
		v.cab.cue(sound.Back)
		v.leave()
		return
	case commands.Has(device.TakeOver):
		v.takeOver()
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
	for v.owed += v.speed; v.owed >= normal; v.owed -= normal {
		v.step()
	}
}

func (v *viewer) step() {
	v.events = v.events[:0]
	if v.playback.Step(&v.events) || v.playback.Game().Status().Over() {
		v.view.Update(v.playback.Game(), v.events)
	}
	if v.speed <= 2*normal { // any faster and it is only noise
		v.cab.speaker.Hear(v.events, v.view.Picture.Span())
	}
}

func (v *viewer) takeOver() {
	// Where there is nothing left to control, it goes back to a little before the end.
	game, end := v.playback.Game(), v.playback.Tick()
	armada, _ := game.(*shooter.Game)
	if down := game.Status().Outcome == sim.Lost || armada != nil && armada.Offering > 0; down {
		for _, mark := range v.playback.Marks() {
			if mark.Kind == run.HitMark && mark.Tick <= v.playback.Tick() {
				end = mark.Tick
			}
		}
		v.playback.Seek(end - runUp)
	} else if game.Status().Over() || end == replay.MaxTicks {
		v.playback.Seek(end - runUp)
	}
	p := v.cab.begin(v.playback.TakeOver(), "")
	p.countDown()
	v.cab.cut(p)
}
