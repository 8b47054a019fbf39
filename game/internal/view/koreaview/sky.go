package koreaview

import (
	"math"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/view"
)

const (
	tileStride  = 1000    // ground tiles overlap a little beyond this
	groundScale = 2 / 1.5 // and are stored at 1.5 pixels a unit

	haze gfx.Color = 0xdce4eeff // pushes the ground behind the action
)

// drawTile draws a tile of ground that has moved this far down from filling the field.
func drawTile(c gfx.Canvas, tile *gfx.Sprite, gone float64, light gfx.Color, flipped bool) {
	pose := gfx.Pose{Scale: groundScale, Tint: light}
	if flipped {
		pose.Stretch.Y = -1
	}
	if math.Abs(gone) < tileStride+20 {
		c.Draw(tile, gfx.V(c.Bounds().W/2, tileStride/2+gone), pose)
	}
}

// sky draws clouds, which follow from the distance flown.
type sky struct{ clouds []*gfx.Sprite }

func newSky(art *gfx.Library) sky { return sky{art.Frames("cloud")} }

// drawClouds keeps them to the sides, clear of the action. They are nearer than the ground, so
// they pass faster. They are numbered along the way, and start with the one numbered first.
func (s sky) drawClouds(c gfx.Canvas, distance float64, first int, tint gfx.Color) {
	const spacing, parallax, reach = 470, 1.7, 260
	field, travel := c.Bounds(), distance*parallax
	for n := max(first, int(travel/spacing)-1); float64(n)*spacing < travel+field.H+2*reach; n++ {
		at := gfx.V(120*view.Noise(n, 0)-70, field.H+travel-(float64(n)+.5*view.Noise(n, 1))*spacing)
		if n%2 == 0 {
			at.X = field.W - at.X
		}
		if at.Y < -reach || at.Y > field.H+reach {
			continue
		}
		cloud, scale := s.clouds[int(view.Noise(n, 2)*float64(len(s.clouds)))], .7+.4*view.Noise(n, 3)
		c.Draw(cloud, at.Plus(44, 60), gfx.Pose{Scale: scale * .85, Rough: true, Tint: view.Shade.Alpha(.3 * float64(tint&0xff) / 255)})
		c.Draw(cloud, at, gfx.Pose{Scale: scale, Tint: tint.Alpha(.72 + .14*view.Noise(n, 4))})
	}
}

// castShadow draws an aircraft's shadow on the ground; the sun is at the upper left.
func castShadow(c gfx.Canvas, sprite *gfx.Sprite, at gfx.Vec, pose gfx.Pose) {
	pose.Scale, pose.Tint, pose.Rough = max(pose.Scale, 1e-3)*.7, view.Shade.Alpha(.42), true
	c.Draw(sprite, at.Plus(38, 52), pose)
}
