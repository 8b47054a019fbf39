package campaign

// Paths are written for the left of the field; a wave's mirror flies them on the right.

// hook comes down at x and curls back up through the middle.
func hook(x int) path { return fly(xy(x, -40), 0, 330, straight(55), turn(170, 110)) }

// swoop crosses the field in a shallow dive from the top corner.
func swoop() path { return fly(xy(40, -40), 12, 360, straight(30), turn(75, 100)) }

// weave snakes all the way down a lane.
func weave(x int) path {
	return fly(xy(x, -40), 35, 270, turn(-70, 60), turn(70, 60), turn(-70, 60), turn(70, 60))
}

// loop enters from the side at y, flies one circle, and leaves by the other side.
func loop(y int) path { return fly(xy(-40, y), 90, 380, straight(62), turn(-360, 130)) }

// plunge drops straight down a lane.
func plunge(x int) path { return fly(xy(x, -50), 0, 260) }

// strafe dives at x, slows to fire, and breaks away outwards.
func strafe(x int) path {
	return fly(xy(x, -50), 0, 420, throttle(130, 55), straight(45), throttle(340, 20), turn(-110, 70))
}

// pursuit climbs from behind along the edge, and turns in over the top.
func pursuit() path { return fly(xy(70, 1050), 180, 430, straight(100), turn(-150, 85)) }

// hover drops to a point, stays, and lifts away.
func hover(x, y, ticks int) path {
	return fly(xy(x, -60), 180, 0, glide(x, y, 60), straight(ticks), throttle(300, 60))
}

// charge stops high at x, takes aim, warns, and rams.
func charge(x int) path {
	return fly(xy(x, -60), 0, 0, glide(x, 130, 40), chase(240, 20), threaten(), throttle(780, 24))
}

// lumber brings an elite in at x, and lets it sink slowly down the field.
func lumber(x int) path {
	return fly(xy(x, -80), 0, 260, throttle(36, 90), straight(5*sec), throttle(240, 90))
}

// descend brings a boss that reaches this far below its centre down the middle to y.
func descend(y, reach int) path { return fly(xy(400, -reach), 0, 0, glide(400, y, 150)) }

// overtake comes up from behind along a lane, and slows ahead of the hero.
func overtake(x int) path {
	return fly(xy(x, 1050), 180, 620, straight(55), throttle(150, 45), straight(40), throttle(400, 30))
}

// flank cuts in from the side at y, and climbs away.
func flank(y int) path { return fly(xy(-40, y), 90, 330, straight(50), turn(80, 110)) }

// boomerang flies in from the side and back the way it came.
func boomerang(y int) path {
	return fly(xy(-50, y), 80, 420, throttle(150, 70), turn(190, 70), throttle(400, 50))
}

// drift lets the wind carry something down and across.
func drift(x int) path { return fly(xy(x, -40), 14, 135, turn(-28, 200), turn(28, 200)) }

// traverse crosses the whole field, level, at y.
func traverse(y int) path { return fly(xy(-80, y), 90, 170) }

// crossing drifts across the top of the field.
func crossing() path { return fly(xy(-50, 110), 62, 170, turn(45, 300)) }
