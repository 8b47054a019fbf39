package koreaview

import (
	"cmp"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view"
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
	if g.Rules.Mission != nil {
		p.drawMission(c)
	}
	if boss := g.Boss(); boss != nil {
		p.drawBossBanners(c, boss, headroom)
	}
	switch {
	case g.Section() != nil:
	case p.sinceEnding() >= 0:
		p.drawEnding(c, headroom)
	case g.Fork() != nil && g.SectionTicks > g.Rules.IntervalTicks:
		p.drawFork(c)
	case g.Rules.Tallied:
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
		var warning lang.Text = lang.ContinueWarning
		if status := g.Status(); g.Rules.BanksCredit {
			warning = lang.ContinueBanks.With(ui.Number(cmp.Or(status.Banked, status.Score)))
		}
		c.Text(warning, field.At(.5, .56), ui.Edged(ui.Body(24).In(ui.Paper)).Aligned(gfx.Centre).Within(field.W-60))
	}
}
