package campaign

import (
	"slices"

	"eaglesnake/internal/korea/shooter"
)

// mountainKing is a fortress that walks the gorge on four legs.
func mountainKing() foe {
	const stride = 120 // ticks

	// Stamp: cross the ripples that spread from each foot as it lands. A leg shot off stamps no more.
	leg := func(side, y, beat int) shooter.Part {
		lands := stride - beat*stride/4 + beat%2*stride // every other time, it stamps
		stamp := gun{Phase: 1, Muzzle: xy(75*side, 0), Start: lands, Every: by(4*stride, 2*stride), Drift: 4, Volley: volley{
			Ways: by(26, 48, 58, 68), Speed: by(330), Settle: 186,
		}}
		foot := foe{Art: "walker_leg", Class: shooter.Elite, Layer: shooter.Land, Faces: shooter.Downwards, Size: xy(130, 80), Health: 520, Points: 2000, Guns: []gun{stamp}}
		return shooter.Part{Foe: foot, At: xy(125*side, y), Under: true, Stride: 150, Period: stride, Lag: 90 * beat}
	}
	legs := []shooter.Part{leg(-1, -66, 0), leg(1, -66, 2), leg(-1, 66, 1), leg(1, 66, 3)}

	// Rockfall: read the rebound. The rocks are thrown at the gorge's walls, and none at the hero.
	rocks := gun{Phase: 2, Muzzle: xy(104, 84), Start: 10, Every: by(110, 56, 44, 36), Volley: volley{
		Bullet: shooter.Hex, Angle: 52, Scatter: 13, Bounces: 3, Speed: by(210, 250, 275, 300),
		Figure: append(trace(1, xy(30, 0), xy(15, 26), xy(-15, 26), xy(-30, 0), xy(-15, -26), xy(15, -26)), xy(0, 0)),
	}}

	// Pincers: stand your ground as the beams close, and dodge in what room they leave.
	const bite = 200 // ticks
	claw := gun{Phase: 3, Muzzle: xy(40, 130), Start: 10, Every: by(bite), Laser: &shooter.Laser{Ticks: 130, Sweep: -28}, Volley: volley{Aimed: true, Angle: 40}}
	spit := gun{Phase: 3, Muzzle: xy(0, 130), Start: 60, Every: by(bite), Burst: by(2, 4, 5, 6), Gap: 24, Volley: volley{
		Bullet: shooter.Dart, Aimed: true, Ways: by(1, 2, 5, 7), Spread: 9, Speed: by(220, 270, 300, 320),
	}}

	cannon := mount("cannon", shooter.Land, 420, in(1, stream(90, by(0, 2*stride, stride), by(0, 2, 3))))
	cannon.Size = xy(70, 70)
	turret := mount("turret", shooter.Land, 320, in(2, fan(120, by(0, 0, 190, 140), by(1), 0)))
	return foe{
		Name: "Mountain King", Art: "walker", Class: shooter.Boss, Layer: shooter.Land, Faces: shooter.Downwards, Size: xy(290, 290), Points: 10_000,
		Parts: slices.Concat(legs, pair(cannon, 104, 84), pair(turret, 110, -70)),
		Guns:  append(byTurns(rocks), claw, flipped(claw, 0), spit),
		Phases: []phase{
			attack("Stamp", 1500, glide(370, 240, 240), glide(430, 240, 240)),
			attack("Rockfall", 1600, glide(400, 200, 200), glide(400, 240, 200)),
			attack("Pincers", 1600, glide(400, 200, 100), straight(bite)),
		},
	}
}
