package campaign

import (
	"slices"

	"eaglesnake/internal/korea/shooter"
)

// razorbill is a trimaran, and the first boss. It teaches that a pattern is a shape, and that green can be shot.
func razorbill() foe {
	// Bow Wave: go round the end of each wedge. The outriggers' own wedges are in the way, until their cannon are shot off.
	wedge := func(half, steps int) []shooter.Point {
		return trace(steps, xy(-half, -half/2), xy(0, half/4), xy(half, -half/2))
	}
	bowWave := gun{Phase: 1, Start: 20, Every: by(150, 84, 66, 54), Volley: volley{
		Bullet: shooter.Bead, Aimed: true, Speed: by(190, 240, 270, 300), Figure: wedge(72, 5), Swell: 30,
	}}
	cannon := mount("cannon", shooter.Sea, 260, gun{Phase: 1, Muzzle: xy(0, 38), Start: 62, Every: by(0, 168, 132, 108), Volley: volley{
		Bullet: shooter.Bead, Angle: 14, Speed: by(0, 200, 220, 240), Figure: wedge(44, 3), Swell: 30,
	}})
	cannon.Size = xy(70, 70)

	// Depth Charges: shoot them down before they burst.
	charges := gun{Phase: 2, Muzzle: xy(0, 150), Stray: xy(250, 0), Start: 10, Every: by(60, 26, 21, 17), Volley: volley{
		Bullet: shooter.Pod, Health: 6, Scatter: 8, Speed: by(182), Fuse: 104,
		Split: &volley{Bullet: shooter.Star, Ways: by(4, 7, 10, 13), Speed: by(182, 190, 205, 220)},
	}}
	launcher := mount("launcher", shooter.Sea, 200, in(2, rack(120, by(0, 0, 260, 200), by(1))))
	turret := mount("turret", shooter.Sea, 160, stream(90, by(260, 200, 150, 120), by(1, 2, 3, 4)))

	return foe{
		Name: "Razorbill", Art: "razorbill", Turret: "emitter", Class: shooter.Boss, Layer: shooter.Sea, Faces: shooter.Downwards,
		Size: xy(290, 220), Points: 5000,
		Parts: slices.Concat(pair(cannon, 112, 30), pair(turret, 52, 96), pair(launcher, 60, -110)),
		Guns:  []gun{bowWave, charges},
		Phases: []phase{
			attack("Bow Wave", 950, glide(290, 230, 170), glide(510, 230, 260), glide(400, 220, 130)),
			attack("Depth Charges", 950, glide(470, 200, 130), straight(60), glide(330, 200, 130), straight(60)),
		},
	}
}
