package campaign

import (
	"slices"

	"eaglesnake/internal/korea/shooter"
)

// blackTide is a battleship longer than the screen, fought from bow to stern.
func blackTide() foe {
	// Main Battery: give each great shell a wide berth, for it sheds fire to both sides.
	salvo := gun{Muzzle: xy(0, 90), Start: 30, Every: by(190, 124, 96, 80), Volley: volley{
		Bullet: shooter.Giant, Aimed: true, Ways: by(1, 1, 2), Spread: 30, Speed: by(250, 270, 280, 290), Sheds: true, Fuse: 15,
		Split: &volley{Bullet: shooter.Bead, Ways: by(2), Spread: 120, Speed: by(182)},
	}}
	turret := mount("turret", shooter.Sea, 260, onAlarm(stream(15, by(110, 70, 56, 46), by(2, 3, 4, 5))))

	// Radar Sweep: follow the notch as it swings from ring to ring.
	ping := gun{Start: 10, Every: by(130, 56, 44, 38), Swing: 26, Period: 420, Volley: volley{
		Bullet: shooter.Bead, Angle: 180, Ways: by(76, 82, 84, 86), Spread: 4, Speed: by(184, 200, 215, 230),
	}}
	gunner := func(start int) foe {
		return mount("turret", shooter.Sea, 280, stream(start, by(0, 300, 220, 170), by(0, 1, 2)))
	}

	// Smoke Screen: it has no gap, so shoot one.
	smoke := gun{Start: 10, Every: by(150, 72, 58, 48), Volley: volley{
		Bullet: shooter.Pod, Health: 4, Speed: by(182, 185, 195, 205), Wall: &shooter.Wall{Pitch: 36, Holes: []int{400, 418}},
	}}
	sniper := mount("turret", shooter.Sea, 380, gun{Muzzle: xy(0, 26), Start: 110, Every: by(300, 144, 116, 96), Burst: by(1, 2, 3), Gap: 5, Volley: volley{
		Bullet: shooter.Needle, Aimed: true, Speed: by(320, 400, 430, 460),
	}})

	// Ebb Tide: look behind. Each wave goes out to the foot of the field, and comes back.
	waves := gun{Start: 10, Every: by(150, 60, 44, 36), Volley: volley{
		Bullet: shooter.Hex, Speed: by(184, 200, 215, 230), Bounces: 1, Floor: true, Wall: &shooter.Wall{Pitch: 100, Holes: []int{400, 433, 467}},
	}}

	keep := func(art string, faces shooter.Facing, guns ...gun) foe {
		return foe{Art: "battleship_" + art, Class: shooter.Elite, Layer: shooter.Sea, Faces: faces, Size: xy(150, 160), Points: 4000, Guns: guns}
	}
	const bow, bridge, funnel, stern = 560, 60, -330, -560
	roll := func(y int) []leg { return []leg{glide(370, y, 200), glide(430, y+20, 200)} }
	return foe{
		Name: "Black Tide", Art: "battleship", Class: shooter.Boss, Layer: shooter.Sea, Faces: shooter.Downwards, Size: xy(280, 1660), Points: 10_000,
		Parts: slices.Concat(
			during(1, single(keep("battery", shooter.AtHero, salvo), bow), pair(lamp(shooter.Sea, 300), 56, 690), pair(turret, 92, 420)),
			during(2, single(keep("bridge", shooter.Downwards, ping), bridge), pair(gunner(100), 104, 150), pair(gunner(200), 104, -60)),
			during(3, single(keep("funnel", shooter.Downwards, smoke), funnel), pair(sniper, 90, -200)),
			during(4, single(keep("battery", shooter.AtHero, waves), stern), pair(gunner(120), 96, -440)),
		),
		Phases: shielded(
			attack("Main Battery", 1250, roll(250-bow)...),
			after(glide(400, 240-bridge, 150), attack("Radar Sweep", 1250, straight(sec))),
			after(glide(400, 190-funnel, 120), attack("Smoke Screen", 1100, straight(sec))),
			after(glide(400, 190-stern, 100), attack("Ebb Tide", 1300, roll(190-stern)...)),
		),
	}
}
