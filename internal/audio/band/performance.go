// Package band plays a piece on synthesised instruments.
//
// A few notes of each instrument are synthesised beforehand. A [Performance] then plays them as a
// sampler would, bending and shaping each as it goes, so a piece is never held in memory as sound.
package band

import (
	"math/rand/v2"
	"slices"

	"eaglesnake/internal/audio/notation"
	"eaglesnake/internal/audio/synth"
)

// Stretch is how many frames are played at a time.
const Stretch = 128

// A desk is where the voices are summed: as they are, and as sent to the hall and the echo.
type desk struct {
	out        [Stretch]synth.Frame
	room, echo [Stretch]float32
}

// A Performance is a piece being played. At the end of a loop the players simply go on, so notes and
// echoes ring across the join. It is the same every time.
type Performance struct {
	sounds         []sound
	loopSound      int // the first of the loop
	end, loopStart int // frames

	clock, next int
	voices      []voice
	rng         *rand.Rand
	desk        desk
	hall        *synth.Hall
	echo        *synth.Echo
}

// Prepare synthesises the notes that a piece needs, which takes too long for a game's loop.
// An instrument or drum that the band does not have is a [*notation.Error].
func Prepare(piece *notation.Piece) (*Performance, error) {
	sounds, err := rehearse(piece)
	if err != nil {
		return nil, err
	}
	p := &Performance{
		sounds: sounds, end: synth.Samples(piece.End), loopStart: synth.Samples(piece.LoopStart),
		rng:  rand.New(rand.NewPCG(0, 0)),
		hall: synth.NewHall(piece.Room),
		echo: synth.NewEcho(piece.Echo, -10),
	}
	for p.loopSound < len(sounds) && sounds[p.loopSound].frame < p.loopStart {
		p.loopSound++
	}
	return p, nil
}

// Next plays one stretch, which holds until the next call.
func (p *Performance) Next() *[Stretch]synth.Frame {
	p.cueVoices()
	p.clock += Stretch
	if p.clock > p.end && p.loopStart < p.end {
		p.clock, p.next = p.clock-Stretch-(p.end-p.loopStart), p.loopSound
		p.cueVoices()
		p.clock += Stretch
	}
	p.desk = desk{}
	for i := range p.voices {
		p.voices[i].play(&p.desk)
	}
	p.voices = slices.DeleteFunc(p.voices, func(v voice) bool { return v.done })
	p.echo.Add(p.desk.out[:], p.desk.echo[:])
	p.hall.Add(p.desk.out[:], p.desk.room[:])
	return &p.desk.out
}

// cueVoices starts the sounds that fall in the coming stretch, none quite as hard as last time.
func (p *Performance) cueVoices() {
	for ; p.next < len(p.sounds) && p.sounds[p.next].frame < p.clock+Stretch; p.next++ {
		s := &p.sounds[p.next]
		force := s.Force * (0.93 + 0.14*p.rng.Float64())
		p.voices = append(p.voices, voice{sound: s, wait: max(s.frame-p.clock, 0), force: float32(force)})
	}
}

// Record plays on for at least the given time, and returns what was heard.
func (p *Performance) Record(seconds float64) synth.Clip {
	frames := synth.Samples(seconds)
	clip := make(synth.Clip, 0, frames+Stretch)
	for len(clip) < frames {
		clip = append(clip, p.Next()[:]...)
	}
	return clip
}
