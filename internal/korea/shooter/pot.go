package shooter

import "eaglesnake/internal/sim"

// Pot is what greed has built up. Medals fill it, a loop cashes it in, and a hit spills it.
type Pot struct {
	Streak  int // medals taken since one was dropped
	Stake   int // the points in it
	Cashing int // the percent of them that the loop under way has earned, or 0
}

// Greedy reports whether medals climb in value and fill a pot.
func (t *Tuning) Greedy() bool { return len(t.MedalRungs) > 0 }

// MedalWorth returns what the next medal is worth, before any multiplier.
func (g *Game) MedalWorth() int {
	if rungs := g.Rules.MedalRungs; g.Rules.Greedy() {
		return rungs[min(g.Streak, len(rungs)-1)]
	}
	return g.Rules.MedalPoints
}

func (g *Game) takeMedal(p *Pickup) (points int) {
	g.Tally.Medals++
	if p.Small {
		return g.earn(FromMedals, g.Rules.SmallMedalPoints)
	}
	points = g.earn(FromMedals, g.MedalWorth())
	if g.Rules.Greedy() {
		g.Streak, g.Stake = g.Streak+1, min(g.Stake+points, maxScore/10)
	}
	return points
}

func (g *Game) loseMedal(p *Pickup) {
	if p.Kind == Medal && !p.Small && g.Streak > 0 {
		g.Streak = 0
		g.emit(sim.MedalDropped, p.Pos, sim.Event{})
	}
}

// sweepLoop clears the bullets that a looping hero passes over. They become medals, or raise what the pot will pay as the loop ends.
func (g *Game) sweepLoop(h *Hero) {
	reach := boxAt(h.Pos, g.Rules.LoopReach, g.Rules.LoopReach)
	if !g.Rules.Greedy() {
		g.clearBullets(reach, fullMedals)
		return
	}
	g.Cashing = min(max(g.Cashing, 100)+g.Rules.CashPerBullet*g.clearBullets(reach, noMedals), g.Rules.MostCash)
	if h.Looping == 1 {
		if points := g.cashPot(g.Cashing); points > 0 {
			g.emit(sim.PotCashed, h.Pos, sim.Event{Who: h.ID, Points: points})
		}
	}
}

func (g *Game) cashPot(percent int) (points int) {
	points = g.earn(FromPot, g.Stake/100*percent)
	g.Stake, g.Cashing = 0, 0
	return points
}
