package koreaview

import (
	"cmp"
	"math"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/view"
)

// jet draws a hero: banked into its turns, with its engines, guns and wounds.
type jet struct {
	frames       []*gfx.Sprite // from banked hard left to hard right
	glow, muzzle *gfx.Sprite

	at, move     gfx.Vec // its place, and how that last changed
	bank, thrust float64 // each from -1 to 1
	clock        int
	sinceShot    int
	sinceHit     int
}

func newJet(art *gfx.Library, name string) jet {
	return jet{frames: art.Frames(name), glow: art.Sprite("glow"), muzzle: art.Sprite("muzzle")}
}

func (j *jet) jump(at gfx.Vec) {
	j.at, j.move, j.bank, j.thrust, j.sinceShot, j.sinceHit = at, gfx.Vec{}, 0, 0, view.LongAgo, view.LongAgo
}

// update never delays the position; only the attitude eases.
func (j *jet) update(at gfx.Vec) {
	move := at.Sub(j.at)
	j.bank += (gfx.Clamp(move.X/6, -1, 1) - j.bank) * .28
	j.thrust += (gfx.Clamp(-move.Y/6, -1, 1) - j.thrust) * .25
	j.at, j.move = at, move
	j.clock++
	j.sinceShot++
	j.sinceHit++
}

func (j *jet) frame() *gfx.Sprite {
	return j.frames[int(math.Round((j.bank+1)/2*float64(len(j.frames)-1)))]
}

// draw takes the sprite, place and pose, because a loop changes all three.
func (j *jet) draw(c gfx.Canvas, sprite *gfx.Sprite, at gfx.Vec, pose gfx.Pose, glare float64) {
	c.Draw(j.glow, at, gfx.Pose{Scale: 2.2, Tint: 0x4a90d048, Light: true})
	drawExhaust(c, j.glow, at, pose, 1+.45*j.thrust+.18*view.Noise(j.clock, 0))
	c.Draw(sprite, at, pose)
	if j.sinceHit < 24 {
		hurt := gfx.Ramp(float64(j.sinceHit), 24, 4)
		pose.Tint = gfx.Color(0xff3820ff).Alpha(hurt)
		c.Draw(sprite, at, pose)
		c.Draw(j.glow, j.at, gfx.Pose{Scale: 2.4, Tint: gfx.Color(0xff3820ff).Alpha(hurt * .7), Light: true})
	}
	if j.sinceShot < 3 {
		c := c.Fade(glare)
		nose, size := j.at.Plus(0, -38), 1-.25*float64(j.sinceShot)
		c.Draw(j.glow, nose, gfx.Pose{Scale: size, Tint: 0xffb040c0, Light: true})
		c.Draw(j.muzzle, nose, gfx.Pose{Scale: size * .9, Turn: view.Noise(j.clock, 1)})
	}
}

// drawExhaust draws the flames and wingtip trails of a jet in a pose; power 1 is cruising.
func drawExhaust(c gfx.Canvas, glow *gfx.Sprite, at gfx.Vec, pose gfx.Pose, power float64) {
	plume := func(x, y, width, length float64, tint gfx.Color) {
		for _, side := range [...]float64{-1, 1} {
			c.Draw(glow, at.Add(gfx.V(x*side, y*cmp.Or(pose.Stretch.Y, 1)).Mul(pose.Scale).Turn(pose.Turn)),
				gfx.Pose{Scale: pose.Scale, Stretch: gfx.V(width, length), Turn: pose.Turn, Tint: tint, Light: true})
		}
	}
	plume(4, 33+14*power, .32, 1.1*power, 0x2f8fffff)
	plume(4, 33+7*power, .16, .55*power, 0xd8f6ffff)
	plume(4, 36, .14, .25, gfx.White)
	plume(18, 50, .05, 1.4, 0xffffff60)
}

// flashWhite lights a sprite up, as when it is hit.
func flashWhite(c gfx.Canvas, sprite *gfx.Sprite, at gfx.Vec, pose gfx.Pose, strength float64) {
	pose.Light, pose.Tint = true, gfx.White.Alpha(strength)
	for range 3 {
		c.Draw(sprite, at, pose)
	}
}
