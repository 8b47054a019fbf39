package campaign

import (
	"slices"

	"eaglesnake/internal/korea/shooter"
)

// razorbill is stage 1's mid-boss, a trimaran: first its guns, then its laser.
func razorbill() foe {
	cannon := mount("cannon", shooter.Sea, 170, gun{
		Muzzle: xy(0, 38), Start: 30, Every: by(150, 120, 100, 84), Burst: by(1, 2, 3), Gap: 10,
		Volley: volley{Aimed: true, Ways: by(3, 3, 5, 5), Spread: 17, Speed: by(200, 240, 260, 300)},
	})
	cannon.Size = xy(70, 70)
	turret := mount("turret", shooter.Sea, 90, gun{
		Phase: 1, Muzzle: xy(0, 26), Start: 80, Every: by(0, 130, 100, 80), Burst: by(3, 3, 4, 6), Gap: 6,
		Volley: volley{Bullet: shooter.Dart, Aimed: true, Speed: by(0, 320, 360, 400)},
	})
	launcher := mount("launcher", shooter.Sea, 110, gun{
		Start: 120, Every: by(300, 220, 160, 120), Launch: missiles(), Volley: volley{Angle: 70},
	})
	return foe{
		Name: "Razorbill", Art: "razorbill", Turret: "emitter", Class: shooter.Boss, Layer: shooter.Sea, Faces: shooter.Downwards,
		Size: xy(290, 220), Points: 5000,
		Parts: slices.Concat(pair(cannon, 112, 30), pair(turret, 52, 96), pair(launcher, 60, -110)),
		Phases: []shooter.Phase{
			{Health: 620, Limit: 14 * sec, Legs: []leg{glide(280, 260, 150), glide(520, 260, 200), glide(400, 250, 120)}},
			{Health: 620, Limit: 14 * sec, Legs: []leg{glide(470, 220, 130), straight(60), glide(330, 220, 130), straight(60)}},
		},
		Guns: []gun{
			{Phase: 1, Start: 100, Every: by(180, 130, 100, 80), Drift: 9,
				Volley: volley{Bullet: shooter.Star, Ways: by(10, 16, 22, 30), Speed: by(180, 190, 200)}},
			{Phase: 2, Muzzle: xy(0, 20), Start: 20, Every: by(200, 160, 130), Laser: &shooter.Laser{Ticks: 45},
				Volley: volley{Aimed: true, Ways: by(1, 1, 3), Spread: 30}},
			{Phase: 2, Start: 60, Every: by(100, 64, 50, 40), Drift: 13,
				Volley: volley{Bullet: shooter.Star, Ways: by(8, 12, 16, 22), Speed: by(190), Curl: 22}},
		},
	}
}

// ironHeron is stage 1's boss. Its first phase asks for small steps between aimed
// fans, its second for a lane between beams, and its third for a way through a spiral.
func ironHeron() foe {
	engine := func(angle int) foe {
		return foe{Art: "heron_engine", Class: shooter.Elite, Faces: shooter.Downwards, Size: xy(50, 110), Health: 270, Points: 2000, Guns: []gun{
			{Phase: 2, Muzzle: xy(0, 60), Start: 40 + 4*angle, Every: by(210, 170, 140, 120), Volley: volley{
				Bullet: shooter.Shell, Angle: angle, Speed: by(230), Fuse: 62,
				Split: &volley{Bullet: shooter.Star, Ways: by(5, 8, 11, 14), Speed: by(180, 190, 200, 210)},
			}},
		}}
	}
	wingTurret := mount("turret", shooter.Air, 130,
		gun{Phase: 1, Muzzle: xy(0, 26), Start: 70, Every: by(170, 130, 100, 84), Burst: by(2, 4, 5, 6), Gap: 6,
			Volley: volley{Bullet: shooter.Dart, Aimed: true, Ways: by(1, 1, 1, 3), Spread: 12, Speed: by(260, 330, 370, 400)}},
		gun{Phase: 3, Start: 100, Every: by(0, 260, 190, 150), Launch: missiles(), Volley: volley{Angle: 40}},
	)
	rootTurret := mount("turret", shooter.Air, 180, gun{
		Phase: 1, Muzzle: xy(0, 26), Start: 130, Every: by(0, 260, 200, 168), Burst: by(8, 8, 12, 14), Gap: 5, Sweep: -6,
		Volley: volley{Angle: 56, Speed: by(0, 220, 240, 260)},
	})
	noseTurret := mount("turret", shooter.Air, 180, gun{
		Phase: 2, Muzzle: xy(0, 26), Start: 100, Every: by(0, 140, 110, 90), Burst: by(3), Gap: 7,
		Volley: volley{Bullet: shooter.Dart, Aimed: true, Speed: by(0, 300, 340, 380)},
	})
	return foe{
		Name: "Iron Heron", Art: "heron", Class: shooter.Boss, Faces: shooter.Downwards, Size: xy(500, 110), Points: 10_000,
		Parts: slices.Concat(pair(engine(22), 142, 4), pair(engine(6), 88, 24), pair(wingTurret, 190, -22), pair(rootTurret, 46, 0), single(noseTurret, 78)),
		Phases: []shooter.Phase{
			{Health: 1500, Limit: 25 * sec, Legs: []leg{glide(310, 230, 150), glide(490, 230, 220), glide(400, 210, 130)}},
			{Health: 1500, Limit: 25 * sec, Legs: []leg{glide(400, 180, 60), straight(130), glide(330, 190, 60), straight(130), glide(470, 190, 60), straight(130)}},
			{Health: 1600, Limit: 25 * sec, Legs: []leg{glide(400, 290, 120), glide(340, 250, 170), glide(460, 250, 220)}},
		},
		Guns: []gun{
			{Phase: 1, Muzzle: xy(0, 110), Start: 20, Every: by(130, 104, 84, 70), Burst: by(1, 2, 3, 3), Gap: 16,
				Volley: volley{Aimed: true, Ways: by(5, 9, 11, 15), Spread: 11, Speed: by(190, 220, 250, 280)}},
			{Phase: 2, Muzzle: xy(0, 40), Start: 60, Every: by(190), Laser: &shooter.Laser{Ticks: 70},
				Volley: volley{Aimed: true, Ways: by(3, 5, 5, 7), Spread: 22}},
			{Phase: 2, Start: 170, Every: by(0, 190, 95), Volley: volley{Aimed: true, Ways: by(0, 18, 24, 32), Speed: by(200)}},
			{Phase: 3, Muzzle: xy(0, -8), Start: 20, Every: by(20, 13, 10, 8), Drift: 13,
				Volley: volley{Bullet: shooter.Star, Ways: by(3, 4, 5, 6), Speed: by(185, 200, 215, 230), Curl: 14}},
			{Phase: 3, Muzzle: xy(0, -8), Start: 90, Every: by(0, 26, 18, 13), Drift: -17,
				Volley: volley{Ways: by(0, 3, 4, 5), Speed: by(0, 185, 195, 205)}},
			{Phase: 3, Muzzle: xy(0, 110), Start: 140, Every: by(200, 160, 130, 110), Burst: by(3), Gap: 8,
				Volley: volley{Bullet: shooter.Dart, Aimed: true, Speed: by(260, 320, 360, 400)}},
		},
	}
}
