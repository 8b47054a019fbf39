package campaign

import (
	"slices"

	"eaglesnake/internal/korea/shooter"
)

// albatross is a flying carrier.
func albatross() foe {
	// Scramble: mind the aircraft, not the bullets. They form up on the wings, show their lines, and ram.
	scramble := gun{Phase: 1, Muzzle: xy(56, 110), Start: 10, Every: by(220, 130, 110, 96), Burst: by(1, 3, 3, 4), Gap: 12, Sweep: -24, Volley: volley{Angle: 96}}
	scramble.Launch = &shooter.Wave{Of: rammer(), Path: path{Speed: 330, Legs: []leg{throttle(120, 56), chase(420, 20), threaten(), throttle(700, 26)}}}
	escort := gun{Phase: 1, Muzzle: xy(0, 130), Start: 60, Every: by(220, 130, 110, 96), Volley: volley{Ways: by(2, 4, 5, 6), Spread: 22}}
	escort.Launch = &shooter.Wave{Of: dart(), Path: path{Speed: 200}}

	// Flight Deck: hop from lane to lane, in time with the landing lights.
	const beat, lane = 84, 55 // ticks, and pixels
	lights := make([]gun, 9)
	for i := range lights {
		lights[i] = gun{Phase: 2, Muzzle: xy((i-4)*lane, 120), Start: 10 + i%2*beat, Every: by(4*beat, 2*beat), Laser: &shooter.Laser{Ticks: 46}, Volley: volley{Angle: (i - 4) * 4}}
	}
	turret := mount("turret", shooter.Air, 320, in(2, fan(70, by(0, 2*beat, beat), by(0, 3, 3, 5), 14)))
	cannon := mount("cannon", shooter.Air, 420, in(2, fan(70+beat, by(4*beat, 2*beat), by(1, 2, 4), 18)))
	cannon.Size = xy(70, 70)

	return foe{
		Name: "Albatross", Art: "albatross", Turret: "emitter", Class: shooter.Boss, Faces: shooter.Downwards, Size: xy(440, 280), Points: 5000,
		Parts: slices.Concat(pair(cannon, 170, 70), pair(turret, 170, -70)),
		Guns:  slices.Concat(byTurns(scramble), []gun{escort}, lights),
		Phases: []phase{
			attack("Scramble", 1300, glide(350, 200, 200), glide(450, 200, 260)),
			after(glide(400, 190, 70), attack("Flight Deck", 1300, straight(sec))),
		},
	}
}
