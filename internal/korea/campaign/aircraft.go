package campaign

import "eaglesnake/internal/korea/shooter"

type barrels = []shooter.Barrel

// blackEagle's cannon covers the most sky.
func blackEagle() shooter.Aircraft {
	nose := shooter.Barrel{Shot: shooter.Twin, Damage: 4, Every: 6}
	wing := func(x, angle int) shooter.Barrel {
		return shooter.Barrel{Shot: shooter.Tracer, Damage: 1, Every: 6, X: x, Angle: angle}
	}
	twinNose := shooter.Barrel{Shot: shooter.Twin, Damage: 2, Every: 6, X: 14}
	return shooter.Aircraft{
		Name: "Black Eagle", Weapon: "Spread cannon", Art: "hero",
		About: "Covers the most sky. Focus gathers its fire on one target.",
		Speed: 450, FocusSpeed: 270,
		Levels: [...]barrels{
			{nose},
			{nose, wing(14, 9)},
			{nose, wing(14, 9)},
			{nose, wing(14, 7), wing(18, 17)},
			{twinNose, wing(24, 6), wing(26, 13), wing(28, 23)},
		},
		Wingman: shooter.Barrel{Shot: shooter.Tracer, Damage: 1, Every: 7, Angle: 2},
	}
}

// silverSwift is fast and pierces, but hits only what is straight ahead.
func silverSwift() shooter.Aircraft {
	lance := func(x, damage int) shooter.Barrel {
		return shooter.Barrel{Shot: shooter.Lance, Damage: damage, Every: 7, X: x}
	}
	return shooter.Aircraft{
		Name: "Silver Swift", Weapon: "Piercing lance", Art: "swift",
		About: "The fastest. Its lance goes through a whole file, but only straight ahead.",
		Speed: 540, FocusSpeed: 290,
		Levels: [...]barrels{
			{lance(0, 4)},
			{lance(8, 3)},
			{lance(8, 3)},
			{lance(0, 3), lance(15, 2)},
			{lance(0, 3), lance(13, 2), lance(26, 1)},
		},
		Wingman: shooter.Barrel{Shot: shooter.Lance, Damage: 1, Every: 10, Angle: 3},
	}
}

// jadeCrane is slow, and its rockets find their own way.
func jadeCrane() shooter.Aircraft {
	nose := shooter.Barrel{Shot: shooter.Twin, Damage: 3, Every: 6}
	pod := func(x, angle, every int) shooter.Barrel {
		return shooter.Barrel{Shot: shooter.Rocket, Damage: 3, Every: every, X: x, Angle: angle}
	}
	return shooter.Aircraft{
		Name: "Jade Crane", Weapon: "Homing rockets", Art: "crane",
		About: "Slow, but its rockets find their own way while you dodge.",
		Speed: 390, FocusSpeed: 240,
		Levels: [...]barrels{
			{nose, pod(20, 25, 42)},
			{nose, pod(20, 25, 21)},
			{nose, pod(20, 25, 21)},
			{nose, pod(20, 25, 24), pod(26, 55, 36)},
			{nose, pod(20, 25, 18), pod(26, 55, 27)},
		},
		Wingman: shooter.Barrel{Shot: shooter.Tracer, Damage: 1, Every: 12, Angle: 6},
	}
}
