package campaign

import (
	"slices"

	"eaglesnake/internal/korea/shooter"
)

// blossomRiver is stage 7. It has no mid-boss: three walls bar the river, and the hero must break a door in each before reaching it.
func blossomRiver() shooter.Stage {
	swallows := func(p path) wave { return flock(swallow(), p) }
	kites := func(x int) wave {
		return abreast(warKite(), by(1, 2, 3), 190, 40, fly(xy(x, -60), 0, 0, glide(x, 200, 70), glide(x+90, 160, 80), glide(x-50, 230, 90), glide(x, -200, 80)))
	}
	return shooter.Stage{
		Name: "Blossom River", Tiles: tiles("blossom", asPainted), Next: []int{4},
		Weather: shooter.Noon, Haste: 35, Music: "blossom", BossMusic: "boss", Par: par(1_500_000), Filler: stragglers(swallow()),
		Sections: []shooter.Section{
			breath(150, control(0, "They hold the old river fortress. Stay low, and follow the water.")),
			section("Orchards", 1700, 100,
				at(0, swallows(swoop())),
				at(2*sec, darts(swoop()).mirror()),
				at(4*sec, kites(200)),
				at(7*sec, vee(swallow(), 560).drops(shooter.Power)),
				at(9*sec, fighters(140)),
				at(12*sec, dusters(traverse(140)).mirror()),
			),
			section("River town", 3200, 100,
				at(0, darts(loop(160))),
				at(2*sec, kites(200).mirror()),
				at(5*sec, alone(gull(), lumber(400)).drops(shooter.SpareBomb)),
				at(8*sec, swallows(hook(140)).mirror()),
				at(11*sec, rammers(220)),
				at(13*sec, fighters(160).mirror()),
				at(4*sec, dusters(traverse(110))),
				at(10*sec, vee(dart(), 200)),
			),
			setPiece(section("Outer gate", 4600, 85,
				control(0, "That wall is too high to clear. Shoot a gate open!"),
				at(sec, darts(weave(130))),
				at(5*sec, kites(120).mirror()),
				at(10*sec, swallows(loop(140))),
				at(14*sec, gyroAt(200, 200)),
				at(8*sec, vee(dart(), 660)),
			)),
			section("Rapids", 6900, 240,
				at(0, vee(dart(), 400)),
				at(2*sec, flankers(520)),
				at(3*sec, relief()),
				at(4*sec, sickles(150).mirror()),
				at(6*sec, flankers(520).mirror()),
				at(7*sec, vee(swallow(), 300).drops(shooter.Power)),
			),
			setPiece(section("Citadel", 10800, 80,
				at(0, kites(300)),
				at(4*sec, fighters(120).mirror()),
				at(8*sec, darts(hook(120))),
				at(12*sec, dusters(traverse(120))),
				at(15*sec, alone(buzzard(), lumber(300)).drops(shooter.SpareBomb)),
				at(20*sec, swallows(weave(680))),
				pilot(22*sec, "One more wall, and this one has a single door."),
				at(24*sec, kites(140)),
				at(29*sec, sickles(140)),
				at(26*sec, vee(swallow(), 240)),
				at(31*sec, dusters(traverse(150)).mirror()),
				at(6*sec, vee(dart(), 400)),
				at(39*sec, swallows(swoop())),
				at(45*sec, vee(dart(), 540)),
				at(34*sec, darts(loop(170)).mirror()),
				at(37*sec, alone(harrow(), lumber(460))),
				at(41*sec, rammers(170).mirror()),
				at(44*sec, gyroAt(250, 220).drops(shooter.Power)),
			)),
			breath(11000),
			finale(50, wave{Of: saying(ironTurtle(), "We copied your best ship. In iron.", "The original was better."), Path: descend(250, 300)}),
		},
		Emplacements: inOrder(slices.Concat(
			rampart(4300, "-g-g-"), rampart(8000, "g---g"), rampart(9600, "---g-"),
			[]shooter.Cue{
				emplace(granary(), 640, 1150), emplace(hwacha(), 150, 1500), emplace(hwacha(), 650, 1750), emplace(granary(), 150, 2050), sail(paddler(), 400, 2200, 25),
				emplace(bunker(), 130, 2500), emplace(bunker(), 670, 2500), emplace(warehouse(), 660, 3000), emplace(hwacha(), 200, 3300), emplace(hwacha(), 600, 3500),
				secret("swing_tree", shooter.Land, shooter.ByLingering, 90, 2850, shooter.SpareBomb),
				emplace(hwacha(), 140, 4480), emplace(hwacha(), 660, 4480),
				sail(paddler(), 350, 5500, 25), sail(paddler(), 450, 6200, 25), emplace(barge(), 340, 6700),

				emplace(hwacha(), 170, 7450), emplace(hwacha(), 630, 7450), emplace(fuelTank(), 140, 7750), emplace(beacon(), 120, 8180), emplace(beacon(), 680, 8180),
				emplace(hwacha(), 210, 8800), emplace(hwacha(), 590, 8950), sail(paddler(), 400, 9000, 25), emplace(granary(), 650, 9200),
				emplace(mortar(), 130, 9780), emplace(mortar(), 670, 9780), emplace(warehouse(), 130, 10100),
				emplace(hwacha(), 190, 10400), emplace(hwacha(), 610, 10400), sail(paddler(), 400, 10600, 25),
			},
		)...),
	}
}

// rampart builds a wall across the field from a plan, in which g is a gate. Its boxes overlap, so that it has no chinks.
func rampart(distance int, plan string) (cues []shooter.Cue) {
	width := shooter.Width / len(plan)
	for i, piece := range plan {
		f := tall("rampart", width+24, 100)
		if piece == 'g' {
			f.Art, f.Class, f.Health, f.Points = "water_gate", shooter.Elite, 130, 10_000
		}
		cues = append(cues, emplace(f, width*i+width/2, distance))
	}
	return cues
}

// swallow's bullet curves in from one side.
func swallow() foe {
	return smallFry("swallow", gun{Start: 30, Every: by(0, 210, 130, 90), Volley: volley{Bullet: shooter.Crescent, Aimed: true, Angle: 26, Curl: -24, Speed: by(0, 260, 290, 310)}})
}

// warKite tugs about on its string, and lets down a tail that wags.
func warKite() foe {
	return foe{Art: "war_kite", Class: shooter.Medium, Faces: shooter.Downwards, Size: xy(76, 90), Health: 90, Points: 600, Guns: []gun{{
		Muzzle: xy(0, 40), Start: 50, Every: by(190, 110, 110, 96), Burst: by(5, 9, 10, 12), Gap: 5,
		Volley: volley{Bullet: shooter.Bead, Aimed: true, Ways: by(1, 2), Spread: 26, Sway: 40, Speed: by(210, 240, 260, 280)},
	}}}
}

// hwacha is slow to load, and then looses its whole rack at once.
func hwacha() foe {
	return foe{Art: "hwacha", Class: shooter.Medium, Layer: shooter.Land, Faces: shooter.AtHero, Size: xy(70, 78), Health: 56, Points: 600, Guns: []gun{{
		Muzzle: xy(0, 30), Stray: xy(24, 0), Start: 70, Every: by(330, 270, 230, 200), Burst: by(4, 9, 12, 15), Gap: 2,
		Volley: volley{Bullet: shooter.Needle, Aimed: true, Scatter: 9, Speed: by(250, 320, 350, 380)},
	}}}
}

// paddler's wheels throw spray to both sides.
func paddler() foe {
	return foe{Art: "paddler", Turret: "turret", Class: shooter.Elite, Layer: shooter.Sea, Size: xy(76, 166), Health: 170, Points: 1500, Guns: []gun{
		spiral(by(44, 24, 19, 16), by(2, 4), 19), stream(60, by(220, 150, 120, 100), by(2, 3, 4)),
	}}
}
