package snakeview

import (
	"slices"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view"
	"eaglesnake/game/internal/view/fx"
	"eaglesnake/game/internal/view/scenery"
	"eaglesnake/internal/snake"
)

// Pointable is a picture whose board can be pointed at.
type Pointable interface {
	// OnScreen is the inverse of OnBoard.
	OnScreen(field gfx.Rect, headroom float64, cells gfx.Vec) gfx.Vec
	// OnBoard turns a point into cells from the corner of the board, given the field and its headroom on the same screen.
	OnBoard(field gfx.Rect, headroom float64, at gfx.Vec) gfx.Vec
}

// stage is what the picture of a game and that of a puzzle share: a level on the field, and effects over it.
type stage struct {
	level    *snake.Level
	court    gfx.Rect
	fixtures []fixture

	minLettering float64 // for a picture that has only a small part of the screen

	clock int
	fx    fx.Effects

	art               *gfx.Library
	scenery           *scenery.Scenery
	pieces            pieces
	glow, ring, spark []*gfx.Sprite
}

func newStage(art *gfx.Library, level *snake.Level) stage {
	s := stage{
		level: level, court: scenery.Court(level), fixtures: fixturesOf(level), fx: fx.New(),
		art: art, scenery: scenery.New(art), pieces: newPieces(art),
		glow: art.Frames("glow"), ring: art.Frames("ring"), spark: art.Frames("spark"),
	}
	s.scenery.Prepare(level)
	return s
}

func (s *stage) Size() gfx.Vec              { return scenery.Size(s.level) }
func (s *stage) Span() int                  { return s.level.Width }
func (s *stage) at(cell snake.Cell) gfx.Vec { return onCourt(s.court, cell) }

func (s *stage) has(is func(snake.Tile) (int, bool)) bool {
	return slices.ContainsFunc(s.fixtures, func(f fixture) bool { _, ok := is(f.tile); return ok })
}

// open returns the part of a canvas that the field has.
func (s *stage) open(c gfx.Canvas, headroom float64) gfx.Canvas {
	if headroom == 0 && c.Bounds().Size().Sub(s.Size()).Len() < scenery.Cell/2 {
		return c
	}
	c.Fill(c.Bounds(), ui.Night)
	return c.Window(s.below(c.Bounds(), headroom), s.Size().X)
}

func (s *stage) drawGround(c gfx.Canvas, style view.Style) {
	s.pieces.fruit[snake.Persimmon], s.pieces.look = FruitLook(s.art, style.Fruit), style.Fruit
	if style.Hasty {
		c.Fill(c.Bounds(), ui.Navy)
	} else {
		s.scenery.Draw(c, s.level, s.clock)
	}
	if style.DimGround {
		c.Fill(c.Bounds(), view.Shade.Alpha(.4))
	}
}

// below returns where the picture goes in a field. Every cell matters, so the board makes way for the score.
func (s *stage) below(field gfx.Rect, headroom float64) gfx.Rect {
	headroom *= field.H / 1000
	return gfx.R(field.X, field.Y+headroom, field.W, field.H-headroom).Fit(s.Size())
}

func (s *stage) OnBoard(field gfx.Rect, headroom float64, at gfx.Vec) gfx.Vec {
	shown := s.below(field, headroom)
	return at.Sub(shown.At(0, 0)).Mul(s.Size().X / shown.W).Sub(s.court.At(0, 0)).Mul(1.0 / scenery.Cell)
}

// lettering returns the field's units in one of the screen's, near enough to keep words one size on every board.
func (s *stage) lettering() float64 {
	return max(s.Size().X/1200, s.Size().Y/1000, s.minLettering)
}

func (s *stage) burst(at gfx.Vec, tint gfx.Color, drops int) {
	s.fx.Add(fx.Particle{Frames: s.glow, At: at, From: 2, To: 3, Tint: tint.Alpha(.6), Light: true, Life: 14})
	s.fx.Add(fx.Particle{Frames: s.ring, Depth: fx.OverCraft, At: at, From: .3, To: 1, Tint: tint, Light: true, Life: 18})
	s.scatter(at, tint, drops, 1)
}

func (s *stage) scatter(at gfx.Vec, tint gfx.Color, drops int, size float64) {
	for range drops {
		s.fx.Add(fx.Particle{
			Frames: s.spark, Depth: fx.OverCraft, At: at, Speed: s.fx.Scatter(3, 10).Mul(size), Drag: .1 / max(size, 1),
			From: 1.4 * size, To: .6 * size, Tint: tint.Mix(gfx.White, .4), Streak: true, Holds: .5, Life: int(s.fx.Between(14, 26) * max(size, 1)),
		})
	}
}

func (s *stage) OnScreen(field gfx.Rect, headroom float64, cells gfx.Vec) gfx.Vec {
	shown := s.below(field, headroom)
	return cells.Mul(scenery.Cell).Add(s.court.At(0, 0)).Mul(shown.W / s.Size().X).Add(shown.At(0, 0))
}
