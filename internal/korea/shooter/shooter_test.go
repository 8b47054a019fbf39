package shooter

import (
	"cmp"
	"encoding/json"
	"os"
	"slices"
	"testing"

	"eaglesnake/internal/fixed"
	"eaglesnake/internal/input"
	"eaglesnake/internal/sim"
)

// proving is a game on a small range: one aircraft, one endless section, and the given waves.
type proving struct {
	*Game
	controls input.Frame
	seen     sim.Events
}

func prove(players int, shot ShotKind, waves ...Wave) *proving {
	section := Section{To: 1 << 20}
	for i := range waves {
		section.Cues = append(section.Cues, Cue{Wave: &waves[i]})
	}
	aircraft := Aircraft{Speed: 450, FocusSpeed: 270, Wingman: Barrel{Shot: Tracer, Damage: 1, Every: 6}}
	for i := range aircraft.Levels {
		aircraft.Levels[i] = []Barrel{{Shot: shot, Damage: 1, Every: 6}}
	}
	var first struct {
		Tuning   Tuning
		Campaign Format
	}
	file, err := os.ReadFile("../revisions/1/rules.json")
	if err := cmp.Or(err, json.Unmarshal(file, &first)); err != nil {
		panic(err)
	}
	rules := Compile(Tables{Tuning: first.Tuning, Format: first.Campaign, Aircraft: []Aircraft{aircraft}, Stages: []Stage{{Sections: []Section{section}}}})
	return &proving{Game: New(rules, Setup{Difficulty: Normal, Aircraft: make([]int, players)}, 1)}
}

// parked is a foe that stays at a point.
func parked(foe Foe, x, y int) Wave {
	if foe.Size == (Point{}) {
		foe.Size = Point{80, 60}
	}
	return Wave{Of: foe, Path: Path{From: Point{x, y}}}
}

func (p *proving) hero() *Hero { return &p.Heroes.Items[0] }

func (p *proving) hold(ticks int, buttons input.Buttons) {
	for range ticks {
		p.controls[0] = p.controls[0].Hold(buttons)
		p.Step(p.controls, &p.seen)
	}
}

func (p *proving) count(kind sim.EventKind) (n int) {
	for _, e := range p.seen {
		if e.Kind == kind {
			n++
		}
	}
	return n
}

func (p *proving) until(t *testing.T, kind sim.EventKind, buttons input.Buttons) {
	t.Helper()
	for before, start := p.count(kind), p.ticks; p.count(kind) == before; p.hold(1, buttons) {
		if p.ticks-start > 3000 || p.Status().Over() {
			t.Fatalf("event %d never came", kind)
		}
	}
}

func sniper() Wave {
	return parked(Foe{Health: 1000, Guns: []Gun{{Start: 20, Every: Scaled{30}, Volley: Volley{Aimed: true, Speed: Scaled{400}}}}}, 100, 100)
}

func TestMovementIsAtOnceAndNoFasterOnADiagonal(t *testing.T) {
	aircraft, from := Aircraft{Speed: 450, FocusSpeed: 270}, fixed.Pixels(400, 500)
	for _, c := range []struct {
		controls input.Player
		tenths   int
	}{
		{input.Player{Held: input.Left}, 75},
		{input.Player{Held: input.Left | input.Up}, 75},
		{input.Player{Held: input.Down | input.Focus}, 45},
		{input.Player{X: 127, Y: -127}, 75},
		{input.Player{Held: input.Right, X: 85}, 50},
		{input.Player{Held: input.Left | input.Right}, 0},
	} {
		if got := (aircraft.Steer(from, c.controls).Sub(from).Len()*10 + fixed.Pixel/2) / fixed.Pixel; got != c.tenths {
			t.Errorf("%+v moves %d tenths of a pixel, want %d", c.controls, got, c.tenths)
		}
	}
}

func TestHammeringFireIsNoFasterThanHoldingIt(t *testing.T) {
	held, hammered := prove(1, Twin), prove(1, Twin)
	held.hold(120, input.Fire)
	for range 60 {
		hammered.hold(1, input.Fire)
		hammered.hold(1, 0)
	}
	if held.count(sim.ShotFired) != 20 || hammered.count(sim.ShotFired) != 20 {
		t.Errorf("%d shots held and %d hammered", held.count(sim.ShotFired), hammered.count(sim.ShotFired))
	}
}

func TestAHitCostsArmourAndSpillsALevelThatCanBeCaught(t *testing.T) {
	p := prove(1, Twin, sniper())
	p.hero().Power, p.Chain, p.ChainLeft = 3, 25, 1<<20
	p.until(t, sim.HeroHit, 0)
	if h := p.hero(); h.Hits != 1 || h.Power != 2 || h.Safe != 120 || p.Chain != 0 || len(p.Pickups.Items) != 1 {
		t.Fatalf("after the hit: %+v, chain %d", h, p.Chain)
	}
	p.hold(119, 0)
	if p.count(sim.HeroStruck) != 1 {
		t.Error("it was struck again within two seconds")
	}
	p.hero().Pos = p.Pickups.Items[0].Pos
	p.hold(1, 0)
	if p.hero().Power != 3 {
		t.Errorf("the spilled level was not caught: power %d", p.hero().Power)
	}
}

func TestABombSavesForEightTicksAfterAHit(t *testing.T) {
	for late, hits := range map[int]int{1: 0, 8: 0, 9: 1} {
		p := prove(1, Twin, sniper())
		p.until(t, sim.HeroStruck, 0)
		p.hold(late-1, 0)
		p.hold(20, input.Bomb)
		if p.Status().Hits != hits || p.hero().Bombs != p.Rules.StartBombs-1 || len(p.Bullets.Items) != 0 {
			t.Errorf("%d ticks late: %d hits, %d bombs, %d bullets", late, p.Status().Hits, p.hero().Bombs, len(p.Bullets.Items))
		}
	}
}

func TestBombsRunOut(t *testing.T) {
	p := prove(1, Twin)
	for range 5 {
		p.hold(1, input.Bomb)
		p.hold(p.Rules.BombTicks, 0)
	}
	if p.count(sim.Bombed) != p.Rules.StartBombs {
		t.Errorf("%d bombs went off", p.count(sim.Bombed))
	}
}

func TestALoopTurnsBulletsToMedalsAndRechargesThroughKills(t *testing.T) {
	fodder := Wave{Of: Foe{Size: Point{80, 40}, Health: 1}, N: Scaled{40}, Gap: 15, Path: Path{From: Point{400, -30}, Speed: 60}}
	p := prove(1, Twin, sniper(), fodder)
	p.hold(130, 0)
	p.hold(p.Rules.LoopTicks, input.Loop|input.Fire)
	if p.count(sim.HeroStruck) > 0 || p.count(sim.ShotFired) > 0 || p.count(sim.GotMedal) == 0 || p.hero().Charge != 0 {
		t.Fatalf("struck %d times, %d shots, %d medals", p.count(sim.HeroStruck), p.count(sim.ShotFired), p.count(sim.GotMedal))
	}
	p.hold(1, 0)
	p.hero().Safe = 1 << 20
	p.hold(200, input.Loop)
	if p.count(sim.Looped) != 1 || p.hero().Charge != 0 {
		t.Error("it looped again, or recharged, with no kills")
	}
	p.until(t, sim.LoopReady, input.Fire)
	if p.Status().Kills != 34 {
		t.Errorf("ready after %d kills", p.Status().Kills)
	}
}

func TestAFormationPaysOnlyIfNoneEscapes(t *testing.T) {
	for step, bonuses := range map[int]int{0: 1, 150: 0} {
		p := prove(1, Twin, Wave{
			Of: Foe{Size: Point{80, 40}, Health: 1}, N: Scaled{3}, Gap: 20, Step: Point{X: step},
			Path: Path{From: Point{400, -30}, Speed: 300}, Drops: Power,
		})
		p.hold(900, input.Fire)
		if p.count(sim.FormationDowned) != bonuses || p.count(sim.GotPower) != bonuses || len(p.Enemies.Items) != 0 {
			t.Errorf("step %d: %d bonuses, %d prizes", step, p.count(sim.FormationDowned), p.count(sim.GotPower))
		}
	}
}

func TestCloseKillsLeaveMoreMedalsAndTheChainMultiplies(t *testing.T) {
	for y, medals := range map[int]int{100: 0, 560: 1, 700: 4} {
		p := prove(1, Twin, parked(Foe{Health: 1, Points: 100}, 400, y))
		p.Chain, p.ChainLeft = 20, 1<<20
		p.until(t, sim.EnemyKilled, input.Fire)
		if len(p.Pickups.Items) != medals || p.Status().Score != 300 {
			t.Errorf("at y = %d: %d medals and %d points", y, len(p.Pickups.Items), p.Status().Score)
		}
	}
}

func TestEachKindOfShot(t *testing.T) {
	target := func(x, y int) Wave { return parked(Foe{Health: 1}, x, y) }
	for shot, kills := range map[ShotKind]int{Twin: 1, Lance: 2} {
		p := prove(1, shot, target(400, 200), target(400, 300))
		p.hold(70, 0)
		p.hold(1, input.Fire)
		p.hold(60, 0)
		if p.Status().Kills != kills {
			t.Errorf("one shot of kind %d killed %d in a line", shot, p.Status().Kills)
		}
	}
	prove(1, Rocket, target(90, 300)).until(t, sim.EnemyKilled, input.Fire)
}

func TestAPartShieldsItsHullAndTakesItsGunWithIt(t *testing.T) {
	turret := sniper().Of
	turret.Health, turret.Size = 3, Point{120, 40}
	p := prove(1, Twin, parked(Foe{Health: 50, Size: Point{120, 300}, Parts: []Part{{Foe: turret, At: Point{0, -80}}}}, 400, 300))
	p.until(t, sim.EnemyKilled, input.Fire)
	hull, volleys := p.Enemies.Items[0], p.count(sim.EnemyFired)
	p.hold(90, 0)
	if hull.Damage != 0 || hull.Wrecks != 1 || p.count(sim.EnemyFired) != volleys {
		t.Errorf("the hull is %+v, and fired %d more", hull, p.count(sim.EnemyFired)-volleys)
	}
}

func TestBulletsBrakeTurnAndSplit(t *testing.T) {
	first := func(v Volley, ticks int) []Bullet {
		p := prove(1, Twin, parked(Foe{Health: 1, Guns: []Gun{{Start: 20, Every: Scaled{1000}, Volley: v}}}, 200, 100))
		p.until(t, sim.EnemyFired, 0)
		p.hold(ticks, 0)
		return p.Bullets.Items
	}
	if b := first(Volley{Speed: Scaled{400}, Settle: 200}, 60)[0]; b.Vel != (fixed.Vec{Y: fixed.PerTick(200)}) {
		t.Errorf("braked to %v", b.Vel)
	}
	if b := first(Volley{Speed: Scaled{200}, Curl: 30}, 60)[0]; b.Heading != fixed.Degrees(30) {
		t.Errorf("turned to %d", b.Heading)
	}
	if all := first(Volley{Bullet: Shell, Speed: Scaled{200}, Fuse: 30, Split: &Volley{Ways: Scaled{6}, Speed: Scaled{200}}}, 31); len(all) != 6 || all[0].Kind != Orb {
		t.Errorf("split into %v", all)
	}
}

func TestAMissileFollowsAndCanBeShotDown(t *testing.T) {
	missile := &Wave{Of: Foe{Class: Missile, Size: Point{34, 44}, Health: 1}, Path: Path{Speed: 200, Legs: []Leg{{Move: Chase, Ticks: 600, Turn: 90}}}}
	launcher := func() Wave {
		return parked(Foe{Health: 1000, Guns: []Gun{{Start: 20, Every: Scaled{5000}, Launch: missile, Volley: Volley{Angle: 90}}}}, 270, 60)
	}
	prove(1, Twin, launcher()).until(t, sim.HeroHit, 0)
	p := prove(1, Rocket, launcher())
	p.until(t, sim.EnemyKilled, input.Fire)
	if p.count(sim.HeroStruck) > 0 {
		t.Error("the missile was not shot down, but flown into")
	}
}

func TestALaserWarnsAndThenBurns(t *testing.T) {
	p := prove(1, Twin, parked(Foe{Health: 1, Guns: []Gun{{Start: 20, Every: Scaled{1000}, Laser: &Laser{Ticks: 30}, Volley: Volley{Aimed: true}}}}, 100, 100))
	p.until(t, sim.Warned, 0)
	warned := p.ticks
	p.until(t, sim.HeroStruck, 0)
	if p.ticks-warned < 45 || p.ticks-warned > 55 {
		t.Errorf("it burned %d ticks after the warning", p.ticks-warned)
	}
}

func bossFight() *proving {
	boss := sniper()
	boss.Of.Class, boss.Path.From = Boss, Point{400, 100}
	boss.Of.Phases = []Phase{{Health: 20, Limit: 400}, {Health: 20, Limit: 400}}
	p := prove(1, Twin, boss)
	p.Stage().Sections[0].To, p.hero().Safe = 0, 1<<20
	return p
}

func TestABossGoesPhaseByPhaseAndTheStageIsTallied(t *testing.T) {
	p := bossFight()
	p.until(t, sim.PhaseBroken, input.Fire)
	if len(p.Bullets.Items) != 0 || len(p.Pickups.Items) == 0 {
		t.Error("its bullets did not turn to medals")
	}
	p.until(t, sim.BossKilled, input.Fire)
	p.until(t, sim.StageCleared, 0)
	p.hold(p.Rules.TallyShown-1, 0)
	before := p.Status().Score
	p.hold(p.Interval(), 0)
	if p.Status().Outcome != sim.Won || p.Status().Score-before != p.Bonus().Total() || p.Tally.Percent() != 100 {
		t.Errorf("ended as %+v with %+v", p.Status(), p.Tally)
	}
}

func TestABossThatIsLeftAloneFlees(t *testing.T) {
	p := bossFight()
	p.until(t, sim.StageCleared, 0)
	if p.Status().Score != 0 || p.ticks > 1100 {
		t.Errorf("ended as %+v", p.Status())
	}
}

func TestContinuing(t *testing.T) {
	down := func() *proving {
		p := prove(1, Twin, sniper())
		p.until(t, sim.HeroKilled, 0)
		return p
	}
	p := down()
	p.hold(p.Rules.OfferTicks-1, input.Fire)
	if p.Status().Over() {
		t.Fatal("the offer ended early")
	}
	p.hold(1, input.Start)
	if p.hero().Down() || p.Status().Continues != 1 || p.Status().Hits != p.Rules.Armour {
		t.Errorf("after continuing: %+v", p.Status())
	}
	p = down()
	p.hold(p.Rules.OfferTicks, 0)
	if p.Status().Outcome != sim.Lost {
		t.Errorf("after waiting: %+v", p.Status())
	}
	p = down()
	p.hold(1, input.Bomb) // too late to save, and too soon to mean giving up
	p.hold(p.Rules.OfferGuardTicks, 0)
	if p.Status().Over() {
		t.Error("a late bomb gave the game up")
	}
	p.hold(1, input.Bomb)
	if p.Status().Outcome != sim.Lost {
		t.Errorf("after giving up: %+v", p.Status())
	}
}

func TestOnePlayerFliesOnWhenTheOtherIsDown(t *testing.T) {
	p := prove(2, Twin, sniper())
	p.until(t, sim.HeroKilled, 0)
	second := p.Heroes.Items[1].Pos
	p.controls[1].Held = input.Right
	p.hold(10, input.Left)
	if p.Offering != 0 || !p.hero().Down() || p.Heroes.Items[1].Pos.X != second.X+75*fixed.Pixel {
		t.Errorf("heroes %+v", p.Heroes.Items)
	}
	p.controls[1].Held = 0
	p.until(t, sim.HeroKilled, 0)
	if p.Offering == 0 || slices.ContainsFunc(p.Heroes.Items, func(h Hero) bool { return !h.Down() }) {
		t.Error("with both down, nothing is offered")
	}
}

func TestASearchlightCallsFireOnlyOnAHeroItHas(t *testing.T) {
	gun := sniper()
	gun.Of.Guns[0].OnAlarm = true
	p := prove(1, Twin, gun, parked(Foe{Lamp: 30, Health: 40}, 400, 200))
	p.hero().Pos, p.hero().Safe = fixed.Pixels(760, 60), 1<<20
	p.hold(400, 0)
	if p.count(sim.EnemyFired) > 0 {
		t.Fatal("the gun fired at a hero in the dark")
	}
	p.hero().Pos = fixed.Pixels(400, 860)
	p.until(t, sim.Spotted, 0)
	p.until(t, sim.EnemyFired, 0)
	p.until(t, sim.EnemyKilled, input.Fire)
	p.hold(p.Rules.AlarmTicks, 0)
	volleys := p.count(sim.EnemyFired)
	p.hold(200, 0)
	if p.count(sim.EnemyFired) != volleys {
		t.Error("the gun fired on with the lamp out")
	}
}

func TestAMineBurstsWhenItIsShot(t *testing.T) {
	p := prove(1, Twin, parked(Foe{Health: 1, Guns: []Gun{{Parting: true, Volley: Volley{Ways: Scaled{7}, Speed: Scaled{200}}}}}, 400, 200))
	p.until(t, sim.EnemyKilled, input.Fire)
	if len(p.Bullets.Items) != 7 {
		t.Errorf("it left %d bullets", len(p.Bullets.Items))
	}
}

func TestAShieldedBossFallsPartByPart(t *testing.T) {
	car := func(phase, y int) Part { return Part{Foe: Foe{Size: Point{100, 100}}, At: Point{0, y}, Phase: phase} }
	boss := parked(Foe{Class: Boss, Parts: []Part{car(2, 300), car(1, 150)}}, 400, -50)
	boss.Of.Phases = []Phase{{Health: 10, Limit: 900, Shielded: true}, {Health: 10, Limit: 900, Shielded: true}}
	p := prove(1, Twin, boss)
	p.until(t, sim.PhaseBroken, input.Fire)
	if p.Boss().Wrecks != 0b10 || len(p.Enemies.Items) != 2 {
		t.Fatalf("after the first phase: %+v", p.Enemies.Items)
	}
	p.until(t, sim.BossKilled, input.Fire)
}

func TestASerpentClosesItsGapsAndGrowsOnScrap(t *testing.T) {
	scrap := &Wave{Of: Foe{Class: Scrap, Size: Point{60, 60}, Health: 1000}}
	joint := Part{Foe: Foe{Size: Point{40, 40}, Health: 1, Leaves: scrap}, Trail: 15}
	spare := joint
	spare.Dormant = true
	boss := Wave{Of: Foe{Class: Boss, Size: Point{80, 80}, Parts: []Part{joint, joint, spare}}, Path: Path{From: Point{400, 200}, Speed: 232}}
	boss.Of.Phases = []Phase{{Health: 1000, Limit: 5000, Legs: []Leg{{Move: Forage, Ticks: 60, Turn: 190, To: Point{400, 250}}}}}
	p := prove(1, Twin, boss)
	joints := func() (lags []int) {
		for _, e := range p.partsOf(0) {
			if !e.Dormant {
				lags = append(lags, e.lag)
			}
		}
		return lags
	}
	p.hold(100, 0)
	p.damage(1, 1)
	p.hold(15, 0)
	if !slices.Equal(joints(), []int{15}) && p.count(sim.ScrapEaten) == 0 {
		t.Fatalf("after losing its first joint it trails %v", joints())
	}
	p.hold(600, 0)
	if p.count(sim.ScrapEaten) != 1 || !slices.Equal(joints(), []int{15, 30}) {
		t.Errorf("after %d meals it trails %v", p.count(sim.ScrapEaten), joints())
	}
}

func TestEitherPlayersBombSavesBoth(t *testing.T) {
	p := prove(2, Twin)
	p.strike(&p.Heroes.Items[1])
	p.hold(20, input.Bomb)
	if p.Status().Hits != 0 {
		t.Error("the second player was hit")
	}
}

func TestNoCreditIsSpentOnceTheGameIsWon(t *testing.T) {
	p := bossFight()
	p.Heroes.Add(p.newHero(0, fixed.Pixels(100, 900), 1))
	p.Heroes.Items[1].Hits = p.Rules.Armour
	p.until(t, sim.StageCleared, input.Fire)
	p.controls[1].Pressed = input.Start
	p.hold(p.Interval(), 0)
	if p.Status().Continues != 0 || p.Status().Outcome != sim.Won {
		t.Errorf("ended as %+v", p.Status())
	}
}
