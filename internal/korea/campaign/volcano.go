package campaign

import (
	"slices"

	"eaglesnake/internal/korea/shooter"
)

// fireIsland is stage 8. One mid-boss comes twice, and in between the mountain joins in against both sides.
func fireIsland() shooter.Stage {
	terns := func(p path) wave { return flock(tern(), p) }
	cinders := func(x int) wave { return abreast(cinder(), by(2, 3, 3, 4), 150, 24, drift(x)) }
	hovercrafts := func(x int) wave {
		return wave{Of: hovercraft(), N: by(2, 3), Step: xy(0, -130), Path: fly(xy(x, 0), 50, 130, turn(-100, 110), turn(100, 110), turn(-100, 110))}
	}
	drill := func(x, distance int) shooter.Cue {
		return emplace(volatile(prop("drill_rig", shooter.Land, 110, 104, 50)), x, distance)
	}
	return shooter.Stage{
		Name: "Fire Island", Tiles: tiles("volcano", asPainted+" hold_2 hold_1 hold_2 hold_1"), Next: []int{6},
		Weather: shooter.Tropic, Haste: 115, Music: "volcano", BossMusic: "boss", Par: par(2_100_000), Filler: stragglers(tern()),
		Sections: []shooter.Section{
			breath(150, control(0, "They are drilling into the volcano for power. It does not like it.")),
			section("Shallows", 2500, 170,
				at(0, terns(swoop())),
				at(2*sec, darts(swoop()).mirror()),
				at(4*sec, petrels(150)),
				at(7*sec, vee(tern(), 540).drops(shooter.Power)),
				at(9*sec, lancers(140).mirror()),
				at(10*sec, darts(weave(200))),
				at(11*sec, gyroAt(260, 200)),
				at(5*sec, darts(pursuit())),
				at(12*sec, dusters(traverse(120)).mirror()),
			),
			section("Lagoon", 5000, 170,
				at(0, darts(loop(170))),
				at(2*sec, alone(gull(), lumber(500)).drops(shooter.SpareBomb)),
				at(5*sec, rammers(180)),
				at(7*sec, terns(hook(200)).mirror()),
				at(9*sec, petrels(130).mirror()),
				at(12*sec, vee(dart(), 400)),
				at(4*sec, flankers(560).mirror()),
				at(10*sec, sickles(150)),
			),
			fight(60, wave{Of: saying(hermit(), "Get off my beach.", "That was only my shell!"), Path: descend(240, 200), Drops: shooter.Power}),
			section("Black sand", 8800, 130,
				at(0, terns(weave(220))),
				at(3*sec, cinders(150)),
				at(5*sec, prize(shooter.Power).mirror()),
				at(7*sec, lancers(120)),
				at(10*sec, shrikes(100).mirror()),
				at(13*sec, darts(hook(240))),
				at(15*sec, terns(loop(150)).mirror()),
				at(11*sec, dusters(traverse(130))),
			),
			under(shooter.Ash, setPiece(section("Ash slope", 11000, 120, slices.Concat(eruption(2*sec, 16*sec, 70), []shooter.Cue{
				control(0, "It is erupting! Keep out of the rings, and let the rocks hit them."),
				at(sec, cinders(180).mirror()),
				at(5*sec, vee(tern(), 400)),
				at(3*sec, sickles(140).mirror()),
				at(12*sec, shrikes(120)),
				at(8*sec, alone(harrow(), lumber(400))),
				at(13*sec, fighters(140).mirror()),
				at(10*sec, darts(swoop())),
				at(15*sec, lancers(260)),
			})...))),
			under(shooter.Ash, finale(60, wave{Of: saying(bareHermit(), "Faster without it, too.", "I want my shell back."), Path: descend(220, 160), Drops: shooter.Repair})),
			under(shooter.Ash, setPiece(section("Eruption", 15000, 150, slices.Concat(eruption(sec, 13*sec, 34), []shooter.Cue{
				at(0, cinders(120)),
				at(3*sec, vee(dart(), 300)),
				at(5*sec, alone(buzzard(), lumber(480)).drops(shooter.SpareBomb)),
				at(8*sec, cinders(120).mirror()),
				at(2*sec, flankers(640)),
				at(6*sec, flock(tern(), loop(150))),
				at(9*sec, shrikes(90)),
				at(11*sec, rammers(200).mirror()),
				at(12*sec, flock(tern(), swoop())),
				at(13*sec, petrels(240).drops(shooter.Power)),
			})...))),
			under(shooter.Ash, finale(30, wave{Of: saying(bulgasari(), "More iron. Bring me more iron.", "Too hot. Too hot."), Path: descend(230, 260)})),
		},
		Emplacements: inOrder(
			emplace(radarMast(), 660, 1250), at(1500, hovercrafts(330)), emplace(bunker(), 140, 1700), emplace(bunker(), 660, 2300), emplace(fuelTank(), 140, 2650),
			at(2900, hovercrafts(330).mirror()), emplace(beacon(), 150, 3200), emplace(barge(), 400, 3600), emplace(bunker(), 650, 3900), emplace(mortar(), 130, 4400),

			at(7250, hovercrafts(330)), emplace(bunker(), 200, 7700), emplace(bunker(), 600, 7700), drill(640, 8150), emplace(crawler(), 400, 8250), drill(170, 8350),
			secret("stone_grandfather", shooter.Land, shooter.ByLooping, 720, 8480, shooter.Repair),
			emplace(mortar(), 150, 8700), emplace(beacon(), 650, 8700), sail(crawler(), 280, 9400, 25), sail(crawler(), 520, 9400, 25), drill(630, 9750), drill(200, 9800),
			emplace(mortar(), 140, 10100), emplace(mortar(), 660, 10100), sail(crawler(), 400, 10500, 25),
			sail(crawler(), 260, 14300, 25), sail(crawler(), 540, 14500, 25),
		),
	}
}

// lavaBomb shows where it will land, and then flattens whoever is there.
func lavaBomb() foe {
	return foe{Art: "lava_bomb", Class: shooter.Hazard, Layer: shooter.Land, Blast: shooter.Blast{Reach: 95, Damage: 90, Fuse: 80}}
}

// eruption throws lava bombs between two ticks, in turn among the enemy and among the heroes.
func eruption(from, to, every int) (cues []shooter.Cue) {
	for i := 0; from+i*every < to; i++ {
		cues = append(cues, at(from+i*every, wave{Of: lavaBomb(), Path: path{From: xy(400, 170+i%2*400)}, Stray: xy(320, 150)}))
	}
	return cues
}

// tern skips a stone off the field's side.
func tern() foe {
	return smallFry("tern", gun{Start: 30, Every: by(0, 300, 200, 140), Volley: volley{Bullet: shooter.Hex, Angle: 40, Scatter: 12, Bounces: 1, Speed: by(0, 250, 280, 300)}})
}

// cinder drifts on the heat, and goes off like a grenade among its own side.
func cinder() foe {
	f := volatile(foe{Art: "cinder", Class: shooter.Medium, Faces: shooter.Spinning, Size: xy(62, 62), Health: 50, Points: 400})
	f.Guns = []gun{starry(ring(40, by(300, 220, 180, 150), by(5, 8, 10, 12)))}
	return f
}

// hovercraft slews from side to side, over water and sand alike.
func hovercraft() foe {
	return foe{Art: "hovercraft", Turret: "turret", Class: shooter.Medium, Layer: shooter.Sea, Size: xy(74, 98), Health: 44, Points: 500, Guns: []gun{
		stream(24, by(260, 180, 150, 120), by(2, 3, 4)),
	}}
}

// crawler walks the hot rock, and spits a slow ball of it.
func crawler() foe {
	return foe{Art: "crawler", Class: shooter.Medium, Layer: shooter.Land, Size: xy(86, 94), Health: 90, Points: 800, Guns: []gun{{
		Start: 40, Every: by(330, 240, 200, 170), Volley: volley{Bullet: shooter.Giant, Aimed: true, Ways: by(1, 1, 2), Spread: 34, Speed: by(184, 200, 215, 230)},
	}}}
}
