package campaign

import (
	"slices"

	"eaglesnake/internal/korea/shooter"
)

// aboveTheClouds is stage 6. Each section joins the armada's last craft to an earlier stage's idea.
func aboveTheClouds() shooter.Stage {
	seraphs := func(x int) wave { return abreast(seraph(), by(1, 2, 3), 220, 30, hover(x, 150, 170)) }
	lancers := func(x int) wave { return abreast(lancer(), by(2, 3, 4, 5), 90, 16, strafe(x)) }
	wall := func(x int) wave {
		return abreast(aegis(), by(2, 3, 3, 4), 124, 0, fly(xy(x, -50), 0, 240, throttle(70, 70), straight(3*sec), throttle(260, 60)))
	}
	airshipAt := func(x int) wave {
		return alone(airship(), fly(xy(x, -190), 0, 240, throttle(50, 130), straight(4*sec), throttle(220, 90)))
	}
	shrikes := func(x int) wave { return abreast(shrike(), by(2, 3, 4, 5), 90, 18, overtake(x)) }
	return shooter.Stage{
		Name: "Above the Clouds", Tiles: tiles("sunrise"), Weather: shooter.Sunrise, Haste: 135, Music: "sunrise", BossMusic: "imugi",
		Par: par(2_900_000),
		Sections: []shooter.Section{
			breath(150),
			section("blue hour", 1700,
				at(0, lancers(140)),
				at(2*sec, lancers(140).mirror()),
				at(4*sec, seraphs(290)),
				at(6*sec, darts(hook(140)).drops(shooter.Power)),
				at(8*sec, wall(150)),
				at(9*sec, seraphs(180).mirror()),
				at(11*sec, darts(swoop()).mirror()),
				at(13*sec, vee(400)),
			),
			section("the fleet", 3400,
				at(0, airshipAt(240)),
				at(2*sec, file(duster(), by(3, 4, 5, 6), 22, traverse(120)).mirror()),
				at(5*sec, darts(weave(600))),
				at(7*sec, airshipAt(560).drops(shooter.SpareBomb)),
				at(9*sec, file(duster(), by(3, 4, 5, 6), 22, traverse(120))),
				at(12*sec, darts(weave(200))),
				at(15*sec, lancers(260)),
			),
			section("crossfire", 5000,
				at(0, wall(280)),
				at(sec, shrikes(80)),
				at(3*sec, shrikes(80).mirror()),
				at(5*sec, seraphs(180)),
				at(7*sec, wave{Of: sickle(), N: by(1, 2, 3), Gap: 30, Step: xy(0, 70), Path: boomerang(150)}.mirror()),
				at(9*sec, darts(loop(180))),
				at(11*sec, rammers(220)),
				at(12*sec, lancers(120).mirror()),
				at(14*sec, vee(400)),
			),
			fight(wave{Of: albatross(), Path: descend(230, 220), Drops: shooter.Repair}),
			section("thunderheads", 7800,
				at(0, wave{Of: mine(), N: by(3, 5, 6, 7), Gap: 26, Step: xy(95, 0), Path: drift(120)}),
				at(2*sec, seraphs(160).mirror()),
				at(4*sec, abreast(petrel(), by(2, 3, 3, 4), 100, 22, strafe(130))),
				at(6*sec, prize(shooter.Power).mirror()),
				at(8*sec, wall(130).mirror()),
				at(9*sec, gyroAt(200, 180)),
				at(12*sec, darts(pursuit())),
				at(14*sec, lancers(300)),
				at(16*sec, darts(hook(200)).mirror()),
			),
			section("flagships", 9500,
				at(0, airshipAt(400)),
				at(2*sec, seraphs(110)),
				at(4*sec, darts(swoop()).mirror()),
				at(6*sec, shrikes(100)),
				at(8*sec, alone(buzzard(), lumber(560))),
				at(10*sec, wall(110)),
				at(13*sec, darts(loop(150)).mirror()),
				at(15*sec, rammers(150).mirror()),
			),
			section("daybreak", 10800,
				at(0, lancers(100)),
				at(sec, lancers(100).mirror()),
				at(3*sec, seraphs(290)),
				at(5*sec, shrikes(90).mirror()),
				at(6*sec, wall(280)),
				at(8*sec, darts(hook(120)).drops(shooter.Power)),
				at(9*sec, darts(hook(120)).mirror()),
				at(11*sec, vee(400).drops(shooter.SpareBomb)),
			),
			breath(11000),
			finale(wave{Of: imugi(), Path: fly(xy(120, -420), 0, serpentSpeed, straight(150), seek(560, 300, 110, 130))}),
		},
	}
}

// seraph takes its station and burns a line.
func seraph() foe {
	return foe{Art: "seraph", Class: shooter.Medium, Faces: shooter.AtHero, Size: xy(66, 66), Health: 80, Points: 600, Guns: []gun{
		laser(30, by(170, 120, 110, 100), by(1), 0, 36, 0), ring(90, by(0, 120, 110, 100), by(0, 12, 16, 20)),
	}}
}

// lancer throws pairs of bullets that start wide and curl in.
func lancer() foe {
	prong := func(side int) gun {
		g := curling(-22*side, burst(by(1, 3, 3, 4), 6, 0, fan(24, by(140, 80, 66, 56), by(1), 0)))
		g.Muzzle, g.Angle, g.Bullet = xy(14*side, 40), 26*side, shooter.Dart
		return g
	}
	return foe{Art: "lancer", Size: xy(56, 84), Health: 26, Points: 300, Guns: []gun{prong(-1), prong(1)}}
}

// aegis is a wall for the others to fire from behind.
func aegis() foe {
	return foe{Art: "aegis", Class: shooter.Medium, Faces: shooter.Downwards, Size: xy(116, 60), Health: 120, Points: 600, Guns: []gun{
		blind(0, fan(50, by(160, 100, 84, 70), by(3, 5, 7), 17)),
	}}
}

func airship() foe {
	turret := func(start int) foe {
		return mount("turret", shooter.Air, 70, burst(by(1, 2, 3), 9, 0, fan(start, by(160, 110, 92, 80), by(3, 5, 5, 7), 14)))
	}
	return foe{
		Art: "airship", Class: shooter.Elite, Faces: shooter.Downwards, Size: xy(116, 300), Health: 220, Points: 3000,
		Parts: slices.Concat(single(turret(20), 96), single(mount("launcher", shooter.Air, 70, rack(40, by(260, 170, 140), by(1, 2))), 0), single(turret(20), -96)),
		Guns:  []gun{starry(ring(40, by(150, 90, 76, 64), by(10, 18, 22, 26)))},
	}
}
