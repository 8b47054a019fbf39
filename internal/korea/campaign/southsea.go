package campaign

import (
	"slices"

	"eaglesnake/internal/korea/shooter"
)

// southSea is stage 1. It teaches the controls, and then asks the player to look after somebody else.
func southSea() shooter.Stage {
	return shooter.Stage{
		Name: "South Sea", Tiles: tiles("southsea", "0 1 2 3 4 hold_0 hold_0 hold_0 hold_0 5 6 7 8 hold_1 hold_2 hold_1"),
		Next: []int{2}, Runway: true, Music: "southsea", BossMusic: "boss", Par: par(2_800_000), Filler: stragglers(dart()),
		Sections: []shooter.Section{
			breath(300, control(0, "The armada is over the islands. Cleared for take-off."), teach(sec/2, shooter.LearnToMove)),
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
				at(21*sec/2, vee(dart(), 620)),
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
				at(13*sec, vee(dart(), 400)),
			),
			section("village", 4000, 100,
				at(0, rammers(200)),
				at(2*sec, darts(hook(260)).mirror()),
				at(4*sec, rammers(200).mirror()),
				at(5*sec, fighters(300).hardOnly()),
				at(6*sec, darts(hook(260))),
				at(8*sec, darts(loop(200)).mirror().drops(shooter.SpareBomb)),
			),
			section("reefs", 5000, 100,
				at(0, wave{Of: gull(), Path: lumber(400), Drops: shooter.Power}),
				at(2*sec, darts(swoop())),
				at(4*sec, darts(swoop()).mirror()),
				at(6*sec, fighters(150)),
				at(7*sec, fighters(150).mirror().hardOnly()),
				at(8*sec, vee(dart(), 480)),
			),
			convoy(7000),
			fight(100, wave{Of: saying(razorbill(), "Those ships were mine.", "Taking water. Heron, finish this."), Path: descend(250, 220), Drops: shooter.Repair}),
			section("strait", 10500, 150,
				at(0, darts(weave(200))),
				at(sec, darts(weave(200)).mirror()),
				at(3*sec, vee(dart(), 240)),
				at(4*sec, prize(shooter.Power)),
				at(5*sec, darts(hook(300)).mirror()),
				at(6*sec, rammers(330).hardOnly()),
				at(8*sec, fighters(160).mirror()),
				at(10*sec, vee(dart(), 400).drops(shooter.SpareBomb)),
			),
			section("temple", 11800, 100,
				at(0, fighters(130)),
				at(3*sec/2, fighters(130).mirror()),
				at(4*sec, darts(pursuit())),
				at(4*sec, darts(pursuit()).mirror().hardOnly()),
				at(6*sec, wave{Of: gull(), Path: lumber(250), Drops: shooter.Power}),
				at(8*sec, darts(weave(560))),
				at(10*sec, rammers(200).mirror()),
			),
			section("last wave", 12800, 130,
				at(0, gyroAt(600, 220)),
				at(sec, darts(loop(180))),
				at(2*sec, relief()),
				at(3*sec, darts(loop(180)).mirror()),
				at(5*sec, vee(dart(), 220)),
				at(6*sec, vee(dart(), 580)),
			),
			breath(13000),
			finale(100, wave{
				Of:   saying(ironHeron(), "One aircraft? They sent one?", "It was only one aircraft."),
				Path: fly(xy(400, -200), 0, 0, straight(100), glide(400, 220, 170)),
			}),
		},
		Emplacements: inOrder(slices.Concat([]shooter.Cue{
			emplace(barge(), 520, 1500), emplace(barge(), 250, 1850),
			sail(spared(gunboat()), 520, 2250, 30), sail(spared(gunboat()), 680, 2480, 30),
			emplace(spared(bunker()), 150, 2350), emplace(spared(bunker()), 240, 2520), emplace(spared(bunker()), 130, 2700), emplace(fuelTank(), 90, 2520),
			sail(spared(gunboat()), 600, 2900, 30),
			emplace(spared(bunker()), 650, 3330), emplace(spared(bunker()), 560, 3500), emplace(bunker(), 680, 3680), emplace(radarMast(), 720, 3500),
			sail(frigate(), 200, 3800, 30),
			emplace(beacon(), 400, 4300), sail(gunboat(), 190, 4520, 30), sail(gunboat(), 610, 4640, 30),
			secret("whale", shooter.Sea, shooter.ByLingering, 660, 5250, shooter.SpareBomb),
		}, further(2000,
			sail(gunboat(), 260, 7450, 40), sail(gunboat(), 540, 7520, 40), emplace(barge(), 400, 7750),
			emplace(bunker(), 110, 8250), emplace(bunker(), 690, 8250),
			emplace(beacon(), 170, 8480), emplace(beacon(), 630, 8480), emplace(fuelTank(), 60, 8480), emplace(fuelTank(), 740, 8480),
			emplace(bunker(), 110, 8720), emplace(bunker(), 690, 8720),
			sail(frigate(), 400, 8820, 30),
			emplace(bunker(), 300, 9350), emplace(bunker(), 500, 9350), emplace(beacon(), 400, 9540),
			emplace(bunker(), 200, 9680), emplace(bunker(), 600, 9680),
			sail(gunboat(), 300, 10450, 30), sail(gunboat(), 500, 10520, 30),
		))...),
	}
}

// convoy is the set piece: three freighters, and torpedoes that come for them from wherever the hero is not.
func convoy(to int) shooter.Section {
	const crossing = 22 * sec
	freighter := func(x, y int) wave {
		ship := foe{Art: "freighter", Class: shooter.Friend, Layer: shooter.Sea, Size: xy(64, 180), Health: 2, Points: 60_000}
		ship.Farewell = shooter.Call{Line: "We have lost a ship. Stay with the others!"}
		return alone(ship, fly(xy(x, 1120), 180, 0, glide(x, y, 3*sec), glide(x, y-40, crossing-3*sec), throttle(520, 2*sec)))
	}
	torpedo := &shooter.Wave{
		Of:   foe{Art: "torpedo", Class: shooter.Missile, Layer: shooter.Sea, Size: xy(40, 66), Health: 2, Points: 500, Sinks: 1},
		Path: path{Speed: 90, Legs: []leg{raid(50, 10*sec)}},
	}
	raiders := func(x int) wave {
		drop := gun{Start: 50, Every: by(999), Launch: torpedo}
		raider := foe{Art: "raider", Class: shooter.Medium, Size: xy(80, 66), Health: 34, Points: 400, Guns: []gun{drop, stream(70, by(0, 999), by(0, 2, 3))}}
		return abreast(raider, by(1, 2, 2, 3), 110, 26, strafe(x))
	}
	return setPiece(section("convoy", to, 75,
		control(0, "Convoy below you. Shoot the torpedoes: every ship saved pays."),
		at(0, freighter(200, 840)), at(20, freighter(400, 880)), at(40, freighter(600, 840)),
		at(2*sec, raiders(150)),
		at(5*sec, raiders(150).mirror()),
		at(7*sec, darts(swoop())),
		at(8*sec, raiders(340)),
		at(11*sec, raiders(90)),
		at(12*sec, fighters(200).mirror()),
		at(14*sec, raiders(90).mirror()),
		at(16*sec, darts(hook(300))),
		at(17*sec, raiders(120)),
		at(18*sec, raiders(120).mirror()),
		at(22*sec, vee(dart(), 400)),
	))
}

// school is a section with lessons in it, and so nothing that fires on Easy.
func school(name string, to int, cues ...shooter.Cue) shooter.Section {
	for _, cue := range cues {
		if cue.Wave != nil {
			cue.Wave.Of = spared(cue.Wave.Of)
		}
	}
	return section(name, to, shooter.ScrollSpeed, cues...)
}

// spared returns a foe that holds its fire on Easy.
func spared(f foe) foe {
	for _, g := range f.Guns {
		g.Every[0] = 0
	}
	return f
}
