package snake

import (
	"slices"

	"eaglesnake/internal/sim"
)

// scuttle is the crab's way: it comes up at one side of the board and runs to the other,
// down a lane that is wider in each phase, and blows bubbles once it is angry.
func (g *Game) scuttle(events *sim.Events) {
	const digging, warning, body = 10, 16, 3
	b := &g.Boss
	if b.Act != Digging {
		b.Way = [...]Direction{Right, Down, Left, Up}[b.Runs%4]
		b.Runs++
		g.act(Digging, g.edgeward(b.Way), digging/2, digging)
		g.mark(Slam, b.Area(), digging, warning)
		return
	}
	end, side, width := b.At, b.Way.Clockwise(), 1+g.Phase()
	for g.Clear(Around(end.Next(b.Way), 1)) {
		end = end.Next(b.Way)
		front := end.Next(b.Way)
		g.mark(Rush, Between(front.Moved(side, width), front.Moved(side, -width)), warning+end.Distance(b.At), body)
	}
	g.act(Rushing, end, warning, warning+end.Distance(b.At)+body-1)
	g.mark(Bulk, Around(b.From, 1), 0, warning+body)
	g.shower(2 * g.Phase())
	g.warn(events)
}

// trips reports whether the crab has run into a body that bars all of its lane. If so, it stops there.
func (g *Game) trips() bool {
	i := slices.IndexFunc(g.Strikes, func(s Strike) bool { return s.Kind == Rush && s.Lands == g.Beat })
	if i < 0 {
		return false
	}
	for c := range g.Strikes[i].Cells() {
		if !g.Blocked(c) && !g.Snakes[0].LiesOn(c) {
			return false
		}
	}
	g.Boss.At = g.Strikes[i].Middle().Moved(g.Boss.Way, -2)
	return true
}

// strafe is the Eagle's way while it flies high: it rakes a line across the board, just ahead of the player.
func (g *Game) strafe(events *sim.Events) {
	const warning, lead, cellsPerBeat, rest = 14, 9, 2, 8
	b, board := &g.Boss, g.Rules.Board
	b.Way = [...]Direction{Right, Up, Left, Down}[b.Runs%4]
	b.Runs++
	line := func(through Cell) (from, to Cell) {
		from, to = through, through
		for board.Contains(from.Moved(b.Way, -1)) {
			from = from.Moved(b.Way, -1)
		}
		for board.Contains(to.Next(b.Way)) {
			to = to.Next(b.Way)
		}
		return from, to
	}
	from, to := line(g.nearest(g.ahead(lead), func(c Cell) bool { return !g.Blocked(c) && g.spares(Between(line(c)), warning) }))
	beats := from.Distance(to)/cellsPerBeat + 1
	for i := range beats {
		first := from.Moved(b.Way, cellsPerBeat*i)
		g.mark(Strafe, Between(first, first.Moved(b.Way, cellsPerBeat-1)), warning+i, 1)
	}
	b.At = from
	g.act(Strafing, from.Moved(b.Way, cellsPerBeat*(beats+rest)), warning, warning+beats+rest)
	g.shower(g.feats)
	g.warn(events)
}
