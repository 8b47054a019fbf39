// Package scenery paints the gardens that snakes play in: floor, walls, water, lights and weather.
// It draws in the units of the field, whose top-left corner is the canvas's origin.
package scenery

import (
	"eaglesnake/game/internal/gfx"
	"eaglesnake/internal/snake"
)

// Cell is the side of a cell on the field.
const Cell = 40

// verge is the strip of planting, or of mist, outside the walls.
const verge = 26

func margin(level *snake.Level) float64 {
	if level.Walled {
		return Cell + verge
	}
	return verge
}

// Size returns the size of the whole field: the board and its margin.
func Size(level *snake.Level) gfx.Vec { return Court(level).Inset(-margin(level)).Size() }

// Court returns the board's place on the field.
func Court(level *snake.Level) gfx.Rect {
	return gfx.R(margin(level), margin(level), float64(level.Width*Cell), float64(level.Height*Cell))
}

// Scenery draws one level at a time. It knows a level by its address, so an edited level must be a new copy.
type Scenery struct {
	art   *gfx.Library
	site  *site
	layer gfx.Layer[*snake.Level]
}

// New returns a scenery that loads a garden's pictures when it first draws that garden.
func New(art *gfx.Library) *Scenery { return &Scenery{art: art} }

// site is a level laid out in its garden. Its methods draw with the court's corner at the origin.
type site struct {
	*plan
	*style
	*kit
	court, field gfx.Rect
}

func (s *Scenery) visit(c gfx.Canvas, level *snake.Level) (*site, gfx.Canvas) {
	court := Court(level)
	if s.site == nil || s.site.level != level {
		look, own := styleOf(level.Garden), gfx.R(0, 0, court.W, court.H)
		s.site = &site{newPlan(level), look, newKit(s.art, look), own, own.Inset(-margin(level))}
	}
	return s.site, c.Shift(court.At(0, 0))
}

// Draw covers the field with all that lies under the pieces.
func (s *Scenery) Draw(c gfx.Canvas, level *snake.Level, clock int) {
	site, c := s.visit(c, level)
	s.layer.Draw(c, site.field, level, site.paint)
	site.drawPondLife(c, seconds(clock))
	site.drawFlames(c, seconds(clock))
	site.drawChevrons(c, seconds(clock))
}

// DrawAir draws what drifts over the pieces.
func (s *Scenery) DrawAir(c gfx.Canvas, level *snake.Level, clock int) {
	site, c := s.visit(c, level)
	site.drawAir(c, seconds(clock))
}

// DrawFlood draws water over the outer rings of cells; their number is fractional while it rises.
func (s *Scenery) DrawFlood(c gfx.Canvas, level *snake.Level, rings float64, clock int) {
	if rings > 0 {
		site, c := s.visit(c, level)
		site.drawFlood(c, rings, seconds(clock))
	}
}

// paint paints all that is still, from the ground up.
func (s *site) paint(c gfx.Canvas) {
	s.paintVerge(c)
	s.paintFloor(c)
	s.paintExits(c)
	s.paintPonds(c)
	s.paintLamplight(c)
	s.paintShadows(c)
	s.paintPlanters(c)
	s.paintWalls(c)
	s.paintPlanting(c)
	s.paintLamps(c)
}
