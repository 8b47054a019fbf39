package campaign

import (
	"slices"

	"eaglesnake/internal/korea/shooter"
)

// leviathan is a submarine built like a whale.
func leviathan() foe {
	// Spout: it blows upwards, and the spray comes down from both sides. The shelter is close under its jaw.
	spout := gun{Phase: 1, Start: 10, Every: by(20, 8, 6, 4), Volley: volley{Bullet: shooter.Crescent, Angle: 150, Scatter: 22, Curl: -104, Speed: by(230, 250, 260, 270)}}
	turret := func(start int) foe {
		return mount("turret", shooter.Sea, 340, stream(start, by(300, 180, 140, 110), by(1, 2, 3, 4)))
	}

	// Minefield: choose your shots, for every mine that is hit bursts.
	mines := in(2, sow(10, by(130, 62, 52, 44), by(2, 3, 3, 4)))
	mines.Muzzle, mines.Aimed, mines.Spread, mines.Scatter = xy(0, 190), true, 32, 12
	tube := mount("launcher", shooter.Sea, 220, in(2, rack(120, by(0, 0, 330, 240), by(1))))

	return foe{
		Name: "Leviathan", Art: "leviathan", Turret: "cannon", Class: shooter.Boss, Layer: shooter.Sea, Faces: shooter.Downwards, Size: xy(170, 400), Points: 5000,
		Parts: slices.Concat(single(turret(80), 140), single(turret(170), -150), pair(tube, 52, 70), pair(tube, 52, -76)),
		Guns:  []gun{spout, flipped(spout, 2), mines},
		Phases: []phase{
			attack("Spout", 1300, glide(350, 290, 220), glide(450, 290, 280)),
			after(glide(400, 180, 70), attack("Minefield", 1100, glide(500, 170, 200), glide(300, 170, 300))),
		},
	}
}
