package scenery

import (
	"eaglesnake/game/internal/gfx"
	"eaglesnake/internal/snake"
)

// style is what sets a garden apart, besides the pictures that bear its name.
type style struct {
	garden snake.Garden

	night     gfx.Color // shadows, and the joints of the floor
	sky       gfx.Color // the light on the middle of the court
	mist      gfx.Color
	lamplight gfx.Color

	kerb, soil gfx.Color // of a planter

	shallows, deeps gfx.Color
	bank, pebbles   gfx.Color

	air air
}

// styleOf returns the Moon Court's for a garden it does not know.
func styleOf(garden snake.Garden) *style {
	switch garden {
	case snake.Lotus:
		return &style{
			garden: garden,
			night:  0x0a0e22ff, sky: 0x6a64b840, mist: 0xb8c0f0ff, lamplight: 0xff8c78ff,
			kerb: 0xc0c2d8ff, soil: 0x1f5450ff,
			shallows: 0x35a8b4ff, deeps: 0x10507cff, bank: 0x7c84a4ff, pebbles: 0xe4e4f8ff,
			air: air{every: 40, wind: gfx.V(22, 9), spin: 1.5},
		}
	case snake.Maple:
		return &style{
			garden: garden,
			night:  0x160806ff, sky: 0xa8683438, mist: 0xe8ccacff, lamplight: 0xffa040ff,
			kerb: 0xb4a490ff, soil: 0x6c4420ff,
			shallows: 0x3c98a0ff, deeps: 0x12445cff, bank: 0x847460ff, pebbles: 0xecdcc4ff,
			air: air{every: 48, wind: gfx.V(-14, 22), spin: 2},
		}
	case snake.Bamboo:
		return &style{
			garden: garden,
			night:  0x060f08ff, sky: 0x78903c30, mist: 0xc4dcb8ff, lamplight: 0xffc058ff,
			kerb: 0xa4ac90ff, soil: 0x34601fff,
			shallows: 0x40a49cff, deeps: 0x104c5cff, bank: 0x588040ff, pebbles: 0xccd8c0ff,
			air: air{every: 56, wind: gfx.V(18, 16), spin: 2.5},
		}
	case snake.Snow:
		return &style{
			garden: garden,
			night:  0x0a0c24ff, sky: 0x5868b838, mist: 0xc8d8ffff, lamplight: 0xff8438ff,
			kerb: 0xd4e0f8ff, soil: 0xa4b8e0ff,
			shallows: 0x58acdcff, deeps: 0x1c58a4ff, bank: 0xc4d8f4ff, pebbles: 0xf4f8ffff,
			air: air{every: 7, wind: gfx.V(-9, 30)},
		}
	}
	return &style{
		garden: snake.Moon,
		night:  0x04121aff, sky: 0x3f8f9a48, mist: 0x9fd0dcff, lamplight: 0xff9a3cff,
		kerb: 0x9aabb8ff, soil: 0x1c4a34ff,
		shallows: 0x3d93c0ff, deeps: 0x123c7aff, bank: 0x6f8a88ff, pebbles: 0xc4d4e0ff,
		air: air{every: 34},
	}
}

// kit is the pictures that a garden is made of.
type kit struct {
	floors  []*gfx.Sprite
	pieces  []*gfx.Sprite // of wall, by the sides that they join
	plants  []*gfx.Sprite // two cells across
	sprigs  []*gfx.Sprite // what grows or lies on a wall
	floats  []*gfx.Sprite // what lies on water
	motes   []*gfx.Sprite // what drifts in the air
	lamp    *gfx.Sprite
	feature *gfx.Sprite // a building that fills two cells by two

	stones, rocks, koi               []*gfx.Sprite
	bed, face, shadow, ripples, glow *gfx.Sprite
}

func newKit(art *gfx.Library, look *style) *kit {
	own := func(part string) []*gfx.Sprite { return art.Frames(string(look.garden) + "_" + part) }
	return &kit{
		floors: own("floor"), pieces: own("wall"), plants: own("plant"), sprigs: own("sprig"),
		floats: own("float"), motes: own("mote"), lamp: own("lamp")[0], feature: own("pavilion")[0],
		stones: art.Frames("garden_stone"), rocks: art.Frames("garden_rock"), koi: art.Frames("garden_koi"),
		bed: art.Sprite("garden_bed"), face: art.Sprite("wall_face"), shadow: art.Sprite("garden_shadow"),
		ripples: art.Sprite("garden_ripples"), glow: art.Sprite("glow"),
	}
}
