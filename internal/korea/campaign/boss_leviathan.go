package campaign

import (
	"slices"

	"eaglesnake/internal/korea/shooter"
)

// leviathan is a submarine built like a whale.
func leviathan() foe {
	// Spout: it blows upwards, and the spray comes down from both sides. The shelter is close under its jaw.
	spout := gun{Phase: 1, Start: 10, Every: by(120, 80, 68, 56), Burst: by(5, 8, 8, 8), Gap: 5, Swing: 14, Period: 310, Volley: volley{
		Bullet: shooter.Crescent, Angle: 150, Ways: by(2, 3, 4, 5), Spread: 17, Curl: -104, Speed: by(230, 250, 260, 270),
	}}
	turret := func(start int) foe {
		return mount("turret", shooter.Sea, 340, stream(start, by(300, 180, 140, 110), by(1, 2, 3, 4)))
	}

	// Minefield: choose your shots, for every mine that is hit bursts.
	mines := in(2, sow(10, by(50, 19, 15, 12), by(1)))
	mines.Muzzle, mines.Stray = xy(0, 60), xy(370, 40)
	mines.Launch.Of.Health = 40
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
