package sunrise

import (
	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// A repeat is an interval that copies the sky lying back units before it. A hold
// can loop because the sky around its head copies the sky around its foot.
// Repeats reach further above a seam than below, since shadows fall from above.
type repeat struct {
	interval
	back float64
}

func repeats() [2]repeat {
	return [...]repeat{
		{interval{5800, 6400}, ground.TileLength},
		{interval{11860, 12500}, 2 * ground.TileLength},
	}
}

// sourceY returns the Y whose dice decide what lies at y.
func sourceY(y float64) float64 {
	for _, r := range repeats() {
		if y >= r.from && y < r.to {
			return y - r.back
		}
	}
	return y
}

// sampleRepeating samples a smooth field so that it fades into and out of each repeat.
func sampleRepeating(p paint.Vec, field func(paint.Vec) float64) float64 {
	const fade = 160
	for _, r := range repeats() {
		if w := r.weight(p.Y, fade); w > 0 {
			return paint.Lerp(field(p), field(paint.V(p.X, p.Y-r.back)), w)
		}
	}
	return field(p)
}

// fineNoise returns noise for detail too fine for its repeat to be noticed.
func fineNoise(name string) paint.Noise { return paint.NewNoise(name).Looping(ground.TileLength) }

// dawnProgress runs from 0 in the blue hour to 1 in full sun. It stands still
// wherever the sky repeats.
func dawnProgress(y float64) float64 {
	return .55*paint.Clamp(y/4800) + .45*paint.Clamp((y-6300)/3500)
}
