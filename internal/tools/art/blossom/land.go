package blossom

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

func earth() paint.Colour { return paint.Hex(0xd2c29c) }

// layLand covers the land with sand and young grass, and runs a path along each bank.
func (cv *canvas) layLand() {
	meadow, dunes, tufts := noise("meadow"), noise("dunes"), noise("tufts")
	for i, p := range cv.All() {
		shore := cv.shore.Cells[i]
		if shore < -1 {
			continue
		}
		patch, tuft := meadow.Fractal(p, 90, 4), tufts.Fractal(p, 9, 2)
		sand := paint.Ramp(shore/9+.5*patch, 0xb4b894, 0xd8ceac, 0xe8dec0)
		sand = sand.Mul(1 + .05*dunes.Fractal(paint.V(p.X*.4, p.Y+.5*p.X), 9, 2))
		grass := paint.Ramp(.36+.8*patch+.2*paint.Smoothstep(0, .05, patch+.3*tuft), 0x64a05c, 0x84b464, 0xacc87c)
		swell := dunes.Fractal(p.Add(paint.V(1, 1)), 90, 3) - dunes.Fractal(p, 90, 3)
		grass = sunlit(grass, paint.V(swell, swell).Mul(6))
		verge := cv.turf.Cells[i] - 6 - 16*patch + 6*tuft
		grass = grass.Mul(paint.Lerp(.84, 1, paint.Smoothstep(0, 12, verge)))
		grassy := paint.Smoothstep(-1.2, 1.2, verge)
		cv.lay(i, sand.Mix(grass, grassy), landLevel*grassy, ground.Coverage(shore), unclaimed)
	}
	for _, bank := range []course{leftBank(), rightBank()} {
		for i, at := range cv.beside(bank) {
			if off := math.Abs(at.Y - pathSetback); off < 10 && -at.X < outerWeir && cv.turf.Cells[i] > 8 {
				share := paint.Smoothstep(6.5, 4, off+3*tufts.At(cv.PointOf(i), 14))
				cv.lay(i, earth(), landLevel, share, noTrunk)
			}
		}
	}
}

// pathSetback is how far the riverside paths lie from the water.
const pathSetback = 50

// A field is a patchwork of barley, rape and ploughed strips.
type field struct{ paint.Box }

func (f field) build(cv *canvas) {
	sway := noise("sway")
	for _, strip := range f.Subdivide(80, 44) {
		dice := diceAt(strip.Centre)
		crops := [...]uint32{0x68a060, 0x80b060, 0x9cc070, 0xbcc878, 0x70a870, 0xb4a880}
		crop := paint.Hex(crops[int(dice.Roll(0, 0)*float64(len(crops)))])
		for i, at := range cv.Within(strip, 12) {
			p := sway.Warp(at.Vec, 120, 1, 20)
			inside := strip.Rounded(4).Inside(p)
			c := crop.Mul(1 + .06*math.Sin(strip.Local(p).Y*1.05) + .1*sway.Fractal(p, 30, 2))
			c = paint.Hex(0xb4c484).Mix(c.Mul(paint.Lerp(.86, 1, paint.Smoothstep(1, 5, inside))), ground.Coverage(inside-1.4))
			if cv.claims[i] == unclaimed || inside > 0 {
				cv.lay(i, c, landLevel, ground.Coverage(inside+1)*ground.Coverage(cv.turf.Cells[i]-16), noTrunk)
			}
		}
	}
}
