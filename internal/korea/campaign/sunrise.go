package campaign

import (
	"slices"

	"eaglesnake/internal/korea/shooter"
)

// aboveTheClouds is stage 6, and the last. Its mid-boss comes first; the rest is one ship, crossed slowly from stern to bow.
func aboveTheClouds() shooter.Stage {
	seraphs := func(x int) wave { return abreast(seraph(), by(1, 2, 3), 220, 30, hover(x, 150, 170)) }
	cherubs := func(p path) wave { return flock(cherub(), p) }
	wall := func(x int) wave {
		return abreast(aegis(), by(2, 3, 3, 4), 124, 0, fly(xy(x, -50), 0, 240, throttle(70, 70), straight(3*sec), throttle(260, 60)))
	}
	deckGun := func(x, distance int) shooter.Cue {
		return emplace(mount("turret", shooter.Land, 60, burst(by(1, 2, 3), 9, 0, fan(40, by(300, 240, 200, 170), by(1, 3, 3, 5), 15))), x, distance)
	}
	battery := func(x, distance int) shooter.Cue {
		return emplace(mount("cannon", shooter.Land, 110, shells(40, by(400, 330, 280, 240), by(1), 0)), x, distance)
	}
	tubes := func(x, distance int) shooter.Cue {
		return emplace(mount("launcher", shooter.Land, 60, rack(40, by(500, 400, 320, 260), by(1, 2))), x, distance)
	}
	vent := func(x, distance int) shooter.Cue {
		return emplace(volatile(prop("deck_vent", shooter.Land, 88, 88, 50)), x, distance)
	}
	hatch := prop("hatch", shooter.Land, 320, 320, 0)
	hatch.Lair = true
	bow := breath(9780, control(0, "That hatch is chained from the outside. Something in there is awake."))
	bow.Speed, bow.Music, bow.SetPiece = 20, shooter.Hush, true
	last := finale(120, wave{Of: imugi(), Path: fly(xy(400, 380), 0, serpentSpeed, turn(-200, 110), seek(560, 200, 110, 130))})
	last.RunIn, last.Music = 11000, "imugi"
	encore := under(shooter.Stars, finale(300, wave{Of: dragon(), Path: fly(xy(400, -620), 0, serpentSpeed, straight(200), seek(560, 280, 110, 150))}))
	encore.Encore, encore.Music = true, "dragon"
	return shooter.Stage{
		Name: "Above the Clouds", Tiles: tiles("sunrise", asPainted), Last: true,
		Weather: shooter.Sunrise, Haste: 140, Music: "sunrise", BossMusic: "imugi", Par: par(3_500_000), Filler: stragglers(cherub()),
		Sections: []shooter.Section{
			breath(150, control(0, "The flagship is above the weather. Climb, and end this.")),
			section("blue hour", 5000, 300,
				at(0, lancers(140)),
				at(2*sec, cherubs(hook(140)).mirror().drops(shooter.Power)),
				at(4*sec, seraphs(290)),
				at(6*sec, alone(airship(), fly(xy(240, -190), 0, 240, throttle(50, 130), straight(4*sec), throttle(220, 90))).drops(shooter.SpareBomb)),
				at(9*sec, darts(weave(600))),
				at(11*sec, wall(280)),
				at(14*sec, vee(cherub(), 400)),
				at(sec, vee(dart(), 560)),
				at(7*sec, flankers(520).mirror()),
			),
			fight(160, wave{Of: saying(albatross(), "Launch everything.", "Flagship, it is through!"), Path: descend(230, 220), Drops: shooter.Repair}),
			setPiece(section("stern", 8300, 80,
				pilot(3*sec, "That is no island. That is their flagship."),
				at(0, darts(loop(180))),
				at(2*sec, prize(shooter.Power).mirror()),
				at(3*sec/2, vee(cherub(), 560)),
				at(19*sec, vee(skua(), 240)),
				at(4*sec, lancers(120).mirror()),
				at(8*sec, shrikes(80)),
				at(11*sec, cherubs(swoop())),
				at(14*sec, seraphs(160).mirror()),
				at(6*sec, dusters(traverse(120))),
				at(17*sec, darts(hook(200)).mirror()),
			)),
			setPiece(section("forecastle", 9660, 70,
				at(0, wall(130).mirror()),
				at(4*sec, lancers(100)),
				at(10*sec, flock(bunting(), swoop())),
				at(18*sec, vee(tern(), 400)),
				at(7*sec, shrikes(90).mirror()),
				at(2*sec, darts(swoop()).mirror()),
				at(17*sec, lancers(260)),
				at(6*sec, cherubs(loop(170))),
				at(16*sec, dusters(traverse(110)).mirror()),
				at(9*sec, seraphs(290)),
				at(12*sec, cherubs(hook(120)).drops(shooter.Power)),
				at(14*sec, vee(dart(), 400).drops(shooter.SpareBomb)),
			)),
			bow, last, encore,
		},
		Emplacements: inOrder(
			vent(400, 7400), deckGun(250, 7500), deckGun(550, 7500), battery(400, 7750),
			tubes(200, 8150), tubes(600, 8150), deckGun(200, 8500), deckGun(600, 8500), vent(300, 8700), vent(500, 8700),
			secret("crane_flock", shooter.Land, shooter.ByLooping, 70, 8850, shooter.Repair),
			battery(320, 8950), battery(480, 8950), deckGun(190, 9200), deckGun(610, 9200), vent(290, 9350), vent(510, 9350),
			battery(400, 9500), tubes(260, 9800), tubes(540, 9800), deckGun(220, 10100), deckGun(580, 10100),
			emplace(hatch, 400, 10400),
		),
	}
}

// cherub's bullet stops to think.
func cherub() foe {
	return smallFry("cherub", gun{Start: 30, Every: by(0, 400, 260, 190), Volley: volley{Bullet: shooter.Chevron, Speed: by(260), Halt: 34, Rest: 26, Dash: by(0, 280, 320, 350)}})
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
