package notation

import (
	"math"
	"regexp"
	"strings"
)

// A symbol is marks, a head, octave signs and more marks.
var symbol = regexp.MustCompile(`^(?:[-.]|([>?/^_]*)(` + degreePattern + `|[A-DNXac-z])([',]*)([~\\*]*))`)

// A copyist writes out one part of one section.
type copyist struct {
	part        Part
	index, key  int
	chords      harmony
	start, beat float64
	beats       int

	notes    []Note
	sounding []Note // those that a dash would lengthen
	rolled   bool   // they are to be struck again and again
	previous int    // the last pitch
}

func (c *copyist) writeBar(number int, b bar) *Error {
	if len(b.words) == 1 && (b.words[0] == "." || b.words[0] == "-") {
		b.words = strings.Split(strings.Repeat(b.words[0], c.beats), "")
	}
	if len(b.words) != c.beats {
		return faultAt(b.line, "the bar %q has %d beats, not %d", strings.Join(b.words, " "), len(b.words), c.beats)
	}
	for beat, word := range b.words {
		var symbols [][]string
		for rest := word; rest != ""; {
			s := symbol.FindStringSubmatch(rest)
			if s == nil {
				return faultAt(b.line, "cannot read %q in the beat %q", rest, word)
			}
			symbols, rest = append(symbols, s), rest[len(s[0]):]
		}
		for i, s := range symbols {
			at := float64(beat) + float64(i)/float64(len(symbols))
			n := Note{Part: c.index, Line: b.line, Force: stress(beat, i), Length: c.beat / float64(len(symbols))}
			n.Start = c.start + c.beat*(float64(number*c.beats)+at)
			now, next := c.chords.at(number, at/float64(c.beats))
			if fault := c.write(s, n, now, next); fault != nil {
				return fault
			}
		}
	}
	return nil
}

// stress is the force that a note has from its place in the bar.
func stress(beat, division int) float64 {
	switch {
	case division > 0:
		return 0.82
	case beat > 0:
		return 0.92
	}
	return 1
}

func (c *copyist) write(s []string, n Note, now, next chord) *Error {
	if s[0] == "-" {
		for i := range c.sounding {
			c.sounding[i].Length += n.Length
		}
		return nil
	}
	c.lift()
	if s[0] == "." {
		return nil
	}
	marks, head, octaves := s[1]+s[4], s[2], s[3]
	n.Force *= math.Pow(1.35, float64(strings.Count(marks, ">"))) * math.Pow(0.55, float64(strings.Count(marks, "?")))
	c.rolled = strings.Contains(marks, "*")
	isStroke := len(head) == 1 && head[0] >= 'a'
	if isStroke != (c.part.Instrument == Drums) {
		return faultAt(n.Line, "%s cannot play %q", c.part.Instrument, head)
	}
	if isStroke {
		n.Stroke = rune(head[0])
		c.sounding = append(c.sounding, n)
		return nil
	}
	pitches := c.pitches(head, now, next)
	for i, pitch := range pitches {
		n.Pitch = pitch + 12*(strings.Count(octaves, "'")-strings.Count(octaves, ","))
		if n.Pitch < 21 || n.Pitch > 108 {
			return faultAt(n.Line, "%q is beyond the ends of a piano", s[0])
		}
		n.InChord = len(pitches) > 1
		if n.InChord {
			n.Spread = 2*float64(i)/float64(len(pitches)-1) - 1
		}
		c.sounding = append(c.sounding, c.ornament(n, marks))
	}
	c.previous = n.Pitch
	return nil
}

func (c *copyist) pitches(head string, now, next chord) []int {
	switch floor := c.part.floor; head {
	case "X":
		return now.voicing(floor)
	case "A", "B", "C", "D":
		return []int{now.tone(floor, int(head[0]-'A'))}
	case "N": // a step short of the next chord's bass
		target, side := next.tone(floor, 0), -1
		if now.tone(floor, 0) > target {
			side = 1
		}
		return []int{target + neighbour(c.key, target, side)}
	default:
		return []int{above(floor, c.key) + semitones(head)}
	}
}

func (c *copyist) ornament(n Note, marks string) Note {
	for _, mark := range marks {
		switch mark {
		case '^':
			n.Grace = neighbour(c.key, n.Pitch, 1)
		case '/':
			n.Slide = neighbour(c.key, n.Pitch, -1)
		case '_':
			if c.previous != 0 {
				n.Slide = c.previous - n.Pitch
			}
		case '\\':
			n.Fall = neighbour(c.key, n.Pitch, -1)
		case '~':
			n.Shaken = true
		}
	}
	return n
}

// lift ends the notes that are sounding.
func (c *copyist) lift() {
	const rollRate = 13 // strokes a second
	for _, n := range c.sounding {
		strokes := 1
		if c.rolled {
			strokes = max(2, int(math.Round(n.Length*rollRate)))
		}
		n.Length /= float64(strokes)
		c.notes = append(c.notes, n)
		for i := 1; i < strokes; i++ {
			again := n
			again.Start += float64(i) * n.Length
			again.Force *= 0.62 - 0.12*float64(i%2)
			again.Grace, again.Slide = 0, 0
			c.notes = append(c.notes, again)
		}
	}
	c.sounding = c.sounding[:0]
}
