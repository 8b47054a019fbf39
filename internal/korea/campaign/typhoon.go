package campaign

import (
	"eaglesnake/internal/korea/shooter"
)

// typhoon is stage 5. Mines take away the room, and missiles make the hero use what is left.
func typhoon() shooter.Stage {
	mines := func(x int) wave { return wave{Of: mine(), N: by(3, 5, 6, 7), Gap: 26, Step: xy(95, 0), Path: drift(x)} }
	petrels := func(x int) wave { return abreast(petrel(), by(2, 3, 3, 4), 100, 22, strafe(x)) }
	layerAt := func(y int) wave { return alone(minelayer(), fly(xy(-80, y), 90, 130)) }
	return shooter.Stage{
		Name: "Typhoon", Tiles: tiles("typhoon"), Weather: shooter.Storm, Haste: 120, Music: "typhoon", BossMusic: "boss",
		Par: par(2_300_000),
		Sections: []shooter.Section{
			breath(150),
			section("minefield", 1700,
				at(0, mines(90)),
				at(3*sec, mines(90).mirror()),
				at(5*sec, darts(hook(200))),
				at(7*sec, layerAt(110).drops(shooter.Power)),
				at(10*sec, darts(swoop()).mirror()),
				at(13*sec, vee(400)),
			),
			section("squall line", 3300,
				at(0, petrels(150)),
				at(3*sec, petrels(150).mirror()),
				at(5*sec, darts(loop(170))),
				at(7*sec, mines(150)),
				at(9*sec, petrels(300)),
				at(11*sec, darts(pursuit()).mirror().drops(shooter.SpareBomb)),
				at(13*sec, layerAt(140).mirror()),
			),
			section("wolf pack", 5000,
				at(0, rammers(180)),
				at(2*sec, mines(120).mirror()),
				at(5*sec, darts(weave(300))),
				at(7*sec, alone(harrow(), lumber(480))),
				at(10*sec, petrels(110)),
				at(12*sec, mines(60).hardOnly()),
				at(13*sec, darts(hook(240)).mirror()),
				at(15*sec, vee(400)),
			),
			fight(wave{Of: leviathan(), Path: descend(250, 250), Drops: shooter.Repair}),
			section("whirlpool", 7800,
				at(0, darts(loop(200))),
				at(sec, darts(loop(200)).mirror()),
				at(4*sec, layerAt(100)),
				at(5*sec, layerAt(190).mirror()),
				at(8*sec, prize(shooter.Power)),
				at(10*sec, petrels(130).mirror()),
				at(13*sec, gyroAt(240, 200)),
				at(15*sec, mines(140)),
			),
			section("eyewall", 9500,
				at(0, petrels(110)),
				at(2*sec, darts(pursuit())),
				at(4*sec, mines(70).mirror()),
				at(6*sec, alone(gull(), lumber(300))),
				at(9*sec, rammers(160).mirror()),
				at(12*sec, petrels(290)),
				at(14*sec, layerAt(120)),
			),
			section("the eye", 10800,
				at(0, mines(60)),
				at(sec, mines(60).mirror()),
				at(4*sec, petrels(120)),
				at(5*sec, petrels(120).mirror()),
				at(8*sec, darts(hook(300)).drops(shooter.Power)),
				at(9*sec, darts(hook(300)).mirror()),
				at(11*sec, vee(400)),
			),
			breath(11000),
			finale(wave{Of: galeAndSquall(), Path: fly(xy(400, -240), 0, 0, straight(110), glide(400, 230, 140))}),
		},
		Emplacements: inOrder(
			sail(submarine(), 300, 1700, 20), emplace(bunker(), 110, 2400), emplace(bunker(), 690, 2650), sail(submarine(), 520, 2900, 20),
			emplace(beacon(), 110, 3700), emplace(beacon(), 690, 3700),
			sail(submarine(), 260, 4350, 20), sail(submarine(), 400, 4450, 20), sail(submarine(), 540, 4350, 20),

			sail(submarine(), 480, 7600, 20), emplace(aaGun(), 110, 8300), emplace(aaGun(), 690, 8500), sail(frigate(), 500, 8900, 30),
			emplace(beacon(), 110, 9500), emplace(beacon(), 690, 9500), sail(submarine(), 280, 10200, 20), sail(submarine(), 520, 10300, 20),
		),
	}
}

// mine drifts, and bursts when it is shot: sometimes it is better left alone.
func mine() foe {
	shrapnel := starry(ring(0, nil, by(3, 9, 11, 13)))
	shrapnel.Parting, shrapnel.Aimed = true, true
	return foe{Art: "mine", Faces: shooter.Downwards, Size: xy(54, 54), Health: 16, Points: 200, Guns: []gun{shrapnel}}
}

func sow(start int, every, ways shooter.Scaled) gun {
	return gun{Start: start, Every: every, Launch: &shooter.Wave{Of: mine(), Path: path{Speed: 140}}, Volley: volley{Ways: ways, Spread: 50}}
}

func minelayer() foe {
	return foe{Art: "layer", Class: shooter.Medium, Size: xy(116, 92), Health: 110, Points: 800, Guns: []gun{
		sow(20, by(110, 70, 60, 50), by(1)), fan(50, by(0, 120, 100, 80), by(0, 3, 5), 15),
	}}
}

// petrel lets both its missiles go, and covers them with its gun.
func petrel() foe {
	both := rack(30, by(400), by(1, 2))
	both.Angle, both.Spread, both.Rounds = 0, 100, 1
	return foe{Art: "petrel", Size: xy(64, 68), Health: 24, Points: 300, Guns: []gun{both, stream(60, by(0, 100, 80, 64), by(0, 3, 4))}}
}

func submarine() foe {
	salvo := burst(by(1, 2, 3), 12, 60, rack(24, by(260, 170, 140, 120), by(1)))
	return foe{Art: "sub", Class: shooter.Medium, Layer: shooter.Sea, Size: xy(48, 170), Health: 90, Points: 700, Guns: []gun{
		salvo, ring(70, by(0, 170, 140, 120), by(0, 14, 18, 22)),
	}}
}
