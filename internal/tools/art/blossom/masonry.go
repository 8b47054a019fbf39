package blossom

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// granite is the colour of stone, from 0 for the coolest to 1 for the warmest.
func granite(tone float64) paint.Colour { return paint.Ramp(tone, 0xa4a8a8, 0xb8b8b0, 0xccc6b8) }

// ashlar is the colour at q of blocks laid in courses along X. Their length must
// divide a tile's, if they cross a hold's seam.
func ashlar(q paint.Vec, length, width float64) paint.Colour {
	row, v := paint.FloorFract(q.Y / width)
	col, u := paint.FloorFract(q.X/length + .5*float64(row))
	joint := paint.Smoothstep(.9, .1, min(length*min(u, 1-u), width*min(v, 1-v)))
	tone := paint.Noise{}.Roll(paint.Wrap(col, int(ground.TileLength/length)), row)
	return granite(.2 + .7*tone).Mul(1 - .17*joint)
}

// weathered stains stone at p with damp and moss.
func weathered(c paint.Colour, p paint.Vec) paint.Colour {
	return c.Mix(paint.Hex(0x84907c), .4*paint.Smoothstep(0, .5, noise("moss").Fractal(p, 36, 3)))
}

// A pad is a bare disc of flagstones for a gun to stand on.
type pad struct{ x, y float64 }

const padRadius = 42

func (d pad) disc() paint.Box { return paint.Disc(ground.FromLayout(d.x, d.y), padRadius) }

// build lays the pad on the ground or, within the fortress, on a round tower.
func (d pad) build(cv *canvas) {
	disc, level := d.disc(), landLevel+2.0
	if d.y > outerWeir {
		level = towerLevel
		cv.raiseTower(disc.Inset(-batter - parapet))
	}
	for i, at := range cv.Within(disc, 7) {
		if level < towerLevel {
			cv.lay(i, earth(), landLevel, paint.Smoothstep(-7, -3, at.Inside), noCrown)
		}
		off := at.Sub(disc.Centre)
		ring := math.Ceil(off.Len() / 14)
		stone := ashlar(paint.V(math.Atan2(off.Y, off.X)/math.Pi*ring*60, off.Len()), 20, 14)
		stone = weathered(stone, at.Vec).Mul(.96 - .2*ground.Coverage(1-at.Inside))
		cv.lay(i, stone, level, ground.Coverage(at.Inside), noCrown)
	}
}

// A yard is bare, beaten earth within a kerb, for a building that the game stands there.
type yard struct{ x, y float64 }

func (y yard) box() paint.Box { return plot(y.x, y.y, 130, 110, 0) }

func (y yard) build(cv *canvas) {
	const kerb = 4
	dust := noise("dust")
	for i, at := range cv.Within(y.box().Rounded(4), kerb+1) {
		cv.lay(i, granite(.6+dust.At(at.Vec, 8)), landLevel+2, ground.Coverage(at.Inside+kerb), noCrown)
		c := earth().Mul(.98 + .08*dust.Fractal(at.Vec, 22, 4))
		c = c.Mix(paint.Hex(0x98b068), .6*paint.Smoothstep(9, -6, at.Inside+26*dust.Fractal(at.Vec, 18, 3)))
		cv.lay(i, c, landLevel, ground.Coverage(at.Inside), noCrown)
	}
}
