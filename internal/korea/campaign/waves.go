package campaign

import "eaglesnake/internal/korea/shooter"

// The waves that come back in every stage.

func darts(p path) wave { return flock(dart(), p) }

// flock is a string of small craft.
func flock(of foe, p path) wave { return wave{Of: of, N: by(5, 6, 7, 8), Gap: 12, Path: p} }

// targets are darts for a player who is still finding the keys.
func targets(p path) wave { return wave{Of: unarmed(dart()), N: by(5, 6, 7, 8), Gap: 12, Path: p} }

func vee(of foe, x int) wave {
	return wave{Of: of, N: by(5, 5, 7, 9), Gap: 10, Step: xy(48, 0), Vee: true, Path: plunge(x)}
}

// stragglers fill a lull.
func stragglers(of foe) *shooter.Wave {
	w := vee(of, 400)
	w.N = by(3)
	return (*shooter.Wave)(&w)
}

func fighters(x int) wave  { return abreast(fighter(), by(2, 3, 3, 4), 85, 20, strafe(x)) }
func rammers(x int) wave   { return abreast(rammer(), by(1, 2, 3, 4), 130, 34, charge(x)) }
func gyroAt(x, y int) wave { return alone(gyro(), hover(x, y, 3*sec)) }

func prize(kind shooter.PickupKind) wave { return alone(courier(), crossing()).drops(kind) }

// relief is a repair that is sent only on Easy and Normal.
func relief() wave {
	w := prize(shooter.Repair)
	w.N = by(1, 1, 0)
	return w
}

func alone(of foe, p path) wave { return wave{Of: of, Path: p} }

// file sends foes one behind another.
func file(of foe, n shooter.Scaled, gap int, p path) wave {
	return wave{Of: of, N: n, Gap: gap, Path: p}
}

// abreast sends each foe a step to the right of the last, and some ticks after it.
func abreast(of foe, n shooter.Scaled, step, gap int, p path) wave {
	return wave{Of: of, N: n, Gap: gap, Step: xy(step, 0), Path: p}
}

func dusters(p path) wave { return file(duster(), by(3, 4, 5, 6), 22, p) }
func shrikes(x int) wave  { return abreast(shrike(), by(2, 3, 4, 5), 90, 18, overtake(x)) }
func flankers(y int) wave { return file(shrike(), by(2, 3, 4, 5), 16, flank(y)) }
func petrels(x int) wave  { return abreast(petrel(), by(2, 3, 3, 4), 100, 22, strafe(x)) }
func lancers(x int) wave  { return abreast(lancer(), by(2, 3, 4, 5), 90, 16, strafe(x)) }
func sickles(y int) wave {
	return wave{Of: sickle(), N: by(1, 2, 3), Gap: 30, Step: xy(0, 70), Path: boomerang(y)}
}
