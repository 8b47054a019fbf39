package notation

import (
	"cmp"
	"slices"
)

// arrange writes out the sections in the order that they are played.
func (r *reader) arrange() *Error {
	if len(r.once.words)+len(r.loop.words) == 0 {
		return faultAt(r.line, "nothing is played: list the sections after \"once\" or \"loop\"")
	}
	r.piece.Beat = 60 / r.tempo
	r.piece.Echo = r.echo * r.piece.Beat
	for _, order := range []bar{r.once, r.loop} {
		r.piece.LoopStart = r.piece.End
		for _, name := range order.words {
			s := r.sections[name]
			if s == nil {
				return faultAt(order.line, "there is no section %q", name)
			}
			r.piece.Form = append(r.piece.Form, Passage{name, r.piece.End})
			if fault := r.play(s); fault != nil {
				return fault
			}
		}
	}
	slices.SortStableFunc(r.piece.Notes, func(a, b Note) int { return cmp.Compare(a.Start, b.Start) })
	return nil
}

// play adds a section to the end of the piece. It is as long as its chords; a shorter staff repeats.
func (r *reader) play(s *section) *Error {
	chords, fault := readHarmony(r.key, s.staves[chordStaff])
	if fault != nil {
		return fault
	}
	if len(chords) == 0 {
		return faultAt(s.line, "the section has no chords")
	}
	for i, part := range r.piece.Parts {
		staff := s.staves[part.Name]
		if len(staff) == 0 {
			continue
		}
		if len(chords)%len(staff) != 0 {
			return faultAt(s.line, "the section has %d bars, which the %d of %q do not fill evenly", len(chords), len(staff), part.Name)
		}
		c := copyist{part: part, index: i, key: r.key, chords: chords, start: r.piece.End, beat: r.piece.Beat, beats: int(r.beats)}
		for number := range chords {
			if fault := c.writeBar(number, staff[number%len(staff)]); fault != nil {
				return fault
			}
		}
		c.lift()
		r.piece.Notes = append(r.piece.Notes, c.notes...)
	}
	r.piece.End += float64(len(chords)) * r.beats * r.piece.Beat
	return nil
}
