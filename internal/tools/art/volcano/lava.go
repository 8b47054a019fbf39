package volcano

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// crust is the floor of the crater: plates of cooled lava, with fire between them.
type crust struct {
	plates, shards     mosaic
	bend, stain, grain paint.Noise
}

func newCrust() crust {
	return crust{
		mosaic{paint.NewNoise("plates"), 125, craterLoop, .95}, mosaic{paint.NewNoise("shards"), 40, craterLoop, .95},
		landNoise("bend"), landNoise("stain"), landNoise("grain"),
	}
}

// at returns the crust's colour, height and heat. It is coolest in the middle of the field.
func (k crust) at(p paint.Vec) (c paint.Colour, height, heat float64) {
	q := k.bend.Warp(p, 60, 3, 30)
	plate, shard := k.plates.at(q), k.shards.at(q)
	side := paint.Smoothstep(90, 290, math.Abs(p.X-ground.FieldWidth/2)+130*k.stain.Fractal(p, 200, 2))
	gap := max(.5, 1.2+2.2*side+1.5*k.bend.At(p, 70))
	broken := paint.Smoothstep(.1, .75, .05+.6*side+.7*k.stain.At(p, 110))

	off := q.Sub(plate.centre)
	source := paint.Heading(360 * plate.dice.Roll(0, 1)).Mul(55)
	ropes := math.Sin(off.Sub(source).Len()*.65+3*k.grain.At(p, 24)) * paint.Smoothstep(-.1, .5, k.grain.At(p, 75)) * (1 - broken)
	height = 4*paint.Smoothstep(0, 7, plate.inside-gap) + .09*off.Dot(source)/55 + .45*ropes + 2.6*k.grain.Ridged(p, 34, 2)
	height += broken * (.9*paint.Smoothstep(0, 3.5, shard.inside) + 1.2*shard.dice.Roll(0, 0))

	tone := .62 + .2*plate.dice.Roll(0, 0) + .4*k.stain.Fractal(p, 90, 4) - .5*side + .14*broken*(shard.dice.Roll(0, 1)-.5)
	c = paint.Ramp(tone, 0x403634, 0x685c58, 0x908680, 0xb8aca0)
	sulphur := paint.Smoothstep(.15, .6, k.stain.Variant(1).At(p, 130)+.7*k.grain.Fractal(p, 12, 3)-plate.inside/45)
	c = c.Mix(paint.Hex(0xccac68), .7*sulphur)
	c = c.Mul(1 - .5*paint.Smoothstep(5, -.5, plate.inside-gap) - .16*broken*paint.Smoothstep(1.8, 0, shard.inside))

	heat = paint.Smoothstep(gap+2, -.5, plate.inside) * paint.Lerp(.3+.25*k.stain.At(p, 150), .74, side)
	return c, height, max(heat, .38*side*broken*paint.Smoothstep(2.4, 0, shard.inside))
}

// A stream is lava that winds along one side of the field.
type stream struct {
	course       paint.Noise
	x, halfWidth float64
	toe          float64 // where it ends on the slope below the crater
}

// at returns how far p lies inside the stream, and how far right of its middle.
func (s stream) at(p paint.Vec) (inside, across float64) {
	along, inCrater := paint.V(0, p.Y), paint.Smoothstep(10350, 10900, p.Y)
	edge := paint.Lerp(ground.FieldWidth/2, s.x, 1.1)
	across = p.X - paint.Lerp(edge, s.x, inCrater) - paint.Lerp(30, 62, inCrater)*s.course.At(along, 250)
	width := s.halfWidth * (1 + .75*s.course.Variant(1).At(along, 200)) * paint.Lerp(.55, 1, inCrater)
	return width - math.Abs(across) - 50*paint.Smoothstep(s.toe+260, s.toe-200, p.Y), across
}

// pourLava cuts the streams into the ground, between banks of clinker.
func (cv *canvas) pourLava() {
	const bank = 26
	streams := [...]stream{
		{landNoise("west"), 72, 42, 9650}, {landNoise("west branch"), 55, 17, 10400},
		{landNoise("east"), 730, 42, 9850}, {landNoise("east branch"), 745, 17, 10300},
	}
	rafts, eddies := mosaic{paint.NewNoise("rafts"), 20, craterLoop, .95}, landNoise("eddies")
	for i, p := range cv.All() {
		if p.Y < 9400 || math.Abs(p.X-ground.FieldWidth/2) < 150 {
			continue
		}
		q := eddies.Warp(p, 55, 3, 26)
		inside, across := math.Inf(-1), 0.0
		for _, s := range streams {
			if d, a := s.at(q); d > inside {
				inside, across = d, a
			}
		}
		if inside = min(inside, cv.room.Cells[i]-16); inside < -bank {
			continue
		}
		clinker := eddies.Billow(p, 11, 2)
		banked := paint.Smoothstep(-bank*.8, -bank*.45, inside+22*(clinker-.25))
		cv.tint(i, paint.Ramp(2*clinker, 0x30282c, 0x584848), .9*banked)
		molten := paint.Smoothstep(-1.5, 1.5, inside)
		cv.height.Cells[i] += banked*(1-molten)*(2+4*clinker) - 2*molten

		raft := rafts.at(q)
		heat := .5 + .34*paint.Smoothstep(0, 36, inside) + .42*eddies.Fractal(paint.V(across*7, q.Y), 50, 3) + .1*eddies.At(p, 120)
		skin := paint.Smoothstep(34, 0, inside+38*eddies.At(p, 64)) + .2*raft.dice.Roll(0, 0)
		heat *= 1 - .8*paint.Smoothstep(.15, .8, skin)*paint.Smoothstep(-1.5, 5, raft.inside-5*(1-min(skin, 1)))
		cv.heat.Cells[i] = paint.Lerp(cv.heat.Cells[i], heat, molten)
		cv.woods.Cells[i] = 0
	}
}

// fire is the colour of lava. It stays clear of the reds that bullets wear.
func fire(heat float64) paint.Colour {
	return paint.Ramp(heat, 0x382420, 0x74341c, 0xcc5c18, 0xf48c20, 0xffc040, 0xffec98)
}
