package paint

import "math"

// Vec is a point or an offset. Y grows downward.
type Vec struct{ X, Y float64 }

// V is short for Vec{x, y}.
func V(x, y float64) Vec { return Vec{x, y} }

// Heading is the unit vector that lies degrees clockwise from the right.
func Heading(degrees float64) Vec {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return Vec{cos, sin}
}

// Add returns v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub returns v - w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Mul returns v scaled by k.
func (v Vec) Mul(k float64) Vec { return Vec{v.X * k, v.Y * k} }

// Dot returns the dot product.
func (v Vec) Dot(w Vec) float64 { return v.X*w.X + v.Y*w.Y }

// Len returns the length.
func (v Vec) Len() float64 { return math.Sqrt(v.Dot(v)) }

// Unit returns v scaled to length 1. v must not be zero.
func (v Vec) Unit() Vec { return v.Mul(1 / v.Len()) }

// Perp returns v turned a quarter turn clockwise.
func (v Vec) Perp() Vec { return Vec{-v.Y, v.X} }

// InFrame returns v as seen facing the unit vector axis: X ahead, Y to the right.
func (v Vec) InFrame(axis Vec) Vec { return Vec{v.Dot(axis), v.Dot(axis.Perp())} }
