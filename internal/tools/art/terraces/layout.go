package terraces

import (
	"slices"
	"strconv"

	"eaglesnake/internal/tools/art/ground"
)

// The seams at which holds are laid, and the one between the last two holds.
const (
	plainSeam   = 5
	lineSeam    = ground.Tiles
	farLineSeam = ground.Tiles + 1
)

// paddyShare is how much of the flat land near a seam grows rice.
func paddyShare(seam int) float64 {
	return [...]float64{.95, .7, .3, .8, .2, .12, .5, .6, .3, .55, .5}[seam]
}

func tileScene(n int) scene {
	foot := float64(n * ground.TileLength)
	return scene{"tile " + strconv.Itoa(n), n, n + 1, []group{country().at(-foot), lineHills().at(lineSeam*ground.TileLength - foot)}}
}

func holdScene(n int) scene {
	line := group{landmarks: []landmark{railway{400, -ground.TileLength}}}
	switch n {
	case 0:
		return scene{"plain", plainSeam, plainSeam, nil}
	case 1:
		return scene{"near line", lineSeam, farLineSeam, []group{lineHills(), nearLine(), farLineHills().at(ground.TileLength), line}}
	default:
		return scene{"far line", farLineSeam, lineSeam, []group{farLineHills(), farLine(), lineHills().at(ground.TileLength), line}}
	}
}

// country is the nine tiles. The rules drive vehicles along its roads and put
// guns on its pads, so neither may move. Nothing may reach plainSeam, and only
// the railway may reach lineSeam.
func country() group {
	return group{
		hills: []hill{
			{760, 800, 260, 230, 11}, {-20, 420, 220, 340, 9}, {-10, 1950, 230, 380, 11},
			{800, 2280, 300, 330, 13}, {-30, 2430, 300, 190, 9}, {40, 2880, 480, 210, 11},
			{-20, 4120, 260, 380, 12}, {860, 4100, 200, 330, 9},
			{740, 5390, 420, 230, 12}, {-30, 5480, 260, 300, 12}, {400, 5980, 260, 330, 13}, {850, 6000, 180, 280, 7},
			{30, 6680, 290, 400, 14}, {790, 6660, 290, 380, 13}, {800, 7480, 300, 330, 13},
			{-10, 8560, 290, 260, 10}, {840, 8590, 280, 250, 11},
		},
		landmarks: slices.Concat(farms(), []landmark{river{3150, 150}, highways(), bridge{plot{600, 3150, 250, 78, 90}}}, treeLines(), []landmark{
			railway{400, 8060}, depot{plot{400, 7990, 240, 220, 0}},
			pad{600, 1100}, pad{560, 2050}, pad{150, 3400}, pad{350, 4150}, pad{640, 5950},
			pad{120, 7100}, pad{680, 7100}, pad{150, 8400}, pad{650, 8400},
		}),
	}
}

func highways() roads {
	const left, right = -200, 1000
	return roads{
		straight{220, -200, 220, 2200}, straight{left, 1500, right, 1500}, straight{left, 2650, right, 2650},
		straight{600, 2650, 600, 4300}, straight{left, 3700, right, 3700},
		straight{160, 5800, 160, 6300}, bend{360, 5800, 200}, straight{360, 5600, right, 5600},
		straight{left, 6300, right, 6300}, straight{300, 6300, 300, 7800}, straight{500, 6300, 500, 7800},
		straight{left, 7800, right, 7800},
	}
}

func farms() []landmark {
	return []landmark{
		village{plot{440, 470, 290, 200, -8}, .1},
		village{plot{420, 1350, 290, 200, 0}, .9}, village{plot{380, 1625, 220, 130, 0}, .7}, village{plot{90, 1385, 150, 130, 0}, .6},
		orchard{plot{680, 1690, 220, 210, 6}, pearLeaf},
		village{plot{220, 2265, 150, 70, 0}, .5}, pond{plot{450, 2400, 290, 220, -12}},
		village{plot{740, 3420, 150, 200, 0}, .4}, orchard{plot{400, 3520, 240, 170, -4}, plumLeaf},
		ginseng{plot{380, 3900, 230, 130, 8}}, ginseng{plot{280, 4480, 200, 160, -12}}, village{plot{600, 4410, 220, 130, 0}, .2},
		orchard{plot{400, 6560, 104, 380, 0}, plumLeaf},
		temple{plot{130, 7470, 190, 270, 0}}, village{plot{400, 7650, 80, 200, 0}, 1},
	}
}

func treeLines() []landmark {
	return []landmark{
		avenue{place{168, 820}, place{168, 1270}, cedar}, avenue{place{272, 820}, place{272, 1200}, cedar},
		avenue{place{30, 3752}, place{530, 3752}, ginkgo},
		avenue{place{352, 6820}, place{352, 7500}, ginkgo}, avenue{place{448, 6820}, place{448, 7500}, ginkgo},
	}
}

// lineHills and farLineHills straddle the seams of the last two holds.
func lineHills() group {
	return group{hills: []hill{{0, 30, 310, 300, 12}, {850, -20, 250, 260, 8}}}
}

func farLineHills() group {
	return group{hills: []hill{{-50, -30, 260, 250, 8}, {800, 20, 310, 310, 12}}}
}

func nearLine() group {
	return group{
		hills:     []hill{{790, 430, 290, 270, 11}, {-30, 680, 230, 190, 7}},
		landmarks: []landmark{village{plot{200, 480, 150, 130, 7}, .3}, orchard{plot{585, 680, 130, 120, -5}, pearLeaf}},
	}
}

func farLine() group {
	return group{
		hills:     []hill{{10, 480, 300, 280, 13}, {860, 700, 220, 170, 7}},
		landmarks: []landmark{village{plot{640, 490, 150, 130, -9}, .6}, orchard{plot{235, 260, 110, 120, 4}, pearLeaf}},
	}
}
