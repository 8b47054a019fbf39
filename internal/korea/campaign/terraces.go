package campaign

import (
	"eaglesnake/internal/korea/shooter"
)

// riceTerraces is stage 2. The danger comes along the roads, so the map tells where it will be.
func riceTerraces() shooter.Stage {
	dusters := func(p path) wave { return file(duster(), by(3, 4, 5, 6), 22, p) }
	return shooter.Stage{
		Name: "Rice Terraces", Tiles: tiles("terraces"), Weather: shooter.Morning, Haste: 25, Music: "terraces", BossMusic: "boss",
		Par: par(2_800_000),
		Sections: []shooter.Section{
			breath(150),
			section("paddies", 1600,
				at(0, darts(hook(560)).mirror()),
				at(2*sec, darts(weave(560))),
				at(5*sec, dusters(traverse(150))),
				at(8*sec, vee(560)),
				at(10*sec, dusters(traverse(220)).mirror().drops(shooter.Power)),
				at(12*sec, darts(swoop()).hardOnly()),
			),
			section("river", 3200,
				at(0, fighters(130)),
				at(3*sec, dusters(weave(250))),
				at(5*sec, alone(harrow(), lumber(300)).drops(shooter.SpareBomb)),
				at(8*sec, darts(hook(160)).mirror()),
				at(11*sec, darts(loop(170))),
				at(13*sec, dusters(traverse(120))),
				at(14*sec, gyroAt(200, 220).hardOnly()),
			),
			section("crossroads", 5000,
				at(0, vee(250)),
				at(3*sec, fighters(160).mirror()),
				at(6*sec, dusters(traverse(130))),
				at(7*sec, dusters(traverse(240)).mirror()),
				at(10*sec, rammers(220)),
				at(12*sec, darts(hook(240))),
				at(14*sec, darts(hook(240)).mirror()),
				at(16*sec, vee(400)),
			),
			fight(wave{Of: ploughshare(), Path: descend(240, 200), Drops: shooter.Repair}),
			section("bend", 7600,
				at(0, dusters(weave(220))),
				at(2*sec, dusters(weave(220)).mirror()),
				at(5*sec, darts(loop(150))),
				at(7*sec, prize(shooter.Power)),
				at(9*sec, fighters(300)),
				at(12*sec, darts(pursuit()).mirror()),
				at(14*sec, gyroAt(600, 200)),
			),
			section("highway", 9400,
				at(0, dusters(traverse(140)).mirror()),
				at(3*sec, darts(hook(120))),
				at(6*sec, darts(hook(120)).mirror()),
				at(8*sec, alone(harrow(), lumber(400))),
				at(12*sec, dusters(traverse(110)).hardOnly()),
				at(15*sec, rammers(160).mirror()),
			),
			section("depot", 10800,
				at(0, fighters(120)),
				at(2*sec, fighters(120).mirror()),
				at(5*sec, dusters(traverse(130))),
				at(6*sec, dusters(traverse(230)).mirror()),
				at(9*sec, vee(240)),
				at(10*sec, vee(560)),
				at(12*sec, darts(loop(160)).drops(shooter.Power)),
			),
			breath(11000),
			finale(wave{Of: thunderOx(), Path: fly(xy(400, -820), 0, 0, straight(80), glide(400, 250-flakCarY, 190))}),
		},
		Emplacements: inOrder(
			at(1250, downRoad(tank(), 220)), emplace(bunker(), 600, 1100),
			at(1500, acrossRoad(tank())),
			at(1900, downRoad(flakTruck(), 220)), emplace(bunker(), 560, 2050),
			at(2650, acrossRoad(tank()).mirror()),
			at(3350, downRoad(tank(), 600)), emplace(bunker(), 150, 3400),
			at(3700, acrossRoad(flakTruck())),
			at(3980, downRoad(flakTruck(), 600)), emplace(beacon(), 350, 4150),

			at(7600, file(tank(), by(4, 5, 6, 7), 55, fly(xy(860, 0), -90, 120, straight(250), turn(-90, 157)))),
			emplace(bunker(), 640, 7950),
			at(8300, acrossRoad(flakTruck())),
			at(8800, downRoad(tank(), 300)), at(9050, downRoad(flakTruck(), 500)),
			emplace(beacon(), 120, 9100), emplace(beacon(), 680, 9100),
			at(9450, downRoad(tank(), 500)),
			at(9800, acrossRoad(tank()).mirror()),
			emplace(bunker(), 150, 10400), emplace(bunker(), 650, 10400),
		),
	}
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
