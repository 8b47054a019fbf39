package sunrise

import (
	"math"

	"eaglesnake/internal/tools/art/paint"
)

// land is what lies under the cloud or stands through it.
type land struct {
	layout
	rock, shore, ripple paint.Noise
}

func newLand(l layout) land {
	return land{l, paint.NewNoise("rock"), paint.NewNoise("shore"), fineNoise("ripple")}
}

// mountain returns the height of the peaks at p.
func (l land) mountain(p paint.Vec) float64 {
	height := float64(seaLevel)
	for _, m := range l.peaks {
		if off := p.Sub(paint.V(m.x, m.y)); off.Dot(off) < 3*m.radius*m.radius {
			out := off.Len() * (1 + .3*l.rock.Fractal(p, 130, 2))
			height = max(height, m.height-(m.height+130)*out/m.radius+l.spurs(m, p))
		}
	}
	return height
}

// spurs returns the relief of the ridges and gullies that run down from a summit.
func (l land) spurs(m peak, p paint.Vec) float64 {
	const ridges = 5
	off := l.rock.Warp(p, 90, 2, 28).Sub(paint.V(m.x, m.y))
	turn := math.Atan2(off.Y, off.X) + m.y
	turn += .3 * math.Sin(2*turn)
	crest := func(count float64) float64 { return .55 - math.Abs(math.Sin(turn*count/2)) }
	return min(off.Len(), 150)*(.34*crest(ridges)+.05*crest(3*ridges-2)) + 24*(l.shore.Ridged(p, 80, 4)-.55)
}

// alpine returns the colour of a mountainside: snow, except where it is steep.
func (l land) alpine(p paint.Vec, sun float64) paint.Colour {
	height := l.mountain(p)
	slope := paint.V(l.mountain(p.Add(paint.V(1, 0)))-height, l.mountain(p.Add(paint.V(0, -1)))-height)
	lit := paint.Sunlight(slope) * (.35 + .65*sun)
	snow := paint.Smoothstep(1.9, 1.55, slope.Len()+.6*l.rock.Fractal(p, 16, 3)+.3*paint.Smoothstep(60, -40, height))
	rock := paint.Ramp(lit, 0x6474a8, 0x8c8cac, 0xc0a494)
	return rock.Mix(paint.Ramp(lit, 0x7888c4, 0xacb4dc, 0xf4dcc8, 0xfff8ec), snow)
}

// coast is positive on land and negative at sea.
func (l land) coast(p paint.Vec) float64 {
	inland := -200.0
	for _, i := range l.islands {
		if math.Abs(p.Y-i.y) < i.radius+200 {
			inland = max(inland, i.radius-p.Sub(paint.V(i.x, i.y)).Len())
		}
	}
	return inland + 75*l.shore.Fractal(p, 70, 6)
}

// lowland returns the colour of the sea and its coasts, through miles of haze.
func (l land) lowland(p paint.Vec) paint.Colour {
	inland := l.coast(p)
	waves := l.ripple.Fractal(paint.V(p.X*.4, p.Y+.3*p.X), 6, 2)
	c := paint.Ramp(.5+.3*waves+.6*l.shore.Fractal(p, 160, 2), 0x4c7cb8, 0x6c9ccc)
	c = c.Mix(paint.Hex(0x80c0d4), .7*paint.Smoothstep(-30, 4, inland))
	if inland < -3 {
		return c
	}
	relief := l.rock.Ridged(p.Add(paint.V(1, -1)), 42, 4) - l.rock.Ridged(p, 42, 4)
	hills := paint.Ramp(.5+6*relief*paint.Smoothstep(0, 16, inland), 0x547c9c, 0x70989c, 0xb0bca4)
	c = c.Mix(paint.Hex(0xd8e4ec), .7*paint.Smoothstep(-3, 0, inland))
	return c.Mix(hills, paint.Smoothstep(0, 1.6, inland))
}
