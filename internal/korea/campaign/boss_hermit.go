package campaign

import "eaglesnake/internal/korea/shooter"

func hermitClaws(guns ...gun) []shooter.Part {
	claw := foe{Art: "hermit_claw", Class: shooter.Elite, Layer: shooter.Land, Faces: shooter.Downwards, Size: xy(84, 116), Health: 380, Points: 2000, Guns: guns}
	parts := pair(claw, 128, 70)
	for i := range parts {
		parts[i].Swing, parts[i].Period, parts[i].Lag, parts[i].Rock = xy(0, 14), 110, 180*i, 8
	}
	return parts
}

// hermit is a crab of a hovercraft, in a shell that it has found.
func hermit() foe {
	// Whorl: one unbroken coil winds out of the shell. Cross it where it has stretched.
	whorl := gun{Start: 10, Every: by(5, 4), Drift: 11, Volley: volley{Bullet: shooter.Star, Ways: by(1, 3, 5, 6), Speed: by(184, 190, 205, 220)}}
	return foe{
		Name: "Hermit", Art: "hermit", Class: shooter.Boss, Layer: shooter.Sea, Faces: shooter.Downwards, Size: xy(210, 210), Points: 5000,
		Parts:  hermitClaws(stream(90, by(0, 220, 170, 130), by(0, 2, 3))),
		Guns:   []gun{whorl},
		Phases: []phase{attack("Whorl", 1500, glide(360, 250, 200), glide(440, 250, 200))},
	}
}

// bareHermit is the same crab, much quicker.
func bareHermit() foe {
	// Sidestep: chase it from side to side, through the bars that it drops behind it.
	bars := gun{Start: 10, Every: by(50, 17, 13, 11), Volley: volley{Bullet: shooter.Brick, Speed: by(200, 250, 275, 300), Figure: trace(6, xy(0, -10), xy(0, 122))}}
	return foe{
		Name: "Bare Hermit", Art: "hermit_bare", Class: shooter.Boss, Layer: shooter.Land, Faces: shooter.Downwards, Size: xy(180, 170), Points: 5000,
		Parts: hermitClaws(fan(70, by(260, 110, 80, 66), by(1, 3, 5), 17)),
		Guns:  []gun{bars},
		Phases: []phase{attack("Sidestep", 1200,
			glide(170, 200, 90), straight(40), glide(480, 230, 100), straight(40), glide(330, 190, 60), glide(630, 220, 100), straight(40))},
	}
}
