package snake

import (
	"cmp"
	"slices"

	"eaglesnake/internal/sim"
)

// pounce is the way of a boss that is beaten ByRing: it leaps into the player's path, and sits there.
// The toad learns to lash out, and at last swells and leaps thrice. The Eagle, once down, skids and fires.
func (g *Game) pounce(events *sim.Events) {
	b, phase, toad := &g.Boss, g.Phase(), g.Rules.Task == Toad
	switch {
	case b.Act != Leaping && toad && phase == Phases-1:
		b.Hops = 2
		g.leap(2, events)
	case b.Act != Leaping:
		g.leap(1, events)
	case b.Hops > 0:
		b.Hops--
		g.leap(b.Reach, events)
	default:
		beats := sitting(b.Reach)
		g.act(Sitting, b.At, beats, beats)
		g.stand(beats)
		if !toad {
			g.lash(2, events)
			g.shower(3)
		} else if phase > 0 {
			g.lash(1, events)
		}
	}
}

// sitting returns the beats for which a boss of a size sits: time to come to it, and go round.
func sitting(reach int) int { return 36 + 12*reach }

// leap marks a landing for a boss of a size, with room for a ring round it.
func (g *Game) leap(reach int, events *sim.Events) {
	const warning, flight, lead = 13, 6, 8
	grounded := g.Rules.Task == Toad || slices.ContainsFunc(g.Strikes, func(s Strike) bool { return s.Kind == Bulk })
	to := g.nearest(g.ahead(lead), func(c Cell) bool {
		return c.Distance(g.Boss.At) > 2*reach+2 && g.Clear(Around(c, reach+2)) && g.spares(Around(c, reach), warning)
	})
	g.act(Leaping, to, warning-flight, warning)
	if grounded {
		g.mark(Bulk, Around(g.Boss.From, g.Boss.Reach), 0, warning-flight+1)
	}
	g.Boss.Reach = reach
	g.mark(Slam, g.Boss.Area(), warning, warning-flight)
	g.warn(events)
}

// lash marks so many lines from the boss to a wall: those nearest the player's way that they can keep out of.
func (g *Game) lash(lines int, events *sim.Events) {
	const warning, lasts = 12, 3
	var reaches []Area
	for _, d := range Directions() {
		root := g.Boss.At.Moved(d, g.Boss.Reach+1)
		tip := root
		for !g.Blocked(tip.Next(d)) {
			tip = tip.Next(d)
		}
		if area := Between(root, tip); !g.Blocked(root) && g.spares(area, warning) {
			reaches = append(reaches, area)
		}
	}
	way := g.ahead(warning / 2)
	slices.SortStableFunc(reaches, func(a, b Area) int { return cmp.Compare(a.Middle().Distance(way), b.Middle().Distance(way)) })
	for _, area := range reaches[:min(lines, len(reaches))] {
		g.mark(Lash, area, warning, lasts)
	}
	g.warn(events)
}
