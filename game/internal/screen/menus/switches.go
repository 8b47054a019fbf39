package menus

import (
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/internal/snake"
)

type switchWords struct{ name, about lang.Phrase }

func wordsOf(s snake.Switches) switchWords {
	return map[snake.Switches]switchWords{
		snake.Wrapping:     {lang.Wrap, lang.AboutWrap},
		snake.Portals:      {lang.Portals, lang.AboutPortals},
		snake.GrowingWalls: {lang.Boulders, lang.AboutBoulders},
		snake.Poison:       {lang.Poison, lang.AboutPoison},
		snake.MovingFruit:  {lang.Wings, lang.AboutWings},
		snake.Swapping:     {lang.Swap, lang.AboutSwap},
		snake.Darkness:     {lang.Darkness, lang.AboutDarkness},
		snake.Immortal:     {lang.NoDeath, lang.AboutNoDeath},
	}[s]
}

func drawSwitch(c gfx.Canvas, art *gfx.Library, box gfx.Rect, toggle snake.Switches, on, focused bool) {
	shape, words := ui.Chamfer(c.Snap(box), 10), wordsOf(toggle)
	top, bottom, rim, strength := gfx.Color(0x16233aff), gfx.Color(0x0e1828ff), gfx.Color(0x3a4f6cff), .55
	if on {
		top, bottom, rim, strength = 0x1c6a52ff, 0x0f3a34ff, ui.Jade, 1
	}
	if focused {
		c.Halo(shape, 10, ui.Gold.Alpha(.7))
		rim = ui.Gold
	}
	c.Polygon(shape, top, bottom)
	c.Outline(shape, 2, rim)
	c.Fade(strength).Draw(art.Sprite("switch_"+toggle.String()), box.At(.5, .4), gfx.Pose{Scale: box.H / 118})
	c.Fade(.4+.6*strength).Text(words.name, box.At(.5, .83), ui.Strong(20).Aligned(gfx.Centre).Within(box.W-16))
	ui.Tick(c, box.At(1, 0).Plus(-20, 20), on)
}
