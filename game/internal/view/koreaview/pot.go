package koreaview

import (
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view"
)

// medalHeight returns how far medals have climbed, from 0 to 1.
func (p *campaignPicture) medalHeight() float64 {
	return min(1, float64(p.game.Streak)/float64(len(p.game.Rules.MedalRungs)-1))
}

// cashing returns what the loop under way will multiply the pot by.
func (p *campaignPicture) cashing() lang.Plain {
	return ui.Figures("×%.1f", float64(p.game.Cashing)/100)
}

// potCard says what there is to lose, and what to do about it.
func (p *campaignPicture) potCard() view.Card {
	return view.Card{Label: lang.Pot, Height: 168, Live: func(c gfx.Canvas, r gfx.Rect) {
		c.Text(ui.Number(p.game.Stake), r.At(1, .14), ui.Strong(44).In(ui.Gold).Aligned(gfx.Right).Within(r.W))
		advice := lang.FillThePot
		if p.game.Stake > 0 {
			advice = lang.CashThePot
		}
		c.Text(advice, r.At(1, .47), ui.Body(17).In(ui.Mist).Aligned(gfx.Right).Within(r.W))
		p.drawRungs(c, gfx.R(r.X, r.Bottom()-36, r.W, 38))
	}}
}

// drawRungs shows the next medal's worth, at the end of the steps that it has climbed.
func (p *campaignPicture) drawRungs(c gfx.Canvas, r gfx.Rect) {
	const figure = 72
	rungs := p.game.Rules.MedalRungs
	c.Draw(p.medal[0], r.At(0, .5).Plus(13, 0), gfx.Pose{Scale: .9})
	for i, step := range ui.Row(gfx.R(r.X+32, r.Y+4, r.W-32-figure, r.H-10), len(rungs), 2) {
		height, color := step.H*float64(i+3)/float64(len(rungs)+2), ui.Slate
		if i <= p.game.Streak {
			color = ui.Gold
		}
		c.Fill(gfx.R(step.X, step.Bottom()-height, step.W, height), color)
	}
	c.Text(ui.Number(p.game.MedalWorth()), r.At(1, .5), ui.Strong(24).In(ui.Cream).Aligned(gfx.Right).Within(figure-6))
}
