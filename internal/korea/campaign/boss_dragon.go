package campaign

import (
	"eaglesnake/internal/fixed"
	"eaglesnake/internal/korea/shooter"
)

// dragon is what the Imugi becomes, if it is beaten well enough to catch its orb. It bears no grudge, and brings the weather.
func dragon() foe {
	// Spring Rain: it falls everywhere, in slanting sheets.
	rain := gun{Phase: 1, Stray: xy(420, 60), Start: 10, Every: by(4, 3, 3, 2), Swing: 17, Period: 400, Volley: volley{
		Bullet: shooter.Needle, Ways: by(1, 1, 2), Spread: 9, Speed: by(300, 340, 350, 360), Figure: trace(2, xy(0, 0), xy(0, 70)),
	}}

	// Thunderclap: each claw strikes in turn at where the hero is. Never stop, and never double back.
	bolt := gun{Phase: 2, Every: by(190), Laser: &shooter.Laser{Ticks: 16, Trained: true}, Volley: volley{Aimed: true}}
	rumble := in(2, starry(ring(40, by(95, 48, 38, 32), by(14, 22, 24, 26))))

	// Rainbow: five arches of five kinds, each overtaking the one before.
	var guns []gun
	for i, kind := range []shooter.BulletKind{shooter.Orb, shooter.Dart, shooter.Star, shooter.Bead, shooter.Needle} {
		guns = append(guns, gun{Phase: 3, Muzzle: xy(0, 100), Start: 20 + 9*i, Every: by(130, 84, 74, 66), Volley: volley{
			Bullet: kind, Aimed: true, Ways: by(17+i%2, 19+i%2, 23+i%2, 25+i%2), Spread: 8, Speed: by(190 + 26*i),
		}})
	}

	// The Wish: the pearl opens into a five-petalled flower. Find the way in between two petals, and out again.
	var flower []shooter.Point
	for degrees := 0; degrees < 360; degrees += 5 {
		flower = append(flower, polar(110+fixed.Abs(polar(70, degrees*5/2).X), degrees))
	}
	wish := gun{Phase: 4, Start: 10, Every: by(70, 52, 36, 28), Drift: 23, Volley: volley{Bullet: shooter.Orb, Figure: flower, Swell: 175}}

	var body []shooter.Part
	for i := range 22 {
		segment := foe{Art: "dragon_segment", Class: shooter.Medium, Size: xy(88, 88), Living: true}
		if i%4 == 3 {
			bolt.Start = 20 + 5*i
			segment.Art, segment.Guns = "dragon_claw_segment", []gun{bolt}
		}
		body = append(body, shooter.Part{Foe: segment, Trail: segmentTicks})
	}
	body = append(body, shooter.Part{Foe: foe{Art: "dragon_tail", Class: shooter.Medium, Size: xy(70, 90), Living: true}, Trail: 22})
	soaring := []leg{seek(200, 270, 150, 120), seek(600, 200, 150, 130), seek(600, 380, 150, 70), seek(220, 200, 150, 130)}
	boss := foe{
		Name: "Azure Dragon", Art: "dragon", Class: shooter.Boss, Size: xy(130, 150), Points: 100_000, Living: true, Parts: body,
		Guns:     append(guns, rain, rumble, wish),
		Farewell: shooter.Call{From: shooter.Dragon, Line: "Well flown. Your fields shall never want for rain."},
		Phases: []phase{
			attack("Spring Rain", 1700, soaring...),
			attack("Thunderclap", 1700, soaring...),
			attack("Rainbow", 1700, soaring...),
			attack("The Wish", 2000, soaring...),
		},
	}
	boss.Phases[0].Says = shooter.Call{From: shooter.Dragon, Line: "A thousand years I waited for the orb. Fly with me, little one."}
	return boss
}
