package scenery

import (
	"math"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/internal/snake"
)

// drawFlood keeps its foam on the flooded side of the line, so that a dry cell looks dry.
func (s *site) drawFlood(c gfx.Canvas, rings, t float64) {
	depth := min(rings*Cell, s.court.W/2, s.court.H/2)
	dry, all := s.court.Inset(depth), s.field
	c = c.Fade(min(1, rings*3))
	for _, band := range []gfx.Rect{
		gfx.R(all.X, all.Y, all.W, dry.Y-all.Y), gfx.R(all.X, dry.Bottom(), all.W, all.Bottom()-dry.Bottom()),
		gfx.R(all.X, dry.Y, dry.X-all.X, dry.H), gfx.R(dry.Right(), dry.Y, all.Right()-dry.Right(), dry.H),
	} {
		c.Fill(band, s.shallows.Mix(s.deeps, .7).Alpha(.8))
	}
	glint := s.shallows.Mix(gfx.White, .6)
	for y := range s.level.Height {
		for x := y % 2; x < s.level.Width; x += 2 {
			cell := snake.Cell{X: x, Y: y}
			if under := gfx.Ramp(depth/Cell-float64(s.level.Ring(cell)), .8, 1.3); under > 0 {
				d := diceAt(cell, "flood")
				phase := t*1.4 + d.angle()
				c.Draw(d.pick(s.ripples), centre(cell).Add(d.jitter(9)).Plus(7*math.Cos(phase), 0), gfx.Pose{
					Scale: d.between(.8, 1.2), Tint: glint.Alpha(under * (.4 + .3*math.Sin(phase))), Light: true,
				})
			}
		}
	}
	if dry.W > 0 && dry.H > 0 {
		c.Halo(corners(dry), min(56, depth+verge), s.shallows.Mix(gfx.White, .4).Alpha(.85))
		drawFoam(c, dry, t)
	}
}

func drawFoam(c gfx.Canvas, dry gfx.Rect, t float64) {
	for wave, width := range []float64{5, 2.2, 1.4} {
		out := float64(wave)
		var crest []gfx.Vec
		for at, ahead := range pace(corners(dry.Inset(-3-8*out)), 8) {
			along := at.X + at.Y
			lap := math.Sin(along*.13+t*3+out*2) + math.Sin(along*.057-t*2+out)
			crest = append(crest, at.Add(ahead.Normal().Mul(lap*(.9+.7*out))))
		}
		c.Outline(crest, width, gfx.White.Alpha(.95-.33*out))
	}
}
