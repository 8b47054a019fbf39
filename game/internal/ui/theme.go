// Package ui is the cabinet's look: its colours, type, cards, buttons and layouts.
package ui

import (
	"math"

	"eaglesnake/game/internal/gfx"
)

// The palette.
const (
	Night  gfx.Color = 0x060b15ff
	Navy   gfx.Color = 0x111d30ff
	Slate  gfx.Color = 0x22324aff
	Steel  gfx.Color = 0x4a607eff
	Mist   gfx.Color = 0x8fa3baff
	Paper  gfx.Color = 0xf4efe2ff
	Cream  gfx.Color = 0xfff1b8ff
	Gold   gfx.Color = 0xf2bf4bff
	Bronze gfx.Color = 0xc9862aff
	Jade   gfx.Color = 0x35c48aff
	Coral  gfx.Color = 0xf2603cff
)

// Label is the small spaced capitals that name a figure.
func Label() gfx.Font { return gfx.Font{Size: 17, Capitals: true, Tracking: 3, Color: Mist} }

// Body is running text.
func Body(size float64) gfx.Font { return gfx.Font{Face: gfx.Regular, Size: size, Color: 0xa9bacdff} }

// Strong is a figure or a name.
func Strong(size float64) gfx.Font {
	if size >= 30 {
		return gfx.Font{Face: gfx.Heavy, Size: size, Color: Paper}
	}
	return gfx.Font{Size: size, Color: Paper}
}

// Heading is large gilded capitals, centred.
func Heading(size float64) gfx.Font {
	return gfx.Font{Face: gfx.Slanted, Size: size, Capitals: true, Tracking: size / 40, Color: Cream, Foot: 0xdf9a2cff, Edge: Night, Align: gfx.Centre}
}

// Beckoning is a Heading that brightens and dims, to ask for a key.
func Beckoning(size float64, clock int) gfx.Font {
	font, glow := Heading(size), .5+.5*math.Sin(float64(clock)/10)
	font.Color, font.Foot = font.Color.Mix(gfx.White, glow), font.Foot.Mix(Cream, .7*glow)
	return font
}

// Edged returns a font that stays readable over a picture.
func Edged(font gfx.Font) gfx.Font {
	font.Edge = Night
	return font
}

// Subtitle goes under a logo, in its metal.
func Subtitle(size float64, metal gfx.Color) gfx.Font {
	return gfx.Font{Face: gfx.Slanted, Size: size, Tracking: size / 8, Color: metal.Mix(gfx.White, .7), Foot: metal, Edge: Night, Align: gfx.Centre}
}
