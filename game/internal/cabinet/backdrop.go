package cabinet

import (
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
)

// backdrop is the sea at dusk, behind the title and the menus.
type backdrop struct {
	art   *gfx.Library
	layer gfx.Layer[gfx.Rect]
}

// PrepareBackdrop starts decoding the backdrop's pictures.
func (cab *Cabinet) PrepareBackdrop() {
	cab.Art.Sprite("sea_0")
	cab.Art.Frames("cloud")
}

// DrawBackdrop covers the screen with the backdrop.
func (cab *Cabinet) DrawBackdrop(c gfx.Canvas) { cab.backdrop.draw(c, gfx.Rect{}) }

// DrawBackdropAndLogo keeps the logo with the backdrop, as it is too large to draw every frame.
func (cab *Cabinet) DrawBackdropAndLogo(c gfx.Canvas, logo gfx.Rect) { cab.backdrop.draw(c, logo) }

func (b *backdrop) draw(c gfx.Canvas, logo gfx.Rect) {
	screen := c.Bounds()
	b.layer.Draw(c, screen, logo, func(c gfx.Canvas) {
		sea, glow := b.art.Sprite("sea_0"), b.art.Sprite("glow")
		c.Draw(sea, screen.Centre(), gfx.Pose{Scale: 1.01 * max(screen.W/sea.Size().X, screen.H/sea.Size().Y), Tint: 0xb4c4e4ff, Soft: true})
		clouds := b.art.Frames("cloud")
		for i, at := range []gfx.Vec{screen.At(.02, .1), screen.At(.99, .2), screen.At(.04, .92), screen.At(.95, .97)} {
			c.Draw(clouds[i%len(clouds)], at, gfx.Pose{Scale: 1.7, Tint: 0x8aa4ccb0, Soft: true})
		}
		c.Shade(screen, ui.Night.Alpha(.18), ui.Night.Alpha(.72))
		c.Cover(b.art.Sprite("vignette"), screen.Inset(-20), gfx.White.Alpha(.45))
		if logo.W > 0 {
			page := ui.NewPage(screen).Canvas(c)
			page.Draw(glow, logo.Centre(), gfx.Pose{Scale: logo.W / 64, Stretch: gfx.V(1, .6), Tint: 0x3f8fc070, Light: true})
			page.Cover(b.art.Sprite("logo"), logo, gfx.White)
			page.Text(lang.CabinetSubtitle, logo.At(.5, .925), ui.Subtitle(logo.H/12, ui.Gold))
		}
	})
}
