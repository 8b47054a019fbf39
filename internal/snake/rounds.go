package snake

import "eaglesnake/internal/sim"

// Halt is why the snakes stand still.
type Halt uint8

// The halts.
const (
	Moving    Halt = iota
	Mourning       // one has died, and the others go on
	Turning        // head and tail have swapped
	Interval       // a round is over
	Countdown      // a round is about to begin
)

// Nobody is the Winner of a round that all died in.
const Nobody = -1

func (g *Game) halt(why Halt, ticks int) { g.Halt, g.HaltLeft = why, ticks }

func (g *Game) wait(events *sim.Events) {
	if g.Halt == Countdown && g.HaltLeft%g.Rules.CountTicks == 0 {
		events.Add(event(sim.CountedDown, 0, g.centre()))
	}
	g.HaltLeft--
	if g.HaltLeft > 0 {
		return
	}
	ended := g.Halt
	g.Halt = Moving
	switch ended {
	case Mourning:
		for seat := range g.Snakes {
			if s := &g.Snakes[seat]; !s.Alive() && !s.Gone {
				g.clearAway(s)
				s.Away = g.Rules.RivalAwaySteps
			}
		}
	case Interval:
		g.beginRound(events)
	case Countdown:
		events.Add(event(sim.RoundBegan, 0, g.centre()))
	}
}

func (g *Game) beginRound(events *sim.Events) {
	clear(g.cover)
	clear(g.rocky)
	g.Boulders = g.Boulders[:0]
	g.Fruit, g.Open, g.Beat, g.Progress = g.Fruit[:0], 0, 0, 0
	for seat := range g.Snakes {
		g.hatch(seat)
	}
	if g.Rules.Task.Boss() {
		g.wakeBoss()
	}
	g.ripen(events)
	if g.Rules.Versus() {
		g.Round++
		g.halt(Countdown, 3*g.Rules.CountTicks)
	}
}

// settle decides what a step means for the game.
func (g *Game) settle(step *stepResult, events *sim.Events) {
	if step.anyDied() {
		g.halt(Mourning, g.Rules.MourningTicks)
	}
	switch player := &g.Snakes[0]; {
	case g.Rules.Versus():
		g.settleRound(events)
	case !player.Alive():
		g.outcome = sim.Lost
	case g.Rules.Wanted() > 0 && g.Done() >= g.Rules.Wanted(),
		g.Rules.Task == Eat && step.anyAte() && len(player.Body) >= g.Room() && (g.count(Persimmon) == 0 || g.Rules.FullWins):
		g.outcome = sim.Won
		events.Add(event(sim.SnakeWon, 0, player.Head()))
	default:
		g.bringBackRivals()
	}
}

func (g *Game) settleRound(events *sim.Events) {
	winner := Nobody
	for seat := range g.Snakes {
		if !g.Snakes[seat].Alive() {
			continue
		}
		if winner != Nobody && winner != g.Rules.Side(seat) {
			return
		}
		winner = g.Rules.Side(seat)
	}
	g.Winner = winner
	g.halt(Interval, g.Rules.IntervalTicks)
	kind := sim.RoundEnded
	for seat := range g.Snakes {
		if s := &g.Snakes[seat]; g.Rules.Side(seat) == winner {
			s.Wins++
			s.Score += g.Rules.RoundPoints
		}
	}
	if leader := g.Leader(); g.Round == g.Rules.MaxRounds || leader != Nobody && g.Snakes[leader].Wins == g.Rules.RoundsToWin {
		g.outcome = sim.Lost
		if leader == 0 {
			g.outcome = sim.Won
		}
		if leader != Nobody && g.Rules.Seats[leader] == Person {
			kind = sim.SnakeWon
		}
	}
	events.Add(event(kind, max(winner, 0), g.centre()))
}

// Leader returns the Side that has won more rounds than any other, or Nobody.
func (g *Game) Leader() int {
	leader, most := Nobody, 0
	for seat := range g.Snakes {
		if wins := g.Snakes[seat].Wins; wins > most {
			leader, most = seat, wins
		} else if wins == most && g.Rules.Side(seat) == seat {
			leader = Nobody
		}
	}
	return leader
}

// bringBackRivals hatches each that has been away long enough, once its start is clear and the player is not near.
func (g *Game) bringBackRivals() {
	for seat := range g.Snakes {
		s, home := &g.Snakes[seat], g.Rules.Homes[seat].Cell
		s.Away = max(s.Away-1, 0)
		if s.Gone && s.Away == 0 && g.Vacant(home) && home.Distance(g.Snakes[0].Head()) > g.Rules.RivalBerth+g.Rules.Length {
			g.hatch(seat)
		}
	}
}
