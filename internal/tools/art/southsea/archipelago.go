package southsea

// Archipelago is an endless sea in fair weather. Its land keeps to the sides, so
// that most of the fighting is over calm water.
func Archipelago() Chart {
	return Chart{Name: "south sea", Tiles: []Tile{
		terracedIsland(), fishingVillage(), lighthouseCape(), tidalFlats(), templePeak(),
	}}
}

func terracedIsland() Tile {
	return Tile{
		Islands: []Island{
			{Oval{10, 400, 235, 270, 0}, 70, .6},
			{Oval{80, 630, 180, 190, 0}, 30, 0},
			{Oval{810, 230, 170, 190, 0}, 85, .8},
			{Oval{760, 800, 125, 90, -30}, 60, .35},
			{Oval{610, 610, 40, 32, 20}, 20, .6},
			{Oval{215, 925, 36, 27, -20}, 10, .9},
		},
		Landmarks: []Landmark{
			Shoal{Oval{715, 590, 95, 120, 0}, .45},
			Spit{Path{{735, 745}, {715, 665}, {670, 630}, {625, 618}}, 26},
			Terraces{Oval{90, 570, 165, 175, 0}, XY{-95, 440}},
			Road{Path{{-30, 735}, {40, 765}, {110, 755}, {165, 735}, {215, 725}}, 4},
			Village{Oval{125, 755, 80, 38, -18}},
			Pier{XY{190, 745}, XY{255, 800}},
			Crag{Path{{735, 170}, {775, 215}, {770, 280}}},
			Crag{Path{{25, 255}, {70, 290}, {120, 285}}},
			Stack{618, 385, 15},
			Stack{655, 430, 9},
			Stack{150, 95, 13},
		},
	}
}

func fishingVillage() Tile {
	return Tile{
		Islands: []Island{
			{Oval{860, 480, 200, 330, 0}, 70, .05},
			{Oval{730, 235, 175, 105, 15}, 65, .75},
			{Oval{740, 740, 150, 85, -15}, 45, .55},
			{Oval{40, 760, 135, 105, 25}, 70, .7},
			{Oval{110, 330, 75, 55, -35}, 40, .4},
			{Oval{-10, 180, 70, 90, 0}, 50, .8},
			{Oval{150, 5, 95, 58, 30}, 50, .55},
			{Oval{215, 1000, 46, 30, -25}, 20, .4},
		},
		Landmarks: []Landmark{
			Shoal{Oval{50, 420, 90, 90, 0}, .55},
			Fields{Oval{775, 700, 100, 62, -15}},
			Road{Path{{850, 150}, {760, 230}, {730, 320}, {735, 400}, {705, 490}, {735, 590}, {720, 680}, {650, 750}}, 5},
			Road{Path{{712, 490}, {770, 500}, {850, 470}}, 4},
			Village{Oval{735, 490, 150, 85, 90}},
			Pier{XY{680, 450}, XY{595, 440}},
			Pier{XY{680, 535}, XY{605, 545}},
			Breakwater{Path{{625, 700}, {560, 630}, {540, 540}}},
			Stack{205, 850, 12},
		},
	}
}

func lighthouseCape() Tile {
	return Tile{
		Islands: []Island{
			{Oval{-30, 560, 190, 280, 0}, 90, .9},
			{Oval{140, 480, 150, 62, -22}, 22, 1},
			{Oval{250, 430, 58, 52, 0}, 12, 1},
			{Oval{830, 120, 120, 130, 0}, 70, .9},
			{Oval{745, 700, 62, 46, -50}, 45, 1},
			{Oval{700, 985, 52, 34, 35}, 25, .3},
		},
		Landmarks: []Landmark{
			Shoal{Oval{700, 540, 190, 70, 70}, .85},
			Road{Path{{-30, 660}, {50, 620}, {40, 540}, {130, 495}, {170, 455}, {222, 440}}, 4},
			Crag{Path{{15, 360}, {45, 410}, {20, 470}}},
			Lighthouse{255, 432},
			Stack{325, 350, 12},
			Stack{640, 560, 24},
			Stack{715, 470, 30},
			Stack{620, 455, 13},
			Stack{670, 375, 18},
			Stack{775, 560, 15},
			Stack{620, 770, 11},
			Stack{190, 720, 17},
		},
	}
}

func tidalFlats() Tile {
	return Tile{
		Islands: []Island{
			{Oval{890, 480, 130, 300, 0}, 35, 0},
			{Oval{770, 190, 130, 85, -10}, 45, .2},
			{Oval{690, 640, 34, 27, 0}, 15, .3},
			{Oval{745, 455, 42, 30, -40}, 20, .1},
			{Oval{-10, 850, 115, 95, 0}, 55, .5},
			{Oval{20, 50, 125, 140, 20}, 65, .45},
		},
		Landmarks: []Landmark{
			Flats{Oval{760, 520, 225, 300, 0}, []Creek{{535, 520, -8}, {590, 730, -35}, {590, 385, -5}, {570, 625, 5}, {700, 810, -70}}},
			Spit{Path{{680, 200}, {580, 230}, {520, 300}, {515, 370}, {540, 385}}, 34},
			Fields{Oval{790, 200, 80, 55, -10}},
			Shoal{Oval{60, 500, 150, 250, 0}, .1},
			Seaweed{30, 290, 12, 9, 3},
			Seaweed{50, 470, 12, 7, 4},
			Seaweed{5, 620, -6, 7, 3},
		},
	}
}

func templePeak() Tile {
	return Tile{
		Islands: []Island{
			{Oval{70, 480, 215, 250, 15}, 85, .55},
			{Oval{-10, 760, 120, 120, 0}, 50, .15},
			{Oval{800, 720, 150, 135, 0}, 75, .6},
			{Oval{700, 420, 92, 68, -20}, 45, .25},
			{Oval{830, 130, 120, 100, 0}, 55, .2},
			{Oval{655, 965, 44, 30, -30}, 20, .7},
		},
		Landmarks: []Landmark{
			Road{Path{{128, 475}, {135, 530}, {60, 550}, {165, 600}, {70, 650}, {50, 740}, {85, 790}}, 4},
			Temple{120, 435, -8},
			Crag{Path{{20, 430}, {35, 360}, {95, 335}, {160, 345}}},
			Pier{XY{85, 790}, XY{150, 830}},
			Road{Path{{850, 760}, {770, 720}, {745, 660}, {738, 615}}, 5},
			Road{Path{{718, 460}, {712, 425}, {680, 410}}, 5},
			Bridge{XY{738, 615}, XY{718, 460}},
			Village{Oval{700, 412, 52, 32, -20}},
			Shoal{Oval{770, 270, 70, 70, 0}, .4},
			Stack{265, 240, 14},
		},
	}
}
