package campaign

import (
	"slices"

	"eaglesnake/internal/korea/shooter"
)

// ironHeron is a bomber as wide as the sky.
func ironHeron() foe {
	// Carpet Bombing: find the gap.
	carpet := gun{Phase: 1, Start: 10, Every: by(170, 104, 88, 76), Volley: volley{
		Bullet: shooter.Brick, Speed: by(182, 195, 210, 225),
		Wall: &shooter.Wall{Pitch: 24, Gap: by(380, 170, 130, 104), Holes: []int{400, 260, 480, 580, 360, 220, 420, 560}},
	}}

	// Spearfishing: sidestep the beak without leaving the lane between the engines' trails. An engine shot off widens it.
	spear := gun{Phase: 2, Muzzle: xy(0, 130), Start: 70, Every: by(130, 70, 56, 46), Burst: by(3, 4, 5, 5), Gap: 4, Volley: volley{
		Bullet: shooter.Needle, Aimed: true, Ways: by(1, 1, 1, 3), Spread: 21, Speed: by(340, 440, 460, 475),
	}}
	engine := func(angle int, every shooter.Scaled) foe {
		trail := gun{Phase: 2, Muzzle: xy(0, 60), Start: 10, Every: every, Volley: volley{Bullet: shooter.Bead, Angle: angle, Speed: by(240)}}
		return foe{Art: "heron_engine", Class: shooter.Elite, Faces: shooter.Downwards, Size: xy(50, 110), Health: 520, Points: 2000, Guns: []gun{trail}}
	}

	// Moulting: drift with the feathers, which fall everywhere and never straight.
	feathers := gun{Phase: 3, Muzzle: xy(0, -10), Stray: xy(250, 20), Start: 10, Every: by(17, 7, 5, 3), Volley: volley{
		Bullet: shooter.Crescent, Scatter: 22, Sway: 26, Speed: by(184, 190, 200, 205),
	}}

	wingTurret := mount("turret", shooter.Air, 200, in(1, stream(90, by(0, 208, 176, 152), by(0, 2, 3, 4))))
	rootTurret := mount("turret", shooter.Air, 300, in(3, stream(120, by(0, 0, 190, 150), by(3))))
	return foe{
		Name: "Iron Heron", Art: "heron", Class: shooter.Boss, Faces: shooter.Downwards, Size: xy(500, 110), Points: 10_000,
		Parts: slices.Concat(pair(engine(14, by(16, 9, 7, 6)), 142, 4), pair(engine(3, by(0, 9, 7, 6)), 88, 24), pair(wingTurret, 190, -22), pair(rootTurret, 46, 0)),
		Guns:  []gun{carpet, spear, feathers},
		Phases: []phase{
			attack("Carpet Bombing", 1300, glide(370, 190, 200), glide(430, 190, 200)),
			attack("Spearfishing", 1400, glide(400, 180, 90), glide(330, 190, 220), glide(470, 190, 380), glide(400, 180, 130)),
			attack("Moulting", 1400, glide(400, 220, 120), glide(300, 180, 200), glide(500, 180, 300)),
		},
	}
}
