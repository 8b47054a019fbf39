package campaign

import (
	"slices"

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

// condor darts from side to side, then hangs still and beats the air with its rotors.
func condor() foe {
	turret := func(start int) foe {
		return mount("turret", shooter.Air, 150, stream(start, by(190, 110, 90, 76), by(2, 4, 5)))
	}
	launcher := mount("launcher", shooter.Air, 130, in(1, rack(90, by(300, 190, 150, 120), by(1, 1, 2))))
	downwash := func(y, drift int) gun {
		g := in(2, spiral(by(24, 13, 11, 9), by(3, 4, 4, 5), drift))
		g.Muzzle = xy(0, y)
		return g
	}
	return foe{
		Name: "Condor", Art: "condor", Rotor: "condor_blades", Hubs: []shooter.Point{xy(0, -104), xy(0, 104)},
		Class: shooter.Boss, Faces: shooter.Downwards, Size: xy(200, 250), Points: 5000,
		Parts: slices.Concat(pair(turret(30), 92, 14), single(turret(85), 150), pair(launcher, 56, -30)),
		Phases: []phase{
			{Health: 560, Limit: 14 * sec, Legs: []leg{glide(200, 220, 70), straight(80), glide(600, 220, 100), straight(80)}},
			{Health: 620, Limit: 14 * sec, Opening: glide(400, 230, 70), Legs: []leg{glide(350, 250, 150), glide(450, 250, 150)}},
		},
		Guns: []gun{in(1, burst(by(1, 2, 3), 12, 0, fan(70, by(150, 75), by(5, 9, 9, 11), 14))), downwash(-104, 14), downwash(104, -14)},
	}
}

// mountainKing is a walking fortress. Its feet stamp out rings, its beams herd the
// hero from side to side, and at last it strides down the field and leaves little room.
func mountainKing() foe {
	legs := func(y, lag int) (parts []shooter.Part) {
		for _, side := range []int{-1, 1} {
			stamp := in(1, starry(ring(30+(lag+90+90*side)%360/3, by(240, 120), by(10, 13, 17, 21))))
			stamp.Muzzle = xy(70*side, 0)
			foot := foe{Art: "walker_leg", Class: shooter.Elite, Layer: shooter.Land, Faces: shooter.Downwards, Size: xy(130, 80), Health: 300, Points: 2000, Guns: []gun{stamp}}
			parts = append(parts, shooter.Part{Foe: foot, At: xy(200*side, y), Under: true, Swing: xy(0, 26), Period: 120, Lag: lag + 90 + 90*side, Rock: -13 * side})
		}
		return parts
	}
	cannon := mount("cannon", shooter.Land, 300,
		in(1, fan(70, by(170, 120, 100, 84), by(3, 3, 5), 15)),
		in(3, shells(50, by(220, 150, 124, 104), by(1, 1, 2), 40)))
	cannon.Size = xy(70, 70)
	turret := mount("turret", shooter.Land, 220, in(2, stream(90, by(220, 110), by(2, 4, 6, 8))))
	herd := func(start, side int) gun {
		g := in(2, blind(-50*side, laser(start, by(440), by(1), 0, 110, 30*side)))
		g.Muzzle = xy(0, 40)
		return g
	}
	return foe{
		Name: "Mountain King", Art: "walker", Class: shooter.Boss, Layer: shooter.Land, Faces: shooter.Downwards, Size: xy(290, 290), Points: 10_000,
		Parts: slices.Concat(legs(-66, 0), legs(66, 180), pair(cannon, 104, 84), pair(turret, 110, -70), single(turret, 130)),
		Phases: []phase{
			{Health: 1450, Limit: 24 * sec, Legs: []leg{glide(340, 250, 240), glide(460, 250, 240)}},
			{Health: 1300, Limit: 24 * sec, Opening: glide(400, 200, 70), Legs: []leg{straight(240)}},
			{Health: 950, Limit: 24 * sec, Legs: []leg{glide(400, 430, 300), glide(400, 230, 180)}},
		},
		Guns: []gun{
			in(1, stream(110, by(0, 120), by(0, 3, 5))),
			herd(20, 1), herd(240, -1), in(2, ring(40, by(80, 44, 36, 30), by(12, 22, 26, 30))),
			in(3, burst(by(2, 3, 4), 12, 5, ring(20, by(110, 84, 76, 68), by(14, 22, 26, 30)))),
			in(3, stream(70, by(0, 84, 76, 68), by(0, 3, 4))),
		},
	}
}
