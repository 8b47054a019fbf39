package blossom

import (
	"slices"

	"eaglesnake/internal/tools/art/paint"
)

// Where the causeways cross. The fortress begins at the first.
const (
	outerWeir  = 4300
	middleWeir = 8000
	innerWeir  = 9600
)

// Where the town lies, between its quays.
const (
	townBegins = 2180
	townEnds   = 3860
)

// fairway is half the width of the water that boats need at a layout's y.
func fairway(y float64) float64 {
	if y > lakeFoot-2*margin {
		return 290
	}
	return 100
}

// The banks and walls bend alike within 200 of y 5000, 6000 and 7000, and of
// 11000 and 13000, where the holds join. No landmark may come within a margin
// of those seams.

func leftBank() course {
	return course{-1, []bend{
		{-200, 180}, {130, 215}, {560, 75}, {950, 205}, {1200, 170}, {1520, 262}, {1800, 225}, {2080, 275},
		{2500, 240}, {2850, 205}, {3300, 280}, {3750, 205}, {4150, 235}, {4480, 210},
		{4800, 215}, {5200, 240}, {5520, 205}, {5800, 215}, {6200, 240}, {6800, 215}, {7200, 240},
		{7450, 236}, {7750, 268}, {8180, 190}, {8450, 215}, {8800, 274}, {9250, 215}, {9780, 200}, {10100, 262}, {10400, 254},
		{10800, 85}, {11200, 90}, {11600, 72}, {12000, 90}, {12400, 80}, {12800, 85}, {13200, 90},
	}}
}

func rightBank() course {
	return course{1, []bend{
		{-200, 620}, {200, 660}, {620, 575}, {1150, 524}, {1450, 590}, {1750, 545}, {2100, 625}, {2500, 570},
		{3000, 535}, {3500, 524}, {3900, 615}, {4480, 592},
		{4800, 590}, {5200, 562}, {5500, 585}, {5800, 590}, {6200, 562}, {6800, 590}, {7200, 562},
		{7450, 564}, {7800, 595}, {8180, 612}, {8500, 575}, {8950, 526}, {9250, 528}, {9780, 602}, {10080, 580}, {10400, 546},
		{10800, 715}, {11200, 710}, {11600, 709}, {12000, 728}, {12400, 710}, {12800, 715}, {13200, 710},
	}}
}

func leftWall() course {
	return course{-1, []bend{
		{4480, 160},
		{4800, 198}, {5200, 215}, {5520, 120}, {5800, 198}, {6200, 215}, {6800, 198}, {7200, 215},
		{7450, 205}, {7750, 254}, {8180, 155}, {8450, 125}, {8800, 245}, {9250, 180}, {9780, 165}, {10100, 246}, {10400, 225},
		{10800, 62}, {11200, 70}, {11600, -20}, {12000, 72}, {12400, 56}, {12800, 62}, {13200, 70},
	}}
}

func rightWall() course {
	return course{1, []bend{
		{4480, 640},
		{4800, 660}, {5200, 640}, {5500, 600}, {5800, 660}, {6200, 640}, {6800, 660}, {7200, 640},
		{7450, 598}, {7800, 615}, {8180, 645}, {8500, 594}, {8950, 555}, {9250, 542}, {9780, 636}, {10080, 600}, {10400, 575},
		{10800, 750}, {11200, 740}, {11600, 726}, {12000, 760}, {12400, 830}, {12800, 750}, {13200, 740},
	}}
}

func shoals() []shoal {
	return []shoal{
		{x: 205, y: 560, width: 112, length: 380, grassy: true},
		{x: 590, y: 190, width: 56, length: 260},
		{x: 232, y: 1150, width: 44, length: 230},
		{x: 572, y: 1440, width: 54, length: 260},
		{x: 565, y: 2110, width: 50, length: 280},
		{x: 235, y: 3790, width: 60, length: 300},
		{x: 565, y: 4070, width: 44, length: 220},
		{x: 226, y: 5520, width: 56, length: 190},
		{x: 236, y: 8430, width: 56, length: 280},
	}
}

func brooks() []brook {
	return []brook{
		{paint.V(-90, 1330), paint.V(60, 1300), paint.V(130, 1230), paint.V(220, 1200)},
		{paint.V(890, 2000), paint.V(760, 1960), paint.V(690, 2020), paint.V(600, 2060)},
	}
}

// pads lists where the rules stand guns.
func pads() []pad {
	return []pad{
		{150, 1500}, {650, 1750}, {130, 2500}, {670, 2500}, {200, 3300}, {600, 3500},
		{140, 4480}, {660, 4480}, {170, 7450}, {630, 7450}, {120, 8180}, {680, 8180},
		{210, 8800}, {590, 8950}, {130, 9780}, {670, 9780}, {190, 10400}, {610, 10400},
	}
}

// yards lists where the rules stand buildings.
func yards() []yard {
	return []yard{{640, 1150}, {150, 2050}, {660, 3000}, {140, 7750}, {650, 9200}, {130, 10100}}
}

// landmarks lists everything that is built, each over the last.
func landmarks() []landmark {
	all := slices.Concat(countryside(), riversideTown(), fortress())
	for _, y := range yards() {
		all = append(all, y)
	}
	for _, p := range pads() {
		all = append(all, p)
	}
	return all
}

func countryside() []landmark {
	return []landmark{
		field{plot(40, 130, 170, 220, -4)},
		orchard{plot(745, 640, 152, 266, -8), cherry},
		field{plot(735, 925, 230, 220, -6)},
		steppingStones{72, 590, 165, 575},
		pavilion{plot(208, 545, 40, 40, 12)},
		orchard{plot(50, 960, 152, 228, 6), whiteCherry},
		homestead{plot(762, 1150, 66, 62, -4), true},
		steppingStones{92, 1225, 134, 1292},
		orchard{plot(740, 1440, 152, 266, 3), whiteCherry},
		field{plot(20, 1500, 150, 230, 5)},
		orchard{plot(70, 1770, 152, 228, -3), cherry},
		homestead{plot(755, 1690, 66, 62, 8), true},
		homestead{plot(750, 1790, 66, 62, -5), true},
		steppingStones{672, 1975, 712, 2046},
	}
}

func riversideTown() []landmark {
	return []landmark{
		town{leftBank()}, town{rightBank()},
		landing{leftBank(), 2700}, landing{leftBank(), 2900},
		landing{rightBank(), 2390}, landing{rightBank(), 2560},
		field{plot(60, 4090, 200, 220, 3)},
		orchard{plot(755, 4060, 152, 228, 2), cherry},
	}
}

func fortress() []landmark {
	left, right := leftWall(), rightWall()
	return []landmark{
		rampart{left}, rampart{right},
		curtain{-100, 140, 4460}, curtain{660, 880, 4460},
		causeway{outerWeir}, causeway{middleWeir}, causeway{innerWeir},
		bastion{left, 4740, 120}, bastion{right, 4760, 76},

		// The reach.
		bastion{left, 5220, 76}, bastion{right, 5500, 140}, bastion{left, 5790, 76},

		// The citadel.
		bastion{right, 7220, 76},
		court{plot(742, 7750, 160, 230, 0)},
		pond{plot(62, 7270, 110, 130, 0)},
		bastion{left, middleWeir - 92, 70}, bastion{right, middleWeir - 92, 70},
		bastion{left, 8450, 130},
		pond{plot(722, 8520, 124, 170, 0)},
		court{plot(62, 8830, 160, 260, 0)},
		court{plot(742, 8900, 170, 280, 0)},
		bastion{left, 9250, 170},
		pavilion{plot(745, 9410, 96, 58, 0)},
		bastion{left, innerWeir - 92, 70}, bastion{right, innerWeir - 92, 70},
		bastion{right, 10080, 170},
		court{plot(48, 10380, 150, 230, 0)},
		pond{plot(748, 10330, 110, 130, 0)},
		barrack{plot(22, 9200, 110, 34, 0)}, barrack{plot(22, 9262, 110, 34, 0)}, barrack{plot(22, 9324, 110, 34, 0)},
		barrack{plot(60, 9915, 120, 34, 0)}, barrack{plot(765, 9925, 100, 34, 0)},
		barrack{plot(765, 10070, 34, 120, 0)},

		// The lake.
		bastion{left, 11230, 76}, bastion{right, 11600, 140},
		bastion{left, 12050, 140}, bastion{left, 12600, 76},
		pavilion{plot(752, 12400, 44, 44, 0)},
	}
}
