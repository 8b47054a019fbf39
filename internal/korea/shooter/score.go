package shooter

import (
	"eaglesnake/internal/fixed"
	"eaglesnake/internal/sim"
)

const maxScore = 1_999_999_999 // so that it fits an int of 32 bits

// Ledger is the score and what leads to it. The players share one.
type Ledger struct {
	Chain     int
	ChainLeft int // ticks until it starts to fall
	Tally     Tally
	Totals    Tally // of the stages tallied so far

	Pot
	Earned [Sources]int // the score, by where it came from

	score, kills, hits, continues int
	banked, repairs               int
	log                           []StageLog // of the stages before this one; shared by clones, and never changed
	escapes                       int
}

// Source is a way of scoring.
type Source uint8

// The sources.
const (
	FromKills Source = iota
	FromMedals
	FromPot
	FromBosses
	FromTally
	Sources // one past the last
)

// Tally is one stage's figures.
type Tally struct {
	Met, Downed    int
	Medals         int
	Formations     int
	LongestChain   int
	Hits           int
	Saved, Secrets int // ships, and secrets found
}

func (t *Tally) add(stage Tally) {
	t.Met += stage.Met
	t.Downed += stage.Downed
	t.Medals += stage.Medals
	t.Formations += stage.Formations
	t.Hits += stage.Hits
	t.Saved += stage.Saved
	t.Secrets += stage.Secrets
	t.LongestChain = max(t.LongestChain, stage.LongestChain)
}

// Bonus is what each of a stage's figures pays at its end.
type Bonus struct{ Downed, Medals, Chain, Untouched int }

// Bonus returns what the stage's figures pay.
func (g *Game) Bonus() Bonus {
	t, rates := g.Tally, g.Rules.BonusRates
	b := Bonus{Downed: rates.Downed * t.Percent(), Medals: rates.Medals * t.Medals, Chain: rates.Chain * t.LongestChain}
	if t.Hits == 0 {
		b.Untouched = rates.Untouched
	}
	return b
}

// Percent returns the share of the foes met that were shot down.
func (t Tally) Percent() int { return 100 * t.Downed / max(t.Met, 1) }

// Total adds the bonuses up.
func (b Bonus) Total() int { return b.Downed + b.Medals + b.Chain + b.Untouched }

// Multiplier returns what the chain multiplies points by.
func (g *Game) Multiplier() int { return min(1+g.Chain/g.Rules.KillsPerStep, g.Rules.MaxMultiplier) }

// earn scores points, under the multiplier if that applies, and returns what they came to.
func (g *Game) earn(source Source, points int) int {
	if g.Rules.TimeAttack {
		return 0
	}
	if source == FromKills || !g.Rules.Greedy() {
		points *= g.Multiplier()
	}
	g.credit(source, points)
	return points
}

func (g *Game) credit(source Source, points int) {
	points = min(points, maxScore-g.score)
	g.score += points
	g.Earned[source] += points
}

// awardRepairs sends each hero a repair whenever the score passes a mark.
func (g *Game) awardRepairs() {
	if due, ok := g.NextRepair(); !ok || g.score < due {
		return
	}
	g.repairs++
	for i := range g.Heroes.Items {
		if h := &g.Heroes.Items[i]; !h.Down() {
			g.drop(Repair, h.Pos.Add(fixed.Pixels(0, -90)), fixed.Vec{}).drawn = true
		}
	}
}

// NextRepair returns the score that earns the next repair, if any does.
func (g *Game) NextRepair() (score int, ok bool) {
	every := g.Rules.RepairEvery
	if every == 0 || g.Rules.TimeAttack || g.repairs+1 > maxScore/every {
		return 0, false
	}
	return every * (g.repairs + 1), true
}

// Left returns what the heroes have left, and what that pays. It pays only at the end of a whole game.
func (g *Game) Left() (left, pays LeftOver) {
	for _, h := range g.Heroes.Items {
		if !h.Down() {
			left.Armour, left.Bombs = left.Armour+h.Armour-h.Hits, left.Bombs+h.Bombs
		}
	}
	if g.LastStage() && g.Practice == nil && g.continues == 0 {
		pays = LeftOver{left.Armour * g.Rules.LeftOver.Armour, left.Bombs * g.Rules.LeftOver.Bombs}
	}
	return left, pays
}

// payTally closes a stage's account.
func (g *Game) payTally() {
	g.cashPot(100)
	_, left := g.Left()
	g.credit(FromTally, g.Bonus().Total()+left.Armour+left.Bombs)
	g.Totals.add(g.Tally)
}

func (g *Game) countKill(met bool) {
	g.kills++
	g.Chain, g.ChainLeft = g.Chain+1, g.Rules.ChainTicks
	g.Tally.LongestChain = max(g.Tally.LongestChain, g.Chain)
	if met {
		g.Tally.Downed++
	}
}

// holdChain keeps a chain alive while something large is being worn down.
func (g *Game) holdChain() {
	if g.Chain > 0 {
		g.ChainLeft = max(g.ChainLeft, g.Rules.ChainTicks/2)
	}
}

// dropChainStep takes one step off the multiplier, and leaves a short while to save the rest.
func (g *Game) dropChainStep() {
	g.Chain = max(0, min(g.Chain, g.Rules.KillsPerStep*g.Rules.MaxMultiplier-1)-g.Rules.KillsPerStep)
	if g.Chain > 0 {
		g.ChainLeft = g.Rules.ChainTicks / 3
	}
}

// coolChain waits while there is nothing to shoot: only the player loses a chain.
func (g *Game) coolChain() {
	for i := range g.Enemies.Items {
		if g.Enemies.Items[i].Targetable() {
			g.ChainLeft = max(0, g.ChainLeft-1)
			if g.ChainLeft == 0 && g.Chain > 0 {
				g.dropChainStep()
			}
			return
		}
	}
}

func (g *Game) closeStage() {

	g.silence(noMedals)
	for i := range g.Heroes.Items {
		g.Heroes.Items[i].Safe = g.Interval()
	}
	g.drawPickups()
	for i := range g.Enemies.Items { // stragglers are out of the fight, so the figures stand
		g.Enemies.Items[i].Act = Fleeing
	}
	g.emit(sim.StageCleared, fixed.Pixels(Width/2, Height/2), sim.Event{})
}
