package snakeview

import (
	"cmp"
	"math"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view"
	"eaglesnake/game/internal/view/scenery"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
)

// CauseOfDeath says what a snake died of, in a few words.
func CauseOfDeath(cause snake.Cause) lang.Text {
	return map[snake.Cause]lang.Phrase{
		snake.HitWall:   lang.HitWall,
		snake.HitGate:   lang.HitGate,
		snake.Drowned:   lang.Drowned,
		snake.BitItself: lang.BitItself,
		snake.HitSnake:  lang.HitSnake,
		snake.HeadOn:    lang.LostClash,
		snake.Stung:     lang.Stung,
		snake.Impaled:   lang.Impaled,
		snake.Poisoned:  lang.Poisoned,
		snake.Pricked:   lang.Pricked,
		snake.Soured:    lang.Soured,
		snake.Crushed:   lang.Crushed,
		snake.Retired:   lang.Retired,
	}[cause]
}

// SeatName says who steers a snake.
func SeatName(seats []snake.Seat, guests snake.Guests, seat int) lang.Text {
	person, people := 0, 0
	for i, s := range seats {
		if s == snake.Person {
			people++
			if i == seat {
				person = people
			}
		}
	}
	switch {
	case person == 0:
		return map[snake.Seat]lang.Phrase{snake.Easy: lang.EasyBot, snake.Normal: lang.NormalBot, snake.Hard: lang.HardBot}[seats[seat]]
	case guests[seat].Name != "":
		return lang.Plain(guests[seat].Name)
	case people == 1:
		return lang.You
	}
	return lang.PlayerNumber.With(lang.Int(cmp.Or(guests[seat].Controls, person)))
}

// Victory says that a side has won, by the names that it has everywhere else in a match.
func Victory(rules *snake.Rules, side int) lang.Text {
	name := SeatName(rules.Seats, rules.Guests, side)
	if mate := side + 2; rules.Teams && mate < len(rules.Seats) {
		return lang.TeamWins.With(name, SeatName(rules.Seats, rules.Guests, mate))
	}
	if name != lang.You {
		return lang.SnakeWins.With(name)
	}
	return lang.YouWin
}

// drawDeaths rings what each dead snake ran into, and names it. When that ends the game, all else is dimmed.
func (p *picture) drawDeaths(c gfx.Canvas) {
	game, size := p.game, p.lettering()
	for seat, k := range p.snakes {
		s, age := &game.Snakes[seat], float64(k.sinceDeath)
		if s.Alive() || s.Gone && age > 80 {
			continue
		}
		c, at := c.Fade(gfx.Ramp(age, -1, 6)), p.at(s.Death.At)
		if s.Gone {
			c = c.Fade(gfx.Ramp(age, 80, 60))
		} else {
			if game.Status().Over() && !game.Rules.Versus() {
				c.Spotlight(at, 2.2*scenery.Cell, 7*scenery.Cell, ui.Night.Alpha(.5))
			}
			for i := range 3 {
				orbit := gfx.Polar(30, float64(p.clock)/9+float64(i)*2*math.Pi/3)
				ui.Star(c, k.head().Plus(orbit.X, orbit.Y*.45-22), 9, true)
			}
		}
		ring := gfx.Circle(at, 27+2*math.Sin(float64(p.clock)/5)+50*gfx.Ramp(age, 10, 0))
		c.Outline(ring, 8, ui.Night.Alpha(.7))
		c.Outline(ring, 4, 0xff5a48ff)
		// Seats take turns above and below, so that the two of a clash do not cover each other.
		away := (52 + 24*size) * float64(seat%2*2-1)
		if y := at.Y + away; y < 30*size || y > p.Size().Y-30*size {
			away = -away * (1 + float64(seat%2)*.6)
		}
		drawTag(c.Zoom(size), at.Plus(0, away).Mul(1/size), CauseOfDeath(s.Death.Cause), p.breed(seat).Color)
	}
}

// drawTag draws words on a plate, moved if need be to stay on the canvas.
func drawTag(c gfx.Canvas, at gfx.Vec, words lang.Text, rim gfx.Color) {
	font := ui.Strong(25).Aligned(gfx.Centre)
	width := c.Width(words, font) + 36
	at.X = gfx.Clamp(at.X, width/2+8, c.Bounds().W-width/2-8)
	at.Y = gfx.Clamp(at.Y, 26, c.Bounds().H-26)
	plate := ui.Chamfer(gfx.Around(at, width, 44), 10)
	c.Polygon(plate, ui.Navy.Alpha(.92), ui.Night.Alpha(.92))
	c.Outline(plate, 2, rim)
	c.Text(words, at, font)
}

func (p *picture) drawBanners(c gfx.Canvas) {
	game, middle := p.game, c.Bounds().Centre()
	switch won := game.Status().Outcome == sim.Won; {
	case p.hud.bare:
	case game.Halt == snake.Countdown:
		p.drawCountdown(c)
	case game.Halt == snake.Interval:
		p.drawRoundsEnd(c)
	case won && game.Rules.Goal > 0:
		drawHeadline(c.Fade(gfx.Ramp(float64(p.sinceEnd), 4, 16)), middle, lang.GardenClear, ui.Stopwatch(game.Status().Ticks), ui.Gold)
	case won:
		drawHeadline(c.Fade(gfx.Ramp(float64(p.sinceEnd), 30, 50)), middle, lang.Perfect, lang.BoardFilled, ui.Gold)
	case p.sinceGo < 24:
		c.Fade(gfx.Ramp(float64(p.sinceGo), 24, 8)).Text(lang.Go, middle, ui.Heading(130))
	}
}

func drawHeadline(c gfx.Canvas, at gfx.Vec, headline, remark lang.Text, edge gfx.Color) {
	width := c.Bounds().W - 40
	view.DrawBand(c, at, 156, edge)
	c.Text(headline, at.Plus(0, -20), ui.Heading(72).Within(width))
	c.Text(remark, at.Plus(0, 46), ui.Edged(ui.Strong(28)).Aligned(gfx.Centre).Within(width))
}

func (p *picture) drawCountdown(c gfx.Canvas) {
	game, middle := p.game, c.Bounds().Centre()
	left := float64((game.HaltLeft-1)%game.Rules.CountTicks+1) / float64(game.Rules.CountTicks)
	c.Polygon(gfx.Circle(middle, 76), ui.Night.Alpha(.6), ui.Night.Alpha(.6))
	c.Line(gfx.Arc(middle, 76, -math.Pi/2, (2*left-.5)*math.Pi), 6, ui.Gold)
	c.Text(lang.Int((game.HaltLeft-1)/game.Rules.CountTicks+1), middle, ui.Heading(100))
	c.Text(lang.RoundNumber.With(lang.Int(game.Round)), middle.Plus(0, -122), ui.Heading(46))
	for seat, k := range p.snakes {
		head := k.head().Mul(1 / p.lettering())
		drawTag(c, head.Plus(0, math.Copysign(66, middle.Y-head.Y)), SeatName(game.Rules.Seats, game.Rules.Guests, seat), p.breed(seat).Color)
	}
}

// drawRoundsEnd waits until the deaths have been seen, and keeps to the half of the field that has none.
func (p *picture) drawRoundsEnd(c gfx.Canvas) {
	game, at, age := p.game, c.Bounds().At(.5, .76), view.LongAgo
	for seat, k := range p.snakes {
		if s := &game.Snakes[seat]; !s.Alive() && !s.Gone {
			age = k.sinceDeath
			if 2*s.Death.At.Y >= game.Rules.Height {
				at = c.Bounds().At(.5, .24)
			}
		}
	}
	c = c.Fade(gfx.Ramp(float64(age), 30, 44))
	if game.Winner == snake.Nobody {
		drawHeadline(c, at, lang.Draw, lang.NobodyTakesRound, ui.Mist)
		return
	}
	breed, wins := p.breed(game.Winner), game.Snakes[game.Winner].Wins
	remark := lang.RoundsWon.With(lang.Int(wins), lang.Int(game.Rules.RoundsToWin))
	if wins == game.Rules.RoundsToWin {
		remark = lang.TakesMatch
	}
	drawHeadline(c, at, Victory(game.Rules, game.Winner), remark, breed.Color)
}
