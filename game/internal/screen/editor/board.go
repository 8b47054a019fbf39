package editor

import (
	"math"
	"slices"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/draft"
)

// grid is a board's cells on the page.
type grid struct {
	gfx.Rect
	side float64
}

func (g grid) box(c snake.Cell) gfx.Rect {
	return gfx.R(g.X+g.side*float64(c.X), g.Y+g.side*float64(c.Y), g.side, g.side)
}

func (e *editor) drawBoard(c gfx.Canvas, area gfx.Rect) {
	level, court := e.draft.Level(), e.court()
	g, pulse := grid{court, court.W / float64(level.Width)}, .5+.5*math.Sin(float64(e.cab.Clock)/8)
	drawFramedPlan(c, e.plan, area, level, e.cab.Clock)
	e.drawGuides(c, court, g.side)
	for i, tile := range level.Tiles {
		if tile == snake.Bed {
			e.drawPicture(c.Fade(.55), g.box(level.CellAt(i)).Inset(g.side/5), string(snake.Persimmon))
		}
	}
	e.drawReview(c, g, pulse)
	if e.zone == onProperties && e.properties()[e.property].showsFruit {
		for n, cell := range e.review.Fruit {
			if slices.Index(e.review.Fruit, cell) < n { // where a place comes twice, the first shows
				continue
			}
			e.drawPicture(c, g.box(cell).Inset(-g.side/8), string(snake.Persimmon))
			c.Text(lang.Int(n+1), g.box(cell).Centre(), ui.Edged(ui.Strong(gfx.Clamp(.7*g.side, 12, 20))).Aligned(gfx.Centre))
		}
	}
	if e.zone == onBoard && e.dialog == nil {
		e.drawCursor(c, g, pulse)
	}
}

// drawReview shades the barren floor, dots the hornets' rounds and rings any flaw.
func (e *editor) drawReview(c gfx.Canvas, g grid, pulse float64) {
	for _, cell := range e.review.Barren {
		if t := e.draft.Level().At(cell); t == snake.Floor || t == snake.Bed { // a stroke may have covered it since
			drawBarren(c, g.box(cell))
		}
	}
	for _, round := range e.review.Hornets {
		for _, cell := range round {
			if !e.draft.Level().At(cell).Hornet() {
				c.Fill(g.box(cell).Inset(g.side*.43), ui.Gold.Alpha(.6))
			}
		}
	}
	for _, cell := range e.review.Marked {
		ring := gfx.Circle(g.box(cell).Centre(), g.side*.7+4+3*pulse)
		c.Outline(ring, 6, ui.Night.Alpha(.7))
		c.Outline(ring, 3, ui.Coral)
	}
}

func (e *editor) drawCursor(c gfx.Canvas, g grid, pulse float64) {
	level, brush := e.draft.Level(), e.palette()[e.tool].brush
	if e.stroke != nil {
		brush = e.stroke.brush
	}
	for i, image := range e.mirror.Images(level.Board, brush, e.cursor) {
		c, r := c.Fade(1-.45*float64(min(i, 1))), g.box(image.Cell)
		if e.stroke == nil && level.At(image.Cell) == snake.Floor && !sampled(brush.Tile) {
			e.drawBrush(c.Fade(.55+.25*pulse), r.Inset(-g.side/4), brush)
		}
		corners := ui.Chamfer(c.Snap(r.Inset(-2)), min(4, g.side/4))
		c.Outline(corners, 5, ui.Night.Alpha(.7))
		c.Outline(corners, 2.4, ui.Cream)
	}
}

// sampled reports whether a tile's picture is a scrap of scenery, which is opaque and painted for one size.
func sampled(t snake.Tile) bool {
	return t == snake.Floor || t == snake.Wall || t == snake.Water || t == snake.Bed
}

// drawGuides draws the cursor's row and column, and the mirrors.
func (e *editor) drawGuides(c gfx.Canvas, court gfx.Rect, side float64) {
	if e.zone == onBoard {
		c.Fill(gfx.R(court.X+side*float64(e.cursor.X), court.Y, side, court.H), ui.Cream.Alpha(.06))
		c.Fill(gfx.R(court.X, court.Y+side*float64(e.cursor.Y), court.W, side), ui.Cream.Alpha(.06))
	}
	const dash = 16
	for along := 0.0; e.mirror >= draft.LeftRight && along < court.H; along += dash {
		c.Fill(gfx.R(court.Centre().X-1, court.Y+along, 2, min(dash/2, court.H-along)), ui.Gold.Alpha(.7))
	}
	for along := 0.0; e.mirror == draft.BothWays && along < court.W; along += dash {
		c.Fill(gfx.R(court.X+along, court.Centre().Y-1, min(dash/2, court.W-along), 2), ui.Gold.Alpha(.7))
	}
}

func drawBarren(c gfx.Canvas, cell gfx.Rect) {
	c.Fill(cell, ui.Night.Alpha(.45))
	if cell.W < 12 {
		return
	}
	for _, stripe := range [][]gfx.Vec{{cell.At(0, .5), cell.At(.5, 0)}, {cell.At(0, 1), cell.At(1, 0)}, {cell.At(.5, 1), cell.At(1, .5)}} {
		c.Line(stripe, 1.2, ui.Coral.Alpha(.55))
	}
}
