package volcano

import (
	"math"

	"eaglesnake/internal/tools/art/paint"
)

// A spot is a round place.
type spot struct{ x, y, radius float64 }

func (s spot) centre() paint.Vec { return paint.V(s.x, s.y) }

func (s spot) inside(p paint.Vec) float64 { return s.radius - p.Sub(s.centre()).Len() }

// A place is a point on the strip.
type place struct{ x, y float64 }

func (p place) vec() paint.Vec { return paint.V(p.x, p.y) }

// A fixture is a house or a boat, turned by so many degrees.
type fixture struct{ x, y, degrees float64 }

func (f fixture) box(halfLength, halfWidth float64) paint.Box {
	return paint.NewBox(paint.V(f.x, f.y), paint.Heading(f.degrees), paint.V(halfLength, halfWidth))
}

// A layout places the landmarks. None may come near a seam that a hold meets.
type layout struct {
	pads, yards []place
	islets      []spot
	cays        []spot // of bare coral sand
	stacks      []spot
	reefs       []spot
	holes       []spot // deep water
	tuffCone    spot
	cinderCones []spot
	commons     []spot // unwalled ground, where the village stands
	fumaroles   []spot
	tracks      [][]place
	houses      []fixture
	boats       []fixture
}

// The rules' places for guns and for the targets that stand in yards.
func sites() (pads, yards []place) {
	return []place{
		{140, 1700}, {660, 2300}, {150, 3200}, {650, 3900}, {130, 4400},
		{200, 7700}, {600, 7700}, {400, 8250}, {150, 8700}, {650, 8700},
		{280, 9400}, {520, 9400}, {140, 10100}, {660, 10100}, {400, 10500},
	}, []place{{660, 1250}, {140, 2650}, {640, 8150}, {170, 8350}, {630, 9750}, {200, 9800}}
}

func island() layout {
	pads, yards := sites()
	return layout{
		pads: pads, yards: yards,
		islets: []spot{
			{40, 640, 105}, {120, 720, 58},
			{675, 1250, 128}, {770, 1350, 100}, {790, 1170, 60},
			{135, 1700, 92}, {45, 1790, 88},
			{668, 2300, 92}, {750, 2215, 66},
			{128, 2650, 128}, {25, 2540, 100},
			{690, 3090, 150},
			{145, 3200, 90}, {70, 3270, 56},
			{655, 3900, 90}, {760, 3985, 92},
			{128, 4400, 92}, {35, 4315, 74},
		},
		cays: []spot{
			{690, 330, 26}, {720, 365, 32}, {760, 385, 28}, {170, 785, 24}, {195, 815, 14},
			{60, 1890, 30}, {85, 1930, 17}, {745, 2140, 28}, {720, 2100, 16}, {50, 2420, 26},
			{790, 3260, 40}, {795, 3330, 28}, {775, 3380, 18}, {60, 3345, 24}, {720, 4090, 26}, {80, 4235, 22},
		},
		stacks: []spot{
			{150, 250, 30}, {95, 205, 17}, {195, 195, 12}, {650, 790, 36}, {715, 850, 21}, {610, 725, 13},
			{190, 1200, 24}, {130, 1150, 33}, {690, 1790, 28}, {630, 1850, 15}, {200, 2150, 20},
			{610, 2720, 24}, {680, 2780, 14}, {130, 3720, 44}, {205, 3790, 20}, {60, 3640, 22}, {190, 3640, 12},
			{670, 4500, 32}, {735, 4570, 19}, {615, 4580, 12},
			{95, 7215, 24}, {735, 7195, 20},
		},
		reefs: []spot{
			{130, 220, 130}, {680, 800, 150}, {140, 1180, 140}, {670, 1810, 150}, {190, 2160, 130},
			{650, 2720, 120}, {140, 3720, 190}, {680, 4530, 160},
			{40, 5330, 140}, {90, 5560, 100}, {760, 5650, 150}, {740, 5280, 70},
		},
		holes:       []spot{{450, 1540, 95}},
		tuffCone:    spot{690, 3090, 150},
		cinderCones: []spot{{405, 8640, 130}, {45, 8040, 115}, {790, 8440, 115}, {110, 9130, 125}},
		commons:     []spot{{340, 7905, 88}, {515, 7895, 88}},
		fumaroles: []spot{
			{420, 9850, 9}, {735, 9930, 11}, {250, 10270, 13}, {560, 10330, 11}, {590, 10560, 13}, {190, 10530, 9},
			{190, 11380, 10}, {615, 11760, 11}, {185, 12250, 9}, {620, 12620, 9},
		},
		tracks: [][]place{
			{{410, 7505}, {385, 7620}, {400, 7780}, {450, 7950}, {425, 8120}, {400, 8250}},
			{{200, 7700}, {300, 7735}, {400, 7780}, {500, 7745}, {600, 7700}},
			{{640, 8150}, {520, 8190}, {400, 8250}, {290, 8320}, {170, 8350}, {190, 8520}, {150, 8700}, {240, 8900}, {330, 9120}, {280, 9400}, {290, 9600}, {200, 9800}},
			{{400, 8250}, {540, 8400}, {620, 8560}, {650, 8700}, {590, 8920}, {500, 9130}, {520, 9400}, {560, 9580}, {630, 9750}},
		},
		houses: []fixture{
			{345, 7860, 10}, {300, 7885, 100}, {360, 7910, 15}, {318, 7940, 5}, {385, 7975, 105},
			{485, 7850, -15}, {505, 7900, 75}, {535, 7850, -10}, {510, 7955, -5}, {555, 7915, 80},
			{785, 1350, 30}, {740, 1385, 120}, {30, 2545, -20}, {60, 655, 15}, {25, 615, 100},
		},
		boats: []fixture{
			{215, 660, 70}, {580, 1425, 20}, {610, 1450, 35}, {215, 2470, 120}, {590, 4060, 60},
			{215, 7130, 80}, {250, 7115, 100}, {600, 7125, 65},
		},
	}
}

const padRadius = 42

func yardAt(p place) paint.Box {
	return paint.NewBox(p.vec(), paint.V(1, 0), paint.V(65, 60)).Rounded(6)
}

// roomAt is the distance from p to the nearest pad or yard, up to a limit.
func (l layout) roomAt(p paint.Vec) float64 {
	room := 120.0
	for _, pad := range l.pads {
		room = min(room, p.Sub(pad.vec()).Len()-padRadius)
	}
	for _, yard := range l.yards {
		room = min(room, -yardAt(yard).Inside(p))
	}
	return room
}

// insideAny is how far p lies inside the union of some spots, whose outlines
// melt together over the distance blend. It is never less than about -reach.
func insideAny(spots []spot, p paint.Vec, blend float64) float64 {
	const reach = 300
	inside := -float64(reach)
	for _, s := range spots {
		if math.Abs(p.Y-s.y) < s.radius+reach+blend {
			d := s.inside(p)
			near := max(0, blend-math.Abs(d-inside))
			inside = max(inside, d) + near*near/(4*blend)
		}
	}
	return inside
}
