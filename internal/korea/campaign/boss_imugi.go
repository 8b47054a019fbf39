package campaign

import "eaglesnake/internal/korea/shooter"

// The serpent's speed never changes, so that the ticks between its segments are a fixed distance: 58 pixels.
const serpentSpeed, segmentTicks = 232, 15

// imugi is a jointed serpent, and the last boss. It is shot apart segment by segment, and eats the scrap to grow again.
func imugi() foe {
	// Scales: read its bends. It sheds square to its body, so they gather the fire or spread it.
	scales := gun{Phase: 1, Turned: true, Start: 30, Every: by(130, 66, 54, 44), Volley: volley{Bullet: shooter.Brick, Angle: 90, Ways: by(2), Speed: by(184, 195, 210, 225)}}

	// Coil: stay inside as it circles the field, and turn with it.
	squeeze := gun{Phase: 2, Every: by(300, 170, 140, 110), Volley: volley{Aimed: true, Ways: by(1, 3, 3, 5), Spread: 22, Speed: by(182, 184, 190, 200)}}

	// Brood: its young wriggle, so judge each by its path and not by its head.
	brood := gun{Phase: 3, Muzzle: xy(0, 60), Start: 20, Every: by(150, 84, 72, 60), Burst: by(9, 13, 14, 15), Gap: 3, Volley: volley{
		Bullet: shooter.Bead, Aimed: true, Ways: by(2, 4, 5, 6), Spread: 27, Sway: 44, Speed: by(210, 250, 265, 280),
	}}

	// Breath: the fire goes where it looks, so stay at its side.
	const lunge, rear = 100, 130 // ticks
	breath := gun{Phase: 4, Muzzle: xy(0, 80), Turned: true, Start: 30, Every: by(lunge + rear), Burst: by(24, 45, 50, 55), Gap: 2, Volley: volley{
		Bullet: shooter.Needle, Ways: by(1, 3, 4, 5), Spread: 8, Scatter: 7, Speed: by(280, 340, 370, 400),
	}}

	// The Orb: it casts the pearl that would make it a dragon, which hangs and shines, and then comes for the hero.
	orb := gun{Phase: 5, Muzzle: xy(0, 80), Start: 10, Every: by(380, 310, 290, 260), Volley: volley{
		Bullet: shooter.Giant, Aimed: true, Speed: by(200), Halt: 40, Rest: 200, Dash: by(200, 240, 260, 280), Sheds: true, Fuse: 13,
		Split: &volley{Bullet: shooter.Dart, Angle: 180, Ways: by(3, 7, 9, 11), Speed: by(260, 280, 290, 300)},
	}}

	scrap := &shooter.Wave{Of: foe{Art: "scrap", Class: shooter.Scrap, Faces: shooter.Spinning, Size: xy(64, 64), Health: 20, Points: 500}, Path: path{Speed: 34}}
	var body []shooter.Part
	for i := range 26 {
		// Shots spread along a moving body, so with equal health nothing would break until everything did.
		segment := foe{Art: "imugi_segment", Class: shooter.Medium, Size: xy(88, 88), Health: 110 + i*7%13*30, Points: 800, Leaves: scrap, Guns: []gun{scales}}

		if i%3 == 1 {
			squeeze.Start = 20 + 9*i
			segment.Art, segment.Guns = "imugi_gun_segment", append(segment.Guns, squeeze)
		}
		body = append(body, shooter.Part{Foe: segment, Trail: segmentTicks, Dormant: i >= 16})
	}
	body = append(body, shooter.Part{Foe: foe{Art: "imugi_tail", Class: shooter.Medium, Size: xy(70, 90), Points: 2000}, Trail: 22})
	winding := []leg{seek(200, 170, 130, 130), forage(580, 340, 130), seek(600, 170, 130, 80), forage(220, 340, 130)}
	boss := foe{
		Name: "Imugi", Art: "imugi", Class: shooter.Boss, Size: xy(120, 130), Points: 30_000, Final: true, Parts: body,
		Guns: []gun{brood, breath, orb},
		Phases: []phase{
			attack("Scales", 1400, winding...),
			after(seek(680, 250, 130, 70), attack("Coil", 1200,
				seek(720, 620, 70, 100), seek(400, 950, 70, 120), seek(70, 620, 70, 120), seek(130, 200, 70, 110), seek(560, 130, 70, 100), seek(720, 350, 70, 50))),
			after(seek(400, 200, 130, 130), attack("Brood", 1200, winding...)),
			after(seek(400, 160, 170, 130), attack("Breath", 1300, chase(130, lunge), seek(220, 200, 190, rear), chase(130, lunge), seek(580, 200, 190, rear))),
			after(seek(400, 200, 130, 70), attack("The Orb", 1400, seek(400, 240, 105, 400), forage(400, 200, 130))),
		},
	}
	for i := 3; i < len(boss.Phases); i++ { // it sheds its armour
		boss.Phases[i].Form = "molten_"
	}
	boss.Phases[3].Says = armada("This iron was only ever my cage.")
	return saying(boss, "They chained me to pull their war. Now I am hungry.", "The orb. I can almost reach it.")
}
