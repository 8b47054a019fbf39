package campaign

import (
	"eaglesnake/internal/korea/shooter"
)

// typhoon is stage 5. Nothing flies straight: the wind bends every bullet one way, drops in the eye, and then blows the other.
func typhoon() shooter.Stage {
	mines := func(x int) wave { return wave{Of: mine(), N: by(3, 5, 6, 7), Gap: 26, Step: xy(95, 0), Path: drift(x)} }
	skuas := func(p path) wave { return flock(skua(), p) }
	layerAt := func(y int) wave { return alone(minelayer(), fly(xy(-80, y), 90, 130)) }
	rig := func(x, distance int) shooter.Cue {
		return emplace(volatile(prop("rig", shooter.Sea, 124, 124, 60)), x, distance)
	}
	eye := under(shooter.Eye, breath(13000,
		pilot(2*sec, "The eye. I had forgotten the sun."),
		at(4*sec, relief()),
		control(9*sec, "Enjoy it. There is something large under you."),
	))
	eye.Speed, eye.Music, eye.SetPiece = 165, shooter.Hush, true
	return shooter.Stage{
		// The far wall is the near one, upside down.
		Name: "Typhoon", Tiles: tiles("typhoon", "0 1 2 3 4 hold_0 hold_0 5 6 7 8 hold_1 hold_2 hold_1 hold_2 hold_1 hold_2 8^ 7^ 6^ 5^ hold_0^ hold_0^"), Next: []int{6},
		Weather: shooter.Storm, Haste: 115, Music: "typhoon", BossMusic: "boss", Par: par(2_400_000), Filler: stragglers(skua()),
		Sections: []shooter.Section{
			breath(150, control(0, "They are hiding in the storm. That wind will bend every shot they fire.")),
			windy(7, section("squall line", 2500, 160,
				at(0, mines(90)),
				at(2*sec, skuas(hook(200))),
				at(4*sec, petrels(150).mirror()),
				at(6*sec, layerAt(110).drops(shooter.Power)),
				at(9*sec, darts(swoop()).mirror()),
				at(12*sec, vee(skua(), 400)),
			)),
			windy(12, section("wolf pack", 5000, 170,
				at(0, rammers(180)),
				at(2*sec, mines(120).mirror()),
				at(4*sec, darts(weave(300)).drops(shooter.SpareBomb)),
				at(6*sec, alone(harrow(), lumber(300))),
				at(9*sec, petrels(110)),
				at(12*sec, skuas(loop(170))),
			)),
			windy(17, section("eyewall", 10700, 220,
				at(0, darts(loop(200))),
				at(2*sec, layerAt(100)),
				at(4*sec, prize(shooter.Power)),
				at(5*sec, petrels(130).mirror()),
				at(7*sec, gyroAt(240, 200)),
				at(9*sec, mines(70).mirror()),
				at(11*sec, alone(gull(), lumber(300))),
				at(14*sec, skuas(swoop()).mirror()),
				at(17*sec, darts(pursuit())),
				at(19*sec, fighters(160)),
				at(21*sec, vee(skua(), 300)),
				at(22*sec, rammers(200)),
				at(20*sec, gyroAt(520, 220)),
			)),
			eye,
			under(shooter.Eye, finale(60, wave{Of: saying(leviathan(), "It is calm down here. Join me.", "Down, and down."), Path: descend(250, 250), Drops: shooter.Repair})),
			windy(-20, setPiece(section("far wall", 21000, 270,
				control(sec, "The far wall is next, and the wind will turn round."),
				at(2*sec, vee(skua(), 560)),
				at(4*sec, petrels(120).mirror()),
				at(6*sec, gyroAt(580, 200)),
				at(8*sec, mines(60).mirror()),
				at(10*sec, dusters(traverse(130)).mirror()),
				at(12*sec, rammers(160).mirror()),
				at(14*sec, darts(hook(300)).mirror().drops(shooter.Power)),
				at(16*sec, fighters(140).mirror()),
				at(18*sec, vee(dart(), 240)),
			))),
			windy(-6, fight(180, wave{
				Of:   saying(galeAndSquall(), "Left is mine. Right is mine. Ready?", "Good flying. Mind the flagship."),
				Path: fly(xy(400, -240), 0, 0, straight(110), glide(400, 230, 140)),
			})),
		},
		Emplacements: inOrder(
			sail(submarine(), 300, 1700, 20), rig(560, 2100), emplace(bunker(), 110, 2400), emplace(bunker(), 690, 2650), sail(submarine(), 520, 2900, 20),
			emplace(beacon(), 110, 3700), emplace(beacon(), 690, 3700), rig(400, 3750),
			sail(submarine(), 260, 4350, 20), sail(submarine(), 540, 4350, 20),

			emplace(aaGun(), 110, 8300), emplace(aaGun(), 690, 8500), sail(frigate(), 500, 8900, 30), rig(250, 9050),
			emplace(beacon(), 110, 9500), emplace(beacon(), 690, 9500), sail(submarine(), 280, 9900, 20),

			emplace(barge(), 290, 11900), emplace(barge(), 400, 12050), emplace(barge(), 310, 12700),
			secret("life_raft", shooter.Sea, shooter.ByLingering, 560, 12400, shooter.SpareBomb),
			emplace(beacon(), 110, 18500), emplace(beacon(), 690, 18500), sail(submarine(), 400, 19000, 20),
			emplace(aaGun(), 690, 19500), emplace(aaGun(), 110, 19700), rig(420, 19850),
		),
	}
}

// skua fires to both sides of the hero, and lets the wind choose.
func skua() foe {
	return smallFry("skua", gun{Start: 34, Every: by(0, 300, 190, 130), Volley: volley{Aimed: true, Ways: by(2), Spread: 22, Speed: by(0, 240, 270, 300)}})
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
