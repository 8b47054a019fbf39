package view

import (
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/ui"
)

// Colours that both games use.
const (
	RetroGrey gfx.Color = 0x505050ff
	Shade     gfx.Color = 0x02060eff
)

// LongAgo is the age, in ticks, of something that has not happened.
const LongAgo = 1 << 20

// Noise returns a fixed number from 0 up to 1 for each pair of integers.
func Noise(a, b int) float64 {
	h := uint32(a)*374761393 + uint32(b)*668265263 + 1
	h = (h ^ h>>13) * 1274126177
	return float64(h^h>>16) / (1 << 32)
}

// DrawPips draws a row of slanted lamps, of which so many are lit.
// DrawPips draws a row of slanted cells, some of them lit.
func DrawPips(c gfx.Canvas, r gfx.Rect, lit, total int) {
	lean := r.H / 3
	for i, cell := range ui.Row(gfx.R(r.X, r.Y, r.W-lean, r.H), total, 6) {
		shape := []gfx.Vec{cell.At(0, 0).Plus(lean, 0), cell.At(1, 0).Plus(lean, 0), cell.At(1, 1), cell.At(0, 1)}
		if i < lit {
			c.Polygon(shape, ui.Cream, ui.Bronze)
		} else {
			c.Outline(shape, 1.4, 0x34465eff)
		}
	}
}

// DrawBand draws the dark strip that a banner's words stand on.
func DrawBand(c gfx.Canvas, centre gfx.Vec, height float64, edge gfx.Color) {
	band := gfx.Around(centre, c.Bounds().W, height)
	c.Fill(band, ui.Night.Alpha(.62))
	c.Fill(gfx.R(0, band.Y, band.W, 2), edge)
	c.Fill(gfx.R(0, band.Bottom()-2, band.W, 2), edge)
}
