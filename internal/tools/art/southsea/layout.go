package southsea

// firstStage is the campaign's first stage: out from the home airfield, through
// the islands and a fortified strait, to a deep channel. The rules put guns on its
// pads and sail ships between its coasts, so neither may move.
func firstStage() Stage {
	return Stage{
		Name: "south sea stage",
		Wind: 1,
		Air:  ClearMorning,
		Tiles: []Tile{
			homeAirfield(), lagoon(), riceIsland(), harbourTown(), reefs(),
			seaweedCoast(), fortifiedStrait(), templeIsland(), wreckReef(),
		},
		Holds: []Hold{
			{After: 4},
			{After: 8, Ground: channelMouth()},
			{After: 8, Ground: channelNarrows()},
		},
	}
}

func homeAirfield() Tile {
	return Tile{
		Islands: []Island{
			{Oval{400, 640, 250, 520, 0}, 30, .1},
			{Oval{190, 720, 195, 330, 0}, 40, .2},
			{Oval{610, 610, 175, 290, 0}, 40, .1},
			{Oval{400, 1030, 360, 220, 0}, 40, .2},
			{Oval{150, 250, 120, 115, 20}, 65, .85},
			{Oval{745, 150, 46, 34, -30}, 25, .7},
		},
		Landmarks: []Landmark{
			Forest{Oval{170, 260, 150, 140, 0}, Pine},
			Shoal{Oval{640, 220, 110, 70, -30}, .5},
			Lawn{Rect{250, 215, 510, 1080}},
			Lawn{Rect{60, 490, 330, 930}},
			Lawn{Rect{480, 430, 700, 850}},
			Road{Path{{560, 1060}, {575, 900}, {622, 820}, {622, 520}, {610, 420}, {640, 345}}, 7},
			Road{Path{{622, 690}, {670, 690}, {712, 692}}, 5},
			Taxiway{Path{{340, 285}, {280, 285}, {262, 330}, {262, 420}, {262, 880}, {262, 950}, {285, 985}, {340, 985}}},
			Taxiway{Path{{262, 650}, {262, 700}, {300, 700}, {340, 700}}},
			Taxiway{Path{{460, 610}, {530, 610}}},
			Apron{Rect{140, 510, 244, 890}},
			Apron{Rect{515, 545, 610, 760}},
			Stand{XY{262, 565}, XY{195, 565}}, Stand{XY{262, 685}, XY{195, 685}}, Stand{XY{262, 805}, XY{195, 805}},
			Runway{Rect{325, 240, 475, 1030}},
			Hangar{Rect{72, 525, 172, 605}},
			Hangar{Rect{62, 640, 172, 730}},
			Hangar{Rect{72, 765, 172, 845}},
			Stores{Rect{150, 616, 195, 632}},
			Stores{Rect{150, 860, 215, 884}},
			Stores{Rect{565, 725, 605, 755}},
			ControlTower{564, 690},
			FuelDump{Rect{520, 430, 598, 523}},
			Barracks{Rect{640, 530, 696, 670}},
			Barracks{Rect{640, 725, 688, 800}},
			Pier{XY{632, 360}, XY{690, 285}},
			Crag{Path{{130, 270}, {165, 225}, {215, 220}}},
			Stack{30, 95, 14},
		},
	}
}

func lagoon() Tile {
	return Tile{
		Islands: []Island{
			{Oval{10, 790, 115, 90, -20}, 40, .1},
			{Oval{70, 250, 75, 58, 25}, 30, .1},
			{Oval{-50, 500, 80, 130, 0}, 25, 0},
			{Oval{800, 620, 115, 135, 10}, 70, .7},
			{Oval{705, 350, 52, 42, -35}, 25, .2},
			{Oval{815, 210, 62, 52, 0}, 35, .5},
		},
		Landmarks: []Landmark{
			Forest{Oval{20, 520, 200, 420, 0}, Bamboo},
			Forest{Oval{790, 620, 170, 190, 0}, Laurel},
			Shoal{Oval{70, 510, 130, 250, 0}, .2},
			Shoal{Oval{740, 330, 100, 150, 0}, .6},
			Spit{Path{{80, 750}, {150, 680}, {175, 580}, {155, 500}}, 32},
			Spit{Path{{100, 275}, {160, 330}, {168, 400}, {135, 450}}, 28},
			Spit{Path{{720, 335}, {745, 275}, {795, 235}}, 22},
			Pier{XY{15, 540}, XY{80, 555}},
			Crag{Path{{755, 570}, {780, 620}, {765, 670}}},
			Stack{665, 790, 16},
			Stack{715, 835, 10},
		},
	}
}

func riceIsland() Tile {
	return Tile{
		Islands: []Island{
			{Oval{70, 480, 285, 270, 0}, 60, .35},
			{Oval{70, 255, 200, 155, -15}, 85, .8},
			{Oval{100, 740, 220, 170, 15}, 30, 0},
		},
		Landmarks: []Landmark{
			Forest{Oval{60, 150, 220, 110, 0}, Laurel},
			Forest{Oval{270, 640, 110, 170, 0}, Bamboo},
			Terraces{Oval{60, 490, 185, 200, 0}, XY{-70, 400}},
			Fields{Oval{40, 800, 90, 62, 15}},
			Road{Path{{-30, 720}, {70, 745}, {170, 770}, {235, 775}, {290, 805}}, 5},
			Road{Path{{190, 770}, {215, 690}, {250, 600}, {262, 530}, {240, 480}, {235, 380}, {190, 320}, {130, 300}}, 6},
			Road{Path{{215, 690}, {185, 675}, {150, 650}}, 6},
			Village{Oval{195, 785, 90, 52, 10}},
			Pier{XY{280, 800}, XY{355, 850}},
			Crag{Path{{20, 235}, {70, 190}, {140, 190}}},
			Pad{150, 650}, Pad{240, 480}, Pad{130, 300},
			Stack{335, 215, 18},
			Stack{375, 275, 10},
			Shoal{Oval{800, 520, 170, 80, 80}, .65},
		},
	}
}

func harbourTown() Tile {
	return Tile{
		Islands: []Island{
			{Oval{840, 490, 190, 380, 0}, 55, .05},
			{Oval{650, 505, 185, 98, 0}, 25, .55},
			{Oval{730, 290, 160, 135, 0}, 70, .7},
			{Oval{690, 650, 120, 95, 0}, 20, .05},
		},
		Landmarks: []Landmark{
			Forest{Oval{720, 250, 190, 150, 0}, Pine},
			Shoal{Oval{10, 330, 170, 85, 70}, .6},
			Fields{Oval{770, 400, 70, 50, -15}},
			Road{Path{{850, 850}, {760, 770}, {735, 680}, {715, 570}, {715, 480}, {700, 400}, {680, 320}}, 6},
			Road{Path{{850, 540}, {715, 545}, {640, 515}, {560, 500}}, 6},
			Road{Path{{735, 680}, {650, 670}}, 6},
			Village{Oval{745, 665, 175, 100, 80}},
			Village{Oval{655, 535, 62, 55, 10}},
			Pier{XY{715, 770}, XY{615, 805}},
			Pier{XY{745, 815}, XY{665, 875}},
			Pier{XY{605, 615}, XY{510, 635}},
			Breakwater{Path{{505, 540}, {450, 610}, {460, 710}, {525, 790}}},
			Pad{650, 670}, Pad{560, 500}, Pad{680, 320},
			Stack{510, 300, 15},
		},
	}
}

func reefs() Tile {
	return Tile{
		Islands: []Island{
			{Oval{400, 700, 86, 92, 0}, 14, 1},
			{Oval{-70, 690, 125, 220, 0}, 70, 1},
			{Oval{30, 552, 59, 70, 0}, 12, 1},
		},
		Landmarks: []Landmark{
			Forest{Oval{200, 700, 420, 300, 0}, Scrub},
			Heath{Oval{400, 700, 75, 80, 0}},
			Shoal{Oval{400, 680, 95, 230, 0}, .85},
			Shoal{Oval{760, 640, 80, 230, 0}, .9},
			Road{Path{{-30, 720}, {10, 650}, {0, 590}, {25, 550}}, 4},
			Lighthouse{48, 555},
			Road{Path{{400, 700}, {420, 745}, {405, 775}}, 5},
			Pad{400, 700},
			Stack{370, 510, 24}, Stack{440, 455, 13}, Stack{445, 880, 17}, Stack{335, 840, 10},
			Stack{755, 690, 32}, Stack{735, 560, 18}, Stack{790, 490, 22}, Stack{730, 810, 13},
			Stack{60, 410, 13},
		},
	}
}

func seaweedCoast() Tile {
	return Tile{
		Islands: []Island{
			{Oval{-80, 360, 105, 250, 0}, 30, 0},
			{Oval{70, 400, 34, 28, 0}, 15, .3},
			{Oval{815, 150, 105, 90, 20}, 45, .15},
			{Oval{30, 130, 70, 50, -25}, 35, .5},
		},
		Landmarks: []Landmark{
			Forest{Oval{800, 150, 150, 130, 0}, Bamboo},
			Flats{Oval{0, 400, 145, 290, 0}, []Creek{{160, 330, 185}, {150, 500, 200}, {120, 220, 165}, {90, 620, 235}}},
			Shoal{Oval{750, 460, 115, 220, 0}, .1},
			Spit{Path{{745, 170}, {680, 215}, {655, 290}, {672, 360}}, 32},
			Seaweed{735, 300, 8, 6, 2},
			Seaweed{680, 410, 8, 8, 3},
			Seaweed{665, 570, -7, 7, 3},
			Fields{Oval{795, 150, 62, 44, 20}},
		},
	}
}

func fortifiedStrait() Tile {
	return Tile{
		Islands: []Island{
			{Oval{-20, 520, 230, 440, 0}, 80, 1},
			{Oval{140, 520, 125, 135, 0}, 35, 1},
			{Oval{80, 760, 140, 125, 0}, 45, 1},
			{Oval{195, 190, 75, 42, -40}, 30, 1},
			{Oval{85, 270, 140, 130, 0}, 45, 1},
			{Oval{830, 500, 235, 430, 0}, 80, 1},
			{Oval{672, 520, 122, 120, 0}, 35, 1},
			{Oval{715, 770, 135, 140, 0}, 45, 1},
			{Oval{615, 720, 72, 80, 0}, 35, 1},
			{Oval{720, 275, 145, 115, 0}, 45, 1},
		},
		Landmarks: []Landmark{
			Forest{Oval{40, 520, 300, 520, 0}, Pine},
			Forest{Oval{760, 520, 300, 520, 0}, Scrub},
			Heath{Oval{140, 520, 70, 290, 0}},
			Heath{Oval{665, 520, 70, 290, 0}},
			Road{Path{{-30, 830}, {110, 750}, {80, 640}, {120, 560}, {170, 520}, {100, 470}, {75, 380}, {110, 280}}, 6},
			Road{Path{{690, 750}, {725, 650}, {690, 570}, {630, 520}, {700, 465}, {720, 370}, {690, 280}, {850, 230}}, 6},
			Pad{110, 750}, Pad{690, 750}, Pad{170, 520}, Pad{630, 520}, Pad{110, 280}, Pad{690, 280},
			Rampart{Path{{-25, 870}, {90, 832}, {172, 785}, {160, 660}, {222, 565}, {222, 475}, {160, 385}, {175, 255}, {95, 195}, {-25, 165}}},
			Rampart{Path{{830, 880}, {705, 845}, {625, 805}, {585, 715}, {635, 630}, {578, 562}, {578, 478}, {645, 390}, {625, 265}, {705, 205}, {830, 150}}},
			Village{Oval{40, 540, 70, 36, 90}},
			Stack{255, 800, 17}, Stack{545, 330, 15}, Stack{575, 170, 11},
			Crag{Path{{770, 420}, {795, 500}, {765, 590}}},
		},
	}
}

func templeIsland() Tile {
	return Tile{
		Islands: []Island{
			{Oval{400, 440, 310, 300, 0}, 85, .5},
			{Oval{190, 350, 165, 145, 20}, 60, .8},
			{Oval{620, 340, 160, 140, -20}, 60, .7},
			{Oval{400, 680, 235, 140, 0}, 30, 0},
		},
		Landmarks: []Landmark{
			Forest{Oval{170, 400, 150, 190, 0}, Pine},
			Forest{Oval{620, 520, 120, 130, 0}, Laurel},
			Forest{Oval{410, 300, 175, 140, 0}, Autumn},
			Forest{Oval{260, 530, 80, 55, 30}, Autumn},
			Forest{Oval{400, 750, 200, 70, 0}, Bamboo},
			Road{Path{{400, 810}, {405, 720}, {395, 650}, {440, 590}, {360, 540}, {400, 460}, {415, 385}, {400, 320}}, 6},
			Road{Path{{300, 650}, {350, 680}, {400, 685}, {455, 675}, {500, 650}}, 6},
			Road{Path{{200, 320}, {240, 400}, {320, 420}, {400, 460}, {490, 440}, {560, 390}, {600, 320}}, 6},
			Village{Oval{405, 755, 95, 36, 0}},
			Pier{XY{400, 800}, XY{412, 885}},
			Crag{Path{{290, 260}, {325, 200}, {400, 180}, {470, 195}}},
			Crag{Path{{570, 500}, {620, 480}, {660, 430}}},
			Temple{395, 280, 0},
			Pagoda{470, 295},
			Pad{300, 650}, Pad{500, 650}, Pad{400, 460}, Pad{200, 320}, Pad{600, 320},
			Stack{70, 640, 20},
			Stack{745, 620, 15},
		},
	}
}

func wreckReef() Tile {
	return Tile{
		Islands: []Island{{Oval{790, 800, 70, 60, 30}, 50, 1}},
		Landmarks: []Landmark{
			Forest{Oval{400, 700, 600, 260, 0}, Scrub},
			Deep{Oval{400, -100, 900, 400, 0}},
			Shoal{Oval{90, 620, 90, 170, 10}, .85},
			Stack{45, 500, 20}, Stack{160, 730, 11}, Stack{60, 850, 24},
			Wreck{XY{70, 745}, XY{125, 520}},
			Stack{135, 525, 17},
			Stack{690, 670, 25}, Stack{755, 560, 16}, Stack{680, 440, 11}, Stack{665, 860, 10},
		},
	}
}
