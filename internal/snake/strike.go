package snake

import (
	"slices"

	"eaglesnake/internal/sim"
)

// StrikeKind is what comes down. The rules treat them all alike, but for Bulk.
type StrikeKind uint8

// The kinds.
const (
	Bulk   StrikeKind = iota // a boss where it stands, which cuts nothing
	Slam                     // a boss landing or surfacing
	Lash                     // a tongue or a burst of fire, from a boss at rest
	Rush                     // a stretch of a charge
	Shower                   // whatever falls: bubbles, stones, venom or bombs
	Crawl                    // a cell of the centipede's track
	Strafe                   // a stretch of a line of gunfire
)

// Strike is a boss's attack on some cells, which are marked before it lands. It kills a head
// that is there from then until it ends, and as it lands it cuts a body off where it lies.
type Strike struct {
	Area
	Kind                StrikeKind
	Marked, Lands, Ends int // beats
}

// afterglow is the beats for which a strike is kept once it has ended, for a tail to be bitten and a picture to fade.
const afterglow = 4

// Struck reports whether a strike has a cell on a beat.
func (g *Game) Struck(c Cell, beat int) bool {
	return slices.ContainsFunc(g.Strikes, func(s Strike) bool { return s.Lands <= beat && beat < s.Ends && s.Has(c) })
}

// mark adds a strike that lands after so many beats, and lasts for so many.
func (g *Game) mark(kind StrikeKind, area Area, after, lasts int) {
	g.Strikes = append(g.Strikes, Strike{area, kind, g.Beat, g.Beat + after, g.Beat + after + lasts})
}

// landStrikes lets fall those that are due, and forgets the old.
func (g *Game) landStrikes(events *sim.Events) {
	g.Strikes = slices.DeleteFunc(g.Strikes, func(s Strike) bool { return g.Beat >= s.Ends+afterglow })
	for _, strike := range g.Strikes {
		if strike.Lands != g.Beat || strike.Kind == Bulk {
			continue
		}
		g.Fruit = slices.DeleteFunc(g.Fruit, func(f Fruit) bool { return strike.Has(f.Cell) })
		for seat, s := range g.Snakes {
			if first := slices.IndexFunc(s.Body, func(segment Segment) bool { return strike.Has(segment.Cell) }); first >= 0 && s.Alive() {
				g.cutTo(seat, first, events)
			}
		}
		if kind, heard := strike.Kind.event(); heard {
			landed := event(kind, 0, strike.Middle())
			landed.What = int(strike.Kind)
			events.Add(landed)
		}
	}
}

func (k StrikeKind) event() (kind sim.EventKind, heard bool) {
	switch k {
	case Slam:
		return sim.BossLanded, true
	case Lash, Shower:
		return sim.StrikeLanded, true
	}
	return sim.GroundRaked, k != Crawl
}

// spares reports whether the player can have all of their body out of an area after so many beats.
func (g *Game) spares(area Area, after int) bool {
	s := &g.Snakes[0]
	staying := s.Body[:max(0, min(s.Size()-after, len(s.Body)))]
	return !slices.ContainsFunc(staying, func(segment Segment) bool { return area.Has(segment.Cell) })
}

// ahead returns where the player would be after going straight on for so many steps, or as far as they can.
func (g *Game) ahead(steps int) Cell {
	at, d := g.Snakes[0].Head(), g.Snakes[0].Heading()
	for ; steps > 0 && !g.Blocked(at.Next(d)); steps-- {
		at = at.Next(d)
	}
	return at
}

// shower marks some patches of floor about the player's way, to be struck one after another.
func (g *Game) shower(patches int) {
	const warning, apart, scatter, tries = 12, 3, 6, 8
	near := g.ahead(scatter)
	for i := range patches {
		for range tries {
			at := Cell{near.X - scatter + g.rand.Below(2*scatter), near.Y - scatter + g.rand.Below(2*scatter)}
			area := Area{at, Cell{at.X + 1, at.Y + 1}}
			taken := slices.ContainsFunc(g.Strikes, func(s Strike) bool { return s.Kind != Rush && s.Overlaps(area) })
			if after := warning + apart*i; g.Clear(area) && !taken && g.spares(area, after) {
				g.mark(Shower, area, after, 2)
				break
			}
		}
	}
}
