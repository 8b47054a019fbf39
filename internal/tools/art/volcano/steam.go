package volcano

import (
	"math"

	"eaglesnake/internal/tools/art/paint"
)

// openFumaroles crusts each vent with sulphur, and returns how thick its steam
// lies over each cell. The wind blows toward the upper right.
func (cv *canvas) openFumaroles() paint.Grid {
	const length = 17 // of a plume, in radii of its vent
	steam, curls, wind := cv.NewGrid(), landNoise("curls"), paint.Heading(55)
	for _, vent := range cv.fumaroles {
		for i, p := range cv.Around(vent.centre(), (length+4)*vent.radius) {
			out := p.Sub(vent.centre()).Len()/vent.radius + 1.1*curls.Fractal(p, 15, 3)
			if cv.room.Cells[i] > 0 {
				cv.tint(i, paint.Ramp(out/3.6, 0x302828, 0xe0d8b8, 0xd8c478, 0xb8945c), .9*paint.Smoothstep(3.6, 1.8, out))
				cv.height.Cells[i] += .45 * vent.radius * math.Exp(-1.6*(out-1)*(out-1))
			}
			q := curls.Warp(p, 34, 3, 30).Sub(vent.centre()).InFrame(wind).Mul(1 / vent.radius)
			spread := .8 + .24*max(0, q.X)
			plume := math.Exp(-q.Y*q.Y/(spread*spread)) * paint.Smoothstep(-.5, 1.5, q.X) * paint.Smoothstep(length, 1, q.X)
			steam.Cells[i] += plume * (.5 + 2.2*curls.Billow(p, 24, 3))
		}
	}
	return steam
}
