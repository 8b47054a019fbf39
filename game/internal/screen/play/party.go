package play

import (
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view"
	"eaglesnake/game/internal/view/snakeview"
	"eaglesnake/internal/input"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
)

// Tally is the matches that each seat has won since the cabinet opened, or since the seats or teams last changed.
type Tally struct {
	seats   modes.Seats
	teams   bool
	matches int
	wins    [input.MaxPlayers]int
}

func (t *Tally) count(match *snake.Game) {
	var seats modes.Seats
	copy(seats[:], match.Rules.Seats)
	if seats != t.seats || match.Rules.Teams != t.teams {
		*t = Tally{seats: seats, teams: match.Rules.Teams}
	}
	t.matches++
	for seat := range match.Snakes {
		if match.Rules.Side(seat) == match.Leader() {
			t.wins[seat]++
		}
	}
}

// moment is the last seconds of a match, played over and over at half speed.
type moment struct {
	tape    *replay.Tape
	from    sim.Game
	game    sim.Game
	picture view.Picture
	ticks   int // since it last began
}

func newMoment(art *gfx.Library, match *replay.Replay) *moment {
	const before = 2 * sim.TicksPerSecond
	m := &moment{tape: &match.Tape, from: match.New()}
	for tick := 1; tick <= m.tape.Len()-before; tick++ {
		m.from.Step(m.tape.At(tick), nil)
	}
	m.picture = snakeview.NewMoment(art, m.from)
	m.rewind()
	return m
}

func (m *moment) rewind() {
	m.game, m.ticks = m.from.Clone(), 0
	m.picture.Jump(m.game)
}

func (m *moment) update() {
	const loop = 6 * sim.TicksPerSecond
	if m == nil {
		return
	}
	m.ticks++
	if m.ticks == loop {
		m.rewind()
	} else if m.ticks%2 == 0 {
		var events sim.Events
		if tick := m.game.Status().Ticks; tick < m.tape.Len() {
			m.game.Step(m.tape.At(tick+1), &events)
		}
		m.picture.Update(m.game, events)
	}
}

// drawParty fills a card with the deciding moment, beside the tally.
func (r *result) drawParty(c gfx.Canvas, card gfx.Rect) {
	const tallyWidth = 210
	match, tally, size := r.play.session.Game().(*snake.Game), &r.play.games.Tally, r.moment.picture.Size()
	ui.Card(c, card, lang.DecidingMoment)
	film := gfx.R(card.X+20, card.Y+54, card.W-tallyWidth-60, card.H-74).Fit(size)
	list := gfx.R(card.Right()-tallyWidth-24, card.Y+54, tallyWidth, card.H-74)
	if r.cab.Page().Phone {
		film, list = gfx.R(card.X+20, card.Y+54, card.W-40, 220).Fit(size), gfx.R(card.X+24, card.Y+286, card.W-48, card.H-296)
	}
	r.moment.picture.Draw(c.Window(film, size.X), r.cab.Style(float64(r.moment.ticks%2)/2), 0)
	ui.Frame(c, film, 2, ui.Bronze)
	c.Text(lang.MatchesWon, list.At(0, 0).Plus(0, 12), ui.Label().Within(list.W))
	pitch := min((list.H-34)/float64(len(match.Snakes)), 110)
	for seat := range match.Snakes {
		breed, row := snakeview.BreedIn(match.Rules, seat), gfx.R(list.X, list.Y+34+pitch*float64(seat), list.W, pitch)
		c.Fill(gfx.R(row.X, row.Y, row.W, 1), ui.Slate)
		c.Text(snakeview.SeatName(match.Rules.Seats, match.Rules.Guests, seat), row.At(0, .24), ui.Strong(20).In(breed.Color).Within(row.W))
		c.Draw(breed.Portrait(r.cab.Art), row.At(0, .66).Plus(28, 0), gfx.Pose{Scale: .8})
		c.Text(lang.EatenOfGoal.With(lang.Int(tally.wins[seat]), lang.Int(tally.matches)), row.At(1, .66), ui.Strong(34).Aligned(gfx.Right).Within(row.W-70))
	}
}
