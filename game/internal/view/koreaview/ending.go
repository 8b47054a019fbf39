package koreaview

import (
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view"
)

// sinceEnding returns how long the campaign's ending has run; it is negative until then.
func (p *campaignPicture) sinceEnding() int {
	if p.game.Section() != nil || p.game.Interval() <= p.game.Rules.IntervalTicks {
		return -1
	}
	return p.game.SectionTicks - p.game.Rules.IntervalTicks
}

// drawEscort brings a squadron up to fly the hero home.
func (p *campaignPicture) drawEscort(c gfx.Canvas) {
	age := float64(p.sinceEnding())
	for i := 0; i < 6 && age >= 0; i++ {
		rank, side := float64(i/2), float64(i%2*2-1)
		at := gfx.V(400+side*(120+100*rank), 1120-(300-50*rank)*gfx.Ramp(age, 30*rank, 160+30*rank)-1100*gfx.Ramp(age, 780+20*rank, 930))
		drawExhaust(c, p.glow, at, gfx.Pose{Scale: 1.1}, 1.2+.2*view.Noise(p.clock, i))
		c.Draw(p.art.Frames(p.game.Rules.Aircraft[i%len(p.game.Rules.Aircraft)].Art)[2], at, gfx.Pose{Scale: 1.1})
	}
}

func (p *campaignPicture) drawEnding(c gfx.Canvas, headroom float64) {
	g, age := p.game, float64(p.sinceEnding())
	c = c.Shift(gfx.V(0, headroom))
	top := c.Bounds().At(.5, .09)
	view.DrawBand(c.Fade(gfx.Ramp(age, 20, 60)), top.Plus(0, 62), 226, ui.Gold)
	c.Fade(gfx.Ramp(age, 20, 60)).Text(lang.EndingHeadline, top, ui.Heading(66))
	for i, line := range []lang.Phrase{lang.EndingFirst, lang.EndingSecond, lang.EndingThird} {
		c.Fade(gfx.Ramp(age, float64(80+70*i), float64(120+70*i))).Text(line, top.Plus(0, 72+38*float64(i)), ui.Edged(ui.Body(26).In(ui.Paper)).Aligned(gfx.Centre))
	}
	c = c.Fade(gfx.Ramp(age, 300, 330))
	card, status := gfx.Around(c.Bounds().At(.5, .515), 560, 440), g.Status()
	ui.Card(c.Fade(.9), card, nil)
	for i, row := range [][2]lang.Text{
		{lang.ShotDown, ui.Figures("%s  (%d%%)", ui.Number(g.Totals.Downed), g.Totals.Percent())},
		{lang.Medals, ui.Number(g.Totals.Medals)},
		{lang.LongestChain, ui.Number(g.Totals.LongestChain)},
		{lang.HitsTaken, ui.Number(status.Hits)},
		{lang.Credits, ui.Number(1 + status.Continues)},
		{lang.FlightTime, ui.Clock(status.Ticks - g.SectionTicks + g.Interval())}, // as the result will give it
		{lang.Score, ui.Number(status.Score)},
	} {
		c, r := c.Fade(gfx.Ramp(age, float64(330+26*i), float64(350+26*i))), gfx.R(card.X+36, card.Y+24+56*float64(i), card.W-72, 56)
		c.Text(row[0], r.At(0, .5), tallyLabel())
		c.Text(row[1], r.At(1, .5), ui.Strong(32).In(ui.Cream).Aligned(gfx.Right))
	}
}
