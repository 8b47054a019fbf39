package shooter

import (
	"slices"

	"eaglesnake/internal/fixed"
	"eaglesnake/internal/sim"
)

// Ending is how a game that is won ends.
type Ending uint8

// The endings.
const (
	Continued Ending = iota
	OneCredit
	EncoreWon
)

// Ending returns the one that has been earned so far.
func (g *Game) Ending() Ending {
	switch {
	case g.encoreWon:
		return EncoreWon
	case g.continues == 0:
		return OneCredit
	}
	return Continued
}

// earnedEncore reports whether the last boss was beaten on one credit, above Easy, by a hero who is still flying.
func (g *Game) earnedEncore() bool {
	return g.won && g.continues == 0 && g.Difficulty != Easy && g.Practice == nil && g.anyoneFlying()
}

func (g *Game) anyoneFlying() bool {
	return slices.ContainsFunc(g.Heroes.Items, func(h Hero) bool { return !h.Down() })
}

// LastStage reports whether the game ends with this stage.
func (g *Game) LastStage() bool {
	stage := g.Stage()
	return g.Practice != nil || !g.Rules.Loops && (stage.Last || stage.Next == nil && g.StageIndex+1 == len(g.Rules.Stages))
}

// Fork returns the numbers of the two stages that there are to choose from after this one, or none.
func (g *Game) Fork() []int {
	if next := g.Stage().Next; len(next) == 2 && !g.LastStage() {
		return next
	}
	return nil
}

// NextIndex returns that of the stage that would follow now. At a fork, it depends on which side of the field the heroes are.
func (g *Game) NextIndex() int {
	next, lean := g.Stage().Next, 0
	for _, h := range g.Heroes.Items {
		if !h.Down() {
			lean += h.Pos.X - Width/2*fixed.Pixel
		}
	}
	switch {
	case next == nil:
		return (g.StageIndex + 1) % len(g.Rules.Stages)
	case lean > 0:
		return next[len(next)-1] - 1
	}
	return next[0] - 1
}

// Interval returns how many ticks pass between the end of this stage's last section and whatever follows.
func (g *Game) Interval() int {
	switch {
	case g.LastStage() && g.Practice == nil:
		return g.Rules.IntervalTicks + g.Rules.EndingTicks
	case g.Fork() != nil:
		return g.Rules.IntervalTicks + g.Rules.ForkTicks
	}
	return g.Rules.IntervalTicks
}

func (g *Game) runTally() {
	switch {
	case g.SectionTicks == g.Rules.TallyShown && g.Rules.Tallied:
		g.payTally()
	case g.SectionTicks < g.Interval():
	case g.LastStage():
		g.outcome = sim.Won
	default:
		g.nextStage()
	}
}

func (g *Game) nextStage() {
	g.log = g.Log()
	if g.Rules.Greedy() {
		g.Chain, g.ChainLeft = 0, 0
	}
	next := Progress{StageIndex: g.NextIndex(), StageNumber: g.StageNumber + 1}
	if !g.Rules.Loops {
		next.StageNumber = next.StageIndex + 1
	}
	g.Progress, g.Tally = next, Tally{}
	if every := g.Rules.HarderEvery; every > 0 && (g.StageNumber-1)%every == 0 {
		g.rank = min(g.rank+1, len(Difficulties())-1)
		g.Difficulty = Difficulties()[g.rank]
	}
	for i := range g.Enemies.Items {
		g.removeEnemy(i)
	}
}
