// Package notation reads music written as text: numbered notation, with one word to a beat.
// docs/sound.md describes the format.
package notation

import "fmt"

// A Piece is music with every repeat and figure written out. Its times are in seconds.
type Piece struct {
	File  string
	Title string
	Beat  float64 // the length of one
	Echo  float64 // the time between the repeats of a part that echoes
	Room  float64 // how long the hall rings
	Gain  float64 // decibels

	Parts     []Part
	Form      []Passage
	Notes     []Note  // in order of Start
	LoopStart float64 // equal to End if the piece is played once
	End       float64
}

// A Passage is one playing of a section.
type Passage struct {
	Section string
	Start   float64
}

// A Part is one player.
type Part struct {
	Name       string
	Instrument string
	Level      float64 // decibels
	Pan        float64 // from -1 to 1
	Echo       bool
	Line       int

	floor int // the pitch above which its key note and its chords lie
}

// Drums is the instrument whose notes are strokes.
const Drums = "drums"

// A Note is one sound. Pitches are MIDI numbers: 60 is middle C.
type Note struct {
	Part          int
	Start, Length float64
	Pitch         int
	Stroke        rune    // which drum, in place of a pitch
	Force         float64 // 1 for a plain note on the first beat of a bar
	InChord       bool
	Spread        float64 // where it lies in the chord, from -1 to 1
	Line          int

	Grace  int  // semitones to a grace note before it
	Slide  int  // semitones to the pitch that it slides from
	Fall   int  // semitones to the pitch that it ends on
	Shaken bool // with a wide vibrato
}

// An Error is a fault in a piece.
type Error struct {
	File   string
	Line   int
	Reason string
}

func (e *Error) Error() string { return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Reason) }

func faultAt(line int, format string, args ...any) *Error {
	return &Error{Line: line, Reason: fmt.Sprintf(format, args...)}
}
