package koreaview

import (
	"math"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view"
	"eaglesnake/internal/korea/shooter"
)

// DrawHangar shows an aircraft firing at full power, on a canvas PosterWidth across.
func DrawHangar(c gfx.Canvas, art *gfx.Library, aircraft *shooter.Aircraft, clock int) {
	area, glow := c.Bounds(), art.Sprite("glow")
	c.Shade(area, 0x16314eff, ui.Night)
	c.Tile(art.Sprite("lattice"), 0x7fa6d612)
	at, pose := area.At(.19, .47).Plus(0, 3*math.Sin(float64(clock)/30)), gfx.Pose{Scale: .7}
	c.Draw(glow, at, gfx.Pose{Scale: 6, Tint: 0x3f8fc080, Light: true})
	drawExhaust(c, glow, at, gfx.Pose{Scale: 4 * pose.Scale}, .6+.1*view.Noise(clock, 0))
	c.Draw(art.Sprite(aircraft.Art+"_large"), at, pose)

	words := gfx.R(area.W*.4, 0, area.W*.6-24, area.H)
	c.Text(lang.Term(aircraft.Name), words.At(0, .115), ui.Heading(38).Aligned(gfx.Left).Within(words.W))
	ui.Paragraph(c, lang.Term(aircraft.About), gfx.R(words.X, words.H*.2, words.W, 0), ui.Body(17))
	for i, row := range [...]struct {
		label lang.Phrase
		name  string
	}{{lang.Fire, aircraft.Weapon}, {lang.Focus, aircraft.Second.Name}, {lang.Bomb, aircraft.Bomb.Name}} {
		at := words.At(0, .565+.115*float64(i))
		c.Text(row.label, at, ui.Label().Within(100))
		c.Text(lang.Term(row.name), at.Plus(110, 0), ui.Strong(19).Within(words.W-110))
	}
	c.Text(lang.Speed, words.At(0, .91), ui.Label().Within(100))
	view.DrawPips(c, gfx.R(words.X+110, words.H*.91-7, words.W-110, 14), (aircraft.Speed-370)/30, 5)
}

// PaintOf returns the tint of a paint scheme, by its number from 1.
func PaintOf(number int) gfx.Color {
	return [...]gfx.Color{gfx.White, 0xffb0c4ff, 0xffd860ff, 0x90b4ffff}[number-1]
}
