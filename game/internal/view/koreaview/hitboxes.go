package koreaview

import (
	"eaglesnake/game/internal/gfx"
	"eaglesnake/internal/collide"
	"eaglesnake/internal/korea/shooter"
)

// Outliner is a view.Picture that can outline the boxes that the rules test.
type Outliner interface{ ShowHitboxes() }

func (p *campaignPicture) ShowHitboxes() { p.hitboxes = true }

// drawHitboxes draws in red what hurts, in yellow what can be shot, and in green what can be hurt.
func (p *campaignPicture) drawHitboxes(c gfx.Canvas) {
	const hurts, shootable, own gfx.Color = 0xff3030ff, 0xffe040b0, 0x30ff70ff
	p.showing(func(e *shooter.Enemy, foe *shooter.Foe) {
		if e.Targetable() {
			outlineBox(c, e.Box, 0, shootable)
		}
		if foe.Harmful() {
			outlineBox(c, e.Box, p.game.Rules.HullInset, hurts)
		}
	})
	for _, b := range p.game.Bullets.Items {
		outlineBox(c, b.Box, 0, hurts)
	}
	for _, h := range p.game.Heroes.Items {
		for _, b := range p.game.Beams.Items {
			if b.Burning() {
				outlineBox(c, b.BoxNearest(h.Pos), 0, hurts)
			}
		}
		outlineBox(c, h.Box, 0, own)
	}
}

func outlineBox(c gfx.Canvas, box collide.Box, inset int, color gfx.Color) {
	if r := gfx.R(float64(box.X), float64(box.Y), float64(box.W), float64(box.H)).Inset(float64(inset)); r.W > 0 {
		c.Outline([]gfx.Vec{r.At(0, 0), r.At(1, 0), r.At(1, 1), r.At(0, 1)}, 2, color)
	}
}
