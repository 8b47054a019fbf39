package snake

import (
	"slices"

	"eaglesnake/internal/sim"
)

// hunt is the way of a boss that is beaten ByLure: it watches its Bait, and charges at it when its patience
// ends or the player eats. The boar stays where it stops, and brings stones down; the Eagle comes from a new side each time.
func (g *Game) hunt(events *sim.Events) {
	const patience, flight = 30, 10
	b, boar := &g.Boss, g.Rules.Task == Boar
	if b.Act == Stalking {
		g.charge(events)
		return
	}
	if b.Act == Rushing {
		if _, lantern, smashes := g.Course(b.From, b.Aim); smashes {
			g.Rubble = append(g.Rubble, lantern)
			g.hurtBoss(events)
			return
		}
	}
	if !boar {
		b.Runs++
		g.act(Stalking, g.edgeward([...]Direction{Right, Left, Down, Up}[b.Runs%4]), flight, patience)
		return
	}
	if b.Act == Rushing {
		events.Add(event(sim.BossLanded, 0, b.At))
	}
	g.act(Stalking, b.At, patience, patience)
	g.stand(patience)
	g.shower([Phases]int{0, 2, 5}[g.Phase()])
}

// Bait returns the cell that the boss would charge at: the player's head, or for an angry boar their tail.
func (g *Game) Bait() Cell {
	body := g.Snakes[0].Body
	if g.Rules.Task == Boar && g.Phase() > 0 {
		return body[len(body)-1].Cell
	}
	return body[0].Cell
}

func (g *Game) charge(events *sim.Events) {
	const cellsPerBeat = 2
	b, warning := &g.Boss, 11
	if g.Phase() == Phases-1 {
		warning = 8
	}
	b.Aim = g.Bait()
	course, _, _ := g.Course(b.At, b.Aim)
	g.act(Rushing, course[len(course)-1], warning, warning+len(course)/cellsPerBeat)
	if g.Rules.Task == Boar {
		g.mark(Bulk, Around(b.From, 1), 0, warning+1)
	}
	for i, c := range course {
		g.mark(Rush, Around(c, 1), warning+(i+1)/cellsPerBeat, 2)
	}
	g.warn(events)
}

// Course returns the cells that a boss's middle would cross in a charge from one through another, and any lantern that would stop it.
// It slides along a wall that it only grazes.
func (g *Game) Course(from, through Cell) (course []Cell, lantern Cell, smashes bool) {
	dx, dy := through.X-from.X, through.Y-from.Y
	steps := max(dx, -dx, dy, -dy)
	offset := func(i int) Cell { return Cell{rounded(dx*i, steps), rounded(dy*i, steps)} }
	course = []Cell{from}
	for i := 1; steps > 0; i++ {
		at, before, after := course[i-1], offset(i-1), offset(i)
		next := Cell{at.X + after.X - before.X, at.Y + after.Y - before.Y}
		if n := slices.IndexFunc(g.Rules.Lanterns, func(c Cell) bool { return Around(next, 1).Has(c) && g.Blocked(c) }); n >= 0 {
			return course, g.Rules.Lanterns[n], true
		}
		if grazes := !g.Clear(Around(next, 1)) && i < steps; grazes && max(dx, -dx) == steps {
			next.Y = at.Y
		} else if grazes {
			next.X = at.X
		}
		if !g.Clear(Around(next, 1)) {
			break
		}
		course = append(course, next)
	}
	return course, Cell{}, false
}

// rounded returns a quotient to the nearest whole number. The divisor must be positive.
func rounded(n, divisor int) int {
	if n < 0 {
		return -rounded(-n, divisor)
	}
	return (2*n + divisor) / (2 * divisor)
}
