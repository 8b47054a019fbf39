package snake

import "iter"

// Area is a rectangle of cells, from its top left one to its bottom right.
type Area struct{ Min, Max Cell }

// Around returns the square that reaches so many cells each way from its middle.
func Around(middle Cell, reach int) Area { return Area{middle, middle}.Grown(reach) }

// Between returns the area that has two cells for opposite corners.
func Between(a, b Cell) Area {
	return Area{Cell{min(a.X, b.X), min(a.Y, b.Y)}, Cell{max(a.X, b.X), max(a.Y, b.Y)}}
}

// Grown returns the area with so many cells added on every side.
func (a Area) Grown(by int) Area {
	return Area{Cell{a.Min.X - by, a.Min.Y - by}, Cell{a.Max.X + by, a.Max.Y + by}}
}

// With returns the smallest area that has this one and a cell.
func (a Area) With(c Cell) Area { return Area{Between(a.Min, c).Min, Between(a.Max, c).Max} }

// Has reports whether a cell is in the area.
func (a Area) Has(c Cell) bool { return a.Overlaps(Area{c, c}) }

// Overlaps reports whether two areas share a cell.
func (a Area) Overlaps(b Area) bool {
	return a.Min.X <= b.Max.X && b.Min.X <= a.Max.X && a.Min.Y <= b.Max.Y && b.Min.Y <= a.Max.Y
}

// Middle returns the middle cell, or the one above and left of the middle.
func (a Area) Middle() Cell { return Cell{(a.Min.X + a.Max.X) / 2, (a.Min.Y + a.Max.Y) / 2} }

// Cells yields them row by row.
func (a Area) Cells() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for y := a.Min.Y; y <= a.Max.Y; y++ {
			for x := a.Min.X; x <= a.Max.X; x++ {
				if !yield(Cell{x, y}) {
					return
				}
			}
		}
	}
}
