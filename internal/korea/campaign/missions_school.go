package campaign

import (
	"slices"

	"eaglesnake/internal/input"
	"eaglesnake/internal/korea/shooter"
)

func missions() []Mission {
	return slices.Concat(basics(), weaponSchool(), patrols(), ordeals())
}

// basics teach one skill each.
func basics() []Mission {
	drones := func(p path) wave { return flock(harmless(dart()), p) }
	crosser := func(y int) wave { return alone(harmless(dart()), fly(xy(-40, y), 90, 330)) }
	return []Mission{
		sortie("Target Practice", "Keep firing, and sweep from side to side.", southSea(), 20,
			turns(2, 17, 70, bothSides(drones(hook(200)), drones(swoop()), drones(plunge(150)))...),
		).aiming(shooter.ToDown, 30, 55, 72),
		sortie("Small Steps", "Every shot is aimed where you are. One small step aside is enough.", southSea(), 20,
			battery(220, stream(90, by(56), by(4))),
		).unarmed(),
		sortie("Lead the Target", "They cross fast and far away. Be ahead of them.", riceTerraces(), 25,
			turns(2, 22, 34, bothSides(crosser(90), crosser(230), crosser(160))...),
		).aiming(shooter.ToDown, 14, 26, 33).with(func(m *shooter.Mission) { m.Power = 1 }),
		sortie("Whole Strings", "Only a formation shot down to the last counts. Meet it at its head.", riceTerraces(), 30,
			turns(2, 26, 100, bothSides(darts(weave(180)), darts(loop(180)), darts(swoop()))...),
		).aiming(shooter.ToDownFormations, 5, 10, 14),
		sortie("Odd and Even", "A fan with a middle shot hits you if you stay. One without, if you move.", highRidges(), 25,
			battery(260, fan(80, by(130), by(5), 11), starry(fan(145, by(130), by(6), 9))),
		).unarmed(),
		sortie("Up Close", "A kill from close by leaves medals. Fly up to meet them.", blossomRiver(), 30,
			turns(2, 26, 80, bothSides(vee(harmless(dart()), 250), drones(hook(260)))...),
		).aiming(shooter.ToMedal, 25, 55, 90),
		sortie("Keep the Chain", "Never go long without a kill, and do not be hit.", blossomRiver(), 30,
			turns(2, 27, 75, bothSides(darts(plunge(130)), vee(dart(), 330), darts(swoop()))...),
		).aiming(shooter.ToChain, 30, 70, 105),
		sortie("Needle's Width", "Hold Focus to slow down. Only the dot in your middle can be hit.", highRidges(), 25,
			walls(105, 190, 64, 330, 450, 300, 420, 540, 400, 270),
		).unarmed(),
		sortie("Over the Top", "These walls have no gap. Loop over each, and shoot to earn the next loop.", riceTerraces(), 30,
			walls(7*sec, 200, 0), turns(3, 28, 26, file(harmless(dart()), by(4), 5, plunge(370)), file(harmless(dart()), by(4), 5, plunge(430))),
		).aiming(shooter.ToLast, 1, 2, 3),
		sortie("Panic Button", "No gap, and no loop. Let each wall come close, then bomb: you have just enough.", nightHarbour(), 25,
			walls(6*sec, 220, 0),
		).aiming(shooter.ToLast, 1, 2, 3).with(func(m *shooter.Mission) { m.Bombs, m.Banned = 4, input.Loop }),
		sortie("Drop Nothing", "Each medal in a row is worth more. Let none fall past you.", southSea(), 35,
			turns(2, 31, 110, bothSides(drones(plunge(300)), vee(harmless(dart()), 400), drones(weave(220)))...),
		).aiming(shooter.ToStreak, 10, 22, 34),
		sortie("Cash In", "Medals fill the pot, and a loop pays it out. Loop through bullets for more.", blossomRiver(), 40,
			battery(130, ring(200, by(70), by(26))), turns(2, 36, 60, bothSides(vee(harmless(dart()), 320), drones(hook(300)))...),
		).aiming(shooter.ToCash, 20_000, 60_000, 120_000),
	}
}

// weaponSchool has a lesson for each aircraft's second weapon, with the targets that it is best at.
func weaponSchool() []Mission {
	sitter := func(x, y int) wave { return alone(harmless(gyro()), hover(x, y, 3*sec)) }
	hulk := func(x int) wave { return alone(harmless(gull()), lumber(x)) }
	return []Mission{
		sortie("Sentries", "Focus leaves your wingmen where they are. Post them, and go hunting.", southSea(), 30,
			turns(2, 27, 60, bothSides(sitter(150, 200), sitter(320, 300))...),
		).aiming(shooter.ToDownFocused, 6, 11, 15),
		sortie("Heat Ray", "Focus, and hold the ray on one target: it grows hotter.", fireIsland(), 35,
			turns(2, 31, 150, bothSides(hulk(200), hulk(340))...),
		).in(2).aiming(shooter.ToDownFocused, 5, 8, 11),
		sortie("Lock On", "Focus marks everything in reach. Let the rockets do the aiming.", aboveTheClouds(), 30,
			turns(2, 27, 150, abreast(harmless(gyro()), by(4), 170, 6, hover(140, 380, 2*sec)), abreast(harmless(gyro()), by(3), 200, 6, hover(200, 440, 2*sec))),
		).in(3).aiming(shooter.ToDownFocused, 12, 20, 28),
		sortie("One Big Slug", "Focus charges a slug that goes through a whole column. Get under one.", highRidges(), 30,
			turns(2, 26, 170, bothSides(file(harmless(gyro()), by(4), 34, fly(xy(220, -50), 0, 150)))...),
		).in(4).aiming(shooter.ToDownFocused, 14, 24, 32),
		sortie("Bombsight", "Focus drops bomblets on the sight ahead. Keep it over the boats.", nightHarbour(), 30,
			turns(1, 25, 130, bothSides(abreast(gunboat(), by(2), 70, 0, fly(xy(200, -70), 0, 20)))...),
		).in(5).aiming(shooter.ToDownFocused, 10, 17, 22),
		sortie("Storm Centre", "Focused, lightning strikes in any direction. Sit in the middle of them.", typhoon(), 30,
			turns(2, 27, 50, bothSides(sitter(230, 420), sitter(330, 250), sitter(160, 600))...),
		).in(6).aiming(shooter.ToDownFocused, 12, 21, 28),
	}
}
