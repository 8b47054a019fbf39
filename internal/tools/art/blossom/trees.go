package blossom

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// A species is a kind of tree or bush.
type species uint8

const (
	cherry species = iota
	whiteCherry
	zelkova
	willow
	pine
	forsythia
)

// leaves is the colour of a crown, from 0 in its depths to 1 in full sun. Blossom
// stays pale even in shade, since saturated pink belongs to the enemy's bullets.
func (s species) leaves(light float64) paint.Colour {
	switch s {
	case cherry:
		return paint.Ramp(light, 0xac8c9c, 0xd4acb8, 0xecccd2, 0xfae4e4, 0xfff6f2)
	case whiteCherry:
		return paint.Ramp(light, 0xa898a4, 0xd0bcc4, 0xecdcdc, 0xfceeee, 0xfffaf6)
	case willow:
		return paint.Ramp(light, 0x447c50, 0x6ca458, 0x98c468, 0xc4dc88)
	case pine:
		return paint.Ramp(light, 0x24544c, 0x306c54, 0x48885c, 0x74a86c)
	case forsythia:
		return paint.Ramp(light, 0x648848, 0x9cb050, 0xd0d068, 0xece890)
	default:
		return paint.Ramp(light, 0x346c4c, 0x4c9050, 0x78b45c, 0xb0d478)
	}
}

type tree struct {
	at      paint.Vec
	radius  float64
	species species
	dice    paint.Noise
}

// spiral returns the n-th of count points that fill the unit disc evenly, from its centre out.
func spiral(n, count int, dice paint.Noise) paint.Vec {
	const goldenAngle = 137.5
	turn := goldenAngle*float64(n) + 360*dice.Roll(0, 5) + 30*dice.Roll(n, 6)
	return paint.Heading(turn).Mul(math.Sqrt((float64(n)+.2)/float64(count)) * (.85 + .3*dice.Roll(n, 7)))
}

// growTree raises a dome of boughs, each of which is a heap of puffs.
func (cv *canvas) growTree(t tree) {
	const puffs = 8
	if t.species == willow {
		cv.growWillow(t)
		return
	}
	boughs, toSun := int(4+t.radius*t.radius/95), paint.V(-.7, -.7)
	spread := 2.8 + .17*t.radius
	for n := range boughs {
		out, dice := spiral(n, boughs, t.dice), t.dice.Variant(n)
		centre := t.at.Add(out.Mul(t.radius - 1.25*spread))
		lift := landLevel + 4 + t.radius*(.85-.36*out.Dot(out))
		cv.limb(t.at, centre, lift-5)
		for k := range puffs {
			off := spiral(k, puffs, dice)
			light := .6 + .14*(t.dice.Roll(0, 9)-.5) + .27*out.Dot(toSun) + .24*off.Dot(toSun) + .16*(1-out.Dot(out)-off.Dot(off))
			cv.puff(t.species, paint.Disc(centre.Add(off.Mul(spread)), spread*(.5+.3*dice.Roll(k, 8))), lift-3*off.Dot(off), light)
		}
	}
}

// limb draws the dark wood that shows between boughs.
func (cv *canvas) limb(from, to paint.Vec, height float64) {
	for i, at := range cv.Within(paint.BoxBetween(from, to, 2), 1) {
		if height > cv.height.Cells[i] {
			cv.lay(i, paint.Hex(0x74585c), height, ground.Coverage(at.Inside), unclaimed)
		}
	}
}

func (cv *canvas) puff(s species, disc paint.Box, lift, light float64) {
	fluff, bloom := noise("fluff"), 0.0
	if s == cherry || s == whiteCherry {
		bloom = 1
	}
	for i, at := range cv.Within(disc, 2) {
		rough, off := fluff.At(at.Vec, 3.2), at.Sub(disc.Centre)
		inside := at.Inside + 1.3*rough
		top := lift + .6*inside
		share := paint.Smoothstep(-.7, .7, inside) * paint.Smoothstep(-.8, .8, top-cv.height.Cells[i])
		cv.lay(i, s.leaves(light-.08*(off.X+off.Y)/disc.Radius+.1*rough), top, share, unclaimed)
		cv.bloom.Cells[i] = paint.Lerp(cv.bloom.Cells[i], bloom, share)
	}
}

// growWillow hangs a fountain of strands.
func (cv *canvas) growWillow(t tree) {
	strands := t.dice.Looping(0)
	for i, p := range cv.Around(t.at, 1.3*t.radius) {
		off := p.Sub(t.at)
		ray, out := off.Mul(1/(off.Len()+.5)), off.Len()/t.radius
		bough, strand := strands.At(ray.Mul(t.radius*.4).Add(off.Mul(.6)), 12), strands.At(ray.Mul(t.radius).Add(off.Mul(.2)), 3.6)
		inside := t.radius * (.92 + .16*bough + .14*strand - out)
		top := landLevel + t.radius*(1.05-.55*out*out+.1*bough*out)
		if top > cv.height.Cells[i] {
			light := .72 - .2*(ray.X+ray.Y)*out - .2*out*out + (.12*strand+.3*bough)*min(1, 1.4*out)
			cv.lay(i, willow.leaves(light), top, ground.Coverage(inside), unclaimed)
			cv.bloom.Cells[i] *= 1 - ground.Coverage(inside)
		}
	}
}
