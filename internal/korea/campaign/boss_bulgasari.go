package campaign

import (
	"slices"

	"eaglesnake/internal/korea/shooter"
)

// bulgasari is the beast that eats iron, built as a smelter.
func bulgasari() foe {
	// Iron Diet: it spits an arc of scrap past the hero, and sucks it back. Dodge it twice.
	diet := func(start, from, apart int, every shooter.Scaled) gun {
		var arc []shooter.Point
		for degrees := from; degrees <= 60; degrees += apart {
			at := polar(740, degrees)
			arc = append(arc, xy(at.X*2/3, at.Y))
		}
		return gun{Phase: 1, Start: start, Every: every, Volley: volley{Bullet: shooter.Brick, Figure: arc, Swell: -36}}
	}

	// Pour: the metal falls to either side, and splashes up from below.
	pour := gun{Phase: 2, Muzzle: xy(0, 170), Start: 10, Every: by(70, 22, 16, 13), Swing: 34, Period: 230, Volley: volley{
		Bullet: shooter.Shell, Speed: by(340), Fuse: 98,
		Split: &volley{Angle: 180, Ways: by(3, 5, 6, 7), Spread: 27, Speed: by(184, 190, 205, 220)},
	}}

	// Tremor: it stamps, and the mountain answers. Keep to the ground that is not marked.
	tremor := gun{Phase: 3, Muzzle: xy(0, 440), Stray: xy(350, 220), Start: 10, Every: by(50, 19, 14, 12), Launch: &shooter.Wave{Of: lavaBomb()}}
	sparks := gun{Phase: 3, Muzzle: xy(0, -40), Start: 60, Every: by(0, 50, 36, 30), Volley: volley{Bullet: shooter.Dart, Aimed: true, Ways: by(0, 5, 7, 9), Spread: 15, Speed: by(230)}}

	cannon := mount("cannon", shooter.Land, 520, in(1, fan(90, by(0, 200, 150, 120), by(1), 0)))
	cannon.Size = xy(70, 70)
	turret := mount("turret", shooter.Land, 400, in(2, stream(120, by(0, 240, 180, 140), by(0, 2, 3))))
	return foe{
		Name: "Bulgasari", Art: "bulgasari", Class: shooter.Boss, Layer: shooter.Land, Faces: shooter.Downwards, Size: xy(360, 300), Points: 10_000,
		Parts: slices.Concat(pair(cannon, 140, 50), pair(turret, 110, -110)),
		Guns:  []gun{diet(10, -60, 12, by(200, 170, 110, 96)), diet(95, -54, 12, by(0, 170, 110, 96)), diet(50, -57, 12, by(0, 0, 110, 96)), pour, tremor, sparks},
		Phases: []phase{
			attack("Iron Diet", 1500, glide(380, 215, 200), glide(420, 215, 200)),
			attack("Pour", 1500, glide(340, 210, 220), glide(460, 210, 300)),
			attack("Tremor", 1600, glide(400, 240, 60), glide(400, 210, 60)),
		},
	}
}
