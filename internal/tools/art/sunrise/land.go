package sunrise

import (
	"math"

	"eaglesnake/internal/tools/art/paint"
)

const lakeLevel = 20

// land is what lies under the cloud or stands through it.
type land struct {
	layout
	rock, shore, ripple paint.Noise
}

func newLand(l layout) land {
	return land{l, paint.NewNoise("rock"), paint.NewNoise("shore"), fineNoise("ripple")}
}

// mountain returns the height of the peaks at p, and whether p is on a lake.
func (l land) mountain(p paint.Vec) (height float64, lake bool) {
	height = seaLevel
	for _, m := range l.peaks {
		off := p.Sub(paint.V(m.x, m.y))
		if off.Dot(off) > 2*m.radius*m.radius {
			continue
		}
		out := off.Len() * (1 + .3*l.rock.Fractal(p, 130, 2))
		spurs := l.spurs(m, p)
		h := m.height - (m.height+130)*out/m.radius + spurs
		if m.crater > 0 && out < 2*m.crater {
			h = min(h, lakeLevel+1.4*(out-.88*m.crater)-.7*spurs)
			if h < lakeLevel && out < m.crater {
				return lakeLevel, true
			}
		}
		height = max(height, h)
	}
	return height, false
}

// spurs returns the relief of the ridges and gullies that run down from a summit.
func (l land) spurs(m peak, p paint.Vec) float64 {
	const ridges = 5
	off := l.rock.Warp(p, 90, 3, 28).Sub(paint.V(m.x, m.y))
	turn := math.Atan2(off.Y, off.X) + m.y
	turn += .3 * math.Sin(2*turn)
	crest := func(count float64) float64 { return .55 - math.Abs(math.Sin(turn*count/2)) }
	return min(off.Len(), 150)*(.34*crest(ridges)+.1*crest(3*ridges-2)) + 12*(l.shore.Ridged(p, 52, 4)-.55)
}

// alpine returns the colour of a mountainside: snow, except where it is steep.
func (l land) alpine(p, slope paint.Vec, height, sun float64) paint.Colour {
	lit := sun * paint.Smoothstep(.15, 1.05, lowSun(slope))
	snow := paint.Smoothstep(1.9, 1.55, slope.Len()+.8*l.rock.Fractal(p, 12, 3)+.6*paint.Smoothstep(30, -70, height))
	open := .06 + .3*lowSun(slope)
	rock := paint.Ramp(.8*lit+open, 0x16243c, 0x30394c, 0x62564a)
	return rock.Mix(paint.Ramp(.8*lit+open, 0x28466c, 0x527090, 0xa89c84, 0xdcbe8c), snow)
}

// lake returns the colour of a crater's water.
func (l land) lake(p paint.Vec, sun float64) paint.Colour {
	ripples := l.ripple.Fractal(paint.V(p.X*.35, p.Y), 5, 2)
	return paint.Ramp(.2+.5*sun+.16*ripples+.4*l.shore.Fractal(p, 70, 3), 0x08213f, 0x103c5e, 0x245e78)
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
func (l land) lowland(p paint.Vec, dawn float64) paint.Colour {
	inland := l.coast(p)
	waves := l.ripple.Fractal(paint.V(p.X*.4, p.Y+.3*p.X), 5, 2)
	c := paint.Ramp(.25+.3*dawn+.25*waves+.5*l.shore.Fractal(p, 160, 2), 0x06142b, 0x0e3050)
	c = c.Mix(paint.Hex(0x17506a), .7*paint.Smoothstep(-30, 4, inland))
	if inland < -3 {
		return c
	}
	relief := l.rock.Ridged(p.Add(paint.V(1, -1)), 42, 4) - l.rock.Ridged(p, 42, 4)
	hills := paint.Ramp(.35+.15*dawn+6*relief*paint.Smoothstep(0, 16, inland), 0x0c2030, 0x1a3a40, 0x46594c)
	c = c.Mix(paint.Hex(0x527a8c), .6*paint.Smoothstep(-3, 0, inland))
	return c.Mix(hills, paint.Smoothstep(0, 1.6, inland))
}
