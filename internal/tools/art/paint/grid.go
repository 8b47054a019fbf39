package paint

import "math"

// Grid holds a number for each pixel, row by row. Reading beyond an edge gives
// the nearest cell.
type Grid struct {
	W, H  int
	Cells []float64
}

// NewGrid returns a grid of zeros.
func NewGrid(w, h int) Grid { return Grid{w, h, make([]float64, w*h)} }

// GridOf returns a grid filled by value.
func GridOf(w, h int, value func(x, y int) float64) Grid {
	g := NewGrid(w, h)
	for y := range h {
		for x := range w {
			g.Cells[y*w+x] = value(x, y)
		}
	}
	return g
}

// Index returns the position in Cells of the cell nearest (x, y).
func (g Grid) Index(x, y int) int { return max(0, min(g.H-1, y))*g.W + max(0, min(g.W-1, x)) }

// At returns the cell nearest (x, y).
func (g Grid) At(x, y int) float64 { return g.Cells[g.Index(x, y)] }

// Slope returns the rise per cell at (x, y).
func (g Grid) Slope(x, y int) Vec {
	return Vec{g.At(x+1, y) - g.At(x-1, y), g.At(x, y+1) - g.At(x, y-1)}.Mul(.5)
}

// Blur returns a copy in which each cell has spread up to 2*radius away.
func (g Grid) Blur(radius int) Grid {
	for range 4 {
		g = g.boxBlurAndTranspose(radius)
	}
	return g
}

// boxBlurAndTranspose averages along rows and writes them out as columns, so
// that two calls blur both ways.
func (g Grid) boxBlurAndTranspose(radius int) Grid {
	out := NewGrid(g.H, g.W)
	for y := range g.H {
		sum := 0.0
		for x := -radius; x <= radius; x++ {
			sum += g.At(x, y)
		}
		for x := range g.W {
			out.Cells[x*out.W+y] = sum / float64(2*radius+1)
			sum += g.At(x+radius+1, y) - g.At(x-radius, y)
		}
	}
	return out
}

// Shadows treats g as heights and returns 1 where the sun is hidden and 0 where
// it shines. A shadow sinks by drop for each diagonal cell it crosses, and is
// full at depth softness.
func (g Grid) Shadows(drop, softness float64) Grid {
	ceiling := NewGrid(g.W, g.H) // below this height a cell is in shadow
	return GridOf(g.W, g.H, func(x, y int) float64 {
		height := g.At(x, y)
		cast := height
		if x > 0 && y > 0 {
			cast = max(height, ceiling.At(x-1, y-1)-drop)
		}
		ceiling.Cells[y*g.W+x] = cast
		return Clamp((cast - height) / softness)
	})
}

// Bilinear reads the grid between its cells, which lie at whole coordinates.
func (g Grid) Bilinear(p Vec) float64 {
	x, u := FloorFract(p.X)
	y, v := FloorFract(p.Y)
	return g.interpolate(x, y, u, v)
}

// Upsample returns a w by h grid with factor cells to each of g's, either way.
func (g Grid) Upsample(w, h, factor int) Grid {
	return GridOf(w, h, func(x, y int) float64 {
		return g.interpolate(x/factor, y/factor, float64(x%factor)/float64(factor), float64(y%factor)/float64(factor))
	})
}

func (g Grid) interpolate(x, y int, u, v float64) float64 {
	return Lerp(Lerp(g.At(x, y), g.At(x+1, y), u), Lerp(g.At(x, y+1), g.At(x+1, y+1), u), v)
}

// StampSphere treats g as heights and raises them to the top of a sphere. Its
// centre and radius are in cells, of which scale make one unit of height, and
// lift is the height of its centre.
func (g Grid) StampSphere(centre Vec, radius, lift, scale float64) {
	for y := max(0, int(centre.Y-radius)); y <= min(g.H-1, int(centre.Y+radius)); y++ {
		for x := max(0, int(centre.X-radius)); x <= min(g.W-1, int(centre.X+radius)); x++ {
			off := V(float64(x), float64(y)).Sub(centre)
			if rise := radius*radius - off.Dot(off); rise > 0 {
				top := &g.Cells[y*g.W+x]
				*top = max(*top, lift+math.Sqrt(rise)/scale)
			}
		}
	}
}
