// Package gfx draws sprites, shapes and text in units that do not depend on the window's size.
package gfx

import "math"

// Vec is a point or a displacement; y grows downward.
type Vec struct{ X, Y float64 }

// V returns the vector (x, y).
func V[N int | float64](x, y N) Vec { return Vec{float64(x), float64(y)} }

// Polar returns the vector of a length at an angle, in radians clockwise from the right.
func Polar(length, angle float64) Vec {
	sin, cos := math.Sincos(angle)
	return Vec{length * cos, length * sin}
}

// Add returns v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Plus returns v + (x, y).
func (v Vec) Plus(x, y float64) Vec { return Vec{v.X + x, v.Y + y} }

// Sub returns v - w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Mul returns v scaled by k.
func (v Vec) Mul(k float64) Vec { return Vec{v.X * k, v.Y * k} }

// Dot returns the dot product.
func (v Vec) Dot(w Vec) float64 { return v.X*w.X + v.Y*w.Y }

// Len returns v's length.
func (v Vec) Len() float64 { return math.Sqrt(v.Dot(v)) }

// Angle returns v's direction, as Polar takes it.
func (v Vec) Angle() float64 { return math.Atan2(v.Y, v.X) }

// Unit returns v at length 1, or zero if it has no direction.
func (v Vec) Unit() Vec { return v.Mul(1 / max(v.Len(), 1e-9)) }

// Normal returns v turned a quarter clockwise.
func (v Vec) Normal() Vec { return Vec{-v.Y, v.X} }

// Turn returns v turned clockwise by an angle.
func (v Vec) Turn(angle float64) Vec {
	sin, cos := math.Sincos(angle)
	return Vec{v.X*cos - v.Y*sin, v.X*sin + v.Y*cos}
}

// Lerp returns the point a share t of the way from v to w.
func (v Vec) Lerp(w Vec, t float64) Vec { return v.Add(w.Sub(v).Mul(t)) }

// Rect is a rectangle, from its top-left corner.
type Rect struct{ X, Y, W, H float64 }

// R returns a rectangle.
func R(x, y, w, h float64) Rect { return Rect{x, y, w, h} }

// Around returns the rectangle of a size with this centre.
func Around(centre Vec, w, h float64) Rect { return Rect{centre.X - w/2, centre.Y - h/2, w, h} }

// Right returns the x of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom returns the y of the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// At returns the point that lies these shares of the way across and down.
func (r Rect) At(across, down float64) Vec { return Vec{r.X + r.W*across, r.Y + r.H*down} }

// Centre returns the middle.
func (r Rect) Centre() Vec { return r.At(.5, .5) }

// Size returns the width and height.
func (r Rect) Size() Vec { return Vec{r.W, r.H} }

// Inset returns r with a margin taken off every side.
func (r Rect) Inset(margin float64) Rect {
	return Rect{r.X + margin, r.Y + margin, r.W - 2*margin, r.H - 2*margin}
}

// Contains reports whether p lies in r.
func (r Rect) Contains(p Vec) bool {
	return r.X <= p.X && p.X < r.Right() && r.Y <= p.Y && p.Y < r.Bottom()
}

// Fit returns the largest rectangle of size's proportions that is centred in r.
func (r Rect) Fit(size Vec) Rect {
	k := min(r.W/size.X, r.H/size.Y)
	return Around(r.Centre(), size.X*k, size.Y*k)
}

// Clamp holds v between least and most.
func Clamp(v, least, most float64) float64 { return max(least, min(v, most)) }

// Ramp goes smoothly from 0, when v is at from, to 1, when it is at to.
func Ramp(v, from, to float64) float64 {
	t := Clamp((v-from)/(to-from), 0, 1)
	return t * t * (3 - 2*t)
}
