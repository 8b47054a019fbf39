package snakeview

import (
	"math"
	"slices"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/view"
	"eaglesnake/game/internal/view/scenery"
	"eaglesnake/internal/snake"
)

// poster is the snake's poster: it winds towards a persimmon that it never reaches.
type poster struct {
	scenery     *scenery.Scenery
	level       *snake.Level
	jade, coral skin
	fruit       *gfx.Sprite
	spine       []gfx.Vec
	clock       int
}

// NewPoster returns the poster for Greedy Snake.
func NewPoster(art *gfx.Library) view.Poster {
	return &poster{
		scenery: scenery.New(art), level: snake.NewLevel(snake.Board{Width: 12, Height: 8}),
		jade: newSkin(art, "jade"), coral: newSkin(art, "coral"), fruit: art.Sprite("persimmon"), clock: 70,
	}
}

func (s *poster) Update() { s.clock++ }

func (s *poster) Draw(c gfx.Canvas) {
	area, t := c.Bounds(), float64(s.clock)
	garden := c.Zoom(1.5).Shift(gfx.V(-30, -26))
	s.scenery.Draw(garden, s.level, s.clock)
	drawFruit(c, s.fruit, s.jade.glow, area.At(.86, .42), 1.55, 0xffa85070, s.clock)
	// The heading swings to and fro along the body, which gives round bends where a sine wave would give sharp ones.
	wind := func(head gfx.Vec, backwards, length, swing, bend float64) []gfx.Vec {
		s.spine = append(s.spine[:0], head)
		for along := 0.0; along < length; along += 4 {
			heading := backwards + swing*gfx.Ramp(along, -30, 3*bend)*math.Sin(along/bend+.45*math.Sin(t/70))
			s.spine = append(s.spine, s.spine[len(s.spine)-1].Add(gfx.Polar(4, heading)))
		}
		return s.spine
	}
	s.coral.draw(c, posture{spine: wind(area.At(.68, .86), 0, 480, .8, 36), girth: 38, clock: s.clock + 50})
	s.jade.draw(c, posture{spine: wind(area.At(.64, .4), math.Pi, 900, -1.3, 66), girth: 54, clock: s.clock})
	s.scenery.DrawAir(garden, s.level, s.clock)
}

// Ampersand is the live snake in the logo's medallion.
type Ampersand struct {
	skin skin
	path []gfx.Vec
}

// NewAmpersand returns the snake.
func NewAmpersand(art *gfx.Library) *Ampersand {
	path := []gfx.Vec{
		{X: 62, Y: -6}, {X: 48, Y: 40}, {X: 10, Y: 88}, {X: -62, Y: 84}, {X: -66, Y: 16}, {X: 26, Y: -38},
		{X: 22, Y: -90}, {X: -42, Y: -90}, {X: -46, Y: -36}, {X: 14, Y: 30}, {X: 56, Y: 80}, {X: 84, Y: 66},
	}
	for range 4 { // cutting every corner, over and over, leaves a curve
		rounded := []gfx.Vec{path[0]}
		for i, to := range path[1:] {
			rounded = append(rounded, path[i].Lerp(to, .25), path[i].Lerp(to, .75))
		}
		path = slices.Concat(rounded, path[len(path)-1:])
	}
	return &Ampersand{newSkin(art, "jade"), path}
}

// Draw draws the snake about the canvas's origin, some 200 units high.
func (a *Ampersand) Draw(c gfx.Canvas, clock int) {
	a.skin.draw(c, posture{spine: a.path, girth: 29, glance: .22 * math.Sin(float64(clock)/50), clock: clock + 70, crosses: true})
}
