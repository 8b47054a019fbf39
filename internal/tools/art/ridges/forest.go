package ridges

import (
	"math"
	"slices"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// A tree is a crown that stands on the ground at a height of foot.
type tree struct {
	at           paint.Vec
	foot, radius float64
	colour       paint.Colour
	pine         bool
	twist        float64 // turns its boughs, in radians
	frost        float64 // 0..1: how much snow it carries
}

// plantTrees grows maples, oaks and pines, and only pines as the air grows colder.
func (cv *canvas) plantTrees() {
	g, stands := jitteredGrid{cv.noise.Variant(10), 88}, cv.noise.Variant(11)
	elevation := slices.Clone(cv.height.Cells)
	left, top := g.square(cv.Point(0, 0))
	right, bottom := g.square(cv.Point(cv.W, cv.H))
	for row := top; row <= bottom; row++ {
		for col := left; col <= right; col++ {
			p := g.site(col, row)
			i := cv.Index(p)
			cold, rock := cv.cold.Cells[i], cv.rock.Cells[i]
			grove := paint.Smoothstep(-.25, .2, stands.At(p, 80)) * paint.Smoothstep(6, 24, elevation[i]-8*cold)
			density := paint.Lerp(1, .7*grove, paint.Smoothstep(.3, .8, cold)) *
				paint.Lerp(1, .015+.3*paint.Smoothstep(.25, .6, stands.At(p, 45)), paint.Smoothstep(.2, .8, rock))
			if cv.cleared.Cells[i] > .1 || g.roll(col, row, 2) > density {
				continue
			}
			kind := .5 + 1.1*stands.Fractal(p.Add(paint.V(3*elevation[i], 0)), 210, 2) + .24*(g.roll(col, row, 3)-.5)
			t := tree{at: p, foot: elevation[i], radius: 7.5 + 4*g.roll(col, row, 4), twist: 7 * g.roll(col, row, 5)}
			t.colour = paint.Ramp((kind-.34)/.5, 0x3c5034, 0x5e6036, 0x76683a, 0x6c5030, 0x68422c, 0x583828)
			t.pine = kind < .36+3.2*cold*cold+.8*rock
			if t.pine {
				t.colour = paint.Ramp(g.roll(col, row, 6), 0x26443a, 0x3c5a40)
				t.frost = paint.Smoothstep(.55, 1, cold)
			}
			cv.growTree(t)
		}
	}
}

func (cv *canvas) growTree(t tree) {
	for i, d := range cv.offsets(t.at, t.radius) {
		boughs := math.Cos(7*math.Atan2(d.Y, d.X) + t.twist)
		out := d.Len() / t.radius
		c, top := t.colour, t.foot
		if t.pine {
			out /= .8 + .15*boughs
			top += 3 + (1+.9*t.frost)*t.radius*(1-out)
			c = c.Mix(snow(), .8*t.frost*paint.Smoothstep(-.1, .8, .35*boughs+1-out))
		} else {
			out /= .94 + .06*boughs
			top += 3 + .7*t.radius*math.Sqrt(max(0, 1-out*out)) + 1.2*cv.noise.At(t.at.Add(d), 4)
		}
		if out < 1.1 && top > cv.height.Cells[i] {
			share := ground.Coverage((1 - out) * t.radius)
			cv.albedo[i] = cv.albedo[i].Mix(c, share)
			cv.height.Cells[i] = paint.Lerp(cv.height.Cells[i], top, share)
		}
	}
}
