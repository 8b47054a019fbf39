package koreaview

import (
	"math"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/sim"
)

// bossHealth returns the share left of the boss's present phase.
func (p *campaignPicture) bossHealth() float64 {
	boss := p.game.Boss()
	if boss == nil {
		return 0
	}
	left, full := p.game.Health(boss)
	if boss.Act == shooter.Arriving || boss.Act == shooter.Reeling { // the bar fills
		return gfx.Ramp(float64(boss.ActTicks), 10, 70)
	}
	return float64(left) / float64(full)
}

// warningShown returns the opacity of the warning that comes before a boss, and where it is.
func (p *campaignPicture) warningShown(c gfx.Canvas, boss *shooter.Enemy) (opacity float64, centre gfx.Vec) {
	if boss == nil || boss.Act != shooter.Arriving {
		return 0, centre
	}
	centre = c.Bounds().At(.5, .52)
	if p.game.Section().RunIn > 0 { // it breaks out of the middle of the field
		centre.Y += 200
	}
	return gfx.Ramp(float64(boss.ActTicks), 0, 14) * gfx.Ramp(float64(boss.ActTicks), 150, 125), centre
}

// drawWarningBand goes on the ground, so that it dims nothing that can hurt.
func (p *campaignPicture) drawWarningBand(c gfx.Canvas) {
	boss := p.game.Boss()
	opacity, centre := p.warningShown(c, boss)
	if opacity == 0 {
		return
	}
	c, age, width := c.Fade(opacity), float64(boss.ActTicks), c.Bounds().W
	view.DrawBand(c, centre, 156, ui.Coral)
	for x := math.Mod(age*2, 56) - 56; x < width+56; x += 56 {
		for _, edge := range [...]gfx.Vec{{X: x, Y: centre.Y - 74}, {X: width - x, Y: centre.Y + 60}} {
			c.Polygon([]gfx.Vec{edge, edge.Plus(28, 0), edge.Plus(14, 14), edge.Plus(-14, 14)}, ui.Coral, 0xb8401eff)
		}
	}
}

func (p *campaignPicture) drawBossBanners(c gfx.Canvas, boss *shooter.Enemy, headroom float64) {
	name, age := lang.Term(p.game.FoeOf(boss).Name), float64(boss.ActTicks)
	if opacity, centre := p.warningShown(c, boss); opacity > 0 {
		font := ui.Heading(64)
		font.Color, font.Foot, font.Tracking = 0xffd0b8ff, ui.Coral.Mix(ui.Cream, .25+.25*math.Sin(age/6)), 10
		c.Fade(opacity).Text(lang.Warning, centre.Plus(0, -14), font)
		c.Fade(opacity).Text(name, centre.Plus(0, 36), gfx.Font{Capitals: true, Size: 21, Tracking: 7, Color: ui.Paper, Align: gfx.Centre})
	}
	switch boss.Act {
	case shooter.Dying:
	case shooter.Fleeing:
		c, centre := c.Fade(gfx.Ramp(age, 0, 12)*gfx.Ramp(age, 150, 125)), c.Bounds().At(.5, .45)
		font := ui.Heading(56).Within(700)
		font.Color, font.Foot = ui.Paper, ui.Coral
		c.Text(lang.BossEscaped.With(name), centre, font)
		c.Text(lang.OutOfTime, centre.Plus(0, 52), ui.Edged(ui.Body(24).In(ui.Paper)).Aligned(gfx.Centre))
	default:
		plate := gfx.R(90, 14+headroom, 620, 42)
		p.drawBossBar(c, boss, plate)
		p.drawAttackName(c, boss, plate)
	}
}

func drawPlate(c gfx.Canvas, r gfx.Rect) {
	c.Polygon([]gfx.Vec{r.At(0, 0).Plus(8, 0), r.At(1, 0), r.At(1, 1).Plus(-8, 0), r.At(0, 1)}, ui.Night.Alpha(.8), ui.Night.Alpha(.8))
}

func (p *campaignPicture) drawBossBar(c gfx.Canvas, boss *shooter.Enemy, plate gfx.Rect) {
	foe := p.game.FoeOf(boss)
	drawPlate(c, plate)
	name := c.Text(lang.Term(foe.Name), plate.At(0, .5).Plus(20, 0), gfx.Font{Capitals: true, Size: 20, Tracking: 1, Color: ui.Paper, MaxWidth: 220})
	bar := gfx.R(plate.X+name+36, plate.Y+10, plate.W-name-94, 13)
	ui.Bar(c, bar, p.trailingHealth, ui.Cream, ui.Cream)
	c.Shade(gfx.R(bar.X, bar.Y, bar.W*p.bossHealth(), bar.H), 0xffb08aff, 0xc83c20ff)
	for i, pip := range ui.Row(gfx.R(bar.X, bar.Bottom()+5, bar.W, 5), len(foe.Phases), 6) {
		c.Fill(pip, ui.Slate)
		if i < len(foe.Phases)-boss.Phase {
			c.Fill(pip, ui.Gold)
		}
	}
	left, font := foe.Phases[boss.Phase].Limit, ui.Strong(23).Aligned(gfx.Right)
	if boss.Act == shooter.Fighting {
		left -= boss.ActTicks
	}
	if left <= 10*sim.TicksPerSecond {
		font = font.In(ui.Coral)
	}
	c.Text(lang.Int((left+59)/60), plate.At(1, .5).Plus(-18, 0), font)
}

// drawAttackName calls an attack out as it begins, and then keeps its name under the bar, beside the bonus still to be had.
func (p *campaignPicture) drawAttackName(c gfx.Canvas, boss *shooter.Enemy, plate gfx.Rect) {
	name, age := lang.Term(p.game.FoeOf(boss).Phases[boss.Phase].Name), float64(boss.ActTicks)
	if name == "" || boss.Act != shooter.Fighting {
		return
	}
	if call := gfx.Ramp(age, 0, 8) * gfx.Ramp(age, 84, 64); call > 0 {
		c.Fade(call).Text(name, c.Bounds().At(.5, .56).Plus(90*gfx.Ramp(age, 20, -12), 0), ui.Heading(54).Within(700))
	}
	c = c.Fade(gfx.Ramp(age, 50, 80))
	tab := func(text lang.Text, font gfx.Font, across float64) {
		width := c.Width(text, font) + 40
		r := gfx.R(plate.X-8+across*(plate.W-width), plate.Bottom()+3, width, 30)
		drawPlate(c, r)
		c.Text(text, r.Centre(), font.Aligned(gfx.Centre))
	}
	tab(name, ui.Strong(20).In(ui.Cream), 0)
	if p.game.Unmarred() {
		tab(lang.CleanBonus.With(ui.Number(p.game.Rules.CleanPoints)), ui.Strong(18).In(ui.Gold), 1)
	}
}
