package typhoon

import "eaglesnake/internal/tools/art/ground"

// Where the eye starts to open, and where it is fully open.
const (
	eyeBegins = 8230
	eyeOpen   = 8760
)

// openSea repeats under the fight with the Leviathan.
func openSea() stretch { return stretch{foot: 5 * ground.TileLength, loop: ground.TileLength} }

// eye repeats under the fight with the aces.
func eye() stretch {
	return stretch{foot: ground.Tiles * ground.TileLength, loop: 2 * ground.TileLength}
}

// A landmark paints itself on a canvas, or does nothing if it lies elsewhere.
type landmark interface{ build(cv *canvas) }

// landmarks lists what stands in the sea, in the order of painting. Ships need
// open water from x 190 to 610, and the holds need it about y 5000 and 9000.
func landmarks() []landmark {
	return []landmark{
		// Tile 0: the last stacks of the coast.
		stack{x: 725, y: 560, radius: 74, height: 52},
		stack{x: 672, y: 700, radius: 32, height: 34},
		stack{x: 775, y: 770, radius: 42, height: 38},
		stack{x: 690, y: 425, radius: 20, height: 18},
		stack{x: 60, y: 270, radius: 48, height: 36},
		stack{x: 125, y: 200, radius: 20, height: 16},

		// Tile 1: the lighthouse.
		stack{x: 40, y: 1650, radius: 44, height: 22},
		stack{x: 128, y: 1375, radius: 24, height: 16},
		lighthouse{x: 76, y: 1520},

		// Tile 2: the first platforms, and a chain of skerries.
		platform{x: 110, y: 2400},
		platform{x: 690, y: 2650},
		stack{x: 760, y: 2130, radius: 30, height: 14},
		stack{x: 705, y: 2205, radius: 23, height: 12},
		stack{x: 665, y: 2270, radius: 14, height: 9},

		// Tile 3: the breakwater.
		breakwater{from: ground.FromLayout(-60, 2760), to: ground.FromLayout(112, 3080)},
		breakwater{from: ground.FromLayout(112, 3080), to: ground.FromLayout(128, 3490), beacon: true},
		platform{x: 110, y: 3700},
		platform{x: 690, y: 3700},

		// Tile 4: the freighter, and the rock that broke her.
		stack{x: 792, y: 4440, radius: 40, height: 12},
		wreck{x: 684, y: 4430, sternHeading: 76, bowHeading: -70},
		flotsam{x: 718, y: 4400, spread: 85, count: 5},

		// Tile 5: the whirlpool.
		whirlpool{x: 420, y: 5540, radius: 350},

		// Tile 6: a platform that the sea has taken.
		platform{x: 110, y: 6300},
		platform{x: 690, y: 6500},
		derrick{from: ground.FromLayout(62, 6630), to: ground.FromLayout(135, 6850)},

		// Tile 7: the great stacks.
		stack{x: 765, y: 7170, radius: 92, height: 58},
		stack{x: 680, y: 7030, radius: 30, height: 34},
		platform{x: 110, y: 7500},
		platform{x: 690, y: 7500},
		stack{x: 45, y: 7800, radius: 82, height: 56},
		stack{x: 130, y: 7915, radius: 26, height: 30},

		// Tile 8: the waterspout, at the gate of the eye.
		waterspout{x: 690, y: 8170},
	}
}
