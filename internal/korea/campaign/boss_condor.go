package campaign

import (
	"slices"

	"eaglesnake/internal/korea/shooter"
)

// condor is a helicopter with two rotors.
func condor() foe {
	// Downwash: slip between the blades, which the two rotors throw in opposite whirls.
	whirl := gun{Phase: 1, Muzzle: xy(0, 104), Start: 10, Every: by(100, 64, 50, 42), Burst: by(6, 9, 10, 10), Gap: 2, Sweep: 3, Drift: 37, Volley: volley{
		Ways: by(3, 4, 5, 6), Speed: by(184, 205, 220, 235),
	}}
	counterWhirl := flipped(whirl, 22)
	counterWhirl.Muzzle.Y = -104

	// Carrion Circle: wait while they gather, and be elsewhere when they all dive.
	circle := func(start, halt int, every shooter.Scaled) gun {
		return gun{Phase: 2, Start: start, Every: every, Drift: 9, Volley: volley{
			Bullet: shooter.Chevron, Ways: by(10, 20, 26, 32), Speed: by(400), Halt: halt, Rest: 36, Dash: by(240, 310, 350, 380),
		}}
	}

	turret := mount("turret", shooter.Air, 260, in(2, fan(110, by(0, 0, 200, 160), by(2), 30)))
	launcher := mount("launcher", shooter.Air, 200, in(1, rack(150, by(0, 330, 240, 190), by(1))))
	return foe{
		Name: "Condor", Art: "condor", Rotor: "condor_blades", Hubs: []shooter.Point{xy(0, -104), xy(0, 104)},
		Class: shooter.Boss, Faces: shooter.Downwards, Size: xy(200, 250), Points: 5000,
		Parts: slices.Concat(pair(turret, 92, 14), single(turret, 150), pair(launcher, 56, -30)),
		Guns:  []gun{whirl, counterWhirl, circle(10, 48, by(150, 104, 90, 80)), circle(50, 34, by(0, 104, 90, 80))},
		Phases: []phase{
			attack("Downwash", 1100, glide(350, 240, 170), glide(450, 240, 170)),
			after(glide(400, 300, 70), attack("Carrion Circle", 1100, straight(70), glide(320, 300, 30), straight(70), glide(480, 300, 30))),
		},
	}
}
