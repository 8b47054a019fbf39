package notation

import (
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
)

// chordStaff is the name of the staff that holds a section's harmony.
const chordStaff = "chords"

// A bar is its words, and the line that they are on.
type bar struct {
	words []string
	line  int
}

// A section has a staff of bars for each part that plays in it.
type section struct {
	staves  map[string][]bar
	written map[string]bool // the staves that are its own, not inherited
	line    int
}

// A reader holds what has been read of a piece.
type reader struct {
	piece        Piece
	key          int // the pitch class of degree 1
	tempo, beats float64
	echo         float64 // beats
	riffs        map[string][]bar
	sections     map[string]*section
	open         *section
	once, loop   bar // names of sections
	line         int
}

// Parse reads the text of a piece. A fault is an [*Error], which names file and the line.
func Parse(file, text string) (*Piece, error) {
	r := reader{piece: Piece{File: file, Room: 1.5}, tempo: 120, beats: 4, echo: 0.75, riffs: map[string][]bar{}, sections: map[string]*section{}}
	if fault := r.read(text); fault != nil {
		fault.File = file
		return nil, fault
	}
	return &r.piece, nil
}

func (r *reader) read(text string) *Error {
	for line := range strings.Lines(text) {
		r.line++
		line, _, _ = strings.Cut(line, ";")
		if words := strings.Fields(line); len(words) > 0 {
			if fault := r.statement(words[0], words[1:]); fault != nil {
				return fault
			}
		}
	}
	return r.arrange()
}

func (r *reader) statement(name string, words []string) (fault *Error) {
	if len(words) == 0 {
		return faultAt(r.line, "nothing follows %q", name)
	}
	switch rest := strings.Join(words, " "); name {
	case "title":
		r.piece.Title = rest
	case "key":
		r.key, fault = r.pitch(rest + "0")
	case "tempo":
		r.tempo, fault = r.number(name, rest, 20, 400)
	case "beats":
		r.beats, fault = r.number(name, rest, 1, 16)
		if r.beats != math.Trunc(r.beats) {
			fault = faultAt(r.line, "a bar must have a whole number of beats, not %g", r.beats)
		}
	case "room":
		r.piece.Room, fault = r.number(name, rest, 0.2, 6)
	case "echo":
		r.echo, fault = r.number(name, rest, 0.1, 4)
	case "gain":
		r.piece.Gain, fault = r.number(name, rest, -24, 24)
	case "part":
		fault = r.addPart(words)
	case "riff":
		r.riffs[words[0]], fault = r.appendBars(nil, words[1:])
	case "section":
		fault = r.addSection(words)
	case "once":
		r.once = bar{words, r.line}
	case "loop":
		r.loop = bar{words, r.line}
	default:
		fault = r.addStaff(name, words)
	}
	return fault
}

func (r *reader) number(what, word string, least, most float64) (float64, *Error) {
	n, err := strconv.ParseFloat(word, 64)
	if err == nil && n >= least && n <= most {
		return n, nil
	}
	return 0, faultAt(r.line, "%s must be from %g to %g, not %q", what, least, most, word)
}

func (r *reader) pitch(word string) (int, *Error) {
	name, octave := word[:len(word)-1], int(word[len(word)-1])-'0'
	class := slices.Index([]string{"C", "Db", "D", "Eb", "E", "F", "Gb", "G", "Ab", "A", "Bb", "B"}, name)
	if class < 0 || octave < 0 || octave > 7 {
		return 0, faultAt(r.line, "a key is written like Eb, and a pitch like Eb4")
	}
	return class + 12*(octave+1), nil
}

func (r *reader) addPart(words []string) (fault *Error) {
	part := Part{Line: r.line, Echo: words[len(words)-1] == "echo"}
	if part.Echo {
		words = words[:len(words)-1]
	}
	if len(words) != 5 {
		return faultAt(r.line, "a part needs a name, an instrument, a floor, a level and a pan")
	}
	part.Name, part.Instrument = words[0], words[1]
	if r.hasPart(part.Name) {
		return faultAt(r.line, "there is already a part %q", part.Name)
	}
	if part.Instrument != Drums {
		part.floor, fault = r.pitch(words[2])
		if fault != nil {
			return fault
		}
	}
	part.Level, fault = r.number("level", words[3], -60, 12)
	if fault != nil {
		return fault
	}
	part.Pan, fault = r.number("pan", words[4], -1, 1)
	r.piece.Parts = append(r.piece.Parts, part)
	return fault
}

func (r *reader) hasPart(name string) bool {
	return slices.ContainsFunc(r.piece.Parts, func(p Part) bool { return p.Name == name })
}

func (r *reader) addSection(words []string) *Error {
	if r.sections[words[0]] != nil {
		return faultAt(r.line, "there is already a section %q", words[0])
	}
	r.open = &section{staves: map[string][]bar{}, written: map[string]bool{}, line: r.line}
	if len(words) > 1 {
		if len(words) != 3 || words[1] != "like" || r.sections[words[2]] == nil {
			return faultAt(r.line, "only \"like\" and an earlier section may follow a section's name")
		}
		r.open.staves = maps.Clone(r.sections[words[2]].staves)
	}
	r.sections[words[0]] = r.open
	return nil
}

func (r *reader) addStaff(name string, words []string) (fault *Error) {
	s := r.open
	switch {
	case name != chordStaff && !r.hasPart(name):
		return faultAt(r.line, "there is no part %q", name)
	case s == nil:
		return faultAt(r.line, "notes must be in a section")
	case !s.written[name]:
		s.staves[name], s.written[name] = nil, true
	}
	if len(words) > 1 || words[0] != "tacet" {
		s.staves[name], fault = r.appendBars(s.staves[name], words)
	}
	return fault
}

// appendBars splits words at the bar lines, and writes out riffs, doublings and repeats.
func (r *reader) appendBars(bars []bar, words []string) ([]bar, *Error) {
	for text := range strings.SplitSeq(strings.Join(words, " "), "|") {
		var more []bar
		text = strings.TrimSpace(text)
		switch {
		case text == "":
			return nil, faultAt(r.line, "a bar is empty")
		case text == "%":
			more = bars[max(len(bars)-1, 0):]
		case text[0] == '$':
			more = r.riffs[text[1:]]
		case text[0] != '=':
			more = []bar{{strings.Fields(text), r.line}}
		case r.open != nil:
			more = r.open.staves[text[1:]]
		}
		if len(more) == 0 {
			return nil, faultAt(r.line, "%q refers to nothing written so far", text)
		}
		bars = append(bars, more...)
	}
	return bars, nil
}
