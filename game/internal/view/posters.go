package view

import (
	"math"
	"slices"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/scenery"
	"eaglesnake/internal/snake"
)

// PosterWidth is the width of the canvas that a poster expects. It may be up to 330 high.
const PosterWidth = 570

// Poster is a game's moving picture on the title screen.
type Poster interface {
	Update()
	Draw(gfx.Canvas)
}

// dogfight is the shooter's poster: the jet shoots down one fighter after another.
type dogfight struct {
	sea, jet, fighter, shot, glow *gfx.Sprite
	clouds                        []*gfx.Sprite
	fx                            fireworks
	clock                         int
}

// NewDogfight returns the poster for Korea 1942.
func NewDogfight(art *gfx.Library) Poster {
	d := &dogfight{
		sea: art.Sprite("sea_0"), jet: art.Sprite("hero_large"), fighter: art.Sprite("fighter_large"),
		shot: art.Sprite("shot"), glow: art.Sprite("glow"), clouds: art.Frames("cloud"), fx: newFireworks(art),
		clock: killTick - 20,
	}
	d.fx.wind = gfx.Polar(-1.6, course)
	return d
}

const (
	course   = -.45 // the jet's heading, in radians
	passTime = 130  // ticks from one fighter to the next
	killTick = 80
)

// along returns a point ahead of the jet and to its right.
func (*dogfight) along(ahead, aside float64) gfx.Vec {
	return gfx.V(ahead, aside).Turn(course).Plus(190, 205)
}

func (d *dogfight) target() gfx.Vec { return d.along(520-2.9*float64(d.clock%passTime), 0) }

func (d *dogfight) Update() {
	d.fx.update()
	d.clock++
	switch d.clock % passTime {
	case killTick - 14, killTick - 7:
		d.fx.strike(d.target())
	case killTick:
		d.fx.explode(d.target(), 1.2, 0)
	}
}

func (d *dogfight) Draw(c gfx.Canvas) {
	t, pass := float64(d.clock), d.clock%passTime
	c.Draw(d.sea, c.Bounds().Centre().Plus(30*math.Sin(t/400), 160*math.Sin(t/900)), gfx.Pose{Scale: 1.05})
	for i, aside := range []float64{-190, 210} {
		at := d.along(700-math.Mod(t*2.2+float64(i)*560, 1150), aside)
		c.Draw(d.clouds[i], at, gfx.Pose{Scale: .8, Tint: 0xd4e0eec0})
	}
	c = c.Shift(gfx.V(0, min(0, c.Bounds().H-314)/2))
	d.fx.draw(c, underCraft)
	fighter := gfx.Pose{Scale: .4, Turn: course + math.Pi/2 + .05*math.Sin(t/13)}
	wingman := d.along(620-math.Mod(t*1.9, 1000), 150)
	castShadow(c, d.fighter, wingman, fighter)
	c.Draw(d.fighter, wingman, fighter)
	if pass < killTick {
		castShadow(c, d.fighter, d.target(), fighter)
		c.Draw(d.fighter, d.target(), fighter)
	}
	for fired := killTick - 23; fired < killTick-2; fired += 7 {
		if age := pass - fired; age >= 0 && age < 9 {
			at := d.along(130+20*float64(age), 0)
			c.Draw(d.glow, at, gfx.Pose{Scale: 1.5, Tint: 0xffa03070, Light: true})
			c.Draw(d.shot, at, gfx.Pose{Scale: 1.5, Turn: course + math.Pi/2})
		}
	}
	at, jet := d.along(6*math.Sin(t/50), 5*math.Sin(t/37)), gfx.Pose{Scale: .76, Turn: course + math.Pi/2 + .02*math.Sin(t/31)}
	castShadow(c, d.jet, at, jet)
	drawExhaust(c, d.glow, at, gfx.Pose{Scale: 4 * jet.Scale, Turn: jet.Turn}, .9+.15*noise(d.clock, 0))
	c.Draw(d.jet, at, jet)
	d.fx.draw(c, overCraft)
}

// stalk is the snake's poster: it winds towards a persimmon that it never reaches.
type stalk struct {
	scenery     *scenery.Scenery
	level       *snake.Level
	jade, coral serpent
	fruit       *gfx.Sprite
	spine       []gfx.Vec
	clock       int
}

// NewStalk returns the poster for Greedy Snake.
func NewStalk(art *gfx.Library) Poster {
	return &stalk{
		scenery: scenery.New(art), level: snake.NewLevel(snake.Board{Width: 12, Height: 8}),
		jade: newSerpent(art, "jade"), coral: newSerpent(art, "coral"), fruit: art.Sprite("persimmon"), clock: 70,
	}
}

func (s *stalk) Update() { s.clock++ }

func (s *stalk) Draw(c gfx.Canvas) {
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
	s.coral.draw(c, coil{spine: wind(area.At(.68, .86), 0, 480, .8, 36), girth: 38, clock: s.clock + 50})
	s.jade.draw(c, coil{spine: wind(area.At(.64, .4), math.Pi, 900, -1.3, 66), girth: 54, clock: s.clock})
	s.scenery.DrawAir(garden, s.level, s.clock)
}

// Ampersand is the live snake in the logo's medallion.
type Ampersand struct {
	serpent serpent
	path    []gfx.Vec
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
	return &Ampersand{newSerpent(art, "jade"), path}
}

// Draw draws the snake about the canvas's origin, some 200 units high.
func (a *Ampersand) Draw(c gfx.Canvas, clock int) {
	a.serpent.draw(c, coil{spine: a.path, girth: 29, glance: .22 * math.Sin(float64(clock)/50), clock: clock + 70, crosses: true})
}
