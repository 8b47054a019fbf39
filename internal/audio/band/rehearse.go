package band

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"eaglesnake/internal/audio/notation"
	"eaglesnake/internal/audio/synth"
)

// partLoudness is the level, in dBFS, of a plain note in a part at level 0.
const partLoudness = -26

// A rehearsal gathers the samples that a piece needs, making each once.
type rehearsal struct {
	piece       *notation.Piece
	instruments map[string]instrument
	drums       map[rune]drum
	samples     map[sampleKey]*sample
}

type sampleKey struct {
	instrument string
	note       int // a root or a stroke
}

// rehearse returns the sounds of a piece, in the order that they start.
func rehearse(piece *notation.Piece) ([]sound, error) {
	r := rehearsal{piece, instruments(), drums(), map[sampleKey]*sample{}}
	for _, part := range piece.Parts {
		if _, ok := r.instruments[part.Instrument]; !ok && part.Instrument != notation.Drums {
			return nil, &notation.Error{File: piece.File, Line: part.Line, Reason: fmt.Sprintf("there is no instrument %q", part.Instrument)}
		}
	}
	sounds := make([]sound, len(piece.Notes))
	for i := range sounds {
		n := &piece.Notes[i]
		if n.Stroke == 0 {
			sounds[i] = r.note(n)
		} else if d, ok := r.drums[n.Stroke]; ok {
			sounds[i] = r.stroke(n, d)
		} else {
			return nil, &notation.Error{File: piece.File, Line: n.Line, Reason: fmt.Sprintf("there is no drum %q", n.Stroke)}
		}
	}
	slices.SortStableFunc(sounds, func(a, b sound) int { return cmp.Compare(a.frame, b.frame) })
	return sounds, nil
}

func (r *rehearsal) note(n *notation.Note) sound {
	const (
		chordWidth = 0.45
		strum      = 0.012 // seconds from a chord's lowest note to its middle one
	)
	key := sampleKey{r.piece.Parts[n.Part].Instrument, root(n.Pitch)}
	in := r.instruments[key.instrument]
	if r.samples[key] == nil {
		r.samples[key] = in.record(key.note)
	}
	s := r.seat(n, r.samples[key], 0, chordWidth*n.Spread, in.room)
	s.speed, s.release, s.vibrato = hertz(n.Pitch)/s.sample.hz, in.release, in.vibrato
	if n.InChord && in.loop == 0 {
		s.frame += synth.Samples(strum * (1 + n.Spread))
	}
	return s
}

func (r *rehearsal) stroke(n *notation.Note, d drum) sound {
	key := sampleKey{notation.Drums, int(n.Stroke)}
	if r.samples[key] == nil {
		r.samples[key] = newSample(d.strike(rand.New(rand.NewPCG(2, uint64(n.Stroke)))), 0, 0)
	}
	return r.seat(n, r.samples[key], d.level, d.pan, d.room)
}

// seat places a note in the mix. Its level and pan are added to its part's.
func (r *rehearsal) seat(n *notation.Note, s *sample, level, pan, room float64) sound {
	part := r.piece.Parts[n.Part]
	gain := s.scale * synth.Gain(partLoudness+r.piece.Gain+part.Level+level)
	right, left := math.Sincos((min(max(part.Pan+pan, -1), 1) + 1) * math.Pi / 4)
	seated := sound{
		Note: n, sample: s, frame: synth.Samples(n.Start), speed: 1,
		left: gain * float32(math.Sqrt2*left), right: gain * float32(math.Sqrt2*right), room: gain * float32(room),
	}
	if part.Echo {
		seated.echo = gain
	}
	return seated
}
