package campaign

import "eaglesnake/internal/korea/shooter"

// galeAndSquall are two aces who circle each other, and share one health bar.
func galeAndSquall() foe {
	// Scissors: the blades close on where the hero is. Go with one, and through where it thins.
	blade := gun{Phase: 1, Muzzle: xy(0, 50), Start: 20, Every: by(170, 124, 100, 84), Burst: by(9, 15, 17, 19), Gap: 3, Sweep: -4, Volley: volley{
		Bullet: shooter.Needle, Aimed: true, Angle: 32, Ways: by(1, 1, 2), Spread: 50, Speed: by(260, 330, 350, 370),
	}}

	// Contrails: keep moving, and never turn back into your own track. Each trail hangs, and then follows it.
	trail := gun{Phase: 2, Muzzle: xy(0, -40), Start: 10, Every: by(200, 150), Burst: by(6, 14, 16, 18), Gap: 7, Volley: volley{
		Bullet: shooter.Chevron, Angle: 180, Ways: by(1, 2), Spread: 150, Speed: by(190), Halt: 22, Rest: 70, Dash: by(230, 290, 320, 350),
	}}

	// Crosswind: lean into it. The squalls come slanting from both sides at once.
	gust := gun{Phase: 3, Start: 10, Every: by(110, 56, 46, 38), Swing: 9, Period: 200, Volley: volley{
		Bullet: shooter.Dart, Angle: -26, Ways: by(2, 3), Spread: 30, Speed: by(190, 215, 230, 245), Figure: trace(7, xy(-44, -70), xy(44, 70)),
	}}

	ace := func(art string, lag int, guns ...gun) shooter.Part {
		return shooter.Part{
			Foe:   foe{Art: art, Class: shooter.Elite, Faces: shooter.Downwards, Size: xy(140, 110), Points: 5000, Guns: guns},
			Swing: xy(210, 80), Period: 540, Lag: lag, Rock: 16,
		}
	}
	return foe{
		Name: "Gale & Squall", Class: shooter.Boss, Faces: shooter.Downwards, Points: 5000,
		Parts: []shooter.Part{ace("ace_gale", 90, blade, trail, gust), ace("ace_squall", 270, flipped(blade, 0), trail, flipped(gust, 0))},
		Phases: shielded(
			attack("Scissors", 1100, straight(sec)),
			attack("Contrails", 1100, glide(400, 190, 150), glide(400, 300, 150)),
			attack("Crosswind", 1150, glide(360, 220, 150), glide(440, 220, 150)),
		),
	}
}
