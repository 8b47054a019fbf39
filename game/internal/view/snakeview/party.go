package snakeview

import (
	"math"
	"slices"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view/scenery"
	"eaglesnake/internal/snake"
)

func pickupWords(kind snake.FruitKind) (name, does lang.Phrase) {
	words := map[snake.FruitKind][2]lang.Phrase{
		snake.Dash: {lang.Dash, lang.LegendDash}, snake.Shield: {lang.Shield, lang.LegendShield}, snake.Phase: {lang.PhasePickup, lang.LegendPhase},
		snake.Feast: {lang.Feast, lang.LegendFeast}, snake.Frost: {lang.Frost, lang.LegendFrost},
	}[kind]
	return words[0], words[1]
}

func (p *pieces) pickup(kind snake.FruitKind) *gfx.Sprite {
	return p.art.Sprite("pickup_" + string(kind))
}

// drawSeedpod has it swell until it sprouts, and bristle in red from then on.
func (p *pieces) drawSeedpod(c gfx.Canvas, at gfx.Vec, grown float64, clock int) {
	if grown < 1 {
		c.Outline(gfx.Circle(at, 20), 2, danger.Alpha(.5+.4*math.Sin(float64(clock)/3)))
		c.Fade(.7).Draw(p.art.Sprite("seedpod"), at, gfx.Pose{Scale: .3 + .4*grown})
		return
	}
	c.Draw(p.glow, at, gfx.Pose{Scale: 1.9, Tint: danger.Alpha(.6), Light: true})
	c.Draw(p.art.Sprite("seedpod"), at, gfx.Pose{Scale: 1.1})
}

// drawPowers shows on a snake what its pickups do. Each blinks for its last second.
func (p *picture) drawPowers(c gfx.Canvas, seat int) {
	s, k := &p.game.Snakes[seat], p.snakes[seat]
	lasting := func(steps int) bool { return steps > p.game.Rules.Speed || steps > 0 && p.clock/6%2 == 0 }
	if s.Shielded && s.Alive() {
		c.Draw(p.glow[0], k.head(), gfx.Pose{Scale: 2.4, Tint: fruitColor(snake.Shield).Alpha(.4), Light: true})
		c.Outline(gfx.Circle(k.head(), 33+2*math.Sin(float64(p.clock)/7)), 3.5, fruitColor(snake.Shield))
	}
	for i := 0; i < min(len(k.shape.spine), 10*pointsPerCell) && s.Alive(); i += 3 {
		if lasting(s.Dashing) {
			c.Draw(p.glow[0], k.shape.spine[i], gfx.Pose{Scale: 1.5, Tint: fruitColor(snake.Dash).Alpha(.5 - float64(i)/80), Light: true})
		}
		if lasting(s.Phasing) {
			c.Draw(p.glow[0], k.shape.spine[i], gfx.Pose{Scale: 1.5, Tint: fruitColor(snake.Phase).Alpha(.5 - float64(i)/80), Light: true})
		}
	}
	if p.game.Rules.Teams {
		ui.Arrow(c, k.head().Plus(0, -38), 20, math.Pi/2, ui.Night)
		ui.Arrow(c, k.head().Plus(0, -38), 14, math.Pi/2, p.breed(p.game.Rules.Side(seat)).Color)
	}
}

// drawSpirits draws those of the people who are out, each with a ring that fills until its next seedpod.
func (p *picture) drawSpirits(c gfx.Canvas, progress float64) {
	for seat, s := range p.game.Snakes {
		if s.Spirit.Steps == 0 || p.game.Halt == snake.Interval {
			continue
		}
		at, color, every := p.at(s.Spirit.Cell), p.breed(seat).Color, p.game.Rules.PodEvery
		if s.Spirit.From.Distance(s.Spirit.Cell) == 1 {
			at = p.at(s.Spirit.From).Lerp(at, progress)
		}
		c.Draw(p.glow[0], at, gfx.Pose{Scale: 2.6, Tint: color.Alpha(.5), Light: true})
		c.Fade(.9).Draw(p.art.Frames("spirit")[p.clock/8%2], at, gfx.Pose{Scale: 1.2, Tint: color.Mix(gfx.White, .3)})
		drawTimer(c, at, 32, (float64((s.Spirit.Steps-1)%every)+progress)/float64(every), color)
	}
}

// drawNight darkens all but the floor round the people's heads, or round every head if no person has one.
func (p *picture) drawNight(c gfx.Canvas) {
	const night, reach = 0x01030af0, scenery.Cell * 5.2
	var lights []gfx.Vec
	for seat, k := range p.snakes {
		if seat == 0 && !p.game.Rules.Versus() || p.game.Rules.Versus() && !p.game.Snakes[seat].Gone {
			lights = append(lights, k.head())
		}
	}
	if len(lights) == 1 {
		c.Spotlight(lights[0], reach/2, reach, night)
		return
	}
	nearest := func(to gfx.Vec) gfx.Vec {
		return slices.MinFunc(lights, func(a, b gfx.Vec) int { return int(a.Sub(to).Len() - b.Sub(to).Len()) })
	}
	const side = scenery.Cell / 2
	for y := 0.0; y < p.Size().Y && lights != nil; y += side { // each stretch of a row is lit by the head nearest to it
		for x, from := 0.0, 0.0; from < p.Size().X; x += side {
			if light := nearest(gfx.V(from, y)); x >= p.Size().X || nearest(gfx.V(x, y)) != light {
				c.Clip(gfx.R(from, y, x-from, side)).Spotlight(light, reach/2, reach, night)
				from = x
			}
		}
	}
}
