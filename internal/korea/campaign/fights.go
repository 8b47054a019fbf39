package campaign

import (
	"slices"

	"eaglesnake/internal/korea/shooter"
)

// The notation of boss fights. Each boss has a file, and each of its attacks a sentence that says what it asks.

// fight lasts until its boss is gone, which the boss's time limits ensure. An attack is a rhythm, so its guns ignore the stage's haste.
func fight(speed int, boss wave, others ...shooter.Cue) shooter.Section {
	boss.Of = steady(boss.Of)
	return section(boss.Of.Name, 0, speed, append([]shooter.Cue{at(0, boss)}, others...)...)
}

// finale is a fight over the lap of two tiles that ends a ground.
func finale(speed int, boss wave, others ...shooter.Cue) shooter.Section {
	s := fight(speed, boss, others...)
	s.Lap = 2
	return s
}

// saying gives a boss its first words, and its last.
func saying(boss foe, first, last string) foe {
	boss.Phases[0].Says, boss.Farewell = armada(first), armada(last)
	return boss
}

func steady(f foe) foe {
	for i := range f.Guns {
		f.Guns[i].Steady = true
	}
	for i := range f.Parts {
		f.Parts[i].Foe = steady(f.Parts[i].Foe)
	}
	return f
}

// attack is a phase, with time enough for the weakest gun to break it while missing two shots in three.
func attack(name string, health int, legs ...leg) phase {
	const leastDamage, step = 18, 5 // a second, and seconds
	return phase{Name: name, Health: health, Limit: (health/leastDamage + step - 1) / step * step * sec, Legs: legs}
}

// after has a boss fly a leg before a phase begins.
func after(opening leg, p phase) phase {
	p.Opening = opening
	return p
}

// shielded lets a boss be hurt only through its parts.
func shielded(phases ...phase) []phase {
	for i := range phases {
		phases[i].Shielded = true
	}
	return phases
}

// in makes a gun fire in one phase only.
func in(phase int, g gun) gun {
	g.Phase = phase
	return g
}

// during makes parts fight in one phase only, and fall with it.
func during(phase int, groups ...[]shooter.Part) []shooter.Part {
	parts := slices.Concat(groups...)
	for i := range parts {
		parts[i].Phase = phase
	}
	return parts
}

// flipped returns a gun's mirror image, starting some ticks later.
func flipped(g gun, later int) gun {
	g.Start += later
	g.Muzzle.X, g.Angle, g.Sweep, g.Drift, g.Swing, g.Curl, g.Sway = -g.Muzzle.X, -g.Angle, -g.Sweep, -g.Drift, -g.Swing, -g.Curl, -g.Sway
	g.Figure = slices.Clone(g.Figure)
	for i := range g.Figure {
		g.Figure[i].X = -g.Figure[i].X
	}
	if g.Laser != nil {
		g.Laser = &shooter.Laser{Ticks: g.Laser.Ticks, Sweep: -g.Laser.Sweep}
	}
	return g
}

// trace returns a figure: the corners of a line, with each stroke between two cut into so many steps.
func trace(steps int, corners ...shooter.Point) []shooter.Point {
	figure := []shooter.Point{corners[0]}
	for i, to := range corners[1:] {
		from := corners[i]
		for n := 1; n <= steps; n++ {
			figure = append(figure, xy(from.X+(to.X-from.X)*n/steps, from.Y+(to.Y-from.Y)*n/steps))
		}
	}
	if figure[0] == figure[len(figure)-1] {
		return figure[1:]
	}
	return figure
}

// byTurns returns a gun, and its mirror image firing half a round after it. That takes a gun for each difficulty.
func byTurns(g gun) []gun {
	guns := []gun{g}
	for difficulty, every := range g.Every {
		other := flipped(g, every/2)
		other.Every = make(shooter.Scaled, len(g.Every))
		other.Every[difficulty] = every
		guns = append(guns, other)
	}
	return guns
}
