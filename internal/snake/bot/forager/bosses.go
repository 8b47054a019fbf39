package forager

import (
	"slices"

	"eaglesnake/internal/input"
	"eaglesnake/internal/snake"
)

// circle rings a boss that sits, or is about to.
func (f *Forager) circle(ways input.Buttons) (snake.Direction, bool) {
	b := &f.game.Boss
	if b.Act != snake.Sitting && (b.Act != snake.Leaping || b.Hops > 0) {
		return 0, false
	}
	return f.runAny(f.round(b.Area()), ways)
}

// bar lies across the crab's lane, at a place that it can be across in time and stay across.
func (f *Forager) bar(ways input.Buttons) (snake.Direction, bool) {
	const spare = 6 // cells beyond the lane's width that it grows to first
	var errands []errand
	side := f.game.Boss.Way.Clockwise()
	for _, strike := range f.game.Strikes {
		by := int32(strike.Lands - f.game.Beat)
		if strike.Kind != snake.Rush || by <= 0 {
			continue
		}
		var cells []spot
		for c := range strike.With(strike.Min.Next(min(side, side.Opposite()))).With(strike.Max.Next(max(side, side.Opposite()))).Cells() {
			cells = append(cells, f.spot(c))
		}
		if slices.Contains(cells, f.wall) || f.me.Size() < len(cells)+spare {
			continue
		}
		if f.staysOn(strike, by) {
			return 0, false
		}
		back := slices.Clone(cells)
		slices.Reverse(back)
		errands = append(errands, errand{cells: cells, by: by}, errand{cells: back, by: by})
	}
	errands = slices.DeleteFunc(errands, func(e errand) bool { // too early by far
		return f.begun(e.cells) == 0 && e.by-f.steps[e.cells[0]] > int32(f.me.Size())
	})
	return f.runAny(errands, ways)
}

// staysOn reports whether the body, but not the head, will still be on all of a strike's cells on a step.
func (f *Forager) staysOn(strike snake.Strike, step int32) bool {
	f.imagine(nil)
	for c := range strike.Cells() {
		if f.mine[f.spot(c)] <= step || c == f.me.Head() {
			return false
		}
	}
	return true
}

// lure waits where a charge would end in a lantern, or eats a fruit that lies there, to bring the charge on.
func (f *Forager) lure(ways input.Buttons) (snake.Direction, bool) {
	const tooNear = 4
	g := f.game
	if g.Boss.Act != snake.Stalking {
		return 0, false
	}
	tells := func(c snake.Cell) bool { _, _, smashes := g.Course(g.Boss.At, c); return smashes }
	for _, fruit := range g.Fruit {
		if at := f.spot(fruit.Cell); g.Bait() == f.me.Head() && tells(fruit.Cell) && int(f.steps[at]) < g.Boss.Until-g.Beat {
			if d, ok := f.fetch(at, ways); ok {
				return d, true
			}
		}
	}
	best := f.wall
	for i, steps := range f.steps[:f.wall] {
		c, ways := f.cell(spot(i)), snake.Directions()
		astray := func(d snake.Direction) bool { return g.Blocked(c.Next(d)) || !tells(c.Next(d)) }
		if steps < f.steps[best] && c.Distance(g.Boss.At) > tooNear && !slices.ContainsFunc(ways[:], astray) {
			best = spot(i)
		}
	}
	if best == f.wall {
		return 0, false
	}
	f.router.aim(&f.outlook, best)
	return f.approach(ways), true
}

// chase makes for the centipede's tail, where it will be.
func (f *Forager) chase(ways input.Buttons) (snake.Direction, bool) {
	const early = 4 // steps that a way may be longer than the shortest
	g, tail := f.game, f.wall
	for _, strike := range g.Strikes {
		at, bare := f.spot(strike.Min), int32(strike.Ends-g.Beat)
		if strike.Kind != snake.Crawl || bare < 0 {
			continue
		}
		if tail == f.wall {
			tail = at
		}
		if f.steps[at] > bare+2 || f.steps[at] < bare-early {
			continue
		}
		f.router.aim(&f.outlook, at)
		if route := f.router.find(&f.outlook, ways); route != nil && g.Tender(strike.Min, g.Beat+len(route)) {
			return route[0], true
		}
	}
	if tail == f.wall {
		return 0, false
	}
	f.router.aim(&f.outlook, tail)
	return f.approach(ways), true
}
