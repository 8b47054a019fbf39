package southsea

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// Island is a rounded mass of land. Islands that touch run together.
type Island struct {
	Oval
	Peak  float64 // about the height of its hills
	Cliff float64 // 0 for beaches all round, 1 for cliffs
}

const (
	openSea = 230 // this far out, no coast has any effect
	fillet  = 12  // rounds the corner where two islands meet
)

// traceCoast fills the shore and cliff layers, and leaves in the height layer
// how tall the hills may grow.
func (cv *canvas) traceCoast() {
	drift, warp := make([]paint.Vec, cv.W*cv.H), cv.noise("drift")
	for i, p := range cv.world().All() {
		drift[i] = warp.Warp(p, 125, 3, 62).Sub(p)
	}
	weight := paint.NewGrid(cv.W, cv.H)
	for tile, at := range cv.nearbyTiles() {
		for _, island := range tile.Islands {
			inside := island.inside()
			for i, p := range at.Around(island.centre(), island.reach()+openSea+100) {
				w := math.Exp(inside(p.Add(drift[i])) / fillet)
				weight.Cells[i] += w
				cv.height.Cells[i] += w * island.Peak
				cv.cliff.Cells[i] += w * island.Cliff
			}
		}
	}
	coves, crags, rockiness := cv.noise("coves"), cv.noise("crags"), cv.noise("rockiness")
	for i, p := range cv.world().All() {
		w := weight.Cells[i] + math.Exp(-openSea/fillet)
		shore := math.Log(w) * fillet
		cliff := paint.Smoothstep(.35, .65, cv.cliff.Cells[i]/w+.7*rockiness.Fractal(p, 110, 2))
		shore += 24 * coves.Fractal(p, 62, 2)
		if near := cliff * paint.Smoothstep(70, 20, math.Abs(shore)); near > 0 {
			shore += near * 24 * (crags.Ridged(p, 30, 4) - .56)
		}
		cv.shore.Cells[i], cv.cliff.Cells[i] = shore, cliff
		cv.height.Cells[i] /= w
	}
}

// raiseLand gives the islands their hills, rock, sand and grass, and decides
// where woods may grow.
func (cv *canvas) raiseLand() {
	ridges, strata, meadows, grain := cv.noise("ridges"), cv.noise("strata"), cv.noise("meadows"), cv.noise("grain")
	for i, p := range cv.world().All() {
		shore, cliff, peak := cv.shore.Cells[i], cv.cliff.Cells[i], cv.height.Cells[i]
		cv.height.Cells[i] = 0
		if shore < -1 {
			continue
		}
		ridge := ridges.Ridged(ridges.Warp(p, 70, 2, 30), 135, 3)
		hill := paint.Smoothstep(0, 125, shore) * peak * (.2 + .62*ridge)
		crag := strata.Ridged(paint.V(p.X, p.Y+.5*p.X), 17, 4)
		patch := meadows.Fractal(p, 48, 4)
		bluff := cliff * paint.Smoothstep(21, 11, shore+26*patch)
		summit := paint.Smoothstep(.74, .82, ridge+.35*patch) * paint.Smoothstep(30, 46, hill)
		rock := max(bluff, summit)
		beach := (1 - cliff) * paint.Smoothstep(15, 10, shore+10*patch)

		c := paint.Ramp(.5+1.4*patch, 0x76894a, 0x5b7d42, 0x36593a)
		c = c.Mix(paint.Ramp(shore/8, 0x8a8c70, 0xb7a67e, 0xcbbb92), beach)
		stone := paint.Ramp(crag*1.5-.35, 0x50564c, 0x82846c, 0xa8a684).Mul(paint.Lerp(.62, 1, paint.Smoothstep(.5, 4, shore)))
		c = c.Mix(stone, rock)
		cv.blendAlbedo(i, c.Mul(1+.2*grain.Fractal(p, 4, 2)*(1-.6*beach)), ground.Coverage(shore))
		cv.height.Cells[i] = max(0, shore*.06) + hill + cliff*paint.Smoothstep(0, 16, shore)*13 + rock*paint.Smoothstep(0, 5, shore)*9*(crag-.35)
		cv.treeDensity.Cells[i] = paint.Smoothstep(9, 17, shore) * (1 - rock) * (1 - beach) * paint.Lerp(.03, 1, paint.Smoothstep(-.26, -.1, patch+hill/300))
		cv.surf.Cells[i] = cliff
		cv.bedrock.Cells[i] = cv.height.Cells[i]
	}
}
