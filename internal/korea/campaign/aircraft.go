package campaign

import "eaglesnake/internal/korea/shooter"

type (
	barrel  = shooter.Barrel
	barrels = []shooter.Barrel
)

// Each deals some 60 a second at the first weapon level and 120 at the last; less if it cannot miss, and more if it must come close.
// The first barrel of a level goes on firing beside the second weapon.

// blackEagle can leave its wingmen under a target, and go where it is safe.
func blackEagle() shooter.Aircraft {
	nose := func(damage int) barrel { return barrel{Shot: shooter.Twin, Damage: damage, Every: 6} }
	wing := func(x, angle int) barrel {
		return barrel{Shot: shooter.Tracer, Damage: 1, Every: 6, X: x, Angle: angle}
	}
	return shooter.Aircraft{
		Name: "Black Eagle", Weapon: "Spread cannon", Art: "hero",
		About: "Covers the most sky. Focus leaves its wingmen firing where they are, while you dodge.",
		Speed: 450, FocusSpeed: 270,
		Levels: [...]barrels{
			{nose(4), wing(14, 5)},
			{nose(4), wing(14, 5), wing(18, 13)},
			{nose(4), wing(14, 5), wing(18, 13)},
			{nose(5), wing(14, 5), wing(18, 13)},
			{nose(5), wing(20, 5), wing(24, 12), wing(28, 21)},
		},
		Wingman: barrel{Shot: shooter.Tracer, Damage: 1, Every: 7, Angle: 2},
		Second:  shooter.Second{Name: "Sentry wingmen", Kind: shooter.Anchor, Damage: [...]int{2, 3, 4, 5, 6}, Every: 9},
		Bomb:    shooter.Bomb{Name: "Air strike", Kind: shooter.Barrage, Damage: 1},
		Pilot: shooter.Pilot{
			CallSign: "Talon", Hit: "Paint only. Pressing on.", LastShield: "One shield left. It will do.",
			Victory: "Target down. Next.", Secret: "Now that was worth the detour.",
		},
	}
}

// silverSwift must stay right under its target, at any distance.
func silverSwift() shooter.Aircraft {
	lance := func(x, damage int) barrel { return barrel{Shot: shooter.Lance, Damage: damage, Every: 7, X: x} }
	return shooter.Aircraft{
		Name: "Silver Swift", Weapon: "Piercing lance", Art: "swift",
		About: "The fastest, but it hits only what is straight ahead. Focus lights a ray that grows hotter.",
		Speed: 520, FocusSpeed: 290,
		Levels: [...]barrels{
			{lance(0, 5), lance(14, 1)},
			{lance(0, 5), lance(14, 2)},
			{lance(0, 5), lance(14, 2)},
			{lance(0, 5), lance(14, 2), lance(28, 1)},
			{lance(0, 7), lance(15, 2), lance(30, 1)},
		},
		Wingman: barrel{Shot: shooter.Lance, Damage: 1, Every: 8, Angle: 3},
		Second:  shooter.Second{Name: "Heat ray", Kind: shooter.Ray, Damage: [...]int{4, 5, 6, 6, 7}, Every: 6},
		Bomb:    shooter.Bomb{Name: "Sun pillar", Kind: shooter.Pillar, Damage: 10},
		Pilot: shooter.Pilot{
			CallSign: "Flash", Hit: "Hey! I just polished that!", LastShield: "Fine. I will simply not get hit.",
			Victory: "Too slow!", Secret: "Saw it first!",
		},
	}
}

// jadeCrane need not be under its target at all.
func jadeCrane() shooter.Aircraft {
	nose := barrel{Shot: shooter.Twin, Damage: 3, Every: 6}
	pod := func(x, angle, every int) barrel {
		return barrel{Shot: shooter.Rocket, Damage: 3, Every: every, X: x, Angle: angle}
	}
	return shooter.Aircraft{
		Name: "Jade Crane", Weapon: "Homing rockets", Art: "crane",
		About: "Slow, but its rockets find their own way. Focus locks on to six targets for one salvo.",
		Speed: 400, FocusSpeed: 260,
		Levels: [...]barrels{
			{nose, pod(20, 25, 18)},
			{nose, pod(20, 25, 12)},
			{nose, pod(20, 25, 12)},
			{nose, pod(20, 25, 12), pod(26, 55, 36)},
			{nose, pod(20, 25, 12), pod(26, 55, 18)},
		},
		Wingman: barrel{Shot: shooter.Tracer, Damage: 1, Every: 12, Angle: 6},
		Second:  shooter.Second{Name: "Lock-on salvo", Kind: shooter.Salvo, Damage: [...]int{5, 6, 7, 8, 10}, Every: 7, Reach: 620},
		Bomb:    shooter.Bomb{Name: "Thousand cranes", Kind: shooter.Flock, Damage: 3},
		Pilot: shooter.Pilot{
			CallSign: "Elder", Hit: "A lesson, duly noted.", LastShield: "The old pine bends, and stands.",
			Victory: "All things pass. That one sooner.", Secret: "It pays to look about.",
		},
	}
}

// amberKite wants to be as close as it dares.
func amberKite() shooter.Aircraft {
	nose := barrel{Shot: shooter.Twin, Damage: 3, Every: 6}
	shot := func(angle, damage int) barrel {
		return barrel{Shot: shooter.Pellet, Damage: damage, Every: 12, X: 8, Angle: angle, Life: 14}
	}
	return shooter.Aircraft{
		Name: "Amber Kite", Weapon: "Scatter gun", Art: "kite",
		About: "Hits hardest, but only up close. Focus charges a slug that goes through small craft.",
		Speed: 490, FocusSpeed: 300, Range: 380,
		Levels: [...]barrels{
			{nose, shot(5, 3), shot(15, 2)},
			{nose, shot(5, 3), shot(14, 2), shot(25, 2)},
			{nose, shot(5, 3), shot(14, 2), shot(25, 2)},
			{nose, shot(4, 4), shot(12, 3), shot(22, 2), shot(34, 1)},
			{nose, shot(4, 5), shot(12, 4), shot(22, 3), shot(34, 2)},
		},
		Wingman: barrel{Shot: shooter.Tracer, Damage: 1, Every: 9, Angle: 2},
		Second:  shooter.Second{Name: "Charged slug", Kind: shooter.Charge, Damage: [...]int{30, 40, 46, 56, 66}, Every: 42, Reach: 470},
		Bomb:    shooter.Bomb{Name: "Nova", Kind: shooter.Nova, Damage: 9},
		Pilot: shooter.Pilot{
			CallSign: "Ember", Hit: "Oh, now it is personal.", LastShield: "Still flying, still angry.",
			Victory: "Who else wants some?", Secret: "Ha! Finders keepers.",
		},
	}
}

// blueMagpie wants one distance: where its guns cross, and its bomblets fall.
func blueMagpie() shooter.Aircraft {
	wing := func(inwards, damage int) barrel {
		return barrel{Shot: shooter.Crosser, Damage: damage, Every: 6, X: 28, Angle: -inwards}
	}
	return shooter.Aircraft{
		Name: "Blue Magpie", Weapon: "Crossing guns", Art: "magpie",
		About: "Keep your distance just so. Focus lobs bomblets over everything, to burst at the sight.",
		Speed: 480, FocusSpeed: 290, Range: 350,
		Levels: [...]barrels{
			{wing(5, 2), wing(9, 1)},
			{wing(5, 2), wing(9, 1), wing(16, 1)},
			{wing(5, 2), wing(9, 1), wing(16, 1)},
			{wing(5, 2), wing(8, 2), wing(16, 1)},
			{wing(5, 3), wing(8, 2), wing(16, 1)},
		},
		Wingman: barrel{Shot: shooter.Crosser, Damage: 1, Every: 10, Angle: -7},
		Second:  shooter.Second{Name: "Bombsight", Kind: shooter.Bombsight, Damage: [...]int{8, 11, 13, 16, 17}, Every: 15, Reach: 338},
		Bomb:    shooter.Bomb{Name: "Thieving wind", Kind: shooter.Vortex, Damage: 5},
		Pilot: shooter.Pilot{
			CallSign: "Lucky", Hit: "That will cost me.", LastShield: "Down to my last coin.",
			Victory: "Good news, everyone!", Secret: "Ooh, shiny.",
		},
	}
}

// stormOwl does best from the field's sides, or beside and above its target, where no other can hit.
func stormOwl() shooter.Aircraft {
	disc := func(angle, damage, every int) barrel {
		return barrel{Shot: shooter.Disc, Damage: damage, Every: every, X: min(angle, 16), Angle: angle}
	}
	return shooter.Aircraft{
		Name: "Storm Owl", Weapon: "Ricochet discs", Art: "owl",
		About: "Its discs rebound from the sides twice as strong. Focus throws lightning at anything near.",
		Speed: 420, FocusSpeed: 290, Range: 360,
		Levels: [...]barrels{
			{disc(0, 5, 7), disc(42, 2, 14)},
			{disc(0, 6, 7), disc(42, 2, 14)},
			{disc(0, 6, 7), disc(42, 2, 14)},
			{disc(0, 7, 7), disc(34, 2, 14), disc(54, 2, 14)},
			{disc(0, 8, 7), disc(34, 3, 14), disc(54, 3, 14)},
		},
		Wingman: barrel{Shot: shooter.Tracer, Damage: 1, Every: 7, Angle: 4},
		Second:  shooter.Second{Name: "Chain lightning", Kind: shooter.Lightning, Damage: [...]int{6, 7, 8, 9, 10}, Every: 12, Reach: 340},
		Bomb:    shooter.Bomb{Name: "Thunderhead", Kind: shooter.Thunder, Damage: 8},
		Pilot: shooter.Pilot{
			CallSign: "Midnight", Hit: "Noted.", LastShield: "It is getting dark in here.",
			Victory: "Good night.", Secret: "I see everything.",
		},
	}
}
