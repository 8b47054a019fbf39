package campaign

import (
	"eaglesnake/internal/korea/shooter"
)

// highRidges is stage 3. It is a chase: the bottom of the field is no longer safe.
func highRidges() shooter.Stage {
	shrikes := func(x int) wave { return abreast(shrike(), by(2, 3, 4, 5), 90, 18, overtake(x)) }
	flankers := func(y int) wave { return file(shrike(), by(2, 3, 4, 5), 16, flank(y)) }
	sickles := func(y int) wave {
		return wave{Of: sickle(), N: by(1, 2, 3), Gap: 30, Step: xy(0, 70), Path: boomerang(y)}
	}
	return shooter.Stage{
		Name: "High Ridges", Tiles: tiles("ridges"), Weather: shooter.Snow, Haste: 30, Music: "ridges", BossMusic: "boss",
		Par: par(2_200_000),
		Sections: []shooter.Section{
			breath(150),
			section("the chase", 1700,
				at(0, darts(pursuit())),
				at(2*sec, darts(pursuit()).mirror()),
				at(4*sec, shrikes(120)),
				at(5*sec, vee(560)),
				at(13*sec/2, shrikes(120).mirror()),
				at(9*sec, flankers(520)),
				at(11*sec, flankers(520).mirror().drops(shooter.Power)),
				at(13*sec, vee(400)),
			),
			section("gorge", 3300,
				at(0, sickles(160)),
				at(2*sec, sickles(160).mirror()),
				at(4*sec, darts(hook(300))),
				at(5*sec, darts(hook(300)).mirror()),
				at(6*sec, shrikes(300)),
				at(8*sec, alone(buzzard(), fly(xy(140, 1090), 180, 520, straight(70), throttle(0, 60), glide(400, 180, 150), straight(3*sec), throttle(300, 60))).drops(shooter.SpareBomb)),
				at(12*sec, darts(swoop()).mirror()),
				at(14*sec, darts(pursuit()).hardOnly()),
			),
			section("temples", 5000,
				at(0, flankers(640)),
				at(sec, flankers(460).mirror()),
				at(4*sec, fighters(280)),
				at(6*sec, sickles(140)),
				at(6*sec, sickles(140).mirror().hardOnly()),
				at(8*sec, darts(weave(200))),
				at(9*sec, shrikes(100).mirror()),
				at(11*sec, darts(loop(180))),
				at(13*sec, shrikes(100)),
				at(15*sec, vee(400)),
			),
			fight(wave{Of: condor(), Path: descend(240, 260), Drops: shooter.Repair}),
			section("snow line", 7800,
				at(0, darts(weave(400))),
				at(2*sec, shrikes(80)),
				at(3*sec, shrikes(80).mirror()),
				at(5*sec, vee(260)),
				at(6*sec, prize(shooter.Power).mirror()),
				at(8*sec, sickles(120)),
				at(9*sec, sickles(120).mirror()),
				at(11*sec, darts(swoop())),
				at(12*sec, flankers(700)),
				at(14*sec, darts(hook(220)).mirror()),
				at(16*sec, rammers(260)),
			),
			section("pincer", 9500,
				at(0, flankers(560)),
				at(0, flankers(560).mirror()),
				at(3*sec, vee(400)),
				at(5*sec, alone(buzzard(), lumber(520))),
				at(8*sec, darts(pursuit())),
				at(10*sec, sickles(200)),
				at(12*sec, darts(weave(600))),
				at(13*sec, shrikes(260)),
				at(15*sec, darts(swoop())),
			),
			section("the pass", 10800,
				at(0, shrikes(80)),
				at(sec, fighters(140).mirror()),
				at(3*sec, shrikes(80).mirror()),
				at(4*sec, fighters(140)),
				at(11*sec/2, vee(400)),
				at(7*sec, sickles(130)),
				at(7*sec, sickles(130).mirror()),
				at(10*sec, darts(loop(150)).drops(shooter.Power)),
				at(11*sec, darts(loop(150)).mirror()),
			),
			breath(11000),
			finale(wave{Of: mountainKing(), Path: fly(xy(400, -260), 0, 0, straight(90), glide(400, 240, 180))}),
		},
		Emplacements: inOrder(
			emplace(mortar(), 160, 1300), emplace(mortar(), 640, 1550), emplace(mortar(), 400, 2300),
			emplace(bunker(), 140, 2750), emplace(bunker(), 660, 2750),
			emplace(mortar(), 260, 3500), emplace(mortar(), 540, 3700), emplace(beacon(), 400, 4300),

			emplace(mortar(), 150, 7500), emplace(mortar(), 650, 7700),
			emplace(bunker(), 300, 8400), emplace(bunker(), 500, 8400), emplace(mortar(), 400, 8650),
			emplace(beacon(), 130, 9400), emplace(beacon(), 670, 9400),
			emplace(mortar(), 260, 10200), emplace(mortar(), 540, 10200),
		),
	}
}

// shrike passes the hero at speed, and fires back over its tail.
func shrike() foe {
	parting := fan(62, by(200, 60, 46, 36), by(1, 3, 3, 5), 13)
	parting.Muzzle, parting.Rounds, parting.Bullet, parting.Speed = xy(0, -30), 3, shooter.Dart, by(240, 310, 340, 370)
	return foe{Art: "shrike", Size: xy(46, 72), Health: 12, Points: 200, Guns: []gun{parting}}
}

// sickle spins, and flings its bullets off as it does.
func sickle() foe {
	return foe{
		Art: "sickle", Class: shooter.Medium, Faces: shooter.Spinning, Size: xy(66, 66), Health: 50, Points: 400,
		Guns: []gun{spiral(by(26, 12, 10, 8), by(3, 3, 3, 4), 23)},
	}
}

// mortar lobs a close group of shells.
func mortar() foe {
	return foe{
		Art: "mortar", Class: shooter.Medium, Layer: shooter.Land, Faces: shooter.Downwards, Size: xy(72, 72), Health: 60, Points: 500,
		Guns: []gun{shells(24, by(200, 130, 110, 90), by(1, 2, 2, 3), 30)},
	}
}

// buzzard's two noses fire streams that close on the hero like scissors.
func buzzard() foe {
	blade := func(side int) gun {
		g := burst(by(6, 9, 10, 11), 4, -5*side, stream(40, by(150, 110, 92, 80), nil))
		g.Muzzle, g.Angle = xy(44*side, 50), 44*side
		return g
	}
	return foe{
		Art: "buzzard", Class: shooter.Elite, Faces: shooter.Downwards, Size: xy(160, 100), Health: 320, Points: 2000,
		Guns: []gun{blade(-1), blade(1), ring(100, by(0, 110, 92, 80), by(0, 16, 20, 26))},
	}
}
