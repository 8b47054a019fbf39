package sunrise

import "eaglesnake/internal/tools/art/paint"

// A thunderhead is a tower of cloud that rises above the deck of cloud.
type thunderhead struct{ x, y, radius, height float64 }

// A canyon is a trench in the deck, along a line of points. A deep one is a
// rift, which opens on the sea.
type canyon struct {
	depth  float64
	points []canyonPoint
}

// A canyonPoint is a point on a canyon's line, with the half width there.
type canyonPoint struct{ x, y, halfWidth float64 }

// A peak is a mountain. One with a crater, of that radius, holds a lake.
type peak struct{ x, y, radius, height, crater float64 }

// An island is land on the sea far below.
type island struct{ x, y, radius float64 }

// An airship is one of the armada, far below and heading down the strip.
type airship struct{ x, y, length float64 }

// A layout places the landmarks. Keep them out of the repeats and the sky that
// those copy.
type layout struct {
	thunderheads []thunderhead
	canyons      []canyon
	peaks        []peak
	islands      []island
	airships     []airship
}

// The depths of canyons.
const (
	gorge = 95
	rift  = 290
)

func landmarks() layout {
	return layout{
		thunderheads: []thunderhead{
			{110, 760, 110, 120},                         // tile 0: the first top to catch the sun
			{170, 2640, 170, 210}, {700, 2260, 100, 120}, // tile 2: the great thunderhead
			{40, 4560, 110, 110}, {760, 4600, 100, 120}, // tile 4
			{30, 5600, 90, 80},                           // hold 0
			{110, 8700, 135, 180}, {700, 8520, 145, 190}, // tile 7: the gate
			{20, 10680, 110, 120}, {790, 10520, 105, 130}, // hold 1
			{50, 11420, 100, 110}, {770, 11620, 115, 130}, // hold 2
		},
		canyons: []canyon{
			{gorge, []canyonPoint{{760, 120, 70}, {520, 380, 120}, {560, 700, 100}, {380, 1000, 60}}},    // tile 0
			{rift, []canyonPoint{{180, 1230, 110}, {400, 1480, 250}, {620, 1760, 150}}},                  // tile 1: the coast
			{gorge, []canyonPoint{{330, 4020, 70}, {470, 4280, 170}, {390, 4560, 170}, {450, 4660, 70}}}, // tile 4: the convoy
			{rift, []canyonPoint{{660, 6480, 90}, {430, 6640, 200}, {200, 6850, 140}, {120, 7020, 60}}},  // tile 5: the isles
			{gorge, []canyonPoint{{250, 8100, 80}, {400, 8400, 130}, {420, 8750, 120}, {560, 9000, 70}}}, // tile 7
			{rift, []canyonPoint{{560, 9150, 100}, {400, 9380, 220}, {300, 9620, 130}}},                  // tile 8: the fleet
		},
		peaks: []peak{
			{570, 3560, 300, 215, 0}, {400, 3330, 230, 150, 0}, {190, 3730, 240, 165, 0}, {720, 3800, 190, 105, 0}, // tile 3
			{420, 7530, 400, 235, 135}, // tile 6
		},
		islands: []island{
			{230, 1560, 210}, {430, 1760, 150}, {490, 1430, 42}, {560, 1540, 26},
			{440, 6660, 62}, {330, 6730, 40}, {520, 6570, 30}, {240, 6830, 34}, {370, 6590, 20},
			{560, 9480, 120},
		},
		airships: []airship{
			{470, 4240, 72}, {420, 4350, 60}, {500, 4380, 60}, {390, 4510, 68}, {440, 4590, 52},
			{400, 8420, 62}, {425, 8620, 55},
			{410, 9290, 82}, {350, 9370, 58}, {465, 9360, 58}, {305, 9460, 50}, {395, 9450, 62}, {325, 9560, 48},
		},
	}
}

// cut returns how far the canyon lowers the deck at p.
func (c canyon) cut(p paint.Vec) float64 {
	var deepest float64
	for i, b := range c.points[1:] {
		a := c.points[i]
		t, distance := paint.NearestOnSegment(p, paint.V(a.x, a.y), paint.V(b.x, b.y))
		deepest = max(deepest, paint.Smoothstep(1.4, .45, distance/paint.Lerp(a.halfWidth, b.halfWidth, t)))
	}
	return deepest * c.depth
}
