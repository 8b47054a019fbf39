package shooter

import (
	"slices"
	"testing"

	"eaglesnake/internal/fixed"
	"eaglesnake/internal/input"
	"eaglesnake/internal/sim"
)

func TestAShipPaysOnlyIfItGetsAwayAfloat(t *testing.T) {
	ship := Wave{Of: Foe{Class: Friend, Size: Point{60, 100}, Health: 1, Points: 500}, Path: Path{From: Point{200, 600}, Heading: 180, Speed: 100}}
	torpedo := Wave{Of: Foe{Class: Missile, Layer: Sea, Size: Point{40, 60}, Health: 1, Sinks: 1}, Path: Path{From: Point{240, 100}, Speed: 100, Legs: []Leg{{Move: Raid, Turn: 90, Ticks: 600}}}}
	for want, waves := range map[int][]Wave{500: {ship}, 0: {ship, torpedo}} {
		p := prove(1, Twin, waves...)
		if p.hold(600, 0); p.Earned[FromTally] != want || len(p.Enemies.Items) != 0 {
			t.Errorf("with %d waves it paid %d", len(waves), p.Earned[FromTally])
		}
	}
}

func TestAHazardHurtsBothSidesWithinItsRing(t *testing.T) {
	for x, want := range map[int]int{400: 1, 150: 0} {
		rock := Wave{Of: Foe{Class: Hazard, Blast: Blast{Reach: 100, Damage: 50, Fuse: 60}}, Path: Path{From: Point{x, 350}}}
		p := prove(1, Twin, rock, parked(Foe{Health: 50}, 480, 300))
		p.hero().Pos.Y = 400 * fixed.Pixel
		if p.hold(WarningTicks+SeenTicks+60, 0); p.hits != want || p.kills != want {
			t.Errorf("at %d it gave %d hits and %d kills", x, p.hits, p.kills)
		}
	}
}

func TestGunsDieWithTheirDistrictsPower(t *testing.T) {
	fed := sniper()
	fed.Of.Needs = 2
	p := prove(1, Twin, fed, parked(Foe{Class: Prop, Health: 10, Feeds: 2}, 400, 200))
	p.until(t, sim.BlackedOut, input.Fire)
	before := p.count(sim.EnemyFired)
	if p.hold(200, 0); before == 0 || p.count(sim.EnemyFired) != before || p.Dark(1) {
		t.Errorf("it fired %d times before, and %d in all", before, p.count(sim.EnemyFired))
	}
}

func TestASecretYieldsOnlyToItsOwnWay(t *testing.T) {
	for how, want := range map[Secret][2]int{ByLingering: {1, 1}, ByLooping: {0, 1}} {
		for i, buttons := range []input.Buttons{input.Fire, input.Loop} {
			p := prove(1, Twin, parked(Foe{Class: Prop, Secret: how}, 400, 820))
			if p.hold(LingerTicks+5, buttons); p.Tally.Secrets != want[i] {
				t.Errorf("way %d, holding %v: %d found", how, buttons, p.Tally.Secrets)
			}
		}
	}
}

func TestWindBendsABulletAndKeepsItsSpeed(t *testing.T) {
	p := firing(Volley{})
	p.Wind, p.Rules.Stages[0].Sections[0].Wind = 12, 12
	start := p.Bullets.Items[0]
	p.hold(120, 0)
	if b := p.Bullets.Items[0]; b.Vel.Angle()/fixed.Degree < 23 || b.Vel.Angle()/fixed.Degree > 24 || fixed.Abs(b.Vel.Len()-start.Vel.Len()) > 2 {
		t.Errorf("its velocity went from %v to %v", start.Vel, b.Vel)
	}
}

func TestAForkGoesTheWayThatTheHeroLeans(t *testing.T) {
	for buttons, want := range map[input.Buttons]int{input.Left: 3, input.Right: 2} {
		p := lastFight()
		p.Rules.Stages = slices.Repeat(p.Rules.Stages, 3)
		p.Rules.Stages[0].Next = []int{3, 2}
		p.until(t, sim.StageCleared, input.Fire)
		if p.hold(p.Interval()+1, buttons); p.Status().Stage != want {
			t.Errorf("holding %v leads to stage %d", buttons, p.Status().Stage)
		}
	}
}

func TestTheEncoreIsEarnedAndCannotLoseTheGame(t *testing.T) {
	for name, c := range map[string]struct {
		prepare func(*proving)
		met     bool
		then    input.Buttons
		want    Ending
	}{
		"easy":      {func(p *proving) { p.Difficulty = Easy }, false, input.Fire, OneCredit},
		"continued": {func(p *proving) { p.continues = 1 }, false, input.Fire, Continued},
		"beaten":    {func(*proving) {}, true, input.Fire, EncoreWon},
		"waited":    {func(p *proving) { p.hero().Safe = 9999 }, true, 0, OneCredit},
		"shot down": {func(p *proving) { p.hero().Hits = 4 }, true, input.Start, OneCredit},
	} {
		tables := lastFight().Rules.Tables
		boss := parked(Foe{Class: Boss, Guns: sniper().Of.Guns, Phases: []Phase{{Health: 1, Limit: 600}}}, 400, 200)
		tables.Stages[0].Sections = append(tables.Stages[0].Sections, Section{Encore: true, Cues: []Cue{{Wave: &boss}}})
		p := &proving{Game: New(Compile(tables), Setup{Difficulty: Normal, Aircraft: []int{0}}, 1)}
		c.prepare(p)
		p.until(t, sim.BossBeaten, input.Fire)
		for !p.Status().Over() {
			p.hold(1, c.then)
			p.hold(1, 0)
		}
		if met := p.count(sim.BossNear) == 2; p.outcome != sim.Won || met != c.met || p.Ending() != c.want {
			t.Errorf("%s: met %v, with ending %d and %+v", name, met, p.Ending(), p.Status())
		}
	}
}
