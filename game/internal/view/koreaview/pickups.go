package koreaview

import (
	"math"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/ui"
	"eaglesnake/internal/korea/shooter"
)

func (p *campaignPicture) drawPickups(c gfx.Canvas) {
	for i := range p.game.Pickups.Items {
		pickup := &p.game.Pickups.Items[i]
		at, grown := p.seen(pickup.Motion), gfx.Ramp(float64(pickup.Age), -4, 8)
		if pickup.Kind == shooter.Medal {
			if pickup.Small {
				grown *= .62
			} else if p.game.Streak > 0 { // it grows with its worth, and flares when it is about to be dropped
				grown *= 1 + .3*p.medalHeight()
				c.Draw(p.glow, at, gfx.Pose{Scale: .8 + .6*gfx.Ramp(at.Y, 700, 950), Tint: ui.Gold.Alpha(.25*p.medalHeight() + .6*gfx.Ramp(at.Y, 700, 950)), Light: true})
			}
			c.Draw(p.medal[(p.clock/4+int(pickup.ID))%len(p.medal)], at, gfx.Pose{Scale: grown})
			continue
		}
		pulse := float64(pickup.Age%50) / 50
		c.Draw(p.glow, at, gfx.Pose{Scale: 1.9, Tint: 0x2fe0a090, Light: true})
		c.Draw(p.ring, at, gfx.Pose{Scale: .35 + .5*pulse, Tint: gfx.Color(0xa0ffd8ff).Alpha(1 - pulse), Light: true})
		c.Draw(p.pickups[pickup.Kind], at, gfx.Pose{Scale: 1.1 * grown, Turn: .1 * math.Sin(float64(pickup.Age)/12)})
	}
}
