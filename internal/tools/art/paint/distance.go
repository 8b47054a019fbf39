package paint

import "math"

// InsideRect is how far p lies inside the nearest side of an upright rectangle
// about the origin; negative outside.
func InsideRect(p Vec, halfX, halfY float64) float64 {
	return min(halfX-math.Abs(p.X), halfY-math.Abs(p.Y))
}

// NearestOnSegment returns how far along the segment from a to b, from 0 to 1,
// it comes closest to p, and the distance there. a and b must differ.
func NearestOnSegment(p, a, b Vec) (t, distance float64) {
	run := b.Sub(a)
	t = Clamp(p.Sub(a).Dot(run) / run.Dot(run))
	return t, p.Sub(a.Add(run.Mul(t))).Len()
}

// DistanceToSegment is the distance from p to the segment from a to b.
func DistanceToSegment(p, a, b Vec) float64 {
	_, distance := NearestOnSegment(p, a, b)
	return distance
}

// DistanceToMultiple is the distance from v to the nearest multiple of pitch.
func DistanceToMultiple(v, pitch float64) float64 { return math.Abs(v - pitch*math.Round(v/pitch)) }

// DistanceToGrid is the distance from p to the nearest line of an upright grid.
func DistanceToGrid(p Vec, pitchX, pitchY float64) float64 {
	return min(DistanceToMultiple(p.X, pitchX), DistanceToMultiple(p.Y, pitchY))
}
