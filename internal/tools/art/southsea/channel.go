package southsea

// channelMouth and channelNarrows alternate under the South Sea's last fight.
// They keep x 250..550 as open water.
func channelMouth() Tile {
	return Tile{
		Islands: []Island{
			{Oval{0, 610, 185, 190, 0}, 70, .45},
			{Oval{70, 450, 110, 85, -20}, 35, .1},
			{Oval{15, 40, 175, 165, 0}, 80, .8},
			{Oval{800, 730, 150, 95, -15}, 60, .7},
			{Oval{790, 290, 175, 175, 0}, 65, .2},
			{Oval{665, 545, 38, 28, 25}, 20, .3},
			{Oval{735, -25, 66, 46, -30}, 35, .6},
		},
		Landmarks: []Landmark{
			Deep{Oval{400, 1100, 900, 100, 0}},
			Shoal{Oval{90, 290, 130, 130, 0}, .6}, Shoal{Oval{715, 540, 130, 130, 0}, .45},
			Shoal{Oval{50, 860, 130, 110, 0}, .75}, Shoal{Oval{740, 70, 140, 120, 0}, .8},
			Shoal{Oval{760, 860, 110, 90, 0}, .6},
			Spit{Path{{110, 410}, {160, 350}, {150, 290}, {110, 262}}, 26},
			Terraces{Oval{40, 560, 125, 140, 0}, XY{-80, 640}},
			Forest{Oval{790, 240, 150, 110, 0}, Laurel}, Forest{Oval{20, 40, 190, 180, 0}, Pine},
			Fields{Oval{745, 345, 75, 50, 20}},
			Crag{Path{{30, 0}, {75, 45}, {60, 100}}},
			Stack{205, 150, 13}, Stack{620, 775, 14}, Stack{130, 830, 16}, Stack{640, 75, 11},
		},
	}
}

func channelNarrows() Tile {
	return Tile{
		Islands: []Island{
			{Oval{815, 600, 200, 230, 0}, 80, .55},
			{Oval{715, 700, 90, 80, 0}, 30, .1},
			{Oval{790, 245, 115, 70, 20}, 50, .8},
			{Oval{10, 320, 170, 145, 10}, 70, .5},
			{Oval{115, 640, 78, 54, -30}, 40, .2},
			{Oval{-20, 750, 80, 70, 0}, 40, .6},
		},
		Landmarks: []Landmark{
			Deep{Oval{400, -100, 900, 100, 0}},
			Shoal{Oval{80, 560, 140, 170, 0}, .4}, Shoal{Oval{700, 350, 110, 100, 0}, .8},
			Shoal{Oval{745, 890, 135, 110, 0}, .3}, Shoal{Oval{50, 140, 120, 90, 0}, .7},
			Shoal{Oval{770, 130, 100, 80, 0}, .5},
			Spit{Path{{100, 615}, {70, 550}, {95, 490}, {75, 440}}, 24},
			Terraces{Oval{765, 640, 115, 125, 0}, XY{890, 540}},
			Forest{Oval{20, 320, 170, 140, 0}, Autumn}, Forest{Oval{115, 640, 90, 70, 0}, Bamboo},
			Crag{Path{{20, 270}, {65, 300}, {70, 350}}},
			Stack{635, 385, 17}, Stack{670, 330, 10}, Stack{200, 425, 12}, Stack{170, 770, 14},
		},
	}
}
