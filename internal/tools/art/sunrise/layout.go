package sunrise

import "eaglesnake/internal/tools/art/paint"

// A billow is a great mound of cloud that rises above the deck of cloud.
type billow struct{ x, y, radius float64 }

// A canyon is a trench in the deck, along a line of points. A deep one is a
// rift, which opens on the sea.
type canyon struct {
	depth  float64
	points []canyonPoint
}

// A canyonPoint is a point on a canyon's line, with the half width there.
type canyonPoint struct{ x, y, halfWidth float64 }

// A peak is a mountain.
type peak struct{ x, y, radius, height float64 }

// An island is land on the sea far below.
type island struct{ x, y, radius float64 }

// A layout places the landmarks. Keep them out of the repeats and the sky that
// those copy.
type layout struct {
	billows []billow
	canyons []canyon
	peaks   []peak
	islands []island
}

// The depths of canyons.
const (
	gorge = 25
	rift  = 200
)

func landmarks() layout {
	return layout{
		billows: []billow{
			{110, 760, 150}, {130, 2640, 200}, {730, 2260, 150}, {30, 4380, 150},
			{770, 11850, 180}, {30, 12200, 180},
		},
		canyons: []canyon{
			{rift, []canyonPoint{{180, 1230, 110}, {400, 1480, 230}, {620, 1760, 150}}}, // tile 1: the coast
			{gorge, []canyonPoint{{330, 4020, 70}, {450, 4250, 170}, {420, 4480, 120}}}, // tile 4: a valley
		},
		peaks:   []peak{{610, 3560, 290, 165}, {450, 3330, 210, 100}, {170, 3760, 230, 135}},
		islands: []island{{250, 1520, 130}, {430, 1700, 100}, {490, 1430, 42}, {560, 1540, 26}},
	}
}

// cut returns how far the canyon lowers the deck at p.
func (c canyon) cut(p paint.Vec) float64 {
	var deepest float64
	for i, b := range c.points[1:] {
		a := c.points[i]
		t, distance := paint.NearestOnSegment(p, paint.V(a.x, a.y), paint.V(b.x, b.y))
		deepest = max(deepest, paint.Smoothstep(1.7, .2, distance/paint.Lerp(a.halfWidth, b.halfWidth, t)))
	}
	return deepest * c.depth
}
