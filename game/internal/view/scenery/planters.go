package scenery

import (
	"cmp"
	"math"
	"slices"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/internal/snake"
)

// paintPlanters builds each thick mass of wall as a raised bed with a stone kerb.
func (s *site) paintPlanters(c gfx.Canvas) {
	if s.intricate {
		s.paintPlain(c, s.planters, s.soil, s.kerb)
		return
	}
	for cell := range s.planters.cells() {
		if !s.planters.has(cell.Next(snake.Down)) {
			c.Cover(s.face, gfx.R(square(cell).X, square(cell).Bottom()-8, Cell, 11), gfx.White.Mix(s.kerb, .6))
		}
	}
	c = c.Shift(gfx.V(0, -rise))
	s.planters.fill(c, 3, 0, s.soil)
	for _, kerb := range s.planters.outlines(4.5, 3) {
		if s.rustic {
			s.paintRockery(c, kerb)
			continue
		}
		c.Shift(gfx.V(.8, 1.2)).Outline(kerb, 10, s.night.Alpha(.6))
		c.Outline(kerb, 7.5, s.kerb.Mix(s.night, .4))
		c.Shift(gfx.V(-.7, -.7)).Outline(kerb, 6, s.kerb.Mix(gfx.White, .4))
		c.Outline(kerb, 5, s.kerb)
		for at, ahead := range pace(kerb, 20) {
			stain := diceAt(cellOf(at), "kerb").roll()
			c.Draw(s.glow, at.Add(ahead.Mul(10)), gfx.Pose{Stretch: gfx.V(.7, .2), Turn: ahead.Angle(), Tint: s.night.Alpha(.4 * stain)})
			c.Line([]gfx.Vec{at.Add(ahead.Normal().Mul(3.6)), at.Sub(ahead.Normal().Mul(3.6))}, .8, s.night.Alpha(.45))
		}
	}
}

func (s *site) paintRockery(c gfx.Canvas, kerb []gfx.Vec) {
	c.Outline(kerb, 8, s.kerb.Mix(s.night, .5))
	for at, ahead := range pace(kerb, 12) {
		d := diceAt(cellOf(at), "rockery")
		size := d.between(.75, 1.1)
		c.Draw(d.pick(s.stones), at.Add(ahead.Normal().Mul(size*7-5)), gfx.Pose{
			Scale: size, Turn: d.between(-.6, .6), Tint: s.pebbles.Mix(s.bank, d.roll()*.6),
		})
	}
}

// paintPlanting fills the planters in tiers, each no wider than the ground under it: undergrowth, bushes and rocks, then trees.
func (s *site) paintPlanting(c gfx.Canvas) {
	for cell := range s.planters.cells() {
		d, in := diceAt(cell, "undergrowth"), s.inward(cell)
		pose := gfx.Pose{Scale: d.between(.54, .62), Turn: d.between(-1, 1), Tint: gfx.White.Mix(s.night, .12)}
		stray := d.jitter(1.5)
		if s.planters.holds(offset(cell, -1, -1), 3) {
			pose.Scale, stray = d.between(.7, 1), d.jitter(14)
		} else if in.Len() == 1 { // beside a straight kerb
			stray = in.Normal().Mul(d.between(-8, 8))
		}
		c.Draw(d.pick(s.plants[:2]), top(cell).Add(in.Mul(7)).Add(stray), pose)
	}
	for _, at := range s.bushes {
		if d := s.mirroredDice(at); d.roll() < .22 {
			s.stand(c, d.pick(s.rocks), at, gfx.Pose{Scale: d.between(.75, .9), Turn: d.between(-.4, .4), Tint: s.pebbles})
		} else {
			s.stand(c, d.pick(s.plants[1:]), at.Add(d.jitter(3)), gfx.Pose{Scale: d.between(.8, .95), Turn: d.between(-.7, .7)})
		}
	}
	for _, at := range s.trees {
		if d := s.mirroredDice(at); d.roll() < .3 || at.Sub(s.court.Centre()).Len() < Cell {
			s.stand(c, s.feature, at, gfx.Pose{Scale: 1.35})
		} else {
			s.stand(c, d.pick(s.plants[1:]), at, gfx.Pose{Scale: d.between(1.2, 1.4), Turn: d.between(-.7, .7)})
		}
	}
}

// stand draws something on a planter, with its shadow.
func (s *site) stand(c gfx.Canvas, thing *gfx.Sprite, at gfx.Vec, pose gfx.Pose) {
	c.Draw(s.shadow, at.Plus(3*pose.Scale, 1), gfx.Pose{Scale: 1.15 * pose.Scale, Turn: math.Pi / 4, Tint: s.night.Alpha(.45)})
	c.Draw(thing, at.Plus(0, -rise), pose)
}

// folded returns how far a point is from the court's middle, across and down.
func (s *site) folded(at gfx.Vec) gfx.Vec {
	at = at.Sub(s.court.Centre())
	return gfx.V(math.Abs(at.X), math.Abs(at.Y))
}

// mirroredDice rolls alike in the four quarters of the court, so that a symmetrical level is planted symmetrically.
func (s *site) mirroredDice(at gfx.Vec) *dice { return diceAt(cellOf(s.folded(at)), "plot") }

// plots returns the middles of squares of planter with this side, some cells apart. It favours
// those with most planter round them, and may put one between cells to centre it.
func (s *site) plots(side int, spacing int) (chosen []gfx.Vec) {
	type plot struct {
		at   gfx.Vec
		room int
	}
	var plots []plot
	for cell := range s.planters.cells() {
		for room := side; room <= side+2 && s.planters.holds(cell, room); room++ {
			plots = append(plots, plot{square(cell).At(float64(room)/2, float64(room)/2), room})
		}
	}
	slices.SortStableFunc(plots, func(a, b plot) int {
		return cmp.Or(b.room-a.room, cmp.Compare(s.folded(a.at).Len(), s.folded(b.at).Len()))
	})
	crowded, reach := map[snake.Cell]bool{}, 2*spacing-1 // in half cells
	for _, p := range plots {
		if spot := cellOf(p.at.Mul(2./Cell).Plus(.5, .5)); !crowded[spot] {
			chosen = append(chosen, p.at)
			for i := range (2*reach + 1) * (2*reach + 1) {
				crowded[offset(spot, i%(2*reach+1)-reach, i/(2*reach+1)-reach)] = true
			}
		}
	}
	return chosen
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

// plantFor chooses a plant, so that those of a kind tend to grow together.
func (s *site) plantFor(at gfx.Vec, d *dice) *gfx.Sprite {
	kind := gfx.Clamp(swell(at.Mul(1.3))+d.between(-.4, .4), 0, .99)
	return s.plants[int(kind*float64(len(s.plants)))]
}
