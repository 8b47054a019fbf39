package koreaview

import (
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/internal/korea/shooter"
)

// Comparer is a view.Picture whose tally can show the player's best score in each stage.
type Comparer interface{ CompareWith(bests map[int]int) }

func (p *campaignPicture) CompareWith(bests map[int]int) { p.bests = bests }

type tallyRow struct {
	label, figure lang.Text
	points        int
}

func (p *campaignPicture) tallyRows() []tallyRow {
	tally, bonus := p.game.Tally, p.game.Bonus()
	rows := []tallyRow{
		{lang.ShotDown, lang.Percent.With(lang.Int(tally.Percent())), bonus.Downed},
		{lang.Medals, ui.Number(tally.Medals), bonus.Medals},
		{lang.LongestChain, ui.Number(tally.LongestChain), bonus.Chain},
		{lang.HitsTaken, ui.Number(tally.Hits), bonus.Untouched},
	}
	if tally.Saved > 0 {
		rows = append(rows, tallyRow{lang.ShipsSaved, ui.Number(tally.Saved), 0})
	}
	if left, pays := p.game.Left(); pays != (shooter.LeftOver{}) {
		rows = append(rows, tallyRow{lang.ArmourLeft, ui.Number(left.Armour), pays.Armour}, tallyRow{lang.BombsLeft, ui.Number(left.Bombs), pays.Bombs})
	}
	return rows
}

func (p *campaignPicture) drawTally(c gfx.Canvas) {
	const head, line, foot = 112, 52, 156
	age, rows := float64(p.game.SectionTicks-p.game.Rules.TallyShown), p.tallyRows()
	if age < 0 {
		return
	}
	end := float64(p.game.Rules.IntervalTicks)
	c = c.Fade(gfx.Ramp(age, 0, 16) * gfx.Ramp(float64(p.game.SectionTicks), end, end-16))
	card := gfx.Around(c.Bounds().At(.5, .42), 620, head+line*float64(len(rows))+foot)
	ui.Card(c.Fade(.92), card, nil)
	c.Text(lang.StageClear, card.At(.5, 0).Plus(0, 62), ui.Heading(58))
	for i, row := range rows {
		shown := gfx.Ramp(age, float64(10+14*i), float64(34+14*i))
		c, r := c.Fade(min(1, 3*shown)), gfx.R(card.X+40, card.Y+head+line*float64(i), card.W-80, line)
		c.Text(row.label, r.At(0, .5), tallyLabel().Within(r.W*.46))
		c.Text(row.figure, r.At(.62, .5), ui.Strong(30).Aligned(gfx.Right))
		if row.points > 0 {
			c.Text(ui.Number(int(shown*float64(row.points))), r.At(1, .5), ui.Strong(30).In(ui.Gold).Aligned(gfx.Right))
		}
	}
	p.drawVerdict(c, gfx.R(card.X+40, card.Bottom()-foot+10, card.W-80, foot-30), age-float64(20+14*len(rows)))
}

func tallyLabel() gfx.Font { return gfx.Font{Capitals: true, Size: 20, Tracking: 3, Color: ui.Mist} }

// drawVerdict shows the stage's score and the best before it, and stamps them with a grade.
func (p *campaignPicture) drawVerdict(c gfx.Canvas, r gfx.Rect, age float64) {
	c = c.Fade(gfx.Ramp(age, 0, 10))
	c.Fill(gfx.R(r.X, r.Y, r.W, 2), ui.Bronze)
	score, best := p.game.ThisStage().Score, p.bests[p.game.StageNumber]
	if grade := p.game.Grade(); grade != "" {
		stamp, seal, landing := c.Fade(gfx.Ramp(age, 30, 36)), r.At(1, .54).Plus(-54, 0), 1+.8*gfx.Ramp(age, 42, 30)
		stamp.Outline(gfx.Circle(seal, 50*landing), 4, ui.Gold)
		stamp.Text(lang.Plain(grade), seal.Plus(-3, 0), ui.Heading(76))
		r.W -= 140
	}
	level := .36
	if p.bests == nil {
		level = .54
	}
	c.Text(lang.Score, r.At(0, level), tallyLabel().Within(r.W*.42))
	c.Text(ui.Number(int(gfx.Ramp(age, 0, 30)*float64(score))), r.At(1, level), ui.Strong(44).In(ui.Cream).Aligned(gfx.Right).Within(r.W*.55))
	if p.bests == nil {
		return
	}
	c.Text(lang.Best, r.At(0, .78), tallyLabel().Within(r.W*.42))
	var figure lang.Text = ui.Number(best)
	if score > best && age > 30 {
		figure = lang.NewBestScore
	}
	c.Text(figure, r.At(1, .78), ui.Strong(28).In(ui.Gold).Aligned(gfx.Right).Within(r.W*.55))
}
