package play

import (
	"context"

	"eaglesnake/game/internal/cabinet"
	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/present"
	"eaglesnake/game/internal/sound"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view"
	"eaglesnake/game/internal/widget"
	"eaglesnake/internal/coach"
	"eaglesnake/internal/platform"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/run"
	"eaglesnake/internal/sim"
)

// Lesson is a mishap in a recorded game.
type Lesson struct {
	Game  *replay.Replay
	Tick  int
	Early sim.Game // as a coach.Mishap has it
	From  Origin
	Leave func() // if set, it is called before the player takes the controls
}

// showing plays a way through a mishap, slowly and over and over, with its path beside the player's own.
type showing struct {
	Lesson
	cab    *cabinet.Cabinet
	games  *Games
	menu   widget.Menu
	search cabinet.Task[*coach.Way]
	cancel context.CancelFunc

	way         *coach.Way // nil until one is found
	theirs, own []gfx.Vec
	high        bool // they lie in the upper half of the field, so the buttons stand in the lower
	game        sim.Game
	view        *view.View
	ticks       int // since the way last began
}

// ShowMe opens the coach over the screen that is showing.
func (g *Games) ShowMe(lesson Lesson) {
	ctx, cancel := context.WithCancel(context.Background())
	s := &showing{Lesson: lesson, cab: g.cab, games: g, cancel: cancel}
	s.search.Start(func() *coach.Way {
		if way, found := coach.Find(platform.Polite(ctx), coach.Mishap{Tape: &lesson.Game.Tape, Tick: lesson.Tick, Early: lesson.Early}); found {
			return &way
		}
		return nil
	})
	g.cab.Cue(sound.Confirm)
	g.cab.Overlay(s)
}

func (s *showing) Close() { s.cancel() }

func (s *showing) Music() (track sound.Track, dipped bool) {
	return present.Of(s.Game.Mode).Music(s.Early), true
}

func (s *showing) begin(way *coach.Way) {
	s.way = way
	shown, played := way.Start.Clone(), way.Start.Clone()
	for _, frame := range way.Frames {
		s.theirs = append(s.theirs, present.Whereabouts(shown, way.Seat))
		shown.Step(frame, nil)
	}
	for tick := played.Status().Ticks + 1; tick <= s.Tick; tick++ {
		played.Step(s.Game.Tape.At(tick), nil)
		s.own = append(s.own, present.Whereabouts(played, way.Seat))
	}
	s.game = way.Start.Clone()
	s.view = present.NewView(s.cab.Art, s.Game.Mode, s.game, view.Caption{Kicker: lang.ShowMe, Hints: s.hints})
	screen := s.cab.Page().Rect
	s.high = present.OnScreen(s.view, screen, s.theirs[0]).Y < screen.Centre().Y
}

func (s *showing) hints() []ui.Hint {
	return []ui.Hint{s.cab.Hint(lang.Select, device.Confirm), s.cab.Hint(lang.Back, device.Back)}
}

func (s *showing) choices() []widget.Choice {
	page, back := s.cab.Page(), widget.Action{Label: lang.Back, Do: s.cab.Back}
	if s.way == nil {
		return widget.Row(gfx.Around(page.At(.5, .6), 240, 56), back)
	}
	at := page.At(.5, 0).Plus(0, 130)
	if page.Phone {
		at = page.At(.5, 1).Plus(0, -ui.PhoneFoot/2)
	} else if s.high {
		at = page.At(.5, 1).Plus(0, -130)
	}
	return widget.Row(gfx.Around(at, 380, 56), widget.Action{Label: lang.TryIt, Do: s.try}, back)
}

func (s *showing) try() {
	if s.Leave != nil {
		s.Leave()
	}
	p := s.games.begin(run.Branch(s.Game, s.way.Start), "")
	p.origin, p.session.trial = s.From, s.From.Trial
	p.countDown()
}

func (s *showing) Update(in device.State) {
	const slowness, rest = 2, sim.TicksPerSecond
	if way, _ := s.search.Collect(); way != nil {
		s.begin(way)
	}
	if s.way != nil {
		s.ticks++
		if i := s.ticks / slowness; s.ticks == slowness*len(s.way.Frames)+rest {
			s.ticks, s.game = 0, s.way.Start.Clone()
			s.view.Jump(s.game)
		} else if s.ticks%slowness == 0 && i <= len(s.way.Frames) {
			var events sim.Events
			s.game.Step(s.way.Frames[i-1], &events)
			s.view.Update(s.game, events)
			s.cab.Hear(events, s.view.Picture.Span())
		}
	}
	if s.cab.BacksOut(in) {
		s.cab.Back()
		return
	}
	s.menu.Update(s.cab, in, s.choices())
}

func (s *showing) Draw(c gfx.Canvas) {
	page := s.cab.Page()
	if s.way == nil {
		s.cab.DrawBackdrop(c)
		words := widget.Either(s.search.Busy(), lang.LookingForAWay, lang.NoWay)
		ui.Paragraph(page.Canvas(c), words, gfx.Around(page.At(.5, .36), min(700, page.W-40), 0), ui.Edged(ui.Strong(30)).Aligned(gfx.Centre))
	} else {
		s.view.Draw(c, s.cab.Style(0))
		s.drawPath(c, s.own, ui.Coral, lang.You, 36)
		s.drawPath(c, s.theirs, ui.Paper, lang.AWayThrough, -48)
	}
	s.menu.Draw(page.Canvas(c), s.choices())
}

// drawPath leaves out the leaps through portals and over edges, and names the path at its end.
func (s *showing) drawPath(c gfx.Canvas, path []gfx.Vec, color gfx.Color, name lang.Text, below float64) {
	field, end := s.view.Field(c.Bounds()), gfx.Vec{}
	var stretch []gfx.Vec
	stroke := func() {
		if len(stretch) > 1 {
			c.Line(stretch, 8, ui.Night.Alpha(.85))
			c.Line(stretch, 3.5, color)
		}
		stretch = nil
	}
	longest := 1.5 * max(present.OnScreen(s.view, c.Bounds(), gfx.V(1, 0)).Sub(present.OnScreen(s.view, c.Bounds(), gfx.Vec{})).Len(), 20)
	for _, point := range path {
		last := end
		end = present.OnScreen(s.view, c.Bounds(), point)
		if end.Sub(last).Len() > longest {
			stroke()
		}
		if end != last {
			stretch = append(stretch, end)
		}
	}
	stroke()
	c.Outline(gfx.Circle(end, 10), 3.5, color)
	font := ui.Edged(ui.Strong(20).In(color)).Aligned(gfx.Centre)
	margin := c.Width(name, font)/2 + 6
	c.Text(name, gfx.V(gfx.Clamp(end.X, field.X+margin, field.Right()-margin), end.Y+below), font)
}
