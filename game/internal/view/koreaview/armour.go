package koreaview

import (
	"math"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/ui"
)

// armourGauge shows hit points as a row of shields.
type armourGauge struct {
	whole, lost, glow *gfx.Sprite
	left, total       int
	sinceLoss, clock  int
}

const shatterTicks = 30

func newArmourGauge(art *gfx.Library, total int) armourGauge {
	return armourGauge{whole: art.Sprite("armour"), lost: art.Sprite("armour_lost"), glow: art.Sprite("glow"), total: total}
}

func (a *armourGauge) jump(left int) { a.left, a.sinceLoss = left, shatterTicks }

func (a *armourGauge) update(left int) {
	a.clock++
	a.sinceLoss++
	if left < a.left {
		a.sinceLoss = 0
	}
	a.left = left
}

func (a *armourGauge) draw(c gfx.Canvas, r gfx.Rect) {
	for i, slot := range ui.Row(r, a.total, 0) {
		at, scale := slot.Centre(), min(slot.W/46, slot.H/48)
		switch {
		case i >= a.left:
			c.Draw(a.lost, at, gfx.Pose{Scale: scale})
		case a.left == 1: // the last one beats like a heart
			beat := math.Pow(math.Sin(float64(a.clock)/12), 4)
			c.Draw(a.glow, at, gfx.Pose{Scale: scale * 1.2, Tint: ui.Coral.Alpha(.4 + .6*beat), Light: true})
			c.Draw(a.whole, at, gfx.Pose{Scale: scale * (1 + .1*beat)})
		default:
			c.Draw(a.whole, at, gfx.Pose{Scale: scale})
		}
		if t := float64(a.sinceLoss) / shatterTicks; i == a.left && t < 1 {
			c.Draw(a.whole, at, gfx.Pose{Scale: scale * (1 + .6*t), Turn: t / 2, Tint: gfx.Color(0xff9070ff).Alpha(1 - t)})
		}
	}
}
