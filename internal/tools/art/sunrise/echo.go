package sunrise

import "eaglesnake/internal/tools/art/paint"

// An echo is a span that repeats the sky lying back units before it. A hold
// can loop because the sky around its head echoes the sky around its foot.
// Echoes reach further above a seam than below, since shadows fall from above.
type echo struct {
	span
	back float64
}

func echoes() [2]echo {
	return [...]echo{
		{span{5800, 6400}, stride},
		{span{11860, 12500}, 2 * stride},
	}
}

// source returns the Y whose dice decide what lies at y.
func source(y float64) float64 {
	for _, e := range echoes() {
		if y >= e.from && y < e.to {
			return y - e.back
		}
	}
	return y
}

// echoed samples a smooth field so that it fades into and out of each echo.
func echoed(p paint.Vec, field func(paint.Vec) float64) float64 {
	const fade = 160
	for _, e := range echoes() {
		if w := e.weight(p.Y, fade); w > 0 {
			return paint.Lerp(field(p), field(paint.V(p.X, p.Y-e.back)), w)
		}
	}
	return field(p)
}

// grain returns noise for detail too fine for its repeat to be noticed.
func grain(name string) paint.Noise { return paint.NewNoise(name).Looping(stride) }

// daylight runs from 0 in the blue hour to 1 in full sun. It stands still
// wherever the sky repeats.
func daylight(y float64) float64 {
	return .55*paint.Clamp(y/4800) + .45*paint.Clamp((y-6300)/3500)
}
