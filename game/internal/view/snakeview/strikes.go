package snakeview

import (
	"math"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view/scenery"
	"eaglesnake/internal/snake"
)

const danger gfx.Color = 0xff3a28ff

// areaOnCourt returns where an area's cells are on the field.
func areaOnCourt(court gfx.Rect, a snake.Area) gfx.Rect {
	corner := onCourt(court, a.Min).Plus(-scenery.Cell/2, -scenery.Cell/2)
	return gfx.R(corner.X, corner.Y, float64(a.Max.X-a.Min.X+1)*scenery.Cell, float64(a.Max.Y-a.Min.Y+1)*scenery.Cell)
}

// drawWarnings marks every cell that a strike is coming to, in one way for all of them: a square that is full when it lands.
func (p *picture) drawWarnings(c gfx.Canvas, moment float64) {
	game := p.game
	if len(game.Strikes) == 0 || game.Status().Over() {
		return
	}
	due := make([]float64, game.Rules.Cells()) // by cell: how near its strike is, from just above 0 to 1
	for _, strike := range game.Strikes {
		if strike.Kind == snake.Bulk || game.Beat >= strike.Ends || game.Beat >= strike.Lands && (strike.Kind == snake.Crawl || strike.Kind == snake.Slam) {
			continue
		}
		near := gfx.Clamp(1-(float64(strike.Lands)-moment)/float64(min(strike.Lands-strike.Marked, 16)), .01, 1)
		for cell := range strike.Cells() {
			if !game.Blocked(cell) {
				due[game.Rules.Index(cell)] = max(due[game.Rules.Index(cell)], near)
			}
		}
	}
	for i, near := range due {
		if near == 0 {
			continue
		}
		cell := game.Rules.CellAt(i)
		at := p.at(cell)
		c.Fill(gfx.Around(at, scenery.Cell, scenery.Cell), 0x60080060)
		c.Fill(gfx.Around(at, 6+(scenery.Cell-8)*near, 6+(scenery.Cell-8)*near), danger.Mix(0xffb050ff, gfx.Ramp(near, .8, 1)).Alpha(.4+.3*near))
		for _, d := range snake.Directions() {
			if next := cell.Next(d); !game.Rules.Contains(next) || due[game.Rules.Index(next)] == 0 {
				out := headingVector(d)
				c.Fill(gfx.Around(at.Add(out.Mul(scenery.Cell/2-1.5)), scenery.Cell-37*math.Abs(out.X), scenery.Cell-37*math.Abs(out.Y)), 0xffd8a0e0)
			}
		}
	}
}

// drawStrikes draws what is falling or lashing out, over the snakes.
func (p *picture) drawStrikes(c gfx.Canvas, moment float64) {
	for _, strike := range p.game.Strikes {
		area, since := areaOnCourt(p.court, strike.Area), moment-float64(strike.Lands)
		switch {
		case strike.Kind == snake.Shower && since > -3 && since < 0:
			p.drawFalling(c, area.Centre(), -since/3)
		case strike.Kind == snake.Lash && since > -.6 && moment < float64(strike.Ends):
			p.drawLash(c, area, gfx.Ramp(since, -.6, 0)*gfx.Ramp(moment, float64(strike.Ends), float64(strike.Ends)-.8))
		}
	}
}

// drawFalling draws what a boss throws, at a height from 1 down to 0.
func (p *picture) drawFalling(c gfx.Canvas, at gfx.Vec, height float64) {
	c, at = c.Fade(gfx.Ramp(height, 1, .7)), at.Plus(0, -220*height*height)
	switch task := p.game.Rules.Task; task {
	case snake.Boar:
		c.Draw(p.pieces.boulders[0], at, gfx.Pose{Scale: 1.7 + height, Turn: 3 * height})
	case snake.Eagle:
		c.Draw(p.art.Sprite("bomb"), at, gfx.Pose{Scale: 1 + height, Turn: math.Pi})
	default:
		color := foeOf(task).spray
		c.Polygon(gfx.Circle(at, 32), color.Alpha(.25), color.Alpha(.6))
		c.Outline(gfx.Circle(at, 32), 3, color.Mix(gfx.White, .6))
		c.Line(gfx.Arc(at, 22, 3.4, 4.5), 4, gfx.White.Alpha(.8))
	}
}

// drawLash draws a tongue, or a stream of shells, that is so far out along an area.
func (p *picture) drawLash(c gfx.Canvas, area gfx.Rect, out float64) {
	root := p.at(p.game.Boss.At)
	way := area.Centre().Sub(root).Unit()
	root, tip := root.Add(way.Mul(45)), area.Centre().Add(way.Mul(max(area.W, area.H)/2-16))
	tip = root.Lerp(tip, out)
	if p.game.Rules.Task == snake.Toad {
		c.Line([]gfx.Vec{root, tip}, 22, 0x601020ff)
		c.Line([]gfx.Vec{root, tip}, 16, 0xf06880ff)
		c.Line([]gfx.Vec{root, tip}, 4, 0xffb0c0c0)
		c.Polygon(gfx.Circle(tip, 18), 0xff90a4ff, 0xd04060ff)
		c.Outline(gfx.Circle(tip, 18), 3, 0x601020ff)
		return
	}
	for along := float64(p.clock*17%50) + 10; along < tip.Sub(root).Len(); along += 50 {
		shell := root.Add(way.Mul(along))
		c.Draw(p.glow[0], shell, gfx.Pose{Scale: 1.2, Tint: 0xff9030c0, Light: true})
		c.Line([]gfx.Vec{shell.Sub(way.Mul(14)), shell.Add(way.Mul(14))}, 7, ui.Cream)
	}
}
