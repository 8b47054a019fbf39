package campaign

import (
	"slices"

	"eaglesnake/internal/korea/shooter"
)

// ploughshare has one idea, and keeps at it.
func ploughshare() foe {
	// Furrows: pick one, and follow it as it winds.
	furrows := gun{Muzzle: xy(0, 150), Start: 10, Every: by(18, 8, 7, 6), Swing: 15, Period: 280, Volley: volley{
		Ways: by(4, 8, 8, 10), Spread: 21, Speed: by(200, 240, 270, 300),
	}}
	turret := mount("turret", shooter.Land, 330, stream(150, by(0, 190, 140, 100), by(0, 1, 2, 3)))
	launcher := mount("launcher", shooter.Land, 260, rack(220, by(420, 330, 240, 180), by(1)))
	return foe{
		Name: "Ploughshare", Art: "plough", Turret: "cannon", Class: shooter.Boss, Layer: shooter.Land, Faces: shooter.Downwards, Size: xy(270, 270), Points: 5000,
		Parts:  slices.Concat(pair(turret, 104, 60), pair(launcher, 96, -90)),
		Guns:   []gun{furrows},
		Phases: []phase{attack("Furrows", 1900, glide(320, 200, 300), glide(480, 240, 380))},
	}
}
