package snake

import (
	"slices"

	"eaglesnake/internal/sim"
)

// FruitKind is a kind of fruit, by its name in a level file.
type FruitKind string

// The kinds. All but the last two count as one eaten.
const (
	Persimmon FruitKind = "persimmon"
	Peach     FruitKind = "peach" // worth five, and soon fades
	Chili     FruitKind = "chili" // shrinks
	Gourd     FruitKind = "gourd" // slows
	Toadstool FruitKind = "toadstool"
	Firefly   FruitKind = "firefly" // caught by a ring, and scared off by a head
)

// Points returns what a fruit is worth with no chain.
func (t Tuning) Points(kind FruitKind) int {
	if kind == Peach {
		return t.PeachPoints
	}
	return t.FruitPoints
}

// Fattens reports whether a bite of the kind adds the level's growth.
func (k FruitKind) Fattens() bool { return k == Persimmon || k == Peach || k == Gourd }

// Fruit is something lying on the board to be eaten.
type Fruit struct {
	Cell
	Kind   FruitKind
	Number int  // its turn, from 1, where fruit is eaten in Order
	Since  int  // the beat on which it came
	Left   int  // steps until it fades; zero for never
	Drift  Cell // the way a moving fruit goes, a cell in each axis
	From   Cell // where it was before its last move
}

func (g *Game) fruitAt(c Cell) int {
	for i := range g.Fruit {
		if g.Fruit[i].Cell == c {
			return i
		}
	}
	return -1
}

func (g *Game) count(kind FruitKind) (n int) {
	for i := range g.Fruit {
		if g.Fruit[i].Kind == kind {
			n++
		}
	}
	return n
}

// ChainSteps returns how soon a bite must follow the last to add to a chain.
func (r *Rules) ChainSteps() int { return (r.Width + r.Height) / 2 }

// swallow has a snake eat the ith fruit, and reports whether that counts as a bite.
func (g *Game) swallow(seat, i int, events *sim.Events) bool {
	s, fruit := &g.Snakes[seat], g.Fruit[i]
	g.Fruit = slices.Delete(g.Fruit, i, i+1)
	bite := event(sim.FruitEaten, seat, fruit.Cell)
	switch fruit.Kind {
	case Toadstool: // only an immortal snake gets this far
		g.shrink(s)
		s.Chain, s.ChainLeft, bite.Kind = 0, 0, sim.SnakeShrank
		events.Add(bite)
		return false
	case Dash, Shield, Phase, Feast, Frost:
		g.takePickup(seat, fruit, events)
		return false
	case Seedpod: // it has not sprouted
		events.Add(event(sim.FruitFaded, seat, fruit.Cell))
		return false
	case Firefly:
		events.Add(event(sim.FireflyFled, seat, fruit.Cell))
		return false
	case Chili:
		fitted := g.Fits()
		g.shrink(s)
		bite.Kind = sim.SnakeShrank
		if g.Fits() && !fitted {
			events.Add(event(sim.BurrowOpened, seat, fruit.Cell))
		}
	case Gourd:
		g.Slowed, bite.Kind = g.Rules.SlowSteps, sim.SnakeSlowed
	case Peach:
		bite.Kind = sim.PeachEaten
	}
	if g.Rules.Chains {
		s.Chain, s.ChainLeft = s.Chain+1, g.Rules.ChainSteps()
	}
	if g.Rules.Seats[seat] != Person {
		bite.Kind = sim.RivalAte
	}
	bite.What, bite.Points = s.Chain, g.Rules.Points(fruit.Kind)*g.Rules.Multiplier(s)
	if fruit.Number > 0 {
		g.passTurn(seat)
	}
	s.Eaten++
	s.Score += bite.Points
	s.Body[0].Meal = true
	events.Add(bite)
	return true
}

// passTurn ripens the next numbered fruit. A rival's bite does not count, so the rest take over its number.
func (g *Game) passTurn(eater int) {
	if eater == 0 {
		g.feats++
		return
	}
	for i := range g.Fruit {
		g.Fruit[i].Number = max(g.Fruit[i].Number-1, 0)
	}
}

// tend does all that happens to the fruit after a step.
func (g *Game) tend(step *stepResult, events *sim.Events) {
	g.fade(events)
	if g.Rules.Switch.Has(MovingFruit) && g.Beat%g.Rules.DriftBeats == 0 {
		g.drift()
	}
	for seat := range g.Snakes {
		if step.ate[seat] && g.Rules.Switch.Has(Swapping) {
			g.swapEnds(&g.Snakes[seat])
			g.halt(Turning, g.Rules.TurningTicks)
			events.Add(event(sim.SnakeSwapped, seat, g.Snakes[seat].Head()))
		}
	}
	if step.anyAte() {
		g.sowDangers(events)
	}
	g.ripen(events)
	g.sowPickup(events)
}

func (g *Game) fade(events *sim.Events) {
	for i := len(g.Fruit) - 1; i >= 0; i-- {
		fruit := &g.Fruit[i]
		if fruit.Left == 1 || g.Rules.Ring(fruit.Cell) < g.Rules.Flooded(g.Beat) {
			events.Add(event(sim.FruitFaded, 0, fruit.Cell))
			g.Fruit = slices.Delete(g.Fruit, i, i+1)
		} else if fruit.Left > 0 {
			fruit.Left--
		}
	}
}

// drift moves each fruit a cell on the slant, bouncing off whatever is in its way.
func (g *Game) drift() {
	for i := range g.Fruit {
		fruit := &g.Fruit[i]
		fruit.From = fruit.Cell
		d := fruit.Drift
		for _, way := range [...]Cell{d, {-d.X, d.Y}, {d.X, -d.Y}, {-d.X, -d.Y}} {
			if to := (Cell{fruit.X + way.X, fruit.Y + way.Y}); g.Rules.Fertile(to, g.Open) && g.Vacant(to) {
				fruit.Cell, fruit.Drift = to, way
				break
			}
		}
	}
}
