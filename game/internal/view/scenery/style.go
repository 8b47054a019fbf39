package scenery

import (
	"math"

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
	weave     float64 // how far every other slab is turned

	kerb, soil gfx.Color // of a planter
	rustic     bool      // its kerb is of rough stones

	shallows, deeps gfx.Color
	bank, pebbles   gfx.Color
	afloat          float64 // the share of the water with something on it, where that is thickest

	air air
}

// styleOf returns the Moon Court's for a garden it does not know.
func styleOf(garden snake.Garden) *style {
	switch garden {
	case snake.Lotus:
		return &style{
			garden: garden,
			night:  0x07101eff, sky: 0x4878a838, mist: 0xb0ccf0ff, lamplight: 0xff9c78ff, weave: math.Pi / 2,
			kerb: 0xc0c2d8ff, soil: 0x1f5450ff,
			shallows: 0x2b8c94ff, deeps: 0x1c5888ff, bank: 0x7c8ca8ff, pebbles: 0xe4e8fcff, afloat: .85,
			air: air{every: 40, wind: gfx.V(22, 9), spin: 1.5},
		}
	case snake.Maple:
		return &style{
			garden: garden,
			night:  0x160806ff, sky: 0xa0704424, mist: 0xe8ccacff, lamplight: 0xffa040ff,
			kerb: 0xb4a490ff, soil: 0x886024ff,
			shallows: 0x38848cff, deeps: 0x1c5470ff, bank: 0x847460ff, pebbles: 0xf4e4ccff, afloat: .7,
			air: air{every: 48, wind: gfx.V(-14, 22), spin: 2},
		}
	case snake.Bamboo:
		return &style{
			garden: garden,
			night:  0x060f08ff, sky: 0x78903c30, mist: 0xc4dcb8ff, lamplight: 0xffc058ff,
			kerb: 0xa4ac90ff, soil: 0x3c6c24ff, rustic: true,
			shallows: 0x388c80ff, deeps: 0x185c68ff, bank: 0x689048ff, pebbles: 0xe4ecd8ff, afloat: .6,
			air: air{every: 56, wind: gfx.V(18, 16), spin: 2.5},
		}
	case snake.Snow:
		return &style{
			garden: garden,
			night:  0x0a0c24ff, sky: 0x5070a828, mist: 0xc8d8ffff, lamplight: 0xff8438ff,
			kerb: 0xd4e0f8ff, soil: 0xa4b8e0ff,
			shallows: 0x549cccff, deeps: 0x1c5094ff, bank: 0xc4d8f4ff, pebbles: 0xf4f8ffff, afloat: .75,
			air: air{every: 7, wind: gfx.V(-9, 30)},
		}
	}
	return &style{
		garden: snake.Moon,
		night:  0x04121aff, sky: 0x3f8f9a3c, mist: 0x9fd0dcff, lamplight: 0xff9a3cff,
		kerb: 0x9aabb8ff, soil: 0x1c4a34ff,
		shallows: 0x3c84b8ff, deeps: 0x1c4890ff, bank: 0x6f8a90ff, pebbles: 0xdce8f4ff, afloat: .55,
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

	stones, rocks, koi, ripples []*gfx.Sprite
	bed, face, shadow, glow     *gfx.Sprite
	inlay, dapple               *gfx.Sprite
}

func newKit(art *gfx.Library, look *style) *kit {
	own := func(part string) []*gfx.Sprite { return art.Frames(string(look.garden) + "_" + part) }
	k := &kit{
		floors: own("floor"), pieces: own("wall"), plants: own("plant"), sprigs: own("sprig"),
		floats: own("float"), motes: own("mote"), lamp: own("lamp")[0], feature: own("pavilion")[0],
		stones: art.Frames("garden_stone"), rocks: art.Frames("garden_rock"), koi: art.Frames("garden_koi"),
		bed: art.Sprite("garden_bed"), face: art.Sprite("garden_face"), shadow: art.Sprite("garden_shadow"),
		ripples: art.Frames("garden_ripples"), glow: art.Sprite("glow"),
	}
	switch look.garden {
	case snake.Lotus:
		k.inlay = art.Sprite("inlay")
	case snake.Bamboo:
		k.dapple = art.Sprite("bamboo_dapple")
	case snake.Snow:
		k.rocks = own("rock")
	}
	return k
}
