package campaign

import (
	"slices"

	"eaglesnake/internal/korea/shooter"
)

func lamp(layer shooter.Layer, health int) foe {
	f := mount("searchlight", layer, health)
	f.Lamp = 40
	return f
}

// nightjar is an airship that hunts by its own lamps.
func nightjar() foe {
	// Lamplight: keep out of the light, or put it out. In the dark it can only grope.
	grope := gun{Phase: 1, Muzzle: xy(0, 150), Start: 20, Every: by(56, 28, 22, 18), Swing: 34, Period: 170, Volley: volley{Ways: by(2, 4, 5, 6), Spread: 24, Speed: by(184, 200, 215, 230)}}
	turret := mount("turret", shooter.Air, 300, gun{Phase: 1, OnAlarm: true, Muzzle: xy(0, 26), Every: by(80, 60, 46, 36), Burst: by(2, 3, 4), Gap: 4, Volley: volley{
		Bullet: shooter.Needle, Aimed: true, Ways: by(1, 3), Spread: 8, Speed: by(330, 420, 450, 470),
	}})

	// Constellation: hang back until the stars have drawn apart, and pass through the figure.
	pentagram := trace(4, xy(0, 60), xy(14, 19), xy(57, 19), xy(22, -7), xy(35, -49), xy(0, -23), xy(-35, -49), xy(-22, -7), xy(-57, 19), xy(-14, 19), xy(0, 60))
	stars := gun{Phase: 2, Start: 10, Every: by(170, 124, 80, 66), Swing: 16, Period: 260, Volley: volley{
		Bullet: shooter.Bead, Aimed: true, Speed: by(252, 255, 260, 270), Figure: pentagram, Swell: 120,
	}}

	return foe{
		Name: "Nightjar", Art: "nightjar", Turret: "cannon", Class: shooter.Boss, Faces: shooter.Downwards, Size: xy(190, 330), Points: 5000,
		Parts: slices.Concat(during(1, pair(lamp(shooter.Air, 260), 84, 70)), pair(turret, 84, -50)),
		Guns:  []gun{grope, stars},
		Phases: []phase{
			attack("Lamplight", 1150, glide(280, 220, 200), glide(520, 220, 300)),
			attack("Constellation", 1150, glide(400, 190, 140), glide(320, 180, 160), glide(480, 180, 220)),
		},
	}
}
