package koreaview

import (
	"slices"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view/lesson"
	"eaglesnake/internal/fixed"
	"eaglesnake/internal/input"
	"eaglesnake/internal/korea/revisions"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/sim"
)

// HitboxScript has bullets pass over both wings.
func HitboxScript() lesson.Script {
	return flightScript{
		ticks: 400, unseen: 70, width: 400, heroY: 226, cues: gunner(46, 4, 15, 34, 0),
		fly: func(*shooter.Game, int) input.Buttons { return input.Focus },
	}
}

// FocusScript sweeps from side to side, first with spread fire and then focused.
func FocusScript() lesson.Script {
	return flightScript{
		ticks: 360, width: 572, heroY: 340, power: shooter.MaxPower,
		fly: func(g *shooter.Game, tick int) input.Buttons {
			return input.Fire | when(tick >= 180, input.Focus) | towards(g, [...]int{400, 280, 520, 400}[tick/45%4])
		},
	}
}

// FormationScript puts a lance through two files.
func FormationScript() lesson.Script {
	const swift = 1
	return flightScript{
		ticks: 310, width: 572, heroY: 350, aircraft: swift, power: 2,
		cues: []shooter.Cue{file(0, "dart", 320, 4, shooter.Medal), file(130, "dart", 480, 4, shooter.Medal)},
		fly: func(g *shooter.Game, _ int) input.Buttons {
			return hunt(g, 190) | when(len(g.Shots.Items) > 0 && g.Busy(), input.Fire)
		},
	}
}

// PickupScript shoots down a courier for each kind of prize.
func PickupScript() lesson.Script {
	return flightScript{
		ticks: 560, width: 520, heroY: 310, power: revisions.Newest().Tuning.WingmanPower - 1,
		cues: []shooter.Cue{
			file(0, "courier", 400, 1, shooter.Power), file(180, "courier", 480, 1, shooter.SpareBomb), file(360, "courier", 340, 1, shooter.Repair),
		},
		prepare: func(_ *shooter.Game, hero *shooter.Hero) { hero.Hits = 1 },
		fly: func(g *shooter.Game, _ int) input.Buttons {
			if steer, ok := fetch(g); ok {
				return steer
			}
			return hunt(g, 120)
		},
		gauge: func(p *campaignPicture, c gfx.Canvas, r gfx.Rect) {
			prizes := p.pickups[shooter.Power:]
			for i, slot := range ui.Row(r, len(prizes), 0) {
				c.Draw(prizes[i], slot.Centre(), gfx.Pose{Scale: .8})
			}
		},
	}
}

// LoopScript loops through a thick fan.
func LoopScript() lesson.Script { return loopScript() }

func loopScript() flightScript {
	return flightScript{
		ticks: 200, unseen: 30, width: 520, heroY: 290, cues: gunner(50, 7, 5, 14, 4),
		fly: func(g *shooter.Game, _ int) input.Buttons {
			near := func(b shooter.Bullet) bool { return b.Pos.Sub(g.Heroes.Items[0].Pos).Len() < 50*fixed.Pixel }
			return when(slices.ContainsFunc(g.Bullets.Items, near), input.Loop)
		},
		gauge: func(p *campaignPicture, c gfx.Canvas, r gfx.Rect) {
			p.drawCharge(c, gfx.Around(r.Centre(), r.W, 18), &p.game.Heroes.Items[0])
		},
	}
}

// BombScript bombs just after a bullet has struck.
func BombScript() lesson.Script {
	return flightScript{
		ticks: 270, unseen: 30, width: 680, heroY: 390, cues: gunner(70, 9, 11, 20, 0),
		fly: func(g *shooter.Game, _ int) input.Buttons { return when(g.Heroes.Items[0].Struck == 2, input.Bomb) },
		gauge: func(p *campaignPicture, c gfx.Canvas, r gfx.Rect) {
			p.drawBombs(c, r, &p.game.Heroes.Items[0])
		},
	}
}

// ArmourScript takes a hit, and catches the weapon level that it spills.
func ArmourScript() lesson.Script {
	return flightScript{
		ticks: 330, unseen: 30, width: 572, heroY: 340, power: revisions.Newest().Tuning.WingmanPower, cues: gunner(56, 3, 20, 60, 1),
		fly: func(g *shooter.Game, _ int) input.Buttons {
			steer, _ := fetch(g)
			return steer
		},
		gauge: func(p *campaignPicture, c gfx.Canvas, r gfx.Rect) { p.pilots[0].armour.draw(c, r) },
	}
}

// ContinueScript loses the last of the armour, and takes another credit.
func ContinueScript() lesson.Script {
	return flightScript{
		ticks: 360, unseen: 105, width: 620, top: 210, heroY: 520, cues: gunner(270, 3, 20, 60, 1),
		prepare: func(_ *shooter.Game, hero *shooter.Hero) { hero.Hits = hero.Armour - 1 },
		fly:     func(_ *shooter.Game, tick int) input.Buttons { return when(tick == 270, input.Start) },
	}
}

// ChainScript kills quickly enough to raise the multiplier twice.
func ChainScript() lesson.Script {
	var cues []shooter.Cue
	for i, x := range []int{400, 500, 380, 290, 420, 510, 400, 300} {
		cues = append(cues, file(75*i, "dart", x, 5, shooter.Medal))
	}
	return flightScript{
		ticks: 680, width: 600, heroY: 380, power: 1, cues: cues,
		fly: func(g *shooter.Game, _ int) input.Buttons { return hunt(g, 90) },
		gauge: func(p *campaignPicture, c gfx.Canvas, r gfx.Rect) {
			lesson.DrawChainGauge(c, r, p.game.Chain, p.game.Multiplier(), float64(p.game.ChainLeft)/float64(p.game.Rules.ChainTicks))
		},
	}
}

// MedalScript makes one kill from afar, and three from close by.
func MedalScript() lesson.Script {
	return flightScript{
		ticks: 530, width: 572, heroY: 360,
		cues: []shooter.Cue{
			file(0, "fighter", 400, 1, shooter.Medal), file(110, "fighter", 480, 1, shooter.Medal),
			file(240, "fighter", 380, 1, shooter.Medal), file(370, "fighter", 450, 1, shooter.Medal),
		},
		fly: func(g *shooter.Game, tick int) input.Buttons {
			if tick < 110 {
				return hunt(g, 50)
			}
			return hunt(g, 170)
		},
		gauge: func(p *campaignPicture, c gfx.Canvas, r gfx.Rect) {
			p.drawRungs(c, r)
		},
	}
}

// BossScript breaks the first phase of the campaign's first boss.
func BossScript() lesson.Script {
	sections := revisions.Newest().Stages[0]().Sections
	fight := sections[slices.IndexFunc(sections, func(s shooter.Section) bool { return s.Fight() })]
	return flightScript{
		ticks: 330, unseen: 130, width: 800, heroY: 520, power: shooter.MaxPower, cues: fight.Cues, finale: true,
		prepare: func(_ *shooter.Game, hero *shooter.Hero) { hero.Safe = 10 * sim.TicksPerSecond },
		fly:     func(g *shooter.Game, _ int) input.Buttons { return hunt(g, 0) | input.Focus },
	}
}

// PotScript cashes a full pot in, over a thick fan.
func PotScript() lesson.Script {
	script := loopScript()
	script.prepare = func(g *shooter.Game, _ *shooter.Hero) { g.Stake, g.Streak = 24_000, len(g.Rules.MedalRungs) }
	script.gauge = func(p *campaignPicture, c gfx.Canvas, r gfx.Rect) {
		c.Text(lang.PotOf.With(ui.Number(p.game.Stake)), r.Centre(), ui.Strong(28).In(ui.Gold).Aligned(gfx.Centre).Within(r.W))
	}
	return script
}
