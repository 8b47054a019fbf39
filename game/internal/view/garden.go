package view

import (
	"math"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/internal/snake"
)

// A garden is drawn in the units of its art.
const (
	cellSize  = 40
	wallDepth = 64
)

// garden is the walled court that a snake plays in.
type garden struct {
	walls, clouds               []*gfx.Sprite
	paving, inlay, face, post   *gfx.Sprite
	lantern, glow               *gfx.Sprite
	shrub, blossom, petal, leaf *gfx.Sprite
	layer                       gfx.Layer[snake.Board]
}

func newGarden(art *gfx.Library) garden {
	return garden{
		walls: art.Frames("wall"), clouds: art.Frames("cloud"),
		paving: art.Sprite("paving"), inlay: art.Sprite("inlay"), face: art.Sprite("wall_face"), post: art.Sprite("post"),
		lantern: art.Sprite("lantern"), glow: art.Sprite("glow"),
		shrub: art.Sprite("shrub"), blossom: art.Sprite("blossom"), petal: art.Sprite("petal"), leaf: art.Sprite("leaf"),
	}
}

// court returns the part of the field that can be played on.
func court(board snake.Board) gfx.Rect {
	return gfx.R(wallDepth, wallDepth, float64(board.Width*cellSize), float64(board.Height*cellSize))
}

// onField turns a point in cells into one on the field.
func onField(p gfx.Vec) gfx.Vec { return p.Mul(cellSize).Plus(wallDepth, wallDepth) }

// lanterns returns their places on the wall.
func lanterns(board snake.Board) []gfx.Vec {
	ridge := court(board).Inset(-wallDepth * .6)
	return []gfx.Vec{
		ridge.At(.25, 0), ridge.At(.5, 0), ridge.At(.75, 0), ridge.At(.25, 1), ridge.At(.5, 1), ridge.At(.75, 1),
		ridge.At(0, 1./3), ridge.At(0, 2./3), ridge.At(1, 1./3), ridge.At(1, 2./3),
	}
}

func (g *garden) draw(c gfx.Canvas, board snake.Board, clock int) {
	g.layer.Draw(c, c.Bounds(), board, func(c gfx.Canvas) {
		g.paintFloor(c, board)
		g.paintWalls(c, board)
	})
	for i, at := range lanterns(board) {
		flicker := .5 + .1*math.Sin(float64(clock)/7+float64(i)*2) + .06*math.Sin(float64(clock)/2.3+float64(i))
		c.Draw(g.glow, at, gfx.Pose{Scale: 2.6, Tint: gfx.Color(0xffc070ff).Alpha(flicker), Light: true})
	}
}

func (g *garden) paintFloor(c gfx.Canvas, board snake.Board) {
	floor := court(board)
	c.Fill(c.Bounds(), 0x0b2026ff)
	tile := g.paving.Size().X
	for row := 0; float64(row)*tile < floor.H; row++ {
		for column := 0; float64(column)*tile < floor.W; column++ {
			at := gfx.V(column, row).Plus(.5, .5).Mul(tile).Add(floor.At(0, 0))
			c.Draw(g.paving, at, gfx.Pose{Scale: 1.006, Tint: gfx.White.Mix(0xdde6eaff, noise(column, row))})
		}
	}
	c.Draw(g.inlay, floor.Centre(), gfx.Pose{Scale: min(floor.W, floor.H) / 760})
	c.Draw(g.glow, floor.At(.44, .42), gfx.Pose{Scale: floor.W / 34, Tint: 0x3f8f9a58, Light: true})
	for i, at := range []gfx.Vec{floor.At(.06, .1), floor.At(.95, .14), floor.At(.08, .92), floor.At(.92, .9)} {
		c.Draw(g.clouds[i%len(g.clouds)], at, gfx.Pose{Scale: floor.W / 900, Turn: float64(i), Tint: shade.Alpha(.2)})
	}
	for _, at := range lanterns(board) {
		c.Draw(g.glow, at, gfx.Pose{Scale: 11, Tint: 0xff9a3c60, Light: true})
	}
}

func (g *garden) paintWalls(c gfx.Canvas, board snake.Board) {
	const scale, pitch = 1.3, 50
	floor, field := court(board), c.Bounds()
	for _, band := range []gfx.Rect{
		gfx.R(0, 0, field.W, floor.Y), gfx.R(0, floor.Bottom(), field.W, wallDepth),
		gfx.R(0, 0, floor.X, field.H), gfx.R(floor.Right(), 0, wallDepth, field.H),
	} {
		c.Fill(band, 0x0a1119ff)
	}
	c.Shade(gfx.R(floor.X, floor.Y, floor.W, 46), shade.Alpha(.5), shade.Alpha(0))
	c.Outline([]gfx.Vec{floor.At(0, 0), floor.At(1, 0), floor.At(1, 1), floor.At(0, 1)}, 4, 0x7c9496ff)
	ridge := floor.Inset(-wallDepth * .6)
	variant := func(i, side int) *gfx.Sprite { return g.walls[max(0, int(noise(i, side)*9)-6)] }
	for i := 0; float64(i)*pitch < field.H; i++ {
		y := (float64(i) + .5) * pitch
		c.Draw(variant(i, 0), gfx.V(ridge.X, y), gfx.Pose{Scale: scale, Turn: -math.Pi / 2})
		c.Draw(variant(i, 1), gfx.V(ridge.Right(), y), gfx.Pose{Scale: scale, Turn: -math.Pi / 2})
	}
	for i := 0; float64(i)*pitch < field.W; i++ {
		x := (float64(i) + .5) * pitch
		c.Draw(g.face, gfx.V(x, floor.Y-9), gfx.Pose{Scale: scale, Stretch: gfx.V(1, .85)})
		c.Draw(variant(i, 2), gfx.V(x, ridge.Y-2), gfx.Pose{Scale: scale})
		c.Draw(variant(i, 3), gfx.V(x, ridge.Bottom()), gfx.Pose{Scale: scale})
	}
	// Bushes lean out from the wall, so they never hide a cell or pass for an obstacle.
	outside := floor.Inset(-wallDepth * 1.3)
	for i, at := range []gfx.Vec{
		outside.At(.1, 0), outside.At(.64, 0), outside.At(.87, 0), outside.At(0, .14), outside.At(0, .8), outside.At(1, .2),
		outside.At(1, .52), outside.At(1, .86), outside.At(.16, 1), outside.At(.38, 1), outside.At(.88, 1),
	} {
		along := gfx.V(1, 0)
		if at.X == outside.X || at.X == outside.Right() {
			along = along.Normal()
		}
		g.paintBush(c, at, along.Mul(95), i)
	}
	for _, at := range []gfx.Vec{ridge.At(0, 0), ridge.At(1, 0), ridge.At(0, 1), ridge.At(1, 1)} {
		c.Draw(g.post, at, gfx.Pose{Scale: 1.6})
	}
	for _, at := range lanterns(board) {
		c.Draw(g.lantern, at, gfx.Pose{Scale: 1.4})
	}
}

// paintBush draws a flowering bush that reaches along either way from a point.
func (g *garden) paintBush(c gfx.Canvas, at, along gfx.Vec, seed int) {
	place := func(i int, depth float64) gfx.Vec {
		return at.Add(along.Mul(2*noise(seed, i) - 1)).Add(along.Unit().Normal().Mul(depth * (2*noise(i, seed+99) - 1)))
	}
	for i := range 9 {
		c.Draw(g.shrub, place(i, 26), gfx.Pose{Scale: 1.15 + .4*noise(i, 7), Turn: noise(i, seed)})
	}
	for i := range 12 {
		c.Draw(g.blossom, place(20+i, 52), gfx.Pose{Scale: .8 + .5*noise(i, 8), Turn: noise(seed, i), Tint: 0xe4dcf0ff})
	}
}

// drawFireflies draws them small, faint and green, so that none is taken for fruit.
func (g *garden) drawFireflies(c gfx.Canvas, area gfx.Rect, count, clock int) {
	t := float64(clock) / 60
	for i := range count {
		phase := noise(i, 2) * 40
		at := area.At(.05+.9*noise(i, 0), .05+.9*noise(i, 1)).Plus(70*math.Sin(t*.31+phase), 55*math.Cos(t*.23+phase*1.7))
		lit := gfx.Ramp(math.Sin(t*.8+phase), -.2, .8)
		c.Draw(g.glow, at, gfx.Pose{Scale: .8, Tint: gfx.Color(0xb8ff80ff).Alpha(.25 * lit), Light: true})
		c.Draw(g.glow, at, gfx.Pose{Scale: .2, Tint: gfx.Color(0xf0ffc0ff).Alpha(lit), Light: true})
	}
}
