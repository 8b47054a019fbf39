package shooter

import (
	"testing"

	"eaglesnake/internal/entity"
	"eaglesnake/internal/fixed"
	"eaglesnake/internal/input"
	"eaglesnake/internal/sim"
)

func greedy(players int, waves ...Wave) *proving {
	p := prove(players, Twin, waves...)
	t := &p.Rules.Tuning
	t.MedalRungs, t.CashPerBullet, t.MostCash, t.CleanPoints = []int{100, 200, 500}, 10, 400, 7000
	t.BanksCredit, t.NeedFirst, t.VictorySaves = true, true, true
	return p
}

func (p *proving) takeMedals(count int) {
	for range count {
		p.drop(Medal, p.hero().Pos, fixed.Vec{})
		p.hold(20, 0)
	}
}

func TestMedalsClimbUntilOneIsDropped(t *testing.T) {
	p := greedy(1)
	p.takeMedals(4)
	p.drop(Medal, fixed.Pixels(50, 900), fixed.Vec{})
	p.until(t, sim.MedalDropped, 0)
	p.takeMedals(1)
	if want := 100 + 200 + 500 + 500 + 100; p.score != want || p.Stake != want {
		t.Errorf("the score is %d and the pot %d, want %d", p.score, p.Stake, want)
	}
}

func TestALoopCashesThePotAndAHitSpillsIt(t *testing.T) {
	p := greedy(1)
	p.takeMedals(3)
	for range 5 {
		p.addBullet(Bullet{Body: entity.Body{Box: p.hero().Box}, Motion: Motion{Pos: p.hero().Pos}})
	}
	p.hold(1, input.Loop)
	if p.until(t, sim.PotCashed, 0); p.Earned[FromPot] != 800*150/100 || p.Stake != 0 {
		t.Errorf("it paid %d, and left %d", p.Earned[FromPot], p.Stake)
	}

	p = greedy(1, sniper())
	p.takeMedals(2)
	if p.until(t, sim.HeroHit, 0); p.Stake != 0 || p.score != 300 {
		t.Errorf("a hit left %d in the pot, and %d scored", p.Stake, p.score)
	}
}

func TestScoreEarnsRepairs(t *testing.T) {
	p := greedy(1)
	p.Rules.RepairEvery, p.hero().Hits = 700, 3
	p.takeMedals(4)
	if p.hold(60, 0); p.hero().Hits != 2 {
		t.Errorf("%d points leave %d hits", p.score, p.hero().Hits)
	}
}

func TestTheFirstCreditIsBanked(t *testing.T) {
	p := greedy(1, sniper())
	for credit := 1; credit <= 2; credit++ {
		p.takeMedals(2)
		p.until(t, sim.HeroKilled, 0)
		if p.hold(1, input.Start); p.Status().Continues != credit || p.Status().Banked != 300 {
			t.Errorf("credit %d ends with %+v", credit, p.Status())
		}
	}
}

func TestAPickupGoesToThePlayerWhoNeedsIt(t *testing.T) {
	p := greedy(2)
	partner := &p.Heroes.Items[1]
	p.hero().Power, p.hero().Pos = MaxPower, partner.Pos
	p.drop(Power, partner.Pos, fixed.Vec{})
	if p.hold(30, 0); partner.Power != 2 {
		t.Errorf("the partner has power %d", partner.Power)
	}
}

// lastFight is a game of one fight, with a boss that one shot beats.
func lastFight() *proving {
	p := greedy(1, parked(Foe{Class: Boss, Final: true, Size: Point{300, 60}, Phases: []Phase{{Name: "last", Health: 1, Limit: 600}}}, 400, 200))
	p.Rules.Stages[0].Sections[0].To = 0
	return p
}

func (p *proving) finish() sim.Outcome {
	for !p.Status().Over() {
		p.hold(1, 0)
	}
	return p.outcome
}

func TestWaitingOutTheLastBossLoses(t *testing.T) {
	if p := lastFight(); p.finish() != sim.Lost || p.count(sim.BossEscaped) != 1 || p.Log()[0].Escapes != 1 {
		t.Errorf("it ended with %+v and %+v", p.Status(), p.Log())
	}
}

func TestALastHitJustBeforeTheLastBossFallsStillWins(t *testing.T) {
	probe := lastFight()
	probe.until(t, sim.BossBeaten, input.Fire)
	for before := 1; before <= probe.Rules.GraceTicks; before++ {
		p := lastFight()
		p.hero().Hits = p.hero().Armour - 1
		p.hold(probe.ticks-before, input.Fire)
		p.strike(p.hero())
		if p.hold(before, input.Fire); p.finish() != sim.Won {
			t.Errorf("struck %d ticks before, it ends with %+v", before, p.Status())
		}
	}
}

func TestOnlyAPhaseWithNoHitAndNoBombIsClean(t *testing.T) {
	for name, mar := range map[string]func(*proving){
		"clean": func(*proving) {},
		"hit":   func(p *proving) { p.strike(p.hero()) },
		"bomb":  func(p *proving) { p.hold(1, input.Bomb) },
	} {
		p := lastFight()
		p.hold(30, 0)
		mar(p)
		if p.until(t, sim.BossBeaten, input.Fire); (p.count(sim.PhaseClean) == 1) != (name == "clean") {
			t.Errorf("%s: %d bonuses", name, p.count(sim.PhaseClean))
		}
	}
}

func TestWhatIsLeftPaysAtTheEnd(t *testing.T) {
	var scores [2]int
	for i := range scores {
		p := lastFight()
		p.Rules.LeftOver = LeftOver{Armour: 1000 * i, Bombs: 10 * i}
		p.until(t, sim.BossBeaten, input.Fire)
		p.finish()
		scores[i] = p.score
	}
	if scores[1]-scores[0] != 5030 {
		t.Errorf("five shields and three bombs paid %d", scores[1]-scores[0])
	}
}
