package shooter

import (
	"slices"
	"testing"

	"eaglesnake/internal/fixed"
	"eaglesnake/internal/input"
	"eaglesnake/internal/sim"
)

// armed is a range with a second weapon and a bomb, whose gun fires wide of everything.
func armed(second Second, bomb Bomb, waves ...Wave) *proving {
	p := prove(1, Tracer, waves...)
	aircraft := &p.Rules.Aircraft[0]
	aircraft.Second, aircraft.Bomb, aircraft.Levels[0] = second, bomb, []Barrel{{Shot: Tracer, Every: 6, Angle: 179}}
	p.Rules.ShotBoxes = append(p.Rules.ShotBoxes, slices.Repeat([]Point{{60, 60}}, 6)...)
	p.Rules.BulletBoxes = append(p.Rules.BulletBoxes, slices.Repeat([]int{16}, 8)...)
	p.hero().Pos, p.hero().Safe = fixed.Pixels(400, 700), 1<<20
	p.hold(SeenTicks+1, 0)
	return p
}

// targets stand at the places in this order: ahead and near, ahead and far, to the side, behind, and in a far corner.
func targets() (waves []Wave) {
	for _, at := range []Point{{400, 580}, {400, 310}, {600, 640}, {250, 900}, {60, 60}} {
		waves = append(waves, parked(Foe{Class: Elite, Health: 1 << 20}, at.X, at.Y))
	}
	return waves
}

func (p *proving) hurtTargets() (hurt string) {
	for _, e := range p.Enemies.Items {
		hurt += map[bool]string{true: "x", false: "-"}[e.Damage > 0]
	}
	return hurt
}

func TestEachSecondWeaponHasItsOwnReach(t *testing.T) {
	for _, c := range []struct {
		second Second
		want   string
	}{
		{Second{Kind: Ray, Every: 6}, "x----"},
		{Second{Kind: Charge, Every: 40, Reach: 470}, "x----"},
		{Second{Kind: Bombsight, Every: 15, Reach: 390}, "-x---"},
		{Second{Kind: Lightning, Every: 12, Reach: 150}, "x-x--"},
	} {
		c.second.Damage[0] = 8
		p := armed(c.second, Bomb{}, targets()...)
		if p.hold(120, input.Fire); p.hurtTargets() != "-----" {
			t.Errorf("kind %d fires unfocused", c.second.Kind)
		}
		if p.hold(200, input.Fire|input.Focus); p.hurtTargets() != c.want {
			t.Errorf("kind %d hurts %s, want %s", c.second.Kind, p.hurtTargets(), c.want)
		}
	}
}

func TestASalvoFindsWhatIsWithinReachInAnyDirection(t *testing.T) {
	for i, want := range []string{"x", "-", "x", "x", "-"} {
		p := armed(Second{Kind: Salvo, Every: 7, Reach: 260, Damage: [MaxPower]int{4}}, Bomb{}, targets()[i])
		if p.hold(200, input.Fire|input.Focus); p.hurtTargets() != want {
			t.Errorf("target %d is %s", i, p.hurtTargets())
		}
	}
}

func TestAnchoredWingmenFireFromWhereTheyWereLeft(t *testing.T) {
	p := armed(Second{Kind: Anchor, Every: 9, Damage: [MaxPower]int{2}}, Bomb{}, targets()...)
	p.hold(60, input.Fire|input.Focus|input.Left)
	before := p.Enemies.Items[0].Damage
	if p.hold(90, input.Fire|input.Focus); p.Enemies.Items[0].Damage != before+40 {
		t.Errorf("they dealt %d", p.Enemies.Items[0].Damage-before)
	}
}

func TestEachBombStrikesItsOwnWay(t *testing.T) {
	for kind, want := range map[BombKind]string{Barrage: "xxxxx", Pillar: "xx---", Nova: "xxxx-", Vortex: "xxxxx"} {
		p := armed(Second{}, Bomb{Kind: kind, Damage: 2}, targets()...)
		if p.hold(p.Rules.BombTicks+1, input.Bomb); p.hurtTargets() != want {
			t.Errorf("kind %d hurts %s, want %s", kind, p.hurtTargets(), want)
		}
	}
	for _, kind := range []BombKind{Flock, Thunder} {
		p := armed(Second{}, Bomb{Kind: kind, Damage: 2}, targets()[4])
		if p.hold(2*p.Rules.BombTicks, input.Bomb); p.hurtTargets() != "x" {
			t.Errorf("kind %d does not find a lone target", kind)
		}
	}
}

func firing(v Volley) *proving {
	v.Speed = Scaled{240}
	p := armed(Second{}, Bomb{}, parked(Foe{Health: 1000, Guns: []Gun{{Start: 30, Every: Scaled{1000}, Volley: v}}}, 200, 100))
	for len(p.Bullets.Items) == 0 {
		p.hold(1, 0)
	}
	return p
}

func TestAWallSpansTheFieldButForItsGap(t *testing.T) {
	p := firing(Volley{Bullet: Brick, Wall: &Wall{Pitch: 24, Gap: Scaled{150}, Holes: []int{600}}})
	p.hold(120, 0)
	xs := []int{0, Width}
	for _, b := range p.Bullets.Items {
		x, _ := b.Pos.InPixels()
		xs = append(xs, x)
	}
	slices.Sort(xs)
	var gaps []int
	for i, x := range xs[1:] {
		if x-xs[i] > 26 {
			gaps = append(gaps, (x+xs[i]+5)/20*10)
		}
	}
	if !slices.Equal(gaps, []int{600}) {
		t.Errorf("the gaps are at %v", gaps)
	}
}

func TestAHaltedBulletAimsAgain(t *testing.T) {
	p := firing(Volley{Bullet: Chevron, Halt: 30, Rest: 40, Dash: Scaled{300}})
	p.hold(40, 0)
	resting := p.Bullets.Items[0].Pos
	if p.hold(25, input.Right); p.Bullets.Items[0].Pos != resting {
		t.Fatal("it moved while it rested")
	}
	p.hero().Safe = 0
	p.until(t, sim.HeroStruck, 0)
}

func TestABulletBouncesOnlySoOften(t *testing.T) {
	p, turns := firing(Volley{Bullet: Hex, Angle: -85, Bounces: 2}), 0
	for last := -1; len(p.Bullets.Items) > 0; p.hold(1, 0) {
		if now := p.Bullets.Items[0].Vel.X; now*last < 0 {
			turns, last = turns+1, now
		}
	}
	if turns != 2 {
		t.Errorf("it turned %d times", turns)
	}
}

func TestAPodShotDownNeverBursts(t *testing.T) {
	for buttons, want := range map[input.Buttons]int{0: 5, input.Fire: 0} {
		p := firing(Volley{Bullet: Pod, Health: 3, Fuse: 80, Split: &Volley{Ways: Scaled{5}, Speed: Scaled{200}}})
		p.Rules.Aircraft[0].Levels[0] = []Barrel{{Damage: 1, Every: 6}}
		p.hero().Pos.X = p.Bullets.Items[0].Pos.X
		if p.hold(82, buttons); len(p.Bullets.Items) != want {
			t.Errorf("holding %v leaves %d bullets", buttons, len(p.Bullets.Items))
		}
	}
}
