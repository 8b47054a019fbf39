package campaign

import "eaglesnake/internal/korea/shooter"

// southSea is stage 1. Its ground passes a tile every ten seconds.
func southSea() shooter.Stage {
	return shooter.Stage{
		Name: "South Sea", Tiles: tiles("southsea"), Runway: true, Music: "southsea", BossMusic: "boss",
		Par: par(2_400_000),
		Sections: []shooter.Section{
			{Name: "take-off", To: 300, Breath: true, Cues: []shooter.Cue{teach(sec/2, shooter.LearnToMove)}},
			school("first blood", 1500,
				at(0, targets(hook(200))),
				teach(sec/2, shooter.LearnToFire),
				at(2*sec, targets(hook(200)).mirror()),
				at(4*sec, targets(hook(330)).drops(shooter.Power)),
				teach(5*sec, shooter.LearnToChain),
				at(6*sec, targets(swoop())),
				at(15*sec/2, targets(swoop()).mirror()),
				teach(19*sec/2, shooter.LearnToBomb),
				at(9*sec, fighters(180)),
				at(21*sec/2, vee(620)),
			),
			school("terraces", 3000,
				at(0, fighters(180).mirror()),
				teach(2*sec, shooter.LearnToFocus),
				at(2*sec, darts(loop(160))),
				at(3*sec, prize(shooter.Power).mirror()),
				at(5*sec, gyroAt(400, 240)),
				at(6*sec, darts(hook(120)).hardOnly()),
				teach(13*sec/2, shooter.LearnToLoop),
				at(15*sec/2, darts(weave(560))),
				at(9*sec, darts(swoop())),
				at(10*sec, gyroAt(220, 200)),
				at(21*sec/2, gyroAt(580, 260)),
				at(13*sec, vee(400)),
			),
			section("village", 4000,
				at(0, rammers(200)),
				at(2*sec, darts(hook(260)).mirror()),
				at(4*sec, rammers(200).mirror()),
				at(5*sec, fighters(300).hardOnly()),
				at(6*sec, darts(hook(260))),
				at(8*sec, darts(loop(200)).mirror().drops(shooter.SpareBomb)),
			),
			section("reefs", 5000,
				at(0, wave{Of: gull(), Path: lumber(400), Drops: shooter.Power}),
				at(2*sec, darts(swoop())),
				at(4*sec, darts(swoop()).mirror()),
				at(6*sec, fighters(150)),
				at(7*sec, fighters(150).mirror().hardOnly()),
				at(8*sec, vee(480)),
			),
			fight(wave{Of: razorbill(), Path: descend(250, 220), Drops: shooter.Repair}),
			section("flats", 7300,
				at(0, darts(weave(200))),
				at(sec, darts(weave(200)).mirror()),
				at(3*sec, darts(pursuit())),
				at(5*sec, darts(pursuit()).mirror()),
				at(6*sec, prize(shooter.Power)),
				at(8*sec, fighters(160).mirror()),
				at(10*sec, vee(240)),
				at(11*sec, rammers(330).hardOnly()),
				at(12*sec, darts(loop(140))),
			),
			section("strait", 8500,
				at(0, darts(plunge(400))),
				at(5*sec/2, rammers(270)),
				at(9*sec/2, darts(hook(300)).mirror()),
				at(6*sec, gyroAt(400, 200).hardOnly()),
				at(7*sec, darts(hook(300))),
				at(9*sec, vee(400).drops(shooter.SpareBomb)),
			),
			section("temple", 9700,
				at(0, fighters(130)),
				at(3*sec/2, fighters(130).mirror()),
				at(4*sec, darts(pursuit())),
				at(4*sec, darts(pursuit()).mirror().hardOnly()),
				at(6*sec, wave{Of: gull(), Path: lumber(250), Drops: shooter.Power}),
				at(8*sec, darts(weave(560))),
				at(10*sec, rammers(200).mirror()),
			),
			section("last wave", 10800,
				at(0, gyroAt(600, 220)),
				at(sec, darts(loop(180))),
				at(5*sec/2, darts(loop(180)).mirror()),
				at(4*sec, prize(shooter.Repair)),
				at(9*sec/2, fighters(160).mirror()),
				at(6*sec, vee(220)),
				at(7*sec, vee(580)),
				at(17*sec/2, vee(400)),
			),
			breath(11000),
			finale(wave{Of: ironHeron(), Path: fly(xy(400, -200), 0, 0, straight(100), glide(400, 220, 170))}),
		},
		Emplacements: inOrder(
			sail(spared(gunboat()), 520, 2250, 30), sail(spared(gunboat()), 680, 2480, 30),
			emplace(spared(bunker()), 150, 2350), emplace(spared(bunker()), 240, 2520), emplace(spared(bunker()), 130, 2700),
			sail(spared(gunboat()), 600, 2900, 30),
			emplace(spared(bunker()), 650, 3330), emplace(spared(bunker()), 560, 3500), emplace(bunker(), 680, 3680),
			sail(frigate(), 200, 3800, 30),
			emplace(beacon(), 400, 4300), sail(gunboat(), 190, 4520, 30), sail(gunboat(), 610, 4640, 30),

			sail(gunboat(), 260, 7450, 40), sail(gunboat(), 540, 7520, 40), sail(gunboat(), 400, 7750, 40),
			emplace(bunker(), 110, 8250), emplace(bunker(), 690, 8250),
			emplace(beacon(), 170, 8480), emplace(beacon(), 630, 8480),
			emplace(bunker(), 110, 8720), emplace(bunker(), 690, 8720),
			sail(frigate(), 400, 8820, 30),
			emplace(bunker(), 300, 9350), emplace(bunker(), 500, 9350), emplace(beacon(), 400, 9540),
			emplace(bunker(), 200, 9680), emplace(bunker(), 600, 9680),
			sail(gunboat(), 300, 10450, 30), sail(gunboat(), 500, 10520, 30),
		),
	}
}

// school is a section with lessons in it, and so nothing that fires on Easy.
func school(name string, to int, cues ...shooter.Cue) shooter.Section {
	for _, cue := range cues {
		if cue.Wave != nil {
			cue.Wave.Of = spared(cue.Wave.Of)
		}
	}
	return section(name, to, cues...)
}

// spared returns a foe that holds its fire on Easy.
func spared(f foe) foe {
	for _, g := range f.Guns {
		g.Every[0] = 0
	}
	return f
}
