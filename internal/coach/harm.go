package coach

import (
	"eaglesnake/internal/input"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
)

// harms returns, by seat, a number that rises as a person is hit or dies.
func harms(game sim.Game) (by [input.MaxPlayers]int) {
	switch g := game.(type) {
	case *snake.Game:
		for seat, s := range g.Snakes {
			if !s.Alive() && g.Rules.Seats[seat] == snake.Person {
				by[seat] = 1
			}
		}
	case *shooter.Game:
		if len(g.Heroes.Items) > 1 {
			by[0], by[1] = g.Heroes.Items[0].Hits, g.Heroes.Items[1].Hits
			break
		}
		by[0] = g.Status().Hits // practice may count a hit that costs nothing
	default:
		by[0] = game.Status().Hits
	}
	return by
}

// doomed reports whether a hero has been touched, by a hit that only a bomb could undo.
func doomed(game sim.Game, seat int) bool {
	g, flown := game.(*shooter.Game)
	return flown && g.Heroes.Items[seat].Struck > 0
}

// settled reports whether there is nothing left to live through.
func settled(game sim.Game) bool {
	g, crawled := game.(*snake.Game)
	return game.Status().Over() || crawled && g.Halt == snake.Interval
}

// Befell reports whether some events tell of a mishap to a person.
func Befell(events sim.Events) bool { return events.Has(sim.HeroHit) || events.Has(sim.SnakeDied) }
