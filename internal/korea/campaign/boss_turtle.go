package campaign

import (
	"slices"

	"eaglesnake/internal/korea/shooter"
)

// ironTurtle is the armada's copy of a turtle ship. It stands too high to fly over.
func ironTurtle() foe {
	// Sulphur Smoke: go round each cloud, for there is no way through one.
	smoke := gun{Phase: 1, Muzzle: xy(0, 205), Start: 20, Every: by(130, 76, 64, 54), Volley: volley{
		Bullet: shooter.Bead, Aimed: true, Speed: by(200, 225, 240, 255), Swell: 26, Figure: cloud(),
	}}

	// Broadside: it turns across the river, and its ports fire in a ripple. Move with the slant.
	ports := make([]gun, 11)
	for i := range ports {
		ports[i] = gun{Phase: 2, Muzzle: xy(-60, 42*(i-5)), Start: 20 + 6*i, Every: by(120, 62, 52, 44), Burst: by(2, 3), Gap: 4, Volley: volley{
			Angle: 5 * (i - 5), Speed: by(200, 240, 265, 285),
		}}
	}

	// Iron Spikes: stand between two, and change places before the next.
	spikes := gun{Phase: 3, Start: 20, Every: by(110, 54, 46, 40), Burst: by(5, 7, 8), Gap: 3, Drift: 7, Volley: volley{
		Bullet: shooter.Needle, Ways: by(12, 22, 26, 30), Speed: by(270, 330, 350, 370),
	}}

	// Ramming Speed: get out of its lane, and then out of its wake.
	const run = 70 + shooter.WarningTicks + 80 + 130 // ticks
	ram := func(x int) []leg { return []leg{glide(x, 220, 70), threaten(), glide(x, 620, 80), glide(x, 220, 130)} }
	wake := gun{Phase: 4, Start: 130, Every: by(run), Burst: by(3, 7, 9, 11), Gap: 12, Volley: volley{
		Bullet: shooter.Crescent, Ways: by(2, 4, 4, 6), Spread: 46, Speed: by(184, 195, 210, 225),
	}}

	turret := func(start int) foe {
		return mount("turret", shooter.Sea, 520, stream(start, by(0, 280, 200, 160), by(0, 2, 3)))
	}
	return foe{
		Name: "Iron Turtle", Art: "turtle", Class: shooter.Boss, Layer: shooter.Sea, Tall: true, Size: xy(250, 400), Points: 40_000,
		Parts: slices.Concat(pair(turret(100), 84, 90), pair(turret(240), 84, -90)),
		Guns:  append(ports, smoke, spikes, wake),
		Phases: []phase{
			attack("Sulphur Smoke", 1500, glide(330, 190, 200), glide(470, 190, 280)),
			after(turn(90, 110), attack("Broadside", 1600, glide(350, 160, 220), glide(450, 160, 220))),
			after(turn(-90, 110), attack("Iron Spikes", 1500, glide(400, 230, 120))),
			attack("Ramming Speed", 1400, slices.Concat(ram(400), ram(220), ram(580))...),
		},
	}
}

// cloud returns three rings, one inside another, too close to fly between.
func cloud() (figure []shooter.Point) {
	for ring := 1; ring <= 3; ring++ {
		for degrees := 0; degrees < 360; degrees += 60 / ring {
			figure = append(figure, polar(20*ring, degrees+15*ring))
		}
	}
	return figure
}
