package snake

import (
	"slices"

	"eaglesnake/internal/sim"
)

// ripen brings the staple up to the level's number, as far as there is room and need.
func (g *Game) ripen(events *sim.Events) {
	staple, most := g.Rules.Staple(), g.Rules.Fruit
	if g.Rules.Task == Order {
		most = min(most, g.Rules.Goal-g.feats)
	}
	for g.count(staple) < most && !g.Fits() {
		find := g.anyPlace
		if g.Rules.FixedFruit {
			find = g.nextPlace
		}
		at, ok := find()
		if !ok {
			return
		}
		fruit := Fruit{Cell: at, Kind: staple}
		if g.Rules.Task == Order {
			fruit.Number = g.feats + g.count(staple) + 1
		}
		if g.Rules.Switch.Has(MovingFruit) {
			fruit.Drift = Cell{2*g.rand.Below(2) - 1, 2*g.rand.Below(2) - 1}
		}
		g.lay(fruit, events)
		g.ripenExtra(events)
	}
}

func (g *Game) lay(fruit Fruit, events *sim.Events) {
	fruit.Since, fruit.From = g.Beat, fruit.Cell
	g.Fruit = append(g.Fruit, fruit)
	events.Add(event(sim.FruitRipened, 0, fruit.Cell))
}

// anyPlace picks a vacant place that the water is not about to take.
func (g *Game) anyPlace() (Cell, bool) {
	dry := g.Rules.Flooded(g.Beat + g.Rules.FloodEvery*g.Rules.Speed/2)
	return g.pick(func(c Cell) bool { return g.Rules.Ring(c) >= dry })
}

// pick chooses evenly among the vacant places in reach that suit.
func (g *Game) pick(suits func(Cell) bool) (Cell, bool) {
	nth := func(n int) (c Cell, passed int) {
		for _, plot := range g.Rules.plots {
			for _, c := range plot {
				if g.Vacant(c) && g.Rules.Fertile(c, g.Open) && suits(c) {
					if passed == n {
						return c, passed
					}
					passed++
				}
			}
		}
		return Cell{}, passed
	}
	_, all := nth(-1)
	if all == 0 {
		return Cell{}, false
	}
	c, _ := nth(g.rand.Below(all))
	return c, true
}

// nextPlace goes on through the level's sequence, passing over places that are
// occupied. At one behind a shut gate it stops, and leaves a bud there.
func (g *Game) nextPlace() (Cell, bool) {
	g.Budding = false
	usable := func(c Cell) bool {
		return g.Vacant(c) && (g.Rules.Fertile(c, g.Open) || g.Rules.Fertile(c, g.Open|g.Rules.openable)) && g.fair(c)
	}
	if !slices.ContainsFunc(g.Rules.plots, func(plot []Cell) bool { return slices.ContainsFunc(plot, usable) }) {
		return Cell{}, false
	}
	for !usable(g.Rules.Place(g.places)) {
		g.places++
	}
	c := g.Rules.Place(g.places)
	if !g.Rules.Fertile(c, g.Open) {
		g.Bud, g.Budding = c, true
		return Cell{}, false
	}
	g.places++
	return c, true
}

// fair reports whether the staple may come on a cell: a firefly needs room for a ring,
// and an unripe fruit must neither take the head by surprise nor hem in a riper one.
func (g *Game) fair(c Cell) bool {
	const berth = 4
	if g.Rules.Staple() == Firefly {
		return g.Clear(Around(c, 1))
	}
	return g.Rules.Task != Order || g.count(Persimmon) == 0 ||
		g.Rules.Across(c, g.Snakes[0].Head()) > berth && !slices.ContainsFunc(g.Fruit, func(f Fruit) bool { return Around(c, 1).Has(f.Cell) })
}

// Place returns the nth place, from 0, of the level's sequence for fruit. The
// goal is shared out among the plots, so that the sequence leads through the gates.
func (g *Ground) Place(n int) Cell { return g.place(n, 0) }

func (g *Ground) place(n int, series uint64) Cell {
	rand := sim.NewRand(uint64(g.Seed)<<40 | series<<32 | uint64(n))
	newest := min(n*len(g.plots)/g.harvest(), len(g.plots)-1)
	plot := g.plots[newest]
	if rand.Below(3) == 0 {
		plot = g.plots[rand.Below(newest+1)]
	}
	return plot[rand.Below(len(plot))]
}

// harvest returns about how much fruit a win takes.
func (g *Ground) harvest() int {
	if g.Task == Exit {
		return g.Wanted()/first.Tuning.ShrinkCells + 1
	}
	return g.Goal
}

// ripenExtra brings the next of the level's extras every so many places, from a sequence of their own.
func (g *Game) ripenExtra(events *sim.Events) {
	const tries = 8
	extras, every := g.Rules.Extras, g.Rules.ExtraEvery
	if !g.Rules.FixedFruit || len(extras) == 0 || g.places/every == g.extras {
		return
	}
	g.extras = g.places / every
	fruit := Fruit{Kind: extras[(g.extras-1)%len(extras)], Left: g.Rules.ExtraLife * g.Rules.ChainSteps() / 2}
	if fruit.Kind == Peach {
		fruit.Left = g.Rules.PeachLife * g.Rules.ChainSteps() / 2
	}
	for try := range uint64(tries) {
		fruit.Cell = g.Rules.place(g.extras*every-1, 1+try)
		if g.Rules.Fertile(fruit.Cell, g.Open) && g.Vacant(fruit.Cell) {
			g.lay(fruit, events)
			return
		}
	}
}

// sowDangers follows a bite: a boulder may rise, and the oldest toadstool moves.
// Toadstools wither once the snake has two thirds of the board, so that it can be filled.
func (g *Game) sowDangers(events *sim.Events) {
	eaten, length := 0, 0
	for _, s := range g.Snakes {
		eaten, length = eaten+s.Eaten, length+len(s.Body)
	}
	if g.Rules.Switch.Has(GrowingWalls) && eaten%g.Rules.BoulderEvery == 1 {
		if c, ok := g.pick(g.isolated); ok {
			g.Boulders, g.rocky[g.Rules.Index(c)] = append(g.Boulders, c), true
			events.Add(event(sim.BoulderRose, 0, c))
		}
	}
	if !g.Rules.Switch.Has(Poison) {
		return
	}
	most := min(1+g.Rules.Cells()/g.Rules.CellsPerToadstool, g.Rules.MostToadstools)
	if 3*length > 2*g.Room() {
		most = 0
	}
	for g.count(Toadstool) >= max(most, 1) {
		i := slices.IndexFunc(g.Fruit, func(f Fruit) bool { return f.Kind == Toadstool })
		events.Add(event(sim.FruitFaded, 0, g.Fruit[i].Cell))
		g.Fruit = slices.Delete(g.Fruit, i, i+1)
	}
	if c, ok := g.pick(g.isolated); ok && most > 0 {
		g.lay(Fruit{Cell: c, Kind: Toadstool}, events)
	}
}

// isolated reports whether an obstacle may go on a cell: not by a head, and with
// open floor all round, so that it cuts nothing off and makes no dead end.
func (g *Game) isolated(c Cell) bool {
	for i := range 9 {
		near := Cell{c.X + i%3 - 1, c.Y + i/3 - 1}
		if !g.Rules.Walled {
			near = g.Rules.Wrap(near)
		}
		if f := g.fruitAt(near); !g.Rules.At(near).soil() || g.Blocked(near) || f >= 0 && g.Fruit[f].Kind == Toadstool {
			return false
		}
	}
	return !slices.ContainsFunc(g.Snakes, func(s Snake) bool { return s.Alive() && !g.clearOf(&s, c) })
}

func (g *Game) clearOf(s *Snake, c Cell) bool {
	ahead := s.Head()
	for range 2 * g.Rules.ObstacleBerth {
		ahead = g.Rules.Next(ahead, s.NextHeading())
		if ahead == c {
			return false
		}
	}
	if g.Rules.BerthWraps && !g.Rules.Walled {
		return g.Rules.Across(c, s.Head()) > g.Rules.ObstacleBerth
	}
	return c.Distance(s.Head()) > g.Rules.ObstacleBerth
}

// Room returns the length at which the snake fills the board.
func (g *Game) Room() int { return g.Rules.room - len(g.Boulders) }
