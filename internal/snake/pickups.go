package snake

import (
	"slices"

	"eaglesnake/internal/input"
	"eaglesnake/internal/sim"
)

// The pickups of a match. Each works by itself, as some players have only keys to steer with.
const (
	Dash   FruitKind = "dash"   // twice the speed, wherever the way ahead is clear
	Shield FruitKind = "shield" // turns the snake aside from one death
	Phase  FruitKind = "phase"  // it passes through bodies
	Feast  FruitKind = "feast"  // it grows at once
	Frost  FruitKind = "frost"  // its foes shrink
)

// Pickups returns them all.
func Pickups() []FruitKind { return []FruitKind{Dash, Shield, Phase, Feast, Frost} }

// Pickup reports whether the kind is one.
func (k FruitKind) Pickup() bool { return slices.Contains(Pickups(), k) }

// Powers are what a snake has from pickups.
type Powers struct {
	Dashing, Phasing int // steps left
	Shielded         bool
	Bolting          bool // it takes an extra step half-way to the next
}

// sowPickup brings one every so often. Nothing about it depends on a seat.
func (g *Game) sowPickup(events *sim.Events) {
	every := g.Rules.PickupEvery * g.Rules.Speed
	if every == 0 || g.Beat%every != every/2 {
		return
	}
	if at, ok := g.anyPlace(); ok {
		g.lay(Fruit{Cell: at, Kind: Pickups()[g.rand.Below(len(Pickups()))], Left: 2 * every}, events)
	}
}

func (g *Game) takePickup(seat int, pickup Fruit, events *sim.Events) {
	switch s := &g.Snakes[seat]; pickup.Kind {
	case Dash:
		s.Dashing = g.Rules.PowerSeconds * g.Rules.Speed
	case Phase:
		s.Phasing = g.Rules.PowerSeconds * g.Rules.Speed
	case Shield:
		s.Shielded = true
	case Feast:
		s.Growth += g.Rules.FeastCells
	case Frost:
		g.frosts[seat] = true
	}
	taken := event(sim.PickupTaken, seat, pickup.Cell)
	taken.What = slices.Index(Pickups(), pickup.Kind)
	events.Add(taken)
}

// wearPowers follows a step of all the snakes, so that a frost finds each of them where it has moved to.
func (g *Game) wearPowers(events *sim.Events) {
	const clearRun = 4
	for seat := range g.Snakes {
		for caster, cast := range g.frosts {
			if s := &g.Snakes[seat]; cast && s.Alive() && g.Rules.Side(caster) != g.Rules.Side(seat) {
				g.cutTo(seat, len(s.Body)-g.Rules.ShrinkCells, events)
			}
		}
	}
	clear(g.frosts[:])
	for seat := range g.Snakes {
		s := &g.Snakes[seat]
		s.Dashing, s.Phasing = max(s.Dashing-1, 0), max(s.Phasing-1, 0)
		s.Bolting = s.Dashing > 0 && s.Alive()
		for i, at := 0, s.Head(); i < clearRun && s.Bolting; i++ {
			at = g.Rules.Next(at, s.Heading())
			s.Bolting = g.Vacant(at) && g.Rules.At(at).soil() && g.Rules.Hazard(at, at, g.Beat+1+i/2) == Unhurt
		}
	}
}

// bolt takes the extra steps of the snakes that dash. One that would meet anything, or another such step, is left out.
func (g *Game) bolt() {
	var to [input.MaxPlayers]Cell
	var bolts [input.MaxPlayers]bool
	for seat := range g.Snakes {
		s := &g.Snakes[seat]
		to[seat] = g.Rules.Next(s.Head(), s.NextHeading())
		bolts[seat] = s.Bolting && s.Alive() && g.Vacant(to[seat]) && g.Rules.At(to[seat]).soil() && g.Rules.Hazard(s.Head(), to[seat], g.Beat) == Unhurt
	}
	for seat := range g.Snakes {
		free := bolts[seat]
		for other := range g.Snakes {
			free = free && (other == seat || !bolts[other] || to[other] != to[seat])
		}
		if s := &g.Snakes[seat]; free {
			s.steering.advance()
			g.advance(s, to[seat])
		}
	}
}

// deflect spends the shield of each snake that is about to die, if a turn would save it while the others go on as they are.
func (g *Game) deflect(events *sim.Events) {
	if !slices.ContainsFunc(g.Snakes, func(s Snake) bool { return s.Shielded }) {
		return
	}
	planned := g.headings()
	fates := g.judge(planned)
	for seat := range g.Snakes {
		s := &g.Snakes[seat]
		for _, d := range [...]Direction{s.Heading(), s.Heading().Clockwise(), s.Heading().Clockwise().Opposite()} {
			swerved := planned
			swerved[seat] = d
			if s.Shielded && s.Alive() && fates[seat].cause != Unhurt && g.judge(swerved)[seat].cause == Unhurt {
				s.Shielded = false
				s.steering.insist(d)
				events.Add(event(sim.ShieldBroke, seat, s.Head()))
			}
		}
	}
}
