package band

import (
	"math"

	"eaglesnake/internal/audio/notation"
	"eaglesnake/internal/audio/synth"
)

// A sound is a note with all that is needed to play it.
type sound struct {
	*notation.Note
	sample           *sample
	frame            int     // at which it starts
	speed            float64 // through the sample, before any ornament
	release, vibrato float64
	left, right      float32
	room, echo       float32
}

// A position in a sample is a fixed-point number, which is quicker to split than a float.
const (
	fractionBits = 24
	oneSample    = 1 << fractionBits
)

// A voice is a sound being played.
type voice struct {
	*sound
	force    float32
	wait     int     // frames until it starts
	age      float64 // seconds
	position int64   // in the sample
	level    float32
	last     float32 // the output of its tone filter
	done     bool
}

// bend returns how many semitones the ornaments put the note from its pitch at time t.
func (s *sound) bend(t float64) (semitones float64) {
	if t < min(0.06, s.Length/3) {
		semitones = float64(s.Grace)
	}
	if s.Slide != 0 {
		semitones += float64(s.Slide) * (1 - smooth(t/min(0.13, s.Length/2)))
	}
	if s.Fall != 0 {
		semitones += float64(s.Fall) * smooth((t/s.Length-0.6)/0.4)
	}
	depth, rate := s.vibrato*smooth((t-0.16)/0.35), 5.5
	if s.Shaken {
		depth, rate = (0.2+s.vibrato)*smooth((t-0.1)/min(0.2+s.Length/3, 0.9)), 4.9
	}
	if depth == 0 {
		return semitones
	}
	// No player keeps a vibrato quite even, or the same as a neighbour's.
	wander := 0.12 * math.Sin(3.7*t+float64(s.Part+s.Pitch))
	return semitones + depth*(1+wander)*math.Sin(2*math.Pi*(rate*t+wander))
}

// envelope returns the level at time t. A held note swells and eases, as a breath or a bow does.
func (s *sound) envelope(t float64) float64 {
	level, end := 1.0, s.Length
	if s.sample.loop > 0 {
		along := min(t/s.Length, 1)
		level += min(s.Length, 1) * along * (0.7 - along)
		end -= min(0.02, s.Length/8) // so that a repeated note speaks afresh
	}
	if t > end && s.release > 0 {
		level *= math.Exp2((end - t) / s.release)
	}
	return level
}

// smooth goes from 0 to 1 as x does, with no corner at either end.
func smooth(x float64) float64 {
	x = min(max(x, 0), 1)
	return x * x * (3 - 2*x)
}

// play adds the voice's next stretch to a desk.
func (v *voice) play(d *desk) {
	const inaudible = 0.004
	from := v.wait
	v.wait = 0
	if v.age == 0 {
		v.level = v.force
	}
	v.age += float64(Stretch-from) / synth.Rate
	target := v.force * float32(v.envelope(v.age))
	if target < inaudible {
		target, v.done = 0, true
	}
	var dry [Stretch]float32
	v.read(dry[from:], target)
	left, right, room, echo := v.left, v.right, v.room, v.echo
	for i, x := range &dry {
		d.out[i].L += x * left
		d.out[i].R += x * right
		d.room[i] += x * room
		d.echo[i] += x * echo
	}
}

// read fills out from the sample, while the level slides to target.
func (v *voice) read(out []float32, target float32) {
	const hair = 1e-3 // keeps the filter out of slow denormal numbers
	bright := float32(1)
	if v.Stroke == 0 { // a soft note is also a dull one
		bright = min(0.12+0.75*target*target, 1)
	}
	step := int64(oneSample * v.speed * math.Exp2(v.bend(v.age)/12))
	data, end := v.sample.data, int64(len(v.sample.data)-1)*oneSample
	position, last, level, slope := v.position, v.last, v.level, (target-v.level)/float32(len(out))
	for i := range out {
		if position >= end {
			if v.sample.loop == 0 {
				v.done = true
				break
			}
			position -= int64(v.sample.loop) * oneSample
		}
		at, along := position>>fractionBits, float32(position&(oneSample-1))*(1.0/oneSample)
		a, b := float32(data[at]), float32(data[at+1])
		last = (1-bright)*last + bright*(a+(b-a)*along+hair)
		out[i] = level * last
		position += step
		level += slope
	}
	v.position, v.last, v.level = position, last, target
}
