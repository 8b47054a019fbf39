package menus

import (
	"slices"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view/snakeview"
	"eaglesnake/game/internal/widget"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/store"
)

// seatChoices are three for each seat: its snake, who steers it, and their name.
func (v *versus) seatChoices(area gfx.Rect) (choices []widget.Choice) {
	cab, guests, seats := v.cab, &v.menus.guests, v.cab.Settings().Seats
	for seat, kind := range seats {
		line := gfx.R(area.X, area.Y+float64(seat)*(area.H+8)/4, area.W, (area.H-24)/4)
		portrait, name := gfx.R(line.X, line.Y, 100, line.H), gfx.R(line.Right()-190, line.Y, 190, line.H)
		kinds := gfx.R(line.X+108, line.Y, line.W-306, line.H)
		if cab.Page().Phone {
			kinds = gfx.R(line.X, line.Y, line.W, 56)
			portrait, name = gfx.R(line.X, kinds.Bottom()+4, 100, 56), gfx.R(line.X+104, kinds.Bottom()+4, line.W-104, 56)
		}
		breed, who, opacity := snakeview.BreedOf(snakeview.BreedNumber(*guests, seat)), lang.Text(lang.Nobody), .25
		if kind != "" {
			unnamed := *guests
			unnamed[seat].Name = ""
			who, opacity = snakeview.SeatName(seats.Taken(), unnamed, seat), 1
		}
		label := lang.Text(lang.Name)
		if kind == snake.Person && guests[seat].Name != "" {
			label = lang.Plain(guests[seat].Name)
		}
		side := lang.Text(breed.Name)
		if cab.Settings().Options(v.mode).Party.Teams {
			side = lang.TeamNumber.With(lang.Int(seat%2 + 1))
		}
		choices = append(choices,
			widget.Stepper{Label: side, About: lang.AboutSeat, Value: who, Adjust: func(by int) { v.reseat(seat, by) }}.At(kinds),
			widget.Choice{Box: portrait, About: lang.AboutBreed, Do: func() { stepBreed(guests, seat, 1) }, Draw: func(c gfx.Canvas, focused bool) {
				ui.Button(c, portrait, nil, nil, focused)
				c.Fade(opacity).Draw(breed.Portrait(cab.Art), portrait.Centre(), gfx.Pose{Scale: .9})
			}},
			widget.Action{Label: label, About: lang.AboutGuestName, Do: func() {
				v.naming = widget.NewTyping(cab, lang.Name, guests[seat].Name, snake.MaxGuestName, func(text string) { guests[seat].Name = text }, func() { v.naming = nil })
			}}.At(name).OnlyIf(kind == snake.Person))
	}
	return choices
}

// stepBreed gives a seat the next snake, and its old one to the seat that had that.
func stepBreed(guests *snake.Guests, seat, by int) {
	was := snakeview.BreedNumber(*guests, seat)
	next := widget.Wrap(0, len(guests)-1, was, by)
	for other := range guests {
		if snakeview.BreedNumber(*guests, other) == next {
			guests[other].Breed = was + 1
		}
	}
	guests[seat].Breed = next + 1
}

// reseat steps a seat on to its next kind of player. The first two cannot be empty, and the taken ones close up.
// People then have the players' controls in order, as nobody has pressed to join.
func (v *versus) reseat(seat, by int) {
	kinds, seats := append([]snake.Seat{snake.Person}, snake.BotSeats()...), v.cab.Settings().Seats
	if seat >= 2 {
		kinds = append(kinds, "")
	}
	people := seats.People()
	seats[seat] = widget.Cycle(kinds, seats[seat], by)
	var closed modes.Seats
	copy(closed[:], seats.Taken())
	for i := range v.menus.guests {
		if !slices.Equal(people, closed.People()) {
			v.menus.guests[i].Controls = 0
		}
	}
	v.cab.ChangeSettings(func(s *store.Settings) { s.Seats = closed })
}
