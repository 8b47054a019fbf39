package campaign

import (
	"eaglesnake/internal/korea/shooter"
)

// riceTerraces is stage 2. The danger comes along the roads, and then it runs for it, by rail.
func riceTerraces() shooter.Stage {
	sparrows := func(p path) wave { return flock(sparrow(), p) }
	return shooter.Stage{
		Name: "Rice Terraces", Tiles: tiles("terraces", asPainted+" hold_2 hold_1 hold_2 hold_1 hold_2 hold_1"), Next: []int{3, 7},
		Weather: shooter.Morning, Haste: 25, Music: "terraces", BossMusic: "boss", Par: par(2_500_000), Filler: stragglers(sparrow()),
		Sections: []shooter.Section{
			breath(150, control(0, "They are stripping the harvest. Follow the roads to their railhead.")),
			section("paddies", 2400, 160,
				at(0, sparrows(hook(560)).mirror()),
				at(2*sec, darts(weave(560))),
				at(4*sec, dusters(traverse(150))),
				at(7*sec, vee(sparrow(), 560)),
				at(9*sec, fighters(130)),
				at(11*sec, dusters(traverse(220)).mirror().drops(shooter.Power)),
			),
			section("crossroads", 5000, 140,
				at(0, alone(harrow(), lumber(300)).drops(shooter.SpareBomb)),
				at(3*sec, darts(hook(160)).mirror()),
				at(6*sec, sparrows(loop(170))),
				at(8*sec, gyroAt(200, 220)),
				at(10*sec, fighters(160).mirror()),
				at(12*sec, rammers(220)),
				at(14*sec, darts(hook(240))),
				at(16*sec, vee(sparrow(), 400)),
			),
			fight(40, wave{Of: saying(ploughshare(), "This field needs turning over.", "Ox, get the train out!"), Path: descend(240, 200), Drops: shooter.Repair}),
			section("bend", 8400, 140,
				at(0, dusters(weave(220))),
				at(2*sec, darts(weave(220)).mirror()),
				at(4*sec, prize(shooter.Power)),
				at(5*sec, sparrows(loop(150))),
				at(8*sec, fighters(300)),
				at(10*sec, gyroAt(600, 200)),
			),
			section("depot", 11000, 140,
				at(0, dusters(traverse(140)).mirror()),
				at(2*sec, darts(hook(120))),
				at(5*sec, alone(harrow(), lumber(400))),
				at(9*sec, rammers(160).mirror()),
				at(11*sec, fighters(120)),
				at(13*sec, vee(sparrow(), 240)),
				at(14*sec, vee(dart(), 560).drops(shooter.Power)),
			),
			trainChase(17000),
			finale(220,
				wave{
					Of:   saying(thunderOx(), "This train stops for nobody.", "End of the line."),
					Path: fly(xy(400, -820), 0, 0, straight(80), glide(400, 250-flakCarY, 190)),
				},
				control(9*sec, "Another bridge ahead. Drop it on the train!"),
				at(11*sec, overbridge()), at(23*sec, overbridge()),
			),
		},
		Emplacements: inOrder(
			at(1250, downRoad(tank(), 220)), emplace(bunker(), 600, 1100), emplace(granary(), 470, 1250),
			at(1500, acrossRoad(tank())),
			at(1900, downRoad(flakTruck(), 220)), emplace(bunker(), 560, 2050),
			at(2650, acrossRoad(tank()).mirror()), emplace(granary(), 660, 2850),
			at(3350, downRoad(tank(), 600)), emplace(bunker(), 150, 3400),
			at(3700, acrossRoad(flakTruck())),
			at(3980, downRoad(flakTruck(), 600)), emplace(beacon(), 350, 4150), emplace(granary(), 470, 4300),
			secret("scarecrow", shooter.Land, shooter.ByShooting, 90, 4700, shooter.SpareBomb),

			at(7600, file(tank(), by(4, 5, 6, 7), 55, fly(xy(860, 0), -90, 120, straight(250), turn(-90, 157)))),
			emplace(bunker(), 640, 7950),
			at(8300, acrossRoad(flakTruck())),
			at(8800, downRoad(tank(), 300)), at(9050, downRoad(flakTruck(), 500)),
			emplace(beacon(), 120, 9100), emplace(beacon(), 680, 9100),
			at(9450, downRoad(tank(), 500)),
			at(9800, acrossRoad(tank()).mirror()),
			emplace(bunker(), 150, 10400), emplace(bunker(), 650, 10400), emplace(fuelTank(), 240, 10440), emplace(fuelTank(), 560, 10440),
		),
	}
}

// sparrow lets one bullet fall.
func sparrow() foe {
	return smallFry("sparrow", gun{Start: 30, Every: by(0, 110, 70, 50), Volley: volley{Ways: by(1, 1, 2, 3), Spread: 24, Speed: by(0, 220, 240, 260)}})
}

// trainChase is the set piece: the hero gains slowly on a train at full speed, and fights up it from the last wagon.
func trainChase(to int) shooter.Section {
	const speed, gain, length = 300, 130, 196
	cues := []shooter.Cue{
		pilot(0, "There goes the train. Full throttle!"),
		control(7*sec, "Bridge ahead. Bring it down on the wagons."),
		at(9*sec, overbridge()),
		at(3*sec, flankers(560)), at(6*sec, gyroAt(150, 200)), at(11*sec, flankers(560).mirror()), at(14*sec, rammers(120)),
	}
	for i := range 9 {
		car := foe{Art: "wagon", Turret: "flak_gun", Class: shooter.Medium, Layer: shooter.Land, Size: xy(96, 186), Health: 120, Points: 800, Guns: []gun{
			burst(by(1, 2, 3), 9, 0, fan(20, by(150, 96, 80, 66), by(3, 3, 5), 17)),
		}}
		if i%3 == 2 {
			car = volatile(foe{Art: "tanker", Class: shooter.Medium, Layer: shooter.Land, Size: car.Size, Health: 60, Points: 1000})
		}
		cues = append(cues, at(2*sec+i*length*sec/gain, alone(car, fly(xy(400, -length/2), 180, speed-gain))))
	}
	return setPiece(section("train", to, speed, cues...))
}

// overbridge crosses the line, and crushes whatever is under it when it falls.
func overbridge() wave {
	bridge := prop("overbridge", shooter.Land, 440, 110, 50)
	bridge.Points, bridge.Blast = 2000, shooter.Blast{Reach: 200, Damage: 300}
	return alone(bridge, fly(xy(400, -80), 0, 0))
}

// downRoad is a column driving towards the hero on the road at x.
func downRoad(of foe, x int) wave {
	return wave{Of: of, N: by(3, 4, 4, 4), Step: xy(0, -105), Path: fly(xy(x, 0), 0, 35)}
}

// acrossRoad is a column that crosses the field from the left.
func acrossRoad(of foe) wave {
	return wave{Of: of, N: by(3, 4, 5, 6), Step: xy(-115, 0), Path: fly(xy(60, 0), 90, 95)}
}

// tank fires single fast shots, so a column of them is a rolling volley.
func tank() foe {
	shot := fan(30, by(220, 130, 100, 80), by(1, 1, 1, 3), 12)
	shot.Muzzle, shot.Speed = xy(0, 38), by(240, 310, 340, 370)
	return foe{Art: "tank", Turret: "tank_gun", Class: shooter.Medium, Layer: shooter.Land, Size: xy(58, 78), Health: 30, Points: 300, Guns: []gun{shot}}
}

func flakTruck() foe {
	return foe{
		Art: "flaktruck", Turret: "flak_gun", Class: shooter.Medium, Layer: shooter.Land, Size: xy(52, 90), Health: 26, Points: 300,
		Guns: []gun{shells(30, by(320, 190, 150, 120), by(1), 0)},
	}
}

// duster lays a slow curtain straight down as it flies.
func duster() foe {
	return foe{Art: "duster", Size: xy(76, 54), Health: 8, Points: 200, Guns: []gun{{
		Start: 16, Every: by(90, 46, 34, 26), Volley: volley{Ways: by(1, 1, 2, 3), Spread: 18, Speed: by(182, 195, 210, 220)},
	}}}
}

// harrow combs the field with rows of bombs, and shoots at whoever stands in a gap.
func harrow() foe {
	bay := func(x int) gun {
		return gun{Muzzle: xy(x, 30), Start: 40, Every: by(130, 100, 84, 70), Burst: by(3, 5, 6, 7), Gap: 7, Volley: volley{Angle: x / 3, Speed: by(200, 240, 260, 280)}}
	}
	return foe{
		Art: "harrow", Class: shooter.Elite, Faces: shooter.Downwards, Size: xy(176, 80), Health: 300, Points: 2000,
		Guns: []gun{bay(-72), bay(-36), bay(36), bay(72), fan(90, by(150, 100, 84, 70), by(1, 3, 5), 16)},
	}
}
