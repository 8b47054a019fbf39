package harbour

import (
	"slices"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// The holds are laid out north of the stage, each starting at one of these.
const (
	hold0 = 10000
	hold1 = 12000
	hold2 = 14000
)

// A lot is a rectangle of the plan and what is built on it.
type lot struct {
	build                    func(*canvas, paint.Box)
	west, south, east, north float64
}

// plan lists every lot, in the order of building.
func plan() []lot {
	lots := slices.Concat(city(), innerHarbour(), outerHarbour(), roadsteads())
	for _, y := range []float64{5000, 9000, hold0, hold0 + ground.TileLength, hold1, hold1 + ground.TileLength, hold2, hold2 + ground.TileLength} {
		lots = append(lots, seamLots(y)...)
	}
	return lots
}

// seamLots is built across every seam that a hold can meet, so that all of them
// are alike. Other lots keep 60 away.
func seamLots(y float64) []lot {
	return []lot{
		{shed, -24, y - 46, 70, y + 50}, {cargo, 78, y - 50, 112, y + 50}, {street, 116, y - 60, 138, y + 60},
		{cargo, 146, y - 50, 172, y + 50}, {cargo, 628, y - 50, 654, y + 50},
		{street, 662, y - 60, 684, y + 60}, {shed, 694, y - 50, 824, y - 8}, {shed, 720, y + 6, 824, y + 50},
	}
}

// pads are where the rules stand guns.
func pads() []paint.Vec {
	return []paint.Vec{
		paint.V(400, 1000), paint.V(170, 1150), paint.V(630, 1150), paint.V(200, 1900), paint.V(600, 2050), paint.V(400, 2200), paint.V(130, 2500), paint.V(670, 2600),
		paint.V(150, 3300), paint.V(650, 3300), paint.V(140, 3600), paint.V(660, 3900), paint.V(150, 4100),
		paint.V(140, 5400), paint.V(660, 5400), paint.V(150, 5700), paint.V(650, 5750),
		paint.V(150, 6500), paint.V(650, 6500), paint.V(130, 6800), paint.V(670, 6800), paint.V(150, 7400), paint.V(650, 7400), paint.V(140, 7700), paint.V(660, 7700),
	}
}

func waters() []paint.Box {
	return []paint.Box{
		rect(-60, 1350, 860, 1550),              // the river
		rect(262, 2890, 538, 4800).Rounded(30),  // the inner channel
		rect(500, 3400, 770, 3790).Rounded(14),  // the fishing harbour
		rect(186, 4600, 614, 5320).Rounded(40),  // the turning basin
		rect(212, 5200, 588, 6000),              // the oil berths
		rect(250, 5900, 550, 6300),              // the narrows
		rect(204, 6130, 596, 8000).Rounded(30),  // the container berths
		rect(-60, 7010, 300, 7290).Rounded(14),  // the yacht basin
		rect(186, 7800, 614, 16000).Rounded(30), // the roads
		rect(-60, 8150, 860, 8520).Rounded(30),  // the harbour mouth
		rect(128, hold0+330, 260, hold0+640), rect(540, hold0+560, 668, hold0+860),
		rect(132, hold1+130, 260, hold1+440), rect(540, hold1+520, 672, hold1+860),
		rect(540, hold2+120, 668, hold2+420), rect(130, hold2+560, 260, hold2+880),
	}
}

// city is tiles 0 to 2: the palace, the river, the stadium and the railway.
func city() []lot {
	return []lot{
		{suburb, -30, -40, 374, 250}, {suburb, 426, -40, 830, 250}, {avenue, 376, -40, 424, 252},
		{street, -30, 252, 830, 278},
		{oldTown, -40, 280, 250, 640}, {street, 250, 278, 272, 640}, {palace, 278, 290, 522, 632},
		{street, 528, 278, 550, 640}, {oldTown, 550, 280, 840, 640},
		{avenue, -30, 642, 830, 688},
		{park, -20, 692, 290, 1010}, {street, 292, 688, 314, 1304}, {downtown, 316, 692, 566, 1302},
		{street, 568, 688, 590, 1304}, {downtown, 592, 692, 830, 1302},
		{street, -30, 1012, 292, 1034}, {downtown, -30, 1036, 290, 1302},
		{street, -30, 1304, 830, 1330}, {street, -30, 1570, 830, 1596},
		{trussBridge, 84, 1328, 120, 1572}, {bridge, 282, 1328, 326, 1572}, {trussBridge, 560, 1328, 598, 1572},
		{marina, 660, 1352, 820, 1420},
		{downtown, -30, 1598, 278, 2098}, {avenue, 280, 1596, 328, 2100},
		{stadium, 332, 1600, 712, 1890}, {suburb, 716, 1598, 830, 1890},
		{street, 328, 1892, 830, 1914}, {downtown, 330, 1916, 830, 2098},
		{street, -30, 2100, 830, 2124},
		{oldTown, -40, 2126, 300, 2264}, {market, 306, 2130, 500, 2262}, {downtown, 504, 2126, 830, 2262},
		{railYard, -40, 2270, 840, 2452}, {station, 250, 2290, 520, 2432},
		{sheds, -24, 2462, 220, 2690}, {street, 226, 2452, 248, 2700}, {downtown, 250, 2458, 550, 2698},
		{street, 552, 2452, 574, 2700}, {sheds, 580, 2462, 824, 2690},
		{avenue, -30, 2700, 830, 2746}, {market, 266, 2756, 534, 2872},
	}
}

// innerHarbour is tiles 3 and 4: the fishing fleet, the yards and the great bridge.
func innerHarbour() []lot {
	return []lot{
		{street, 222, 2746, 246, 4426}, {street, 554, 2746, 578, 3384},
		{suburb, -30, 2750, 220, 3160}, {oldTown, 580, 2750, 840, 3150},
		{street, -30, 3162, 222, 3184}, {street, 578, 3152, 830, 3174},
		{sheds, -24, 3192, 214, 3400}, {market, 584, 3182, 820, 3380},
		{containers, -24, 3406, 216, 3668}, {marina, 590, 3410, 770, 3780}, {sheds, 786, 3400, 840, 3790},
		{dryDock, 40, 3690, 170, 4040}, {sheds, -30, 3684, 26, 4040}, {cargo, 180, 3684, 218, 4040},
		{street, 554, 3806, 578, 4426}, {sheds, 586, 3812, 824, 4050},
		{sheds, -24, 4056, 214, 4200}, {downtown, -30, 4210, 220, 4420},
		{park, 584, 4060, 830, 4420},
		{avenue, -30, 4426, 230, 4474}, {avenue, 570, 4426, 830, 4474}, {bridge, 226, 4424, 574, 4476},
		{suburb, -30, 4478, 240, 4580}, {suburb, 560, 4478, 830, 4580},
		{street, 116, 4584, 138, 4940}, {street, 662, 4584, 684, 4940},
		{containers, -24, 4590, 112, 4936}, {sheds, 692, 4594, 824, 4936},
		{gantry, 100, 4700, 226, 4740}, {gantry, 100, 4810, 226, 4850}, {cargo, 626, 4640, 658, 4930},
	}
}

// outerHarbour is tiles 5 to 8: oil, the lower bridge, containers and the mouth.
func outerHarbour() []lot {
	return []lot{
		{tankFarm, -20, 5066, 168, 5346}, {tankFarm, 632, 5066, 820, 5346},
		{sheds, -24, 5356, 196, 5456}, {tankFarm, -20, 5462, 196, 5646}, {sheds, -24, 5654, 196, 5770},
		{tankFarm, -20, 5780, 196, 6010}, {tanker, 216, 5450, 262, 5780},
		{sheds, 604, 5356, 824, 5456}, {tankFarm, 604, 5462, 820, 5696}, {sheds, 604, 5704, 824, 5810},
		{tankFarm, 604, 5818, 820, 6010}, {tanker, 542, 5640, 584, 5900},
		{street, -30, 6034, 220, 6066}, {street, 580, 6034, 830, 6066}, {trussBridge, 214, 6028, 586, 6072},
		{containers, -24, 6080, 186, 6990}, {containers, 614, 6080, 824, 6990},
		{freighter, 208, 6180, 260, 6480}, {freighter, 540, 6560, 592, 6900},
		{gantry, 116, 6250, 262, 6292}, {gantry, 116, 6350, 262, 6392}, {gantry, 116, 6640, 262, 6682},
		{gantry, 538, 6270, 684, 6312}, {gantry, 538, 6630, 684, 6672}, {gantry, 538, 6706, 684, 6748},
		{marina, -16, 7024, 170, 7276}, {dryDock, 630, 7014, 756, 7340}, {sheds, 770, 7004, 840, 7340},
		{railYard, -20, 7310, 78, 8120}, {sheds, 86, 7310, 186, 7780}, {containers, 84, 7790, 172, 8126},
		{sheds, 614, 7352, 824, 7780}, {suburb, 632, 7792, 830, 8126},
		{freighter, 548, 7420, 592, 7680}, {gantry, 110, 7530, 250, 7570},
		{lighthouse, -20, 8300, 184, 8336}, {lighthouse, 616, 8380, 820, 8416}, {marina, 660, 8170, 820, 8320},
		{tanker, 40, 8350, 76, 8512}, {freighter, 104, 8360, 138, 8510},
		{containers, -24, 8540, 168, 8936}, {tankFarm, 632, 8540, 820, 8740}, {sheds, 632, 8752, 824, 8936},
		{gantry, 84, 8640, 190, 8676}, {gantry, 84, 8790, 190, 8826},
	}
}

// roadsteads are the holds: working docks on both sides, and no landmark.
func roadsteads() []lot {
	return slices.Concat(
		shifted(hold0, []lot{
			{containers, -24, 64, 170, 314}, {sheds, -24, 324, 108, 650}, {containers, -24, 660, 170, 936},
			{freighter, 134, 350, 180, 620}, {gantry, 56, 450, 186, 488}, {gantry, 80, 770, 190, 806},
			{tankFarm, 632, 66, 820, 330}, {sheds, 632, 342, 824, 540}, {containers, 684, 550, 824, 870},
			{cargo, 630, 880, 820, 936}, {tanker, 620, 580, 662, 840}, {gantry, 612, 410, 720, 446},
		}),
		shifted(hold1, []lot{
			{cargo, -16, 64, 170, 112}, {containers, -24, 120, 116, 450}, {street, -30, 456, 176, 478},
			{sheds, -24, 488, 168, 700}, {tankFarm, -20, 712, 168, 934},
			{freighter, 138, 148, 182, 424}, {gantry, 56, 230, 188, 268}, {gantry, 56, 320, 188, 358},
			{sheds, 632, 66, 824, 240}, {containers, 630, 250, 824, 504}, {sheds, 692, 516, 824, 866},
			{cargo, 630, 878, 820, 936}, {freighter, 620, 540, 666, 840},
			{gantry, 612, 330, 722, 366}, {gantry, 612, 690, 744, 728},
		}),
		shifted(hold2, []lot{
			{sheds, -24, 66, 168, 220}, {containers, -24, 230, 170, 544}, {sheds, -24, 556, 110, 884},
			{cargo, -16, 894, 170, 936}, {tanker, 136, 580, 180, 864},
			{gantry, 80, 300, 190, 336}, {gantry, 80, 430, 190, 466},
			{cargo, 630, 64, 820, 104}, {tankFarm, 686, 112, 826, 428}, {street, 624, 436, 830, 458},
			{containers, 630, 466, 824, 760}, {sheds, 632, 772, 824, 934},
			{freighter, 618, 140, 662, 404}, {gantry, 612, 560, 722, 596}, {gantry, 612, 660, 722, 696},
		}),
	)
}

func shifted(by float64, lots []lot) []lot {
	for n := range lots {
		lots[n].south += by
		lots[n].north += by
	}
	return lots
}
