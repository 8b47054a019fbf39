package sunrise

import (
	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// An interval is a stretch of the strip's length.
type interval struct{ from, to float64 }

// weight is 1 within the interval and eases to 0 over the distance fade outside it.
func (in interval) weight(y, fade float64) float64 {
	return paint.Smoothstep(in.from-fade, in.from, y) * paint.Smoothstep(in.to+fade, in.to, y)
}

// A repeat is an interval that copies the sky lying back units before it. A hold
// can loop because the sky around its head copies the sky around its foot.
// Repeats reach further above a seam than below, since shadows fall from above.
type repeat struct {
	interval
	back float64
}

func repeats() [3]repeat {
	about := func(seam, back float64) repeat { return repeat{interval{seam - 250, seam + 500}, back} }
	return [...]repeat{
		about(midHoldFoot+ground.TileLength, ground.TileLength),
		about(midHoldHead, midHoldHead-midHoldFoot),
		about(lastHoldFoot+lastHoldLoop, lastHoldLoop),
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
	const fade = 125
	for _, r := range repeats() {
		if w := r.weight(p.Y, fade); w > 0 {
			return paint.Lerp(field(p), field(paint.V(p.X, p.Y-r.back)), w)
		}
	}
	return field(p)
}

// fineNoise returns noise for detail too fine for its repeat to be noticed.
func fineNoise(name string) paint.Noise { return paint.NewNoise(name).Looping(ground.TileLength) }

// dawnProgress runs from 0 at first light to 1 in full sun. It stands still
// wherever the sky repeats.
func dawnProgress(y float64) float64 {
	return .6*paint.Clamp(y/4700) + .4*paint.Clamp((y-7500)/3200)
}
