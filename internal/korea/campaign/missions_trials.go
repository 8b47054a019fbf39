package campaign

import (
	"eaglesnake/internal/input"
	"eaglesnake/internal/korea/shooter"
)

// patrols each set one of the campaign's threats on its own.
func patrols() []Mission {
	pods := gun{Stray: xy(120, 0), Start: 90, Every: by(40), Volley: volley{
		Bullet: shooter.Pod, Health: 6, Scatter: 10, Speed: by(182), Fuse: 150, Split: &volley{Bullet: shooter.Star, Ways: by(10), Speed: by(190)},
	}}
	gale := sortie("Crosswind", "The wind bends every shot to the right. Watch the ones on your left.", typhoon(), 30,
		battery(170, fan(80, by(64), by(7), 13), starry(blind(-20, fan(110, by(30), by(7), 17))), blind(-16, stream(100, by(90), by(3))), ring(130, by(46), by(25))),
	).unarmed()
	gale.Stage.Sections[0].Wind = 14
	return []Mission{
		sortie("Shepherd", "Three ships, and torpedoes from both sides. Bring them through.", southSea(), 28, convoy(0).Cues[1:]).aiming(shooter.ToSave, 1, 2, 3),
		sortie("Weeding", "Green pods can be shot. Get them before they burst.", riceTerraces(), 30, battery(250, pods)).aiming(shooter.ToPopPods, 18, 30, 38),
		sortie("Matador", "Each rammer shows its line first. Wait for it, then step off.", fireIsland(), 25,
			turns(2, 23, 62, bothSides(rammers(140), rammers(300))...),
		).unarmed(),
		sortie("Thin Red Line", "A laser warns before it burns. Cross the line while it is thin.", nightHarbour(), 30,
			battery(150, laser(90, by(120), by(3), 20, 40, 0), fan(150, by(120), by(4), 14)),
		).unarmed(),
		sortie("Incoming", "Missiles turn slowly, and one shot stops them. Face them.", highRidges(), 30,
			battery(140, rack(80, by(80), by(2))),
		).aiming(shooter.ToScore, 2000, 3200, 3800),
		duel("Razorbill, Quickly", "Break both its attacks. The closer you dare, the sooner.", southSea(), 1, 0, 2, 70).aiming(shooter.ToHurry, 5, 30, 42),
		sortie("Check Six", "They come from behind. Watch the foot of the screen, and let them pass.", blossomRiver(), 35,
			turns(2, 31, 85, bothSides(darts(pursuit()), shrikes(200))...),
		).aiming(shooter.ToDown, 35, 62, 82),
		sortie("Peashooter", "Bombers, and only your smallest gun. Stay under one until it falls.", aboveTheClouds(), 45,
			turns(2, 40, 260, bothSides(alone(gull(), lumber(260)))...),
		).aiming(shooter.ToDown, 3, 5, 7).with(func(m *shooter.Mission) { m.Power = 1 }),
		sortie("Two Spirals", "Find where the arms cross, and drift with the gap.", fireIsland(), 30,
			battery(220, spiral(by(7), by(6), 9), stream(100, by(80), by(3))),
		).unarmed(),
		gale,
		sortie("Glass Wings", "One hit ends it. Shoot all that you safely can.", riceTerraces(), 40,
			turns(2, 36, 70, bothSides(fighters(180), darts(hook(240)), dusters(swoop()))...),
		).frail().on(shooter.Hard).aiming(shooter.ToDown, 60, 100, 130),
		duel("Heron Hunt", "The Iron Heron, on Hard, against the clock.", southSea(), 0, 0, 2, 90).on(shooter.Hard).aiming(shooter.ToHurry, 20, 45, 56),
	}
}

// ordeals are the real tests.
func ordeals() []Mission {
	bouncing := gun{Start: 80, Every: by(24), Drift: 13, Volley: volley{Bullet: shooter.Hex, Ways: by(12), Speed: by(235), Bounces: 2}}
	halting := gun{Start: 80, Every: by(56), Drift: 17, Volley: volley{Bullet: shooter.Chevron, Ways: by(14), Speed: by(280), Halt: 50, Rest: 24, Dash: by(330)}}
	return []Mission{
		sortie("Billiards", "Every shot comes back off the sides. The middle is no refuge.", highRidges(), 35,
			battery(240, bouncing, stream(120, by(100), by(3))),
		).unarmed(),
		sortie("Greed", "Medals, the pot and the loop, under real fire. Only the score counts.", blossomRiver(), 60,
			turns(2, 56, 60, bothSides(darts(hook(260)), gyroAt(260, 240), vee(dart(), 300), fighters(200))...),
		).on(shooter.Hard).aiming(shooter.ToScore, 350_000, 650_000, 1_000_000),
		sortie("Red Light", "They stop, look at you, and come again. Move when they do.", nightHarbour(), 35,
			battery(200, halting, starry(ring(120, by(56), by(22)))),
		).unarmed(),
		duel("Ox by the Horns", "The Thunder Ox, on Hard, and you have no loop.", typhoon(), 0, 0, 2, 90).aiming(shooter.ToHurry, 10, 32, 46).
			on(shooter.Hard).with(func(m *shooter.Mission) { m.Banned = input.Loop }),
		sortie("Unbroken", "A single chain, on Expert. A hit or a pause ends it.", aboveTheClouds(), 50,
			turns(2, 47, 55, bothSides(darts(swoop()), vee(dart(), 260), darts(weave(200)), lancers(180))...),
		).on(shooter.Expert).aiming(shooter.ToChain, 60, 130, 200),
		duel("Turn the Cheek", "Forty seconds under the Iron Heron, on Expert, with no guns.", southSea(), 0, 1, 0, 40).on(shooter.Expert).unarmed(),
		sortie("Collector", "One armour, and every medal. You cannot stay at the bottom.", fireIsland(), 50,
			turns(2, 46, 80, bothSides(vee(dart(), 300), fighters(240), darts(hook(300)))...),
		).frail().on(shooter.Hard).aiming(shooter.ToStreak, 25, 60, 105),
		duel("Serpent's Hour", "Two of the Imugi's attacks, on Expert, against the clock.", aboveTheClouds(), 1, 0, 2, 90).on(shooter.Expert).
			aiming(shooter.ToHurry, 40, 56, 63).with(func(m *shooter.Mission) { m.Power = 5 }),
		sortie("Everything", "Spirals, fans, lasers and walls, for a whole minute, with no guns.", typhoon(), 60,
			battery(180, spiral(by(14), by(4), 11), fan(140, by(110), by(5), 12), laser(300, by(330), by(1), 0, 36, 0)), walls(240, 190, 170, 300, 520, 400),
		).unarmed(),
		duel("One Life, One Dragon", "Its first two attacks, with one armour, against the clock.", aboveTheClouds(), 0, 0, 2, 90).on(shooter.Hard).frail().
			aiming(shooter.ToHurry, 10, 38, 54).with(func(m *shooter.Mission) { m.Power = 5 }),
	}
}
