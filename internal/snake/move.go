package snake

import (
	"slices"

	"eaglesnake/internal/input"
	"eaglesnake/internal/sim"
)

// fate is how a step turns out for one snake.
type fate struct {
	to    Cell
	cause Cause
	grows bool // its tail stays where it is
}

type (
	headings [input.MaxPlayers]Direction
	fates    [input.MaxPlayers]fate
)

// stepResult is what a step has done, by seat.
type stepResult struct{ ate, died [input.MaxPlayers]bool }

func (o *stepResult) anyAte() bool  { return slices.Contains(o.ate[:], true) }
func (o *stepResult) anyDied() bool { return slices.Contains(o.died[:], true) }

func (g *Game) headings() (h headings) {
	for seat := range g.Snakes {
		h[seat] = g.Snakes[seat].NextHeading()
	}
	return h
}

// judge works out a step without taking it. All move at once: every fate
// follows from the board as it stands, so the order of the seats cannot matter.
func (g *Game) judge(headings headings) (f fates) {
	for seat := range g.Snakes {
		f[seat].to = g.Rules.Next(g.Snakes[seat].Head(), headings[seat])
	}
	for seat := range g.Snakes {
		if s := &g.Snakes[seat]; s.Alive() {
			f[seat].cause = g.obstacle(s.Head(), f[seat].to)
			if f[seat].cause == Unhurt && g.losesHeadOn(seat, &f) {
				f[seat].cause = HeadOn
			}
			i := g.fruitAt(f[seat].to)
			f[seat].grows = s.Growth > 0 || f[seat].cause == Unhurt && i >= 0 && g.Fruit[i].Kind.Fattens()
		}
	}
	if g.Rules.Switch.Has(Immortal) {
		return f
	}
	for seat := range g.Snakes {
		if s := &g.Snakes[seat]; s.Alive() && s.Phasing == 0 && f[seat].cause == Unhurt {
			f[seat].cause = g.bodyInTheWay(seat, &f)
		}
	}
	return f
}

// obstacle returns what, apart from a snake, kills a head that steps between two cells.
func (g *Game) obstacle(from, to Cell) Cause {
	tile := g.Rules.At(to)
	switch _, gate := tile.Gate(); {
	case tile == Water:
		return Drowned
	case gate && g.Blocked(to):
		return HitGate
	case g.Blocked(to):
		return HitWall
	}
	switch i := g.fruitAt(to); {
	case i >= 0 && g.Fruit[i].Kind == Toadstool && !g.Rules.Switch.Has(Immortal):
		return Poisoned
	case i >= 0 && g.Unripe(g.Fruit[i]):
		return Soured
	case i >= 0 && g.Rules.Sprouted(g.Fruit[i], g.Beat+1):
		return Pricked
	case g.Struck(to, g.Beat+1):
		return Crushed
	}
	return g.Rules.Hazard(from, to, g.Beat+1)
}

// losesHeadOn reports whether a head swaps places with another, or meets one that is no shorter. Twin portals are one place.
func (g *Game) losesHeadOn(seat int, f *fates) bool {
	same := func(a, b Cell) bool { return a == b || a == g.Rules.Twin(b) }
	s := &g.Snakes[seat]
	for i := range g.Snakes {
		if other := &g.Snakes[i]; g.Rules.Side(i) != g.Rules.Side(seat) && other.Alive() && s.Phasing+other.Phasing == 0 {
			meets := same(f[i].to, f[seat].to) && len(other.Body) >= len(s.Body)
			if meets || same(f[i].to, s.Head()) && same(f[seat].to, other.Head()) {
				return true
			}
		}
	}
	return false
}

// bodyInTheWay looks at both ends of a portal. A tail that leaves as the head arrives is safe, and so is a team-mate.
func (g *Game) bodyInTheWay(seat int, f *fates) Cause {
	for _, c := range [...]Cell{f[seat].to, g.Rules.Twin(f[seat].to)} {
		segments := int(g.cover[g.Rules.Index(c)])
		for i := range g.Snakes {
			if s := &g.Snakes[i]; i != seat && g.Rules.Side(i) == g.Rules.Side(seat) && !s.Gone {
				segments -= s.segmentsOn(c)
			} else if s.Alive() && !f[i].grows && s.Body[len(s.Body)-1].Cell == c {
				segments--
			}
		}
		if segments == 0 {
			continue
		}
		if g.Snakes[seat].LiesOn(c) {
			return BitItself
		}
		return HitSnake
	}
	return Unhurt
}

// move takes a step.
func (g *Game) move(events *sim.Events) {
	g.deflect(events)
	fates := g.judge(g.headings())
	g.steps++
	g.Beat++
	g.Slowed = max(g.Slowed-1, 0)
	g.spoilShared(&fates, events)
	var step stepResult
	for seat := range g.Snakes {
		s, fate := &g.Snakes[seat], fates[seat]
		if !s.Alive() {
			continue
		}
		s.steering.advance()
		if fate.cause != Unhurt {
			g.kill(seat, fate.cause, events)
			step.died[seat] = true
		} else {
			step.ate[seat] = g.enter(seat, fate.to, events)
		}
	}
	if g.Rules.Flooded(g.Beat) > g.Rules.Flooded(g.Beat-1) {
		events.Add(event(sim.WaterRose, 0, g.centre()))
	}
	g.pursue(&step, events)
	g.tend(&step, events)
	g.haunt(events)
	g.wearPowers(events)
	g.settle(&step, events)
}

// spoilShared takes away a fruit that two heads come to and both outlive, as team-mates may. Neither has it, so that the order of seats cannot matter.
func (g *Game) spoilShared(f *fates, events *sim.Events) {
	lives := func(seat int) bool { return g.Snakes[seat].Alive() && f[seat].cause == Unhurt }
	for seat := range g.Snakes {
		for other := range seat {
			if i := g.fruitAt(f[seat].to); i >= 0 && lives(seat) && lives(other) && f[seat].to == f[other].to {
				g.Fruit = slices.Delete(g.Fruit, i, i+1)
				events.Add(event(sim.FruitFaded, 0, f[seat].to))
			}
		}
	}
}

func (g *Game) kill(seat int, cause Cause, events *sim.Events) {
	s, kind := &g.Snakes[seat], sim.SnakeDied
	s.Death = Death{cause, g.Rules.Beside(s.Head(), s.Heading())}
	if g.Rules.Seats[seat] != Person {
		kind = sim.RivalDied
	}
	events.Add(event(kind, seat, s.Death.At))
}

// enter moves a snake that lives, and reports whether it ate.
func (g *Game) enter(seat int, to Cell, events *sim.Events) (ate bool) {
	s, i := &g.Snakes[seat], g.fruitAt(to)
	if i >= 0 && g.Fruit[i].Kind.Fattens() {
		s.Growth += g.Rules.Grow
	}
	g.advance(s, to)
	tile := g.Rules.At(to)
	if _, portal := tile.Portal(); portal {
		events.Add(event(sim.PortalCrossed, seat, to))
	}
	if lock, key := tile.Key(); key && !g.Open.Has(lock) {
		g.Open = g.Open.With(lock)
		opened := event(sim.GatesOpened, seat, to)
		opened.What = lock
		events.Add(opened)
	}
	if i >= 0 {
		return g.swallow(seat, i, events)
	}
	s.ChainLeft = max(s.ChainLeft-1, 0)
	if s.ChainLeft == 0 {
		s.Chain = 0
	}
	return false
}

func (g *Game) centre() Cell { return Cell{g.Rules.Width / 2, g.Rules.Height / 2} }
