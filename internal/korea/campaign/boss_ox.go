package campaign

import (
	"slices"

	"eaglesnake/internal/korea/shooter"
)

// How far each of the train's cars runs behind its engine.
const rocketCarY, flakCarY = 335, 625

// thunderOx is an armoured train, overhauled car by car from the back.
func thunderOx() foe {
	// Flak Box: watch the sides. The shells burst to left and right of the hero, wherever that is.
	box := gun{Start: 20, Every: by(150, 84, 68, 56), Volley: volley{
		Bullet: shooter.Shell, Aimed: true, Ways: by(2), Spread: 50, Speed: by(340), Fuse: 78,
		Split: &volley{Bullet: shooter.Dart, Aimed: true, Ways: by(6, 13, 17, 21), Speed: by(182, 190, 205, 220)},
	}}
	flak := mount("flak_gun", shooter.Land, 360, shells(70, by(0, 252, 204, 168), by(1), 0))

	// Rocket Rack: lead the rockets across the guns' line, or shoot the racks off.
	ripple := gun{Muzzle: xy(60, 0), Start: 20, Every: by(220, 140, 120, 100), Burst: by(3, 5, 6, 7), Gap: 7, Sweep: -13, Volley: volley{Angle: 100}}
	ripple.Launch = missiles()
	ripple.Launch.Path = path{Speed: 270, Legs: []leg{straight(24), chase(95, 120)}}
	launcher := func(start int) foe {
		return mount("launcher", shooter.Land, 260, gun{Start: start, Every: by(280, 140, 120, 100), Burst: by(2, 4, 5, 6), Gap: 6, Volley: volley{
			Bullet: shooter.Needle, Aimed: true, Speed: by(182), Settle: 440,
		}})
	}

	// Sleepers: weave from side to side between the rails.
	rail := gun{Phase: 3, Muzzle: xy(90, 0), Every: by(12, 8, 7, 6), Volley: volley{Bullet: shooter.Bead, Speed: by(200, 240, 270, 290), Figure: []shooter.Point{xy(190, 0)}}}
	sleeper := gun{Phase: 3, Start: 10, Every: by(190, 110, 88, 72), Volley: volley{
		Bullet: shooter.Brick, Speed: rail.Speed, Figure: trace(11, xy(-6, 0), xy(258, 0)),
	}}

	guard := mount("turret", shooter.Land, 420, in(3, stream(130, by(0, 220, 176, 144), by(0, 2, 3))))

	// Full Steam: keep to the room that the clouds leave.
	steam := gun{Phase: 4, Muzzle: xy(0, -70), Start: 10, Every: by(64, 30, 24, 19), Swing: 20, Period: 190, Volley: volley{
		Bullet: shooter.Giant, Ways: by(2, 3, 3, 4), Spread: 30, Scatter: 12, Speed: by(290), Settle: 184,
	}}
	cinders := gun{Phase: 4, Muzzle: xy(0, -70), Start: 100, Every: by(0, 26, 14, 10), Volley: volley{Bullet: shooter.Dart, Aimed: true, Scatter: 26, Speed: by(290)}}

	car := func(art, turret string, guns ...gun) foe {
		return foe{Art: art, Turret: turret, Class: shooter.Elite, Layer: shooter.Land, Faces: shooter.Downwards, Size: xy(160, 270), Points: 4000, Guns: guns}
	}
	sway := func(y int) []leg { return []leg{glide(400, y+50, 200), glide(400, y-20, 200)} }

	return foe{
		Name: "Thunder Ox", Art: "train_engine", Turret: "cannon", Class: shooter.Boss, Layer: shooter.Land, Faces: shooter.Downwards, Size: xy(190, 340), Points: 10_000,
		Parts: slices.Concat(
			during(2, single(car("train_rocket", "", ripple, flipped(ripple, 50)), rocketCarY)),
			during(1, single(car("train_flak", "cannon", box), flakCarY), single(flak, flakCarY+96), single(flak, flakCarY-96)),
			during(2, pair(launcher(60), 48, rocketCarY+84), pair(launcher(130), 48, rocketCarY-84)),
			during(3, pair(guard, 58, 110)),
		),
		Guns: slices.Concat([]gun{rail, flipped(rail, 0), steam, cinders}, byTurns(sleeper)),
		Phases: append(
			shielded(
				attack("Flak Box", 1150, sway(250-flakCarY)...),
				after(glide(400, 230-rocketCarY, 110), attack("Rocket Rack", 1150, sway(230-rocketCarY)...))),
			after(glide(400, 200, 110), attack("Sleepers", 1150, straight(sec))),
			attack("Full Steam", 1250, sway(220)...)),
	}
}
