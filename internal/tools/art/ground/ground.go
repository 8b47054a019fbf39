// Package ground is the kit for painting the ground of a stage: the format of
// its pictures, and a Raster that lays pixels over a part of it.
//
// A painter is a package with a PaintTile and a PaintHold, listed in the art
// command's catalogue. Its canvas embeds a Raster over a TileWindow and keeps a
// layer for each thing that it must know of a cell. It fills the layers through
// Around and Within, antialiased by Coverage, and lights them in Image.
//
// Lengths are field units. Y runs down, as in a picture, except in a layout,
// where it runs up from the foot of the stage, as in the rules.
package ground

import "eaglesnake/internal/tools/art/paint"

// How many pictures a stage has. The tiles scroll past once. Holds repeat under
// a fight of unknown length: hold 0 between tiles 4 and 5, and holds 1 and 2 in
// turn above the last tile.
const (
	Tiles = 9
	Holds = 3
)

// The format of a picture, which comes to 1248 by 1512 pixels.
const (
	FieldWidth    = 800
	TileLength    = 1000 // from one tile to the next
	SideBleed     = 16   // painted beyond each side of the field
	Overlap       = 8    // shown by both pictures at a seam
	PictureWidth  = FieldWidth + 2*SideBleed
	PixelsPerUnit = 1.5
)

// FromLayout turns a place in a layout into a point whose Y runs down.
func FromLayout(x, y float64) paint.Vec { return paint.V(x, -y) }

// Coverage antialiases a shape: it is the share that the shape covers of a
// pixel that lies so far inside it.
func Coverage(inside float64) float64 { return paint.Clamp(.5 + inside*PixelsPerUnit) }

// Window is an upright rectangle of ground to be painted.
type Window struct {
	Corner paint.Vec // upper left, with Y running down
	Size   paint.Vec
}

// TileWindow is the picture of the tile whose foot lies at a layout's y.
func TileWindow(foot float64) Window {
	return Window{FromLayout(-SideBleed, foot+TileLength+Overlap/2), paint.V(PictureWidth, TileLength+Overlap)}
}
