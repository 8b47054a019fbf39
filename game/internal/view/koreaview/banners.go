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

// drawBanners draws the words on the campaign's field, all of which follow from the game's state.
func (p *campaignPicture) drawBanners(c gfx.Canvas, headroom float64) {
	g, field := p.game, c.Bounds()
	for _, pilot := range p.pilots {
		if pilot.jet.sinceHit < 30 && !p.fx.Style.ReducedFlashing {
			drawAlarm(c, p.vignette, gfx.Ramp(float64(pilot.jet.sinceHit), 30, 6))
		}
	}
	if age := float64(g.StageTicks); age < 190 && g.Rules.Tallied {
		c := c.Fade(gfx.Ramp(age, 0, 20) * gfx.Ramp(age, 190, 160))
		view.DrawBand(c, field.At(.5, .3), 150, ui.Gold)
		c.Text(lang.StageNumber.With(lang.Int(g.StageNumber)), field.At(.5, .3).Plus(0, -40), gfx.Font{Capitals: true, Size: 22, Tracking: 8, Color: ui.Paper, Align: gfx.Centre})
		c.Text(lang.Term(g.Stage().Name), field.At(.5, .3).Plus(120*gfx.Ramp(age, 36, -20), 16), ui.Heading(68).Within(700))
	}
	if boss := g.Boss(); boss != nil {
		p.drawBossBanners(c, boss, headroom)
	}
	if p.sinceEnding() >= 0 {
		p.drawEnding(c)
	} else if g.Section() == nil && g.Rules.Tallied {
		p.drawTally(c)
	}
	// One stage gives way to the next through black.
	if left := float64(g.Interval() - g.SectionTicks); g.Section() == nil && left < 24 && !g.LastStage() {
		c.Fill(field, gfx.Black.Alpha(1-left/24))
	} else if g.StageTicks < 24 && g.Status().Ticks > g.StageTicks {
		c.Fill(field, gfx.Black.Alpha(1-float64(g.StageTicks)/24))
	}
}

// drawOffer goes over enemy fire, as nobody is left to dodge it.
func (p *campaignPicture) drawOffer(c gfx.Canvas) {
	g, field := p.game, c.Bounds()
	if waited := float64(p.game.Rules.OfferTicks - g.Offering); g.Offering > 0 {
		c := c.Fade(gfx.Ramp(waited, 40, 70))
		c.Fill(field, ui.Night.Alpha(.55))
		c.Text(lang.AskContinue, field.At(.5, .3), ui.Heading(72))
		c.Text(lang.Int(g.Offering/sim.TicksPerSecond), field.At(.5, .44), ui.Edged(ui.Strong(150)).Aligned(gfx.Centre))
		c.Text(lang.ContinueWarning, field.At(.5, .56), ui.Edged(ui.Body(24).In(ui.Paper)).Aligned(gfx.Centre))
	}
}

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

func (p *campaignPicture) drawBossBanners(c gfx.Canvas, boss *shooter.Enemy, headroom float64) {
	foe, field := p.game.FoeOf(boss), c.Bounds()
	if age := float64(boss.ActTicks); boss.Act == shooter.Arriving && age < 150 {
		c, centre := c.Fade(gfx.Ramp(age, 0, 14)*gfx.Ramp(age, 150, 125)), field.At(.5, .52)
		view.DrawBand(c, centre, 156, ui.Coral)
		for x := math.Mod(age*2, 56) - 56; x < field.W+56; x += 56 {
			for _, edge := range [...]gfx.Vec{{X: x, Y: centre.Y - 74}, {X: field.W - x, Y: centre.Y + 60}} {
				c.Polygon([]gfx.Vec{edge, edge.Plus(28, 0), edge.Plus(14, 14), edge.Plus(-14, 14)}, ui.Coral, 0xb8401eff)
			}
		}
		font := ui.Heading(64)
		font.Color, font.Foot, font.Tracking = 0xffd0b8ff, ui.Coral.Mix(ui.Cream, .25+.25*math.Sin(age/6)), 10
		c.Text(lang.Warning, centre.Plus(0, -14), font)
		c.Text(lang.Term(foe.Name), centre.Plus(0, 36), gfx.Font{Capitals: true, Size: 21, Tracking: 7, Color: ui.Paper, Align: gfx.Centre})
	}
	if boss.Act == shooter.Dying || boss.Act == shooter.Fleeing {
		return
	}
	plate := gfx.R(90, 14+headroom, 620, 42)
	c.Polygon([]gfx.Vec{plate.At(0, 0).Plus(8, 0), plate.At(1, 0), plate.At(1, 1).Plus(-8, 0), plate.At(0, 1)}, ui.Night.Alpha(.8), ui.Night.Alpha(.8))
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
	left := foe.Phases[boss.Phase].Limit
	if boss.Act == shooter.Fighting {
		left -= boss.ActTicks
	}
	c.Text(lang.Int((left+59)/60), plate.At(1, .5).Plus(-18, 0), ui.Strong(23).Aligned(gfx.Right))
}

func (p *campaignPicture) drawTally(c gfx.Canvas) {
	age, tally := float64(p.game.SectionTicks-p.game.Rules.TallyShown), p.game.Tally
	if age < 0 {
		return
	}
	end := float64(p.game.Rules.IntervalTicks)
	c = c.Fade(gfx.Ramp(age, 0, 16) * gfx.Ramp(float64(p.game.SectionTicks), end, end-16))
	card, bonus := gfx.Around(c.Bounds().At(.5, .4), 620, 470), p.game.Bonus()
	ui.Card(c.Fade(.92), card, nil)
	c.Text(lang.StageClear, card.At(.5, 0).Plus(0, 64), ui.Heading(58))
	for i, row := range []struct {
		label, figure lang.Text
		points        int
	}{
		{lang.ShotDown, lang.Percent.With(lang.Int(tally.Percent())), bonus.Downed},
		{lang.Medals, ui.Number(tally.Medals), bonus.Medals},
		{lang.LongestChain, ui.Number(tally.LongestChain), bonus.Chain},
		{lang.HitsTaken, ui.Number(tally.Hits), bonus.Untouched},
		{lang.Bonus, nil, bonus.Total()},
	} {
		shown := gfx.Ramp(age, float64(10+22*i), float64(36+22*i))
		c, r, points := c.Fade(min(1, 3*shown)), gfx.R(card.X+40, card.Y+122+62*float64(i), card.W-80, 62), ui.Strong(30).In(ui.Gold)
		if row.figure == nil {
			c.Fill(gfx.R(r.X, r.Y, r.W, 2), ui.Bronze)
			r.Y, points = r.Y+10, ui.Strong(44).In(ui.Cream)
		}
		c.Text(row.label, r.At(0, .5), gfx.Font{Capitals: true, Size: 20, Tracking: 3, Color: ui.Mist})
		c.Text(row.figure, r.At(.62, .5), ui.Strong(30).Aligned(gfx.Right))
		c.Text(ui.Number(int(shown*float64(row.points))), r.At(1, .5), points.Aligned(gfx.Right))
	}
}
