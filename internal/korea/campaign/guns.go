package campaign

import "eaglesnake/internal/korea/shooter"

// The guns that many foes share. Each takes the tick of its first round and how often it fires.

// fan is aimed, so standing still is fatal if its ways are odd, and moving is if they are even.
func fan(start int, every, ways shooter.Scaled, spread int) gun {
	return gun{Muzzle: xy(0, 26), Start: start, Every: every, Volley: volley{Aimed: true, Ways: ways, Spread: spread, Speed: by(200, 250, 280, 310)}}
}

// stream is a quick aimed line of darts.
func stream(start int, every, length shooter.Scaled) gun {
	return gun{Muzzle: xy(0, 26), Start: start, Every: every, Burst: length, Gap: 6, Volley: volley{Bullet: shooter.Dart, Aimed: true, Speed: by(260, 340, 380, 410)}}
}

// ring goes every way, a little turned each time.
func ring(start int, every, ways shooter.Scaled) gun {
	return gun{Start: start, Every: every, Drift: 7, Volley: volley{Ways: ways, Speed: by(182, 195, 210, 225)}}
}

// spiral is a ring that fires all the time, turning by some degrees at each shot.
func spiral(every, arms shooter.Scaled, drift int) gun {
	g := ring(20, every, arms)
	g.Drift, g.Bullet = drift, shooter.Star
	return g
}

// shells burst into rings part of the way to the hero.
func shells(start int, every, ways shooter.Scaled, spread int) gun {
	return gun{Start: start, Every: every, Volley: volley{
		Bullet: shooter.Shell, Aimed: true, Ways: ways, Spread: spread, Speed: by(210, 240, 250), Fuse: 56,
		Split: &volley{Bullet: shooter.Dart, Ways: by(5, 9, 11, 14), Speed: by(182, 195, 210)},
	}}
}

// laser burns its ways for some ticks, sweeping as it does.
func laser(start int, every, ways shooter.Scaled, spread, ticks, sweep int) gun {
	return gun{Muzzle: xy(0, 20), Start: start, Every: every, Laser: &shooter.Laser{Ticks: ticks, Sweep: sweep}, Volley: volley{Aimed: true, Ways: ways, Spread: spread}}
}

func rack(start int, every, ways shooter.Scaled) gun {
	return gun{Start: start, Every: every, Launch: missiles(), Volley: volley{Angle: 30, Ways: ways, Spread: 50}}
}

// burst makes a gun fire several times a round, turning by sweep degrees each time.
func burst(shots shooter.Scaled, gap, sweep int, g gun) gun {
	g.Burst, g.Gap, g.Sweep = shots, gap, sweep
	g.Angle -= sweep * (shots[min(1, len(shots)-1)] - 1) / 2
	return g
}

// starry gives a gun the violet stars, so that two patterns at once can be told apart.
func starry(g gun) gun {
	g.Bullet = shooter.Star
	return g
}

// curling makes a gun's bullets turn, by degrees a second.
func curling(rate int, g gun) gun {
	g.Curl = rate
	return g
}

// blind makes a gun fire straight down, or at an angle, wherever the hero is.
func blind(angle int, g gun) gun {
	g.Aimed, g.Angle = false, g.Angle+angle
	return g
}

func onAlarm(g gun) gun {
	g.OnAlarm = true
	return g
}
