package koreaview

import (
	"math"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view"
	"eaglesnake/internal/korea/shooter"
)

// The campaign's cards. Two players need both panels, one for each.

func (p *campaignPicture) PanelsNeeded() int { return len(p.pilots) }

func (p *campaignPicture) Cards() []view.Card {
	if p.game.Rules.Mission != nil {
		return []view.Card{p.missionCard(), p.pilotCard(0), view.ClockCard(lang.TimeLeft, p.ticksLeft), p.potCard()}
	}
	if p.game.Rules.TimeAttack {
		return []view.Card{p.pilotCard(0), view.ClockCard(lang.Time, func() int { return p.game.Status().Ticks })}
	}
	if p.game.Rules.Greedy() {
		return []view.Card{p.pilotCard(0), p.potCard(), p.chainCard()}
	}
	return []view.Card{p.pilotCard(0), p.chainCard()}
}

func (p *campaignPicture) Aside(style view.Style) []view.Card {
	cards := []view.Card{{Label: lang.FlightPlan, Live: p.drawFlightPlan}}
	if m := p.game.Rules.Mission; m != nil {
		return []view.Card{{Label: lang.Orders, Fixed: func(c gfx.Canvas, r gfx.Rect) { ui.Paragraph(c, lang.Term(m.Brief), r, ui.Body(24).In(ui.Paper)) }}}
	}
	if len(p.pilots) > 1 {
		cards[0] = p.pilotCard(1)
	}
	if style.Radio && p.game.Rules.Aircraft[0].Pilot.CallSign != "" {
		cards = append(cards, view.Card{Label: lang.Radio, Height: 196, Live: p.drawRadio})
	}
	return cards
}

func (p *campaignPicture) chainCard() view.Card {
	return view.Card{Label: lang.Chain, Height: 112, Live: func(c gfx.Canvas, r gfx.Rect) {
		g, y := p.game, r.Y+(r.H-12)/2
		c.Text(ui.Number(g.Chain), gfx.V(r.X, y), ui.Strong(40).In(ui.Gold).Within(r.W*.6))
		c.Text(ui.Figures("×%d", g.Multiplier()), gfx.V(r.Right(), y), ui.Strong(34).Aligned(gfx.Right))
		c.Text(lang.KillFast, r.At(1, 0).Plus(0, -16), ui.Body(17).In(ui.Steel).Aligned(gfx.Right))
		ui.Bar(c, gfx.R(r.X, r.Bottom()-7, r.W, 6), float64(g.ChainLeft)/float64(p.game.Rules.ChainTicks), ui.Cream, ui.Gold)
	}}
}

func (p *campaignPicture) pilotCard(seat int) view.Card {
	aircraft := p.game.AircraftOf(&p.game.Heroes.Items[seat])
	var label lang.Text = lang.Term(aircraft.Name)
	if len(p.pilots) > 1 {
		label = lang.PilotsAircraft.With(lang.Int(seat+1), label)
	}
	// Under the shields come three rows, each a label beside a gauge.
	const top, gaugeShare = 82, .58
	row := func(r gfx.Rect, i int) gfx.Rect {
		height := (r.H - top + 8) / 3
		return gfx.R(r.X, r.Y+top+height*float64(i), r.W, height)
	}
	gauge := func(r gfx.Rect, i int, height float64) gfx.Rect {
		return gfx.Around(row(r, i).At(1-gaugeShare/2, .5), r.W*gaugeShare, height)
	}
	return view.Card{
		Label:  label,
		Height: 270,
		Fixed: func(c gfx.Canvas, r gfx.Rect) {
			for i, label := range []lang.Text{lang.Bombs, lang.Loop, lang.Power} {
				c.Fill(gfx.R(r.X, row(r, i).Y, r.W, 1), ui.Slate)
				c.Text(label, row(r, i).At(0, .5), ui.Label().Within(r.W*(1-gaugeShare)-6))
			}
		},
		Live: func(c gfx.Canvas, r gfx.Rect) {
			hero := &p.game.Heroes.Items[seat]
			p.pilots[seat].armour.draw(c, gfx.R(r.X, r.Y, r.W, 52))
			if due, ok := p.game.NextRepair(); ok {
				c.Text(lang.RepairAt.With(ui.Number(due)), gfx.V(r.Right(), r.Y+66), ui.Body(17).In(ui.Mist).Aligned(gfx.Right).Within(r.W))
			}
			p.drawBombs(c, gauge(r, 0, 38), hero)
			p.drawCharge(c, gauge(r, 1, 24), hero)
			if hero.Charge == shooter.FullCharge {
				c.Text(lang.Ready, gauge(r, 1, 24).Centre(), gfx.Font{Size: 17, Capitals: true, Color: ui.Night, Align: gfx.Centre})
			}
			view.DrawPips(c, gauge(r, 2, 18), hero.Power, shooter.MaxPower)
		},
	}
}

func (p *campaignPicture) drawBombs(c gfx.Canvas, r gfx.Rect, hero *shooter.Hero) {
	for i, slot := range ui.Row(r, p.game.Rules.MaxBombs, 0) {
		pose := gfx.Pose{Scale: r.H / 50}
		if i >= hero.Bombs {
			pose.Tint = 0x8090b026
		}
		c.Draw(p.bomb, slot.Centre(), pose)
	}
}

func (p *campaignPicture) drawCharge(c gfx.Canvas, r gfx.Rect, hero *shooter.Hero) {
	top, bottom := ui.Mist, ui.Steel
	if hero.Charge == shooter.FullCharge {
		top, bottom = gfx.Color(0x9fe8ffff).Mix(gfx.White, .5+.5*math.Sin(float64(p.clock)/14)), 0x2f9fd0ff
	}
	ui.Bar(c, r, float64(hero.Charge)/shooter.FullCharge, top, bottom)
}

// Badge stacks the players' gauges from the top right, and puts the chain and the pot beside them.
func (p *campaignPicture) Badge(c gfx.Canvas, right gfx.Vec) {
	const width = 160
	for seat := range p.pilots {
		hero, x := &p.game.Heroes.Items[seat], right.X-float64(len(p.pilots)-seat)*(width+14)+14
		p.pilots[seat].armour.draw(c, gfx.R(x, right.Y-32, width, 34))
		p.drawBombs(c, gfx.R(x, right.Y+6, 84, 28), hero)
		p.drawCharge(c, gfx.R(x+92, right.Y+8, width-94, 8), hero)
		view.DrawPips(c, gfx.R(x+92, right.Y+22, width-92, 9), hero.Power, shooter.MaxPower)
	}
	at := right.Plus(-float64(len(p.pilots))*(width+14)-4, -18)
	c.Text(ui.Figures("%d ×%d", p.game.Chain, p.game.Multiplier()), at, ui.Edged(ui.Strong(26).In(ui.Gold)).Aligned(gfx.Right))
	ui.Bar(c, gfx.R(at.X-96, at.Y+17, 96, 5), float64(p.game.ChainLeft)/float64(p.game.Rules.ChainTicks), ui.Cream, ui.Gold)
	if p.game.Rules.Greedy() && !p.game.Rules.TimeAttack {
		c.Text(lang.PotOf.With(ui.Number(p.game.Stake)), at.Plus(0, 42), ui.Edged(ui.Strong(24).In(ui.Cream)).Aligned(gfx.Right).Within(170))
	}
}

func (p *campaignPicture) Scored() bool { return p.game.Rules.Mission == nil }
