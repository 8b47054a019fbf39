package synth

import "math"

// A Curve is a frequency that changes with the time since a sound began.
type Curve func(t float64) float64

// Steady stays at hz.
func Steady(hz float64) Curve {
	return func(float64) float64 { return hz }
}

// Glide moves from one frequency towards another, covering half of what is
// left in every halfLife.
func Glide(from, to, halfLife float64) Curve {
	return func(t float64) float64 { return to + (from-to)*math.Exp2(-t/halfLife) }
}

// Vibrato sways c by the fraction depth, hz times a second. Like a player's,
// it sets in only once the note has spoken.
func (c Curve) Vibrato(hz, depth float64) Curve {
	const onset = 0.3
	return func(t float64) float64 {
		swell := min(t/onset, 1)
		return c(t) * (1 + depth*swell*swell*math.Sin(2*math.Pi*hz*t))
	}
}

// Contour passes through two or more frequencies, spread evenly over the given
// time, and then stays at the last.
func Contour(seconds float64, hz ...float64) Curve {
	return func(t float64) float64 { return interpolate(hz, t/seconds) }
}

// Times is c transposed by a ratio.
func (c Curve) Times(ratio float64) Curve {
	return func(t float64) float64 { return ratio * c(t) }
}

// interpolate reads the line through evenly spaced points, the first of which
// is at 0 and the last at 1.
func interpolate(points []float64, along float64) float64 {
	x := min(along, 1) * float64(len(points)-1)
	i := min(int(x), len(points)-2)
	return points[i] + (points[i+1]-points[i])*(x-float64(i))
}
