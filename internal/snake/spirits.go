package snake

import (
	"slices"

	"eaglesnake/internal/input"
	"eaglesnake/internal/sim"
)

// Seedpod is what a spirit drops. Once it has sprouted, it kills as a toadstool does.
const Seedpod FruitKind = "seedpod"

// Spirit is what a person steers once their snake is out of a round. It floats over everything.
type Spirit struct {
	Segment
	Steps int // since it rose; 0 if there is none
	From  Cell
}

// Sprouted reports whether a fruit is a seedpod that kills on a beat.
func (r *Rules) Sprouted(f Fruit, beat int) bool {
	return f.Kind == Seedpod && beat-f.Since > r.SproutSteps
}

func (s *Spirit) steer(pressed input.Buttons) {
	for _, d := range Directions() {
		if s.Steps > 0 && pressed.Has(d.Button()) {
			s.In = d
		}
	}
}

// haunt raises and moves the spirits, which drop a seedpod every so many steps.
func (g *Game) haunt(events *sim.Events) {
	older := len(g.Fruit)
	for seat := range g.Snakes {
		s := &g.Snakes[seat]
		if g.Rules.PodEvery == 0 || !s.Gone || g.Rules.Seats[seat] != Person {
			continue
		}
		spirit := &s.Spirit
		if spirit.Steps == 0 {
			spirit.Segment = Segment{Cell: s.Head(), In: s.Heading().Opposite()}
		}
		spirit.Steps++
		spirit.From, spirit.Cell = spirit.Cell, g.Rules.Wrap(spirit.Next(spirit.In))
		if spirit.Steps%g.Rules.PodEvery == 0 && g.Vacant(spirit.Cell) && g.Rules.At(spirit.Cell).soil() {
			g.Fruit = append(g.Fruit, Fruit{Cell: spirit.Cell, From: spirit.Cell, Kind: Seedpod, Since: g.Beat, Left: g.Rules.PodSteps})
			events.Add(event(sim.PodDropped, seat, spirit.Cell))
		}
	}
	slices.SortFunc(g.Fruit[older:], func(a, b Fruit) int { return g.Rules.Index(a.Cell) - g.Rules.Index(b.Cell) }) // not by seat
}
