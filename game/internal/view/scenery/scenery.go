// Package scenery paints the gardens that snakes play in: floor, walls, water, lights and weather.
// It draws in the units of the field, whose top-left corner is the canvas's origin.
package scenery

import (
	"image"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/internal/snake"
)

// Cell is the side of a cell on the field.
const Cell = 40

// verge is the strip of planting, or of mist, outside the walls.
const verge = 26

// grand reports whether a board is so large that its outer wall is built at twice the size.
func grand(level *snake.Level) bool {
	return level.Walled && max(level.Width, level.Height) >= 40 && level.Width%2 == 0 && level.Height%2 == 0
}

func margin(level *snake.Level) float64 {
	switch {
	case grand(level):
		return 2*Cell + verge
	case level.Walled:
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
	art     *gfx.Library
	site    *site
	painted *site // the one on the layer
	layer   gfx.Layer[grounds]
	ground  gfx.Layer[grounds] // under that: the bare floor
}

// grounds is all that the bare floor and its margin depend on.
type grounds struct {
	garden snake.Garden
	board  snake.Board
	walled bool
}

// New returns a scenery that loads a garden's pictures when it first draws that garden.
func New(art *gfx.Library) *Scenery { return &Scenery{art: art} }

// site is a level laid out in its garden. Its methods draw with the court's corner at the origin.
type site struct {
	*plan
	*style
	*kit
	court, field  gfx.Rect
	bushes, trees []gfx.Vec // where they stand in the planters
	frame         *site     // round a grand board, one of half the size that has the outer wall
}

func newSite(art *gfx.Library, level *snake.Level) *site {
	look, court := styleOf(level.Garden), gfx.Rect{W: Court(level).W, H: Court(level).H}
	s := &site{style: look, kit: newKit(art, look), court: court, field: court.Inset(-margin(level))}
	s.plan = newPlan(level, level.Walled && !grand(level))
	s.bushes, s.trees = s.plots(2, 2), s.plots(3, 4)
	if grand(level) {
		half := snake.NewLevel(snake.Board{Width: level.Width / 2, Height: level.Height / 2})
		half.Walled = true
		court = gfx.Rect{W: court.W / 2, H: court.H / 2}
		s.frame = &site{plan: newPlan(half, true), style: look, kit: s.kit, court: court, field: court.Inset(-margin(level) / 2)}
	}
	return s
}

// Prepare lays a level out and starts decoding its pictures, so that its first frame need not.
func (s *Scenery) Prepare(level *snake.Level) {
	if s.site == nil || s.site.level != level {
		s.site = newSite(s.art, level)
	}
}

// visit returns a level's site, and the canvas moved to its court.
func (s *Scenery) visit(c gfx.Canvas, level *snake.Level) (*site, gfx.Canvas) {
	s.Prepare(level)
	return s.site, c.Shift(Court(level).At(0, 0))
}

// Draw covers the field with all that lies under the pieces.
func (s *Scenery) Draw(c gfx.Canvas, level *snake.Level, clock int) {
	site, c := s.visit(c, level)
	key := grounds{level.Garden, level.Board, level.Walled}
	paint := func(c gfx.Canvas, part image.Rectangle) {
		s.ground.Draw(c, site.field, key, site.paintGround)
		site.within(part).paintTiles(c)
	}
	if s.painted != nil && s.painted != site {
		changed := site.changesFrom(s.painted)
		s.layer.Mend(c, site.field, key, spanOf(changed), func(c gfx.Canvas) { paint(c, changed.Inset(-reach)) })
	}
	s.painted = site
	s.layer.Draw(c, site.field, key, func(c gfx.Canvas) { paint(c, site.everything()) })
	site.drawPondLife(c, seconds(clock))
	site.drawFlames(c, seconds(clock))
	if site.frame != nil {
		site.frame.drawFlames(c.Zoom(2), seconds(clock))
	}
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

func (s *site) paintGround(c gfx.Canvas) {
	if s.frame != nil {
		s.frame.paintVerge(c.Zoom(2))
	} else {
		s.paintVerge(c)
	}
	s.paintFloor(c)
}

func (s *site) paintTiles(c gfx.Canvas) {
	s.paintBeds(c)
	s.paintLitter(c)
	s.paintExits(c)
	s.build(c)
	if s.frame != nil && !s.board.scope.In(image.Rect(0, 0, s.level.Width, s.level.Height).Inset(1)) {
		s.frame.build(c.Zoom(2))
	}
}

// build paints what stands on the floor or is sunk in it.
func (s *site) build(c gfx.Canvas) {
	s.paintLamplight(c)
	s.paintPonds(c)
	s.paintShadows(c)
	s.paintPlanters(c)
	s.paintWalls(c)
	s.paintPlanting(c)
	s.paintBoughs(c)
	s.paintLamps(c)
}
