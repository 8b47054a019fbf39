// Package fixed is the integer geometry of the rules, which gives the same answer on every processor.
package fixed

import "math/bits"

// Pixel is the number of units in a pixel. At 60 ticks a second, it makes any
// whole number of pixels a second a whole number of units a tick.
const Pixel = 240

// PerTick turns pixels a second into units a tick.
func PerTick(pixelsPerSecond int) int { return pixelsPerSecond * Pixel / 60 }

// Vec is a point or a displacement in units; y grows downward.
type Vec struct{ X, Y int }

// Pixels returns the vector of x by y pixels.
func Pixels(x, y int) Vec { return Vec{x * Pixel, y * Pixel} }

// InPixels returns v in whole pixels, rounded towards zero.
func (v Vec) InPixels() (x, y int) { return v.X / Pixel, v.Y / Pixel }

// Add returns v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub returns v - w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Scale returns v × numerator / denominator.
func (v Vec) Scale(numerator, denominator int) Vec {
	return Vec{mulDiv(v.X, numerator, denominator), mulDiv(v.Y, numerator, denominator)}
}

// Len returns v's length, rounded down.
func (v Vec) Len() int {
	square := uint64(int64(v.X)*int64(v.X) + int64(v.Y)*int64(v.Y))
	if square == 0 {
		return 0
	}
	root := uint64(1) << ((bits.Len64(square) + 1) / 2) // Newton's method, from above
	for next := (root + square/root) / 2; next < root; next = (root + square/root) / 2 {
		root = next
	}
	return int(root)
}

// Limit returns v, shortened if it is longer than most.
func (v Vec) Limit(most int) Vec {
	if length := v.Len(); length > most {
		return v.Scale(most, length)
	}
	return v
}

// mulDiv does not overflow where int has 32 bits.
func mulDiv(a, b, c int) int { return int(int64(a) * int64(b) / int64(c)) }

// Abs returns the size of n.
func Abs[N ~int](n N) N { return max(n, -n) }

// Clamp holds n between least and most.
func Clamp[N ~int](n, least, most N) N { return max(least, min(n, most)) }
