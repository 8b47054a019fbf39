package menus

import (
	"eaglesnake/game/internal/cabinet"
	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/present"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view/snakeview"
	"eaglesnake/game/internal/widget"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/gardens"
	"eaglesnake/internal/store"
)

// versus is the screen that sets up a match.
type versus struct {
	gardenTune
	mode   modes.Mode
	cab    *cabinet.Cabinet
	menus  *Menus
	menu   widget.Menu
	plan   *snakeview.Plan
	arenas []*snake.Rules // with every seat taken
}

// Versus shows the screen that sets up a match.
func (m *Menus) Versus(last modes.Spec) {
	cab := m.cab
	v := &versus{cab: cab, menus: m, mode: last.Mode, plan: snakeview.NewPlan(cab.Art)}
	for number := 1; number <= gardens.Arenas; number++ {
		v.arenas = append(v.arenas, snake.NewestRevision().MatchOn(gardens.Arena(number), make([]snake.Seat, snake.MaxStarts)))
	}
	cab.Switch(v)
}

func (v *versus) leave() { v.menus.showLobbyAt(v.mode) }

func (v *versus) Update(in device.State) {
	if v.cab.BacksOut(in) {
		v.leave()
		return
	}
	v.menu.Update(v.cab, in, v.choices())
}

func (v *versus) layout() (card, picture gfx.Rect) {
	if v.cab.Page().Wide {
		return gfx.R(50, 130, 705, 800), gfx.R(785, 130, 705, 800)
	}
	return gfx.R(30, 12, 740, 560), gfx.R(30, 584, 740, 360)
}

// reseat steps a seat on to its next kind of player. The first two cannot be empty, and the taken ones close up.
func (v *versus) reseat(seat, by int) {
	kinds, seats := append([]snake.Seat{snake.Person}, snake.BotSeats()...), v.cab.Settings().Seats
	if seat >= 2 {
		kinds = append(kinds, "")
	}
	seats[seat] = widget.Cycle(kinds, seats[seat], by)
	var closed modes.Seats
	copy(closed[:], seats.Taken())
	v.cab.ChangeSettings(func(s *store.Settings) { s.Seats = closed })
}

func (v *versus) choices() []widget.Choice {
	cab, settings := v.cab, v.cab.Settings()
	card, _ := v.layout()
	inside := gfx.R(card.X+24, card.Y+24, card.W-48, card.H-48)
	pitch := min(inside.H/6, 100)
	line := func(i int) gfx.Rect { return gfx.R(inside.X, inside.Y+pitch*float64(i), inside.W, pitch-22) }
	start := func() { v.menus.games.Start(v.menus.chosen(v.mode)) }
	choices := widget.Row(line(0), widget.Action{Label: lang.Start, Do: start}, widget.Action{Label: lang.Back, Do: v.leave})
	for seat, kind := range settings.Seats {
		breed, who, box, opacity := snakeview.BreedOf(seat), lang.Text(lang.Nobody), line(1+seat), .25
		if kind != "" {
			who, opacity = snakeview.SeatName(settings.Seats.Taken(), seat), 1
		}
		portrait := box.At(0, .5).Plus(44, 0)
		box.X, box.W = box.X+100, box.W-100
		place := widget.Stepper{Label: breed.Name, Value: who, Adjust: func(by int) { v.reseat(seat, by) }}.At(box)
		button := place.Draw
		place.Draw = func(c gfx.Canvas, focused bool) {
			c.Fade(opacity).Draw(breed.Portrait(cab.Art), portrait, gfx.Pose{Scale: 1.3})
			button(c, focused)
		}
		choices = append(choices, place)
	}
	return append(choices, widget.Stepper{Label: lang.Arena, Value: lang.NameOf(v.arenas[settings.Arena-1].Level), Adjust: func(by int) {
		arena := widget.Wrap(1, gardens.Arenas, settings.Arena, by)
		cab.ChangeSettings(func(s *store.Settings) { s.Arena = arena })
	}}.At(line(5)))
}

func (v *versus) Draw(c gfx.Canvas) {
	page, settings := v.cab.Page(), v.cab.Settings()
	card, picture := v.layout()
	v.cab.DrawBackdrop(c)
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
	v.plan.DrawSeated(c, area, arena.Level, arena.Homes[:len(settings.Seats.Taken())], v.cab.Clock)
	hints := present.SteeringHints(v.cab, v.mode.With(modes.Options{Seats: settings.Seats}))
	if page.Wide {
		ui.HintRow(c, gfx.R(picture.X+20, picture.Bottom()-74, picture.W-40, 50), hints...)
	} else {
		ui.HintList(c, keys, hints...)
	}
	v.menu.Draw(c, v.choices())
	ui.HintRow(c, page.Foot(), v.cab.MenuHints(lang.Back)...)
}
