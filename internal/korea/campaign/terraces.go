package campaign

import (
	"slices"

	"eaglesnake/internal/korea/shooter"
)

// riceTerraces is stage 2. The danger comes along the roads, so the map tells where it will be.
func riceTerraces() shooter.Stage {
	dusters := func(p path) wave { return file(duster(), by(3, 4, 5, 6), 22, p) }
	return shooter.Stage{
		Name: "Rice Terraces", Tiles: tiles("terraces"), Weather: shooter.Morning, Haste: 25, Music: "terraces", BossMusic: "boss",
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

// ploughshare throws furrows that sweep from side to side, and then flak.
func ploughshare() foe {
	turret := mount("turret", shooter.Land, 140, stream(60, by(190, 120, 100, 80), by(2, 4, 5)))
	launcher := mount("launcher", shooter.Land, 140, rack(110, by(320, 220, 170, 130), by(1)))
	furrow := func(start, sweep int) gun {
		return in(1, blind(0, burst(by(9, 13, 13, 13), 5, sweep, fan(start, by(240, 180, 160, 150), by(1, 3, 4, 5), 24))))
	}
	return foe{
		Name: "Ploughshare", Art: "plough", Turret: "cannon", Class: shooter.Boss, Layer: shooter.Land, Faces: shooter.Downwards, Size: xy(270, 270), Points: 5000,
		Parts: slices.Concat(pair(turret, 104, 60), pair(launcher, 96, -90)),
		Phases: []phase{
			{Health: 600, Limit: 14 * sec, Legs: []leg{glide(300, 240, 170), glide(500, 240, 240)}},
			{Health: 600, Limit: 14 * sec, Legs: []leg{glide(400, 400, 200), glide(400, 220, 160)}},
		},
		Guns: []gun{
			furrow(20, 7), furrow(110, -7),
			in(2, shells(20, by(130, 84, 70, 60), by(2, 3, 3, 5), 34)),
			in(2, fan(60, by(130, 84, 70, 60), by(3, 5, 7), 14)),
		},
	}
}

// How far each of the train's cars runs behind its engine.
const rocketCarY, flakCarY = 335, 625

// thunderOx is an armoured train, overhauled from the back: a flak car to weave
// through, a missile car to out-shoot, and an engine whose steam comes in whorls.
func thunderOx() foe {
	car := func(art, turret string, guns ...gun) foe {
		return foe{Art: art, Turret: turret, Class: shooter.Elite, Layer: shooter.Land, Faces: shooter.Downwards, Size: xy(160, 270), Points: 4000, Guns: guns}
	}
	flak := mount("flak_gun", shooter.Land, 260, burst(by(3, 5, 6, 7), 5, 8, fan(70, by(170, 120, 100, 84), by(1, 1, 2, 2), 40)))
	launcher := func(start int) foe {
		return mount("launcher", shooter.Land, 190, rack(start, by(300, 180, 140, 110), by(1, 1, 2)))
	}
	guard := mount("turret", shooter.Land, 240, stream(80, by(200, 130, 100, 84), by(2, 4, 5, 6)))
	sway := func(y int) []leg { return []leg{glide(400, y+50, 200), glide(400, y-20, 200)} }
	return foe{
		Name: "Thunder Ox", Art: "train_engine", Turret: "cannon", Class: shooter.Boss, Layer: shooter.Land, Faces: shooter.Downwards, Size: xy(190, 340), Points: 10_000,
		Parts: slices.Concat(
			during(2, single(car("train_rocket", "", starry(ring(40, by(100, 56, 46, 38), by(12, 22, 26, 32))), fan(70, by(0, 112, 92, 76), by(0, 3, 5), 12)), rocketCarY)),
			during(1, single(car("train_flak", "cannon", shells(20, by(140, 84, 70, 58), by(2, 3, 4, 5), 32)), flakCarY)),
			during(1, single(flak, flakCarY+96), single(flak, flakCarY-96)),
			during(2, pair(launcher(30), 48, rocketCarY+84), pair(launcher(120), 48, rocketCarY-84)),
			during(3, pair(guard, 58, 110)),
		),
		Phases: []phase{
			{Health: 1200, Limit: 24 * sec, Shielded: true, Legs: sway(250 - flakCarY)},
			{Health: 1200, Limit: 24 * sec, Shielded: true, Opening: glide(400, 230-rocketCarY, 110), Legs: sway(230 - rocketCarY)},
			{Health: 1200, Limit: 24 * sec, Opening: glide(400, 220, 110), Legs: sway(220)},
		},
		Guns: []gun{
			in(3, curling(26, burst(by(2, 3, 4), 9, 4, ring(20, by(150, 110, 96, 84), by(8, 12, 16, 20))))),
			in(3, curling(-26, burst(by(2, 3, 4), 9, -4, starry(ring(75, by(150, 110, 96, 84), by(8, 12, 16, 20)))))),
			in(3, shells(130, by(0, 220, 192, 168), by(1), 0)),
		},
	}
}
