package campaign

import (
	"slices"
	"strings"

	"eaglesnake/internal/korea/shooter"
)

// highRidges is stage 3. The bottom of the field is no longer safe, and both its bosses wait at the end.
func highRidges() shooter.Stage {
	buntings := func(p path) wave { return flock(bunting(), p) }
	return shooter.Stage{
		Name: "High Ridges", Tiles: tiles("ridges", "0 1 2 3 4"+strings.Repeat(" hold_0", 7)+" 5 6 7 8 hold_1 hold_2 hold_1"), Next: []int{4},
		Weather: shooter.Snow, Haste: 30, Music: "ridges", BossMusic: "boss", Par: par(2_000_000), Filler: stragglers(bunting()),
		Sections: []shooter.Section{
			breath(150, control(0, "Radar is blind in these hills. Watch your tail.")),
			section("the chase", 2000, 120,
				at(0, darts(pursuit())),
				at(2*sec, buntings(pursuit()).mirror()),
				at(4*sec, shrikes(120)),
				at(5*sec, vee(dart(), 560)),
				at(7*sec, sickles(160)),
				at(9*sec, flankers(520).mirror().drops(shooter.Power)),
				at(11*sec, fighters(140)),
				at(13*sec, vee(bunting(), 400)),
			),
			section("temples", 4000, 110,
				at(0, sickles(160).mirror()),
				at(2*sec, buntings(hook(300))),
				at(3*sec, darts(hook(300)).mirror()),
				at(5*sec, alone(buzzard(), fly(xy(140, 1090), 180, 520, straight(70), throttle(0, 60), glide(400, 180, 150), straight(3*sec), throttle(300, 60))).drops(shooter.SpareBomb)),
				at(10*sec, flankers(640)),
				at(12*sec, fighters(280).mirror()),
				at(14*sec, darts(swoop()).mirror()),
				at(16*sec, rammers(240)),
			),
			setPiece(section("gorge", 13000, 300,
				control(0, "Gunship on your tail! Take the gorge, and mind the rocks."),
				at(2*sec, alone(goshawk(), fly(xy(400, 1100), 180, 0,
					shadow(950, 110, 21*sec), threaten(), throttle(520, 20), straight(50), glide(400, 200, 60), glide(300, 220, 3*sec), throttle(400, 60),
				)).drops(shooter.Repair)),
				at(5*sec, vee(bunting(), 400)),
				at(7*sec, dusters(traverse(110))),
				at(11*sec, vee(dart(), 250)),
				at(14*sec, dusters(traverse(130)).mirror()),
				at(21*sec, vee(dart(), 550)),
				at(26*sec, buntings(weave(200))),
				at(9*sec, darts(weave(400))),
				at(13*sec, buntings(swoop())),
				at(16*sec, gyroAt(400, 180)),
				at(19*sec, buntings(swoop()).mirror()),
				pilot(22*sec, "It is going to overshoot. Now it is my turn."),
			)),
			section("the pass", 15800, 130,
				at(2*sec, prize(shooter.Power).mirror()),
				at(3*sec, shrikes(80)),
				at(5*sec, fighters(140).mirror()),
				at(7*sec, sickles(120)),
				at(9*sec, alone(buzzard(), lumber(520))),
				at(13*sec, flankers(700).mirror()),
				at(11*sec, buntings(hook(160))),
				at(6*sec, darts(weave(420))),
				at(19*sec, vee(bunting(), 400)),
				at(15*sec, rammers(260)),
				at(17*sec, darts(loop(150)).drops(shooter.Power)),
				at(18*sec, sickles(130).mirror()),
			),
			breath(16000),
			finale(160, wave{Of: saying(condor(), "Something always dies in this pass.", "King, it is all yours."), Path: descend(240, 260), Drops: shooter.Repair}),
			finale(70, wave{
				Of:   saying(mountainKing(), "The mountain does not step aside.", "So mountains fall."),
				Path: fly(xy(400, -260), 0, 0, straight(90), glide(400, 240, 180)),
			}),
		},
		Emplacements: inOrder(slices.Concat([]shooter.Cue{
			emplace(mortar(), 160, 1300), emplace(mortar(), 640, 1550), emplace(radarMast(), 520, 1900), emplace(mortar(), 400, 2300),
			emplace(bunker(), 140, 2750), emplace(bunker(), 660, 2750), emplace(fuelTank(), 230, 2790),
			secret("temple_bell", shooter.Land, shooter.ByLooping, 610, 3080, shooter.Repair),
			emplace(mortar(), 260, 3500), emplace(mortar(), 540, 3700), emplace(radarMast(), 120, 3900),
		}, crags(), further(5000,
			emplace(bunker(), 300, 8400), emplace(bunker(), 500, 8400), emplace(mortar(), 400, 8650), emplace(warehouse(), 560, 8900),
			emplace(beacon(), 130, 9400), emplace(beacon(), 670, 9400),
			emplace(mortar(), 260, 10200), emplace(mortar(), 540, 10200), emplace(fuelTank(), 400, 10200),
		))...),
	}
}

// crags are the gorge's slalom: single rocks, then pairs to go between, then both.
func crags() (cues []shooter.Cue) {
	for i, row := range [][]int{
		{400}, {230}, {570}, {330}, {170, 630}, {400}, {110, 470}, {330, 690}, {200, 600}, {400}, {130, 300}, {500, 670}, {250, 560}, {90, 400, 710},
	} {
		for j, x := range row {
			rock := tall("crag", 116, 116)
			if (i+j)%3 == 1 {
				rock = tall("spire", 84, 84)
			}
			cues = append(cues, emplace(rock, x, 5700+430*i+60*j))
		}
	}
	return cues
}

// bunting is fast, and so is its one shot.
func bunting() foe {
	return smallFry("bunting", gun{Start: 30, Every: by(0, 240, 130, 90), Volley: volley{Bullet: shooter.Needle, Aimed: true, Speed: by(0, 370, 400, 430)}})
}

// goshawk keeps behind the hero, where few weapons reach, and fires up the field.
func goshawk() foe {
	guns := fan(60, by(170, 120, 100, 84), by(2, 3, 3, 5), 22)
	guns.Muzzle, guns.Bullet = xy(0, 0), shooter.Dart
	return foe{Art: "goshawk", Class: shooter.Elite, Size: xy(170, 120), Health: 380, Points: 6000, Guns: []gun{burst(by(1, 2, 3), 8, 0, guns)}}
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
