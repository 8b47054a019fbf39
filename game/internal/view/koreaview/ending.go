package koreaview

import (
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view"
	"eaglesnake/internal/korea/shooter"
)

// sinceEnding returns how long the campaign's ending has run; it is negative until then.
func (p *campaignPicture) sinceEnding() int {
	if p.game.Section() != nil || !p.game.LastStage() || p.game.Interval() <= p.game.Rules.IntervalTicks {
		return -1
	}
	return p.game.SectionTicks - p.game.Rules.IntervalTicks
}

// drawEscort brings a squadron up to fly the hero home.
func (p *campaignPicture) drawEscort(c gfx.Canvas) {
	age := float64(p.sinceEnding())
	for i := 0; i < 6 && age >= 0; i++ {
		rank, side := float64(i/2), float64(i%2*2-1)
		at := gfx.V(400+side*(120+100*rank), 1120-(230-30*rank)*gfx.Ramp(age, 30*rank, 160+30*rank)-1100*gfx.Ramp(age-float64(p.game.Rules.EndingTicks), 20*rank-180, -30))
		drawExhaust(c, p.glow, at, gfx.Pose{Scale: 1.1}, 1.2+.2*view.Noise(p.clock, i))
		c.Draw(p.art.Frames(p.game.Rules.Aircraft[i%len(p.game.Rules.Aircraft)].Art)[2], at, gfx.Pose{Scale: 1.1})
	}
}

// finale is how one of the endings is told.
type finale struct {
	picture  string
	headline lang.Phrase
	lines    [3]lang.Phrase
}

func finaleOf(ending shooter.Ending) finale {
	return [...]finale{
		shooter.Continued: {"ending_continued", lang.LimpedHeadline, [...]lang.Phrase{lang.LimpedFirst, lang.LimpedSecond, lang.LimpedThird}},
		shooter.OneCredit: {"ending_victory", lang.EndingHeadline, [...]lang.Phrase{lang.EndingFirst, lang.EndingSecond, lang.EndingThird}},
		shooter.EncoreWon: {"ending_dragon", lang.DragonHeadline, [...]lang.Phrase{lang.DragonFirst, lang.DragonSecond, lang.DragonThird}},
	}[ending]
}

// drawEnding keeps a picture up, over three pages in turn: the story, the figures and the credits.
func (p *campaignPicture) drawEnding(c gfx.Canvas, headroom float64) {
	const pages = 3
	age, span, told := float64(p.sinceEnding()), float64(p.game.Rules.EndingTicks)/pages, finaleOf(p.game.Ending())
	c = c.Fade(gfx.Ramp(age, 10, 50))
	card := gfx.R(44, 24+headroom, 712, 790)
	ui.Card(c.Fade(.94), card, nil)
	picture := gfx.R(card.X+16, card.Y+16, 680, 340)
	c.Draw(p.art.Sprite(told.picture), picture.Centre(), gfx.Pose{})

	c.Text(told.headline, picture.At(.5, 1).Plus(0, 50), ui.Heading(54).Within(picture.W-20))

	page, foot := min(int(age/span), pages-1), gfx.R(card.X+40, picture.Bottom()+100, card.W-80, 316)
	age -= float64(page) * span
	if page < pages-1 {
		c = c.Fade(gfx.Ramp(age, span, span-20))
	}
	line := func(i int) gfx.Canvas { return c.Fade(gfx.Ramp(age, float64(10+18*i), float64(34+18*i))) }
	switch page {
	case 0:
		for i, words := range told.lines {
			line(3*i+2).Text(words, foot.At(.5, .08).Plus(0, 42*float64(i)), ui.Body(25).In(ui.Paper).Aligned(gfx.Centre).Within(foot.W))
		}
		p.drawRouteFlown(line(10), gfx.R(foot.X, foot.Y+180, foot.W, 110))
	case 1:
		for i, row := range p.endingFigures() {
			r := gfx.R(foot.X, foot.Y+45*float64(i), foot.W, 45)
			line(i).Text(row[0], r.At(0, .5), tallyLabel())
			line(i).Text(row[1], r.At(1, .5), ui.Strong(30).In(ui.Cream).Aligned(gfx.Right))
		}
	default:
		for i, words := range []lang.Phrase{lang.CabinetName, lang.CreditMade, lang.CreditEngine, lang.CreditLetters, lang.CreditOrigin, lang.CreditThanks} {
			font := ui.Body(22).In(ui.Paper)
			if i%5 == 0 {
				font = ui.Strong(30).In(ui.Gold)
			}
			line(2*i).Text(words, foot.At(.5, .08+.165*float64(i)), font.Aligned(gfx.Centre).Within(foot.W))
		}
	}
}

func (p *campaignPicture) endingFigures() [][2]lang.Text {
	g, status := p.game, p.game.Status()
	return [][2]lang.Text{
		{lang.ShotDown, ui.Figures("%s  (%d%%)", ui.Number(g.Totals.Downed), g.Totals.Percent())},
		{lang.Medals, ui.Number(g.Totals.Medals)},
		{lang.Secrets, ui.Number(g.Totals.Secrets)},
		{lang.HitsTaken, ui.Number(status.Hits)},
		{lang.Credits, ui.Number(1 + status.Continues)},
		{lang.FlightTime, ui.Clock(status.Ticks - g.SectionTicks + g.Interval())}, // as the result will give it
		{lang.Score, ui.Number(status.Score)},
	}
}

// drawRouteFlown names the stages along a line, above and below it in turn.
func (p *campaignPicture) drawRouteFlown(c gfx.Canvas, r gfx.Rect) {
	log := p.game.Log()
	cells := ui.Row(r.Inset(20), len(log), 0)
	c.Fill(gfx.R(cells[0].Centre().X, r.Centre().Y-1.5, cells[len(log)-1].Centre().X-cells[0].Centre().X, 3), ui.Gold)
	for i, stage := range log {
		at := cells[i].Centre()
		c.Polygon([]gfx.Vec{at.Plus(0, -10), at.Plus(10, 0), at.Plus(0, 10), at.Plus(-10, 0)}, ui.Cream, ui.Bronze)
		c.Text(lang.Term(p.game.Rules.Stages[stage.Stage-1].Name), at.Plus(0, float64(i%2*64-32)), ui.Strong(19).Aligned(gfx.Centre).Within(170))
	}
}
