package koreaview

import (
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view"
	"eaglesnake/internal/korea/shooter"
)

// AimName says what a mission counts.
func AimName(aim shooter.Aim) lang.Text {
	return [...]lang.Phrase{
		shooter.ToDown: lang.ShotDown, shooter.ToDownFocused: lang.AimFocused, shooter.ToDownFormations: lang.AimFormations, shooter.ToPopPods: lang.AimPods,
		shooter.ToChain: lang.AimChain, shooter.ToMedal: lang.Medals, shooter.ToStreak: lang.AimStreak, shooter.ToCash: lang.AimCashed, shooter.ToScore: lang.Score,
		shooter.ToSave: lang.AimShips, shooter.ToLast: lang.AimArmour, shooter.ToHurry: lang.AimSeconds,
	}[aim]
}

func (p *campaignPicture) ticksLeft() int { return p.game.Rules.Mission.Ticks - p.game.Status().Ticks }

// missionCard shows what is counted, over the figure for each grade.
func (p *campaignPicture) missionCard() view.Card {
	g := p.game
	return view.Card{Label: AimName(g.Rules.Mission.Aim), Height: 220, Live: func(c gfx.Canvas, r gfx.Rect) {
		const line = 28
		c.Text(ui.Number(g.Measure()), gfx.V(r.Right(), r.Y+(r.H-3*line)/2), ui.Strong(54).Aligned(gfx.Right).Within(r.W))
		for i, least := range g.Rules.Mission.Grades {
			at, color := r.At(0, 1).Plus(0, line*(float64(i)-2.5)), ui.Mist
			if i < g.MissionGrade() {
				color = ui.Gold
			}
			for star := range i + 1 {
				ui.Star(c, at.Plus(11+24*float64(star), 0), 11, i < g.MissionGrade())
			}
			c.Text(ui.Number(least), at.Plus(r.W, 0), ui.Strong(21).In(color).Aligned(gfx.Right).Within(r.W-80))
		}
	}}
}

// drawMission says what is asked, for the first seconds, and then keeps the count and the clock at the foot of the field.
func (p *campaignPicture) drawMission(c gfx.Canvas) {
	g, field := p.game, c.Bounds()
	if age := float64(g.Status().Ticks); age < 200 {
		c := c.Fade(gfx.Ramp(age, 200, 170))
		view.DrawBand(c, field.At(.5, .42), 190, ui.Gold)
		c.Text(lang.Term(g.Stage().Name), field.At(.5, .42).Plus(0, -48), ui.Heading(56).Within(740))
		ui.Paragraph(c, lang.Term(g.Rules.Mission.Brief), gfx.R(50, field.At(.5, .42).Y, 700, 0), ui.Strong(26).Aligned(gfx.Centre))
	}
	next := g.Rules.Mission.Grades[min(g.MissionGrade(), 2)]
	if aim := g.Rules.Mission.Aim; aim == shooter.ToLast || aim == shooter.ToSave { // they only fall
		next = g.Rules.Mission.Grades[2]
	}
	c.Text(lang.MissionStanding.With(AimName(g.Rules.Mission.Aim), ui.Number(g.Measure()), ui.Number(next)), field.At(0, 1).Plus(16, -22), ui.Edged(ui.Strong(22)))
	c.Text(ui.Clock(p.ticksLeft()), field.At(1, 1).Plus(-16, -22), ui.Edged(ui.Strong(22)).Aligned(gfx.Right))
}
