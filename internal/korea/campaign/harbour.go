package campaign

import (
	"slices"

	"eaglesnake/internal/korea/shooter"
)

// nightHarbour is stage 4. Its guns are blind until a searchlight finds the hero: slip between the beams, or cut the power.
func nightHarbour() shooter.Stage {
	moths := func(x int) wave { return abreast(moth(), by(2, 3, 3, 4), 130, 24, hover(x, 170, 150)) }
	bats := func(p path) wave { return flock(bat(), p) }
	balloons := func(x int) wave {
		return wave{Of: balloon(), N: by(2, 3, 3, 4), Step: xy(170, -90), Path: fly(xy(x, -70), 0, 105)}
	}
	skiffs := func(x int) wave {
		weaving := fly(xy(x, 0), 20, 70, turn(-40, 110), turn(40, 110), turn(-40, 110), turn(40, 110))
		return wave{Of: skiff(), N: by(3, 4, 5), Step: xy(44, -105), Vee: true, Path: weaving}
	}
	return shooter.Stage{
		Name: "Night Harbour", Tiles: tiles("harbour", asPainted), Next: []int{5, 8},
		Weather: shooter.Night, Haste: 65, Music: "harbour", BossMusic: "boss", Par: par(2_300_000), Filler: stragglers(bat()),
		Districts: []shooter.District{{From: 0, To: 2800}, {From: 2800, To: 5000}, {From: 7000, To: 9000}, {From: 9000, To: 11000}},
		Sections: []shooter.Section{
			breath(150, control(0, "The searchlights run off four power stations. Put the city to bed.")),
			setPiece(section("city lights", 1700, 90,
				at(0, bats(swoop())),
				at(3*sec, darts(swoop()).mirror()),
				at(6*sec, moths(180)),
				at(8*sec, vee(bat(), 300)),
				at(10*sec, darts(weave(600)).drops(shooter.Power)),
				at(12*sec, balloons(220)),
				at(15*sec, vee(bat(), 560)),
			)),
			section("bridges", 3400, 110,
				at(0, moths(180).mirror()),
				at(3*sec, darts(hook(200))),
				at(5*sec, balloons(160).mirror()),
				at(7*sec, fighters(280)),
				at(10*sec, bats(pursuit())),
				at(13*sec, darts(loop(160)).mirror().drops(shooter.SpareBomb)),
			),
			section("channel", 5000, 130,
				at(0, rammers(200)),
				at(2*sec, alone(gull(), lumber(400))),
				at(5*sec, moths(110)),
				at(7*sec, bats(swoop()).mirror()),
				at(9*sec, balloons(140)),
				at(10*sec, vee(dart(), 400)),
				at(4*sec, dusters(traverse(120))),
			),
			fight(15, wave{Of: saying(nightjar(), "I carry my own light.", "Who put out the stars?"), Path: descend(240, 220), Drops: shooter.Repair}),
			section("docks", 8900, 140,
				at(0, darts(weave(200))),
				at(2*sec, moths(140).mirror()),
				at(4*sec, prize(shooter.Power)),
				at(6*sec, balloons(230)),
				at(8*sec, bats(swoop())),
				at(10*sec, fighters(120).mirror()),
				at(13*sec, darts(hook(260))),
				at(12*sec, dusters(traverse(130)).mirror()),
				at(5*sec, flankers(600)),
			),
			section("roadstead", 10800, 120,
				at(0, rammers(150).mirror()),
				at(sec, relief()),
				at(2*sec, moths(270)),
				at(5*sec, bats(loop(200))),
				at(7*sec, balloons(120)),
				at(9*sec, fighters(260)),
				at(12*sec, vee(dart(), 250).drops(shooter.Power)),
				at(13*sec, vee(bat(), 550)),
			),
			breath(11000),
			finale(60, wave{
				Of:   saying(blackTide(), "All batteries, bear on that spark.", "The tide is going out."),
				Path: fly(xy(400, -900), 0, 0, straight(60), glide(400, 250-560, 220)),
			}),
		},
		Emplacements: inOrder(slices.Concat(
			district(1, 620, 1640,
				emplace(searchlight(), 400, 1000), emplace(aaGun(), 170, 1150),
				emplace(searchlight(), 200, 1900), emplace(aaGun(), 600, 2050), emplace(aaGun(), 400, 2200),
				emplace(aaGun(), 130, 2500), emplace(searchlight(), 670, 2600)),
			district(2, 130, 2950,
				emplace(searchlight(), 150, 3300), emplace(aaGun(), 650, 3300),
				emplace(aaGun(), 140, 3600), emplace(searchlight(), 660, 3900), emplace(aaGun(), 150, 4100)),
			district(3, 690, 7200,
				emplace(searchlight(), 140, 7400), emplace(searchlight(), 660, 7400), emplace(aaGun(), 150, 7700), emplace(aaGun(), 650, 7750),
				emplace(aaGun(), 150, 8500), emplace(searchlight(), 650, 8500), emplace(searchlight(), 130, 8800), emplace(aaGun(), 670, 8800)),
			district(4, 110, 9150,
				emplace(searchlight(), 150, 9400), emplace(searchlight(), 650, 9400), emplace(aaGun(), 140, 9700), emplace(aaGun(), 660, 9700)),
			[]shooter.Cue{
				at(3500, skiffs(390)), at(4120, skiffs(390)), at(7700, skiffs(390)), sail(frigate(), 400, 9000, 30), at(10300, skiffs(310)), at(10600, skiffs(470)),
				emplace(warehouse(), 690, 4350), emplace(barge(), 540, 4700), emplace(fuelTank(), 90, 7950), emplace(fuelTank(), 90, 8060), emplace(warehouse(), 690, 9950),
				secret("firework_boat", shooter.Sea, shooter.ByShooting, 270, 8350, shooter.SpareBomb),
			},
		)...),
	}
}

// district returns a power station at a place, and the lamps and guns that run on it.
func district(number, x, distance int, fed ...shooter.Cue) []shooter.Cue {
	station := prop("power_station", shooter.Land, 180, 160, 240)
	station.Feeds, station.Farewell = number, shooter.Call{Line: "That district is dark, and its guns are dead."}
	for _, cue := range fed {
		cue.Wave.Of.Needs = number
	}
	return append(fed, emplace(station, x, distance))
}

// bat fires only at what the lamps have found.
func bat() foe {
	return smallFry("bat", onAlarm(gun{Start: 20, Every: by(160, 90, 70, 56), Volley: volley{Aimed: true, Ways: by(1, 1, 3), Spread: 16, Speed: by(220, 280, 300, 320)}}))
}

// searchlight has no gun, and is the most dangerous thing in the stage.
func searchlight() foe {
	return foe{Art: "bunker", Turret: "searchlight", Lamp: 34, Class: shooter.Medium, Layer: shooter.Land, Faces: shooter.Downwards, Size: xy(68, 68), Health: 110, Points: 800}
}

// aaGun fires blind until the alarm, and then fast and true.
func aaGun() foe {
	return foe{Art: "bunker", Turret: "aa_gun", Class: shooter.Medium, Layer: shooter.Land, Faces: shooter.Downwards, Size: xy(68, 68), Health: 70, Points: 500, Guns: []gun{
		starry(ring(30, by(240, 180, 140, 110), by(6, 8, 12, 16))),
		onAlarm(burst(by(1, 2, 2, 3), 7, 0, fan(0, by(100, 66, 52, 44), by(3, 3, 5, 7), 12))),
	}}
}

// moth's fire flutters, until the lamps show it a target.
func moth() foe {
	return foe{Art: "moth", Class: shooter.Medium, Faces: shooter.Downwards, Size: xy(80, 56), Health: 60, Points: 400, Guns: []gun{
		{Start: 30, Every: by(160, 80, 76, 64), Volley: volley{Bullet: shooter.Crescent, Aimed: true, Ways: by(2, 5, 5, 7), Spread: 20, Sway: 40, Speed: by(200, 270, 280, 300)}},
		onAlarm(stream(0, by(100, 64, 54, 46), by(2, 4, 5))),
	}}
}

// skiff weaves up the channel, firing to both sides of the hero.
func skiff() foe {
	return foe{Art: "skiff", Layer: shooter.Sea, Size: xy(42, 92), Health: 14, Points: 200, Guns: []gun{fan(24, by(150, 80, 64, 52), by(2, 2, 4), 20)}}
}

// balloon is in the way, and full of shrapnel.
func balloon() foe {
	shrapnel := gun{Parting: true, Volley: volley{Bullet: shooter.Chevron, Ways: by(3, 8, 9, 12), Speed: by(240), Halt: 36, Rest: 24, Dash: by(220, 320, 330, 360)}}
	return foe{Art: "balloon", Class: shooter.Medium, Faces: shooter.Downwards, Size: xy(76, 108), Health: 70, Points: 500, Guns: []gun{shrapnel}}
}
