package koreaview

import (
	"slices"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/internal/korea/shooter"
)

// planLegs is how many steps of a game the flight plan shows.
const planLegs = 6

// stop is a stage on the flight plan.
type stop struct {
	index, leg int
	lane       float64 // -1 or 1 at a fork
}

// stops lists the stages of the plan, earliest first. A game with no forks shows a page of them at a time.
func stops(g *shooter.Game) (all []stop) {
	stages, index := g.Rules.Stages, g.StageIndex/planLegs*planLegs
	if stages[0].Next != nil {
		index = 0
	}
	for leg, here := 0, []int{index + 1}; leg < planLegs && here[0] <= len(stages); leg++ {
		for i, number := range here {
			all = append(all, stop{number - 1, leg, float64((len(here) - 1) * (2*i - 1))})
		}
		if next := stages[here[0]-1].Next; next != nil {
			here = next
		} else {
			here = []int{here[0] + 1}
		}
	}
	return all
}

// drawFlightPlan shows the stages as a line that forks, with the hero climbing it.
func (p *campaignPicture) drawFlightPlan(c gfx.Canvas, r gfx.Rect) {
	g, plan, log := p.game, stops(p.game), p.game.Log()
	const leastPitch = 22
	for len(plan) > 1 && r.H < leastPitch*float64(len(plan)) { // short of room, it shows the stages that are nearest
		if here := slices.IndexFunc(plan, func(s stop) bool { return s.index == g.StageIndex }); here > 1 || here == len(plan)-1 {
			plan = plan[1:]
		} else {
			plan = plan[:len(plan)-1]
		}
	}
	pitch := r.H / float64(len(plan))
	place := func(i int) gfx.Vec { return gfx.V(r.X+24+17*plan[i].lane, r.Bottom()-pitch*(float64(i)+.5)) }
	flown := func(s stop) bool {
		if g.Rules.Stages[0].Next == nil {
			return s.index <= g.StageIndex
		}
		return slices.ContainsFunc(log, func(past shooter.StageLog) bool { return past.Stage == s.index+1 })
	}
	for i, from := range plan {
		for j, to := range plan {
			if color := ui.Slate; to.leg == from.leg+1 {
				if flown(from) && flown(to) {
					color = ui.Gold
				}
				c.Line([]gfx.Vec{place(i), place(j)}, 3, color)
			}
		}
	}
	for i, s := range plan {
		at, font := place(i), ui.Strong(min(21, pitch*.72)).Within(r.W-62)
		diamond := []gfx.Vec{at.Plus(0, -8), at.Plus(8, 0), at.Plus(0, 8), at.Plus(-8, 0)}
		switch {
		case s.index == g.StageIndex:
			c.Draw(p.pilots[0].jet.frame(), at, gfx.Pose{Scale: .5})
		case flown(s):
			c.Polygon(diamond, ui.Cream, ui.Bronze)
			font = font.In(ui.Mist)
		default:
			c.Polygon(diamond, ui.Night, ui.Night)
			c.Outline(diamond, 2, ui.Steel)
			font = font.In(ui.Steel)
		}
		c.Text(lang.Term(g.Rules.Stages[s.index].Name), gfx.V(r.X+62, at.Y), font)
	}
}

// drawFork offers a stage on each side of the field, with a glimpse of its ground.
func (p *campaignPicture) drawFork(c gfx.Canvas) {
	g := p.game
	age := float64(g.SectionTicks - g.Rules.IntervalTicks)
	c = c.Fade(gfx.Ramp(age, 0, 20))
	c.Text(lang.ChooseARoute, c.Bounds().At(.5, .17), ui.Heading(50).Within(720))
	c.Text(lang.Int((g.Interval()-g.SectionTicks+59)/60), c.Bounds().At(.5, .245), ui.Edged(ui.Strong(48)).Aligned(gfx.Centre))
	for i, number := range g.Fork() {
		stage, card := &g.Rules.Stages[number-1], gfx.Around(c.Bounds().At(.26+.48*float64(i), .48), 330, 380)
		ui.Card(c, card, nil)
		c, edge := c, ui.Gold
		if number-1 != g.NextIndex() {
			c, edge = c.Fade(.62), ui.Steel
		}
		glimpse := gfx.R(card.X+12, card.Y+12, card.W-24, 290)
		c.Clip(glimpse).Cover(p.art.Sprite(stage.Tiles[1]), gfx.Around(glimpse.Centre(), glimpse.W, glimpse.W*1.21), gfx.White)
		ui.Frame(c, card, 4, edge)
		c.Text(lang.Term(stage.Name), card.At(.5, 1).Plus(0, -40), ui.Heading(36).Within(card.W-30))

	}
}
