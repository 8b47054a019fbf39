package snakeview

import (
	"math"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view"
	"eaglesnake/internal/sim"
)

func (p *picture) timeCard() view.Card {
	return view.ClockCard(lang.Time, func() int { return p.game.Status().Ticks })
}

func (p *picture) lengthCard() view.Card {
	return view.FigureCard(lang.Length, p.snakes[0].heads[calm], gfx.Pose{Scale: 1}, func() lang.Plain { return ui.Number(p.game.Status().Length) })
}

func (p *picture) goalCard(label lang.Text, have, want int) view.Card {
	return view.Card{Label: label, Height: 196, Live: func(c gfx.Canvas, r gfx.Rect) {
		p.drawGoal(c, r, have, want, ui.Number(have), lang.OutOf.With(ui.Number(want)))
	}}
}

// drawGoal draws a ring that closes, round a figure and a caption. A ghost's progress is a bead on it.
func (p *picture) drawGoal(c gfx.Canvas, r gfx.Rect, have, want int, figure, caption lang.Text) {
	middle, radius := r.Centre(), min(r.W, r.H)/2-8
	angle := func(n int) float64 { return (2*min(1, float64(n)/float64(want)) - .5) * math.Pi }
	c.Outline(gfx.Circle(middle, radius), 11, ui.Slate)
	if have > 0 {
		c.Line(gfx.Arc(middle, radius, angle(0), angle(have)), 11, ui.Gold.Mix(gfx.White, gfx.Ramp(float64(p.snakes[0].sinceBite), 14, 0)))
	}
	if p.ghost != nil {
		bead := gfx.Circle(middle.Add(gfx.Polar(radius, angle(p.ghost.game.Done()))), 9)
		c.Polygon(bead, 0xffffffff, 0x90c8ffff)
		c.Outline(bead, 2, ui.Night)
	}
	c.Text(figure, middle.Plus(0, -10), ui.Strong(46).Aligned(gfx.Centre).Within(1.4*radius))
	c.Text(caption, middle.Plus(0, 28), ui.Body(19).Aligned(gfx.Centre).Within(1.3*radius))
}

// raceCard shows the time, and how long is left for the stars still to be had.
func (p *picture) raceCard() view.Card {
	level, ticks := p.game.Rules.Level, p.game.Status().Ticks
	if level.ThreeStars == 0 && p.ghost == nil {
		return view.ClockCard(lang.Time, func() int { return ticks })
	}
	return view.Card{Label: lang.Time, Height: 168, Live: func(c gfx.Canvas, r gfx.Rect) {
		c.Text(ui.Clock(ticks), gfx.V(r.Right(), r.Y+(r.H-56)/2), ui.Strong(46).Aligned(gfx.Right).Within(r.W))
		if g := p.ghost; g != nil && g.gap != 0 {
			color := ui.Coral
			if g.gap < 0 {
				color = ui.Jade
			}
			c.Text(ui.Gap(g.gap), r.At(1, 0).Plus(0, -16), ui.Strong(23).In(color).Aligned(gfx.Right))
		}
		if level.ThreeStars == 0 {
			return
		}
		stars := level.Stars(ticks)
		for i := range 3 {
			ui.Star(c, r.At(0, 1).Plus(13+29*float64(i), -36), 13, i < stars)
		}
		if stars > 1 {
			until := [...]int{2: level.TwoStars, 3: level.ThreeStars}[stars] * sim.TicksPerSecond
			c.Text(ui.Clock(until), r.At(1, 1).Plus(0, -35), ui.Strong(22).In(ui.Gold).Aligned(gfx.Right))
			ui.Bar(c, gfx.R(r.X, r.Bottom()-13, r.W, 7), 1-float64(ticks)/float64(until), ui.Cream, ui.Gold)
		}
	}}
}

func (p *picture) chainCard() view.Card {
	return view.Card{Label: lang.Chain, Height: 128, Live: func(c gfx.Canvas, r gfx.Rect) {
		s, line := &p.game.Snakes[0], gfx.V(r.X, r.Y+(r.H-18)/2)
		color := ui.Steel
		if s.Chain > 0 {
			color = ui.Gold
		}
		c.Text(lang.Int(s.Chain), line, ui.Strong(46).In(color).Within(r.W/2))
		c.Text(ui.Figures("×%d", p.game.Rules.Multiplier(s)), line.Plus(r.W, 0), ui.Strong(38).Aligned(gfx.Right))
		ui.Bar(c, gfx.R(r.X, r.Bottom()-13, r.W, 7), (float64(s.ChainLeft)-stride(p.game, 0))/float64(p.game.Rules.ChainSteps()), ui.Cream, ui.Gold)
	}}
}

// standingsCard lists a match's snakes. Length matters, because the longer wins a clash.
func (p *picture) standingsCard() view.Card {
	game := p.game
	return view.Card{Label: lang.FirstTo.With(lang.Int(game.Rules.RoundsToWin)), Height: 70 + 105*float64(len(game.Snakes)), Live: func(c gfx.Canvas, r gfx.Rect) {
		height := min(r.H/float64(len(game.Snakes)), 180)
		zoom := gfx.Clamp(min(height/112, r.W/170), 1, 1.3)
		width := r.W / zoom
		for seat, k := range p.snakes {
			s, middle := &game.Snakes[seat], r.At(0, 0).Plus(0, height*(float64(seat)+.5))
			c.Fill(gfx.R(r.X, middle.Y-height/2, r.W, 1), ui.Slate)
			face, c := calm, c
			if !s.Alive() {
				face, c = dazed, c.Fade(.55)
			}
			c = c.Shift(middle).Zoom(zoom)
			c.Text(SeatName(game.Rules.Seats, game.Rules.Guests, seat), gfx.V(0, -38), ui.Strong(20).In(p.breed(seat).Color).Within(width))
			c.Draw(k.heads[face], gfx.V(26, 2), gfx.Pose{Scale: .78})
			c.Text(ui.Number(len(s.Body)), gfx.V(width, 0), ui.Strong(40).Aligned(gfx.Right))
			view.DrawPips(c, gfx.R(0, 30, width, 14), s.Wins, game.Rules.RoundsToWin)
		}
	}}
}
