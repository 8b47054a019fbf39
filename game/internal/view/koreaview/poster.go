package koreaview

import (
	"math"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/view"
	"eaglesnake/game/internal/view/fx"
)

// poster is the shooter's poster: the jet shoots down one fighter after another.
type poster struct {
	sea, jet, fighter, shot, glow *gfx.Sprite
	clouds                        []*gfx.Sprite
	fx                            explosions
	clock                         int
}

// NewPoster returns the poster for Korea 1942.
func NewPoster(art *gfx.Library) view.Poster {
	d := &poster{
		sea: art.Sprite("sea_0"), jet: art.Sprite("hero_large"), fighter: art.Sprite("fighter_large"),
		shot: art.Sprite("shot"), glow: art.Sprite("glow"), clouds: art.Frames("cloud"), fx: newExplosions(art),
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
func (*poster) along(ahead, aside float64) gfx.Vec {
	return gfx.V(ahead, aside).Turn(course).Plus(190, 205)
}

func (d *poster) target() gfx.Vec { return d.along(520-2.9*float64(d.clock%passTime), 0) }

func (d *poster) Update() {
	d.fx.Update()
	d.clock++
	switch d.clock % passTime {
	case killTick - 14, killTick - 7:
		d.fx.strike(d.target())
	case killTick:
		d.fx.explode(d.target(), 1.2, 0)
	}
}

func (d *poster) Draw(c gfx.Canvas) {
	t, pass := float64(d.clock), d.clock%passTime
	c.Draw(d.sea, c.Bounds().Centre().Plus(30*math.Sin(t/400), 160*math.Sin(t/900)), gfx.Pose{Scale: 1.05})
	for i, aside := range []float64{-190, 210} {
		at := d.along(700-math.Mod(t*2.2+float64(i)*560, 1150), aside)
		c.Draw(d.clouds[i], at, gfx.Pose{Scale: .8, Tint: 0xd4e0eec0})
	}
	c = c.Shift(gfx.V(0, min(0, c.Bounds().H-314)/2))
	d.fx.Draw(c, fx.UnderCraft)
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
	drawExhaust(c, d.glow, at, gfx.Pose{Scale: 4 * jet.Scale, Turn: jet.Turn}, .9+.15*view.Noise(d.clock, 0))
	c.Draw(d.jet, at, jet)
	d.fx.Draw(c, fx.OverCraft)
}
