package scene

import (
	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view/snakeview"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/gardens"
	"eaglesnake/internal/store"
)

// versus is the screen that sets up a match.
type versus struct {
	cab    *Cabinet
	menu   menu
	plan   *snakeview.Plan
	arenas []*snake.Rules // with every seat taken
}

func (cab *Cabinet) showVersus() {
	cab.Suspend()
	v := &versus{cab: cab, plan: snakeview.NewPlan(cab.art)}
	for number := 1; number <= gardens.Arenas; number++ {
		v.arenas = append(v.arenas, snake.NewestRevision().MatchOn(gardens.Arena(number), make([]snake.Seat, snake.MaxStarts)))
	}
	cab.cut(v)
}

func (*versus) name() lang.Text { return nil }

func (v *versus) leave() { v.cab.showLobby(modes.Snake, versusItem) }

func (v *versus) update(in device.State) {
	if v.cab.backsOut(in) {
		v.leave()
		return
	}
	v.menu.update(v.cab, in, v.choices())
}

func (v *versus) layout() (card, picture gfx.Rect) {
	if v.cab.page().Wide {
		return gfx.R(50, 130, 705, 800), gfx.R(785, 130, 705, 800)
	}
	return gfx.R(30, 12, 740, 560), gfx.R(30, 584, 740, 360)
}

// reseat steps a seat on to its next kind of player. The first two cannot be empty, and the taken ones close up.
func (v *versus) reseat(seat, by int) {
	kinds, seats := append([]snake.Seat{snake.Person}, snake.BotSeats()...), v.cab.data.Settings().Seats
	if seat >= 2 {
		kinds = append(kinds, "")
	}
	seats[seat] = cycle(kinds, seats[seat], by)
	var closed modes.Seats
	copy(closed[:], seats.Taken())
	v.cab.data.ChangeSettings(func(s *store.Settings) { s.Seats = closed })
}

func (v *versus) choices() []choice {
	cab, settings := v.cab, v.cab.data.Settings()
	card, _ := v.layout()
	inside := gfx.R(card.X+24, card.Y+24, card.W-48, card.H-48)
	pitch := min(inside.H/6, 100)
	line := func(i int) gfx.Rect { return gfx.R(inside.X, inside.Y+pitch*float64(i), inside.W, pitch-22) }
	start := func() { cab.start(modes.SnakeVersus, cab.chosen(modes.SnakeVersus).Options, "") }
	choices := row(line(0), action{label: lang.Start, do: start}, action{label: lang.Back, do: v.leave})
	for seat, kind := range settings.Seats {
		breed, who, box := snakeview.BreedOf(seat), lang.Text(lang.Nobody), line(1+seat)
		if kind != "" {
			who = snakeview.SeatName(settings.Seats.Taken(), seat)
		}
		portrait := box.At(0, .5).Plus(44, 0)
		box.X, box.W = box.X+100, box.W-100
		place := stepper{breed.Name, who, func(by int) { v.reseat(seat, by) }}.at(box)
		button := place.draw
		place.draw = func(c gfx.Canvas, focused bool) {
			c.Fade(map[bool]float64{true: .25, false: 1}[kind == ""]).Draw(breed.Portrait(cab.art), portrait, gfx.Pose{Scale: 1.3})
			button(c, focused)
		}
		choices = append(choices, place)
	}
	return append(choices, stepper{lang.Arena, lang.NameOf(v.arenas[settings.Arena-1].Level), func(by int) {
		arena := within(1, gardens.Arenas, settings.Arena, by)
		cab.data.ChangeSettings(func(s *store.Settings) { s.Arena = arena })
	}}.at(line(5)))
}

func (v *versus) draw(c gfx.Canvas) {
	page, settings := v.cab.page(), v.cab.data.Settings()
	card, picture := v.layout()
	v.cab.backdrop.draw(c, gfx.Rect{})
	c = page.Canvas(c)
	ui.Card(c, card, nil)
	ui.Card(c, picture, nil)
	area, keys := gfx.R(picture.X+16, picture.Y+16, 330, picture.H-32), gfx.R(picture.X+400, picture.Y+100, 300, 4*ui.HintLine)
	if page.Wide {
		c.Text(lang.Versus, page.At(.5, .07), ui.Heading(64))
		ui.Paragraph(c, lang.VersusRules, gfx.R(card.X+28, card.Bottom()-160, card.W-56, 0), ui.Body(22))
		area = gfx.R(picture.X+24, picture.Y+24, picture.W-48, picture.H-120)
	}
	arena := v.arenas[settings.Arena-1]
	v.plan.DrawSeated(c, area, arena.Level, arena.Homes[:len(settings.Seats.Taken())], v.cab.clock)
	hints := v.cab.steeringHints(modes.Spec{Mode: modes.SnakeVersus, Options: modes.Options{Seats: settings.Seats}})
	if page.Wide {
		ui.HintRow(c, gfx.R(picture.X+20, picture.Bottom()-74, picture.W-40, 50), hints...)
	} else {
		ui.HintList(c, keys, hints...)
	}
	v.menu.draw(c, v.choices())
	ui.HintRow(c, page.Foot(), v.cab.menuHints(lang.Back)...)
}
