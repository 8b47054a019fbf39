package scenery

import (
	"eaglesnake/game/internal/gfx"
	"eaglesnake/internal/snake"
)

// paintPlanters builds each thick mass of wall as a raised bed with a stone kerb.
func (s *site) paintPlanters(c gfx.Canvas) {
	for cell := range s.planters.cells() {
		if !s.planters.has(cell.Next(snake.Down)) {
			c.Cover(s.face, gfx.R(square(cell).X, square(cell).Bottom()-8, Cell, 11), gfx.White.Mix(s.kerb, .6))
		}
	}
	c = c.Shift(gfx.V(0, -rise))
	s.planters.fill(c, 3, 0, s.soil)
	for _, kerb := range s.planters.outlines(4.5, 3) {
		c.Shift(gfx.V(.8, 1.2)).Outline(kerb, 10, s.night.Alpha(.6))
		c.Outline(kerb, 7.5, s.kerb.Mix(s.night, .4))
		c.Shift(gfx.V(-.7, -.7)).Outline(kerb, 6, s.kerb.Mix(gfx.White, .4))
		c.Outline(kerb, 5, s.kerb)
		for at, ahead := range pace(kerb, 20) {
			c.Line([]gfx.Vec{at.Add(ahead.Normal().Mul(3.6)), at.Sub(ahead.Normal().Mul(3.6))}, .8, s.night.Alpha(.45))
		}
	}
}

// paintPlanting fills the planters in tiers, each no wider than the ground under it: undergrowth, bushes and rocks, then trees.
func (s *site) paintPlanting(c gfx.Canvas) {
	for cell := range s.planters.cells() {
		d := diceAt(cell, "undergrowth")
		pose := gfx.Pose{Scale: d.between(.4, .46), Turn: d.angle(), Tint: gfx.White.Mix(s.night, .2)}
		c.Draw(s.plants[0], top(cell).Add(s.inward(cell).Mul(4)), pose)
	}
	s.plantTier(c, 2, 2)
	s.plantTier(c, 3, 4)
}

// inward returns a step away from the sides where a planter's cell has a kerb.
func (s *site) inward(cell snake.Cell) (step gfx.Vec) {
	for _, d := range snake.Directions() {
		if s.planters.has(cell.Next(d)) {
			step = step.Add(unit(d))
		}
	}
	return step
}

// plantTier puts something on squares of planter with this side, some steps apart.
func (s *site) plantTier(c gfx.Canvas, side, spacing int) {
	crowded := map[snake.Cell]bool{}
	for cell := range s.planters.cells() {
		if crowded[cell] || !s.planters.holds(cell, side) {
			continue
		}
		for y := range spacing {
			for x := y - spacing + 1; x < spacing-y; x++ {
				crowded[offset(cell, x, y)] = true
			}
		}
		d, size := diceAt(cell, "tier"), float64(side)/2
		at := top(cell).Lerp(top(offset(cell, side-1, side-1)), .5)
		c.Draw(s.glow, at.Plus(5*size, 7*size), gfx.Pose{Scale: 1.7 * size, Tint: s.night})
		switch kind := d.roll(); {
		case side == 2 && kind < .2:
			c.Draw(d.pick(s.rocks), at, gfx.Pose{Scale: d.between(.8, 1), Turn: d.between(-.4, .4), Tint: s.pebbles})
		case side == 3 && kind < .3:
			c.Draw(s.feature, at, gfx.Pose{Scale: 1.35})
		default:
			c.Draw(s.plantFor(at, d), at.Add(d.jitter(2)), gfx.Pose{Scale: size * d.between(.9, 1), Turn: d.between(-.7, .7)})
		}
	}
}

// plantFor chooses a plant, so that those of a kind tend to grow together.
func (s *site) plantFor(at gfx.Vec, d *dice) *gfx.Sprite {
	kind := gfx.Clamp(swell(at.Mul(1.3))+d.between(-.4, .4), 0, .99)
	return s.plants[int(kind*float64(len(s.plants)))]
}
