package campaign

import (
	"cmp"
	"slices"
	"strings"

	"eaglesnake/internal/fixed"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/sim"
)

// The notation that the tables are written in.

type (
	foe    = shooter.Foe
	gun    = shooter.Gun
	volley = shooter.Volley
	path   = shooter.Path
	leg    = shooter.Leg
	phase  = shooter.Phase
	wave   shooter.Wave
)

const sec = sim.TicksPerSecond

// by gives a value for Easy, Normal, Hard and Expert; the last serves for any left out.
func by(values ...int) shooter.Scaled { return values }

// par is the score for a stage's top grade, from that on Normal: a little over what the skilled bot makes.
func par(normal int) shooter.Scaled { return by(normal/10*9, normal) }

func xy(x, y int) shooter.Point { return shooter.Point{X: x, Y: y} }

func polar(length, degrees int) shooter.Point {
	return xy(fixed.Polar(length*fixed.Pixel, fixed.Degrees(degrees).Wrapped()).InPixels())
}

func (w wave) mirror() wave {
	w.Mirrored = !w.Mirrored
	return w
}

func (w wave) drops(prize shooter.PickupKind) wave {
	w.Drops = prize
	return w
}

// hardOnly leaves the wave out on Easy and Normal.
func (w wave) hardOnly() wave {
	counts := w.N
	if counts == nil {
		counts = by(1)
	}
	w.N = by(0, 0, counts[min(2, len(counts)-1)], counts[len(counts)-1])
	return w
}

func at(tick int, w wave) shooter.Cue { return shooter.Cue{At: tick, Wave: (*shooter.Wave)(&w)} }

func teach(tick int, lesson shooter.Lesson) shooter.Cue { return shooter.Cue{At: tick, Lesson: lesson} }

// section lasts until the ground has gone a distance, at a speed.
func section(name string, to, speed int, cues ...shooter.Cue) shooter.Section {
	return shooter.Section{Name: name, To: to, Speed: speed, Cues: inOrder(cues...)}
}

// setPiece ties a section to its ground.
func setPiece(s shooter.Section) shooter.Section {
	s.SetPiece = true
	return s
}

func windy(wind int, s shooter.Section) shooter.Section {
	s.Wind = wind
	return s
}

func under(weather shooter.Weather, s shooter.Section) shooter.Section {
	s.Weather = weather
	return s
}

// breath is a section with no waves in it.
func breath(to int, calls ...shooter.Cue) shooter.Section {
	return shooter.Section{Name: "breath", To: to, Breath: true, Cues: calls}
}

func control(tick int, line string) shooter.Cue {
	return shooter.Cue{At: tick, Radio: shooter.Call{From: shooter.Control, Line: line}}
}
func pilot(tick int, line string) shooter.Cue {
	return shooter.Cue{At: tick, Radio: shooter.Call{From: shooter.OwnPilot, Line: line}}
}
func armada(line string) shooter.Call { return shooter.Call{From: shooter.Armada, Line: line} }

// tiles lists a stage's ground. A fight needs a tile that loops, listed twice: hold_0 twice, or hold_1, hold_2 and hold_1.
func tiles(name, list string) (names []string) {
	for tile := range strings.FieldsSeq(list) {
		names = append(names, name+"_"+tile)
	}
	return names
}

// asPainted is the order that the grounds are painted in: a lap at 5000, four tiles from 7000, and a lap of two at 11000.
const asPainted = "0 1 2 3 4 hold_0 hold_0 5 6 7 8 hold_1 hold_2 hold_1"

// further moves emplacements along, for a stage that has put more ground before them.
func further(distance int, cues ...shooter.Cue) []shooter.Cue {
	for i := range cues {
		cues[i].At += distance
	}
	return cues
}

func inOrder(cues ...shooter.Cue) []shooter.Cue {
	slices.SortStableFunc(cues, func(a, b shooter.Cue) int { return cmp.Compare(a.At, b.At) })
	return cues
}

// emplace stands a foe on the ground, at a distance along it.
func emplace(of foe, x, distance int) shooter.Cue {
	return at(distance, wave{Of: of, Path: path{From: xy(x, 0)}})
}

// sail starts a ship at a distance along the ground, under way down the screen.
func sail(of foe, x, distance, speed int) shooter.Cue {
	return at(distance, wave{Of: of, Path: path{From: xy(x, 0), Speed: speed}})
}

func fly(from shooter.Point, heading, speed int, legs ...leg) path {
	return path{From: from, Heading: heading, Speed: speed, Legs: legs}
}

func straight(ticks int) leg        { return leg{Move: shooter.Cruise, Ticks: ticks} }
func turn(degrees, ticks int) leg   { return leg{Move: shooter.Cruise, Ticks: ticks, Turn: degrees} }
func throttle(speed, ticks int) leg { return leg{Move: shooter.Accelerate, Ticks: ticks, Speed: speed} }
func glide(x, y, ticks int) leg     { return leg{Move: shooter.Glide, Ticks: ticks, To: xy(x, y)} }
func chase(rate, ticks int) leg     { return leg{Move: shooter.Chase, Ticks: ticks, Turn: rate} }
func seek(x, y, rate, ticks int) leg {
	return leg{Move: shooter.Seek, Ticks: ticks, To: xy(x, y), Turn: rate}
}
func forage(x, y, ticks int) leg {
	return leg{Move: shooter.Forage, Ticks: ticks, To: xy(x, y), Turn: 190}
}
func raid(rate, ticks int) leg { return leg{Move: shooter.Raid, Ticks: ticks, Turn: rate} }
func shadow(y, speed, ticks int) leg {
	return leg{Move: shooter.Shadow, Ticks: ticks, To: xy(0, y), Speed: speed}
}
func threaten() leg { return leg{Move: shooter.Threaten, Ticks: shooter.WarningTicks} }

// pair fixes two of a part to a hull, x either side of its centre line.
func pair(of foe, x, y int) []shooter.Part {
	return []shooter.Part{{Foe: of, At: xy(-x, y)}, {Foe: of, At: xy(x, y)}}
}

// single fixes a part on a hull's centre line.
func single(of foe, y int) []shooter.Part { return []shooter.Part{{Foe: of, At: xy(0, y)}} }
