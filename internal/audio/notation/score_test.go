package notation

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"eaglesnake/internal/testkit/seeded"
)

// header takes five lines. A beat lasts a second, and 1 is middle C.
const header = "key C\ntempo 60\npart tune dizi C4 0 0\npart kit drums - 0 0\nsection A\n"

func parse(t *testing.T, body string) *Piece {
	t.Helper()
	piece, err := Parse("test.piece", header+body)
	if err != nil {
		t.Fatal(err)
	}
	return piece
}

func TestNotation(t *testing.T) {
	for _, c := range []struct{ chords, staff, want string }{
		{"135", "1 -2 .b7, #4'", "0:60:1.5 1.5:62:0.5 2.5:58:0.5 3:78:1"},
		{"135 | 135", ". . . 5 | -", "3:67:5"},
		{"135 | 613", "A B C D", "0:60:1 1:64:1 2:67:1 3:72:1 4:69:1 5:72:1 6:76:1 7:81:1"},
		{"461 572", "X . . A", "0:60:1 0:65:1 0:69:1 3:67:1"},
		{"135 | 613", ". . . N", "3:67:1 7:62:1"},
		{"135 | 135 | 135", "1 . . . | % | .", "0:60:1 4:60:1"},
	} {
		var got []string
		for _, n := range parse(t, "chords "+c.chords+"\ntune "+c.staff+"\nonce A").Notes {
			got = append(got, fmt.Sprintf("%g:%d:%g", n.Start, n.Pitch, n.Length))
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s gave %s, want %s", c.staff, got, c.want)
		}
	}
}

func TestOrnamentsUseThePentatonicScale(t *testing.T) {
	n := parse(t, "chords 135\ntune ^3 /5~ _1\\ >2*\nonce A").Notes
	if n[0].Grace != 3 || n[1].Slide != -3 || !n[1].Shaken || n[2].Slide != 7 || n[2].Fall != -3 {
		t.Errorf("got %+v", n[:3])
	}
	if roll := n[3:]; len(roll) != 13 || roll[0].Force <= 1 || roll[1].Force >= 1 {
		t.Errorf("the roll is %+v", roll)
	}
}

func TestSectionsInheritDoubleAndLoop(t *testing.T) {
	piece := parse(t, `riff call 1 . . .
		part low bass C2 0 0
		chords 135 ; a comment
		tune $call
		kit k . . .
		section B like A
		low =tune
		kit tacet
		once A
		loop B B`)
	var pitches []int
	for _, n := range piece.Notes {
		pitches = append(pitches, n.Pitch)
	}
	if want := []int{60, 0, 60, 36, 60, 36}; !slices.Equal(pitches, want) || piece.LoopStart != 4 || piece.End != 12 {
		t.Errorf("pitches %v, looping from %g to %g", pitches, piece.LoopStart, piece.End)
	}
}

func TestAFaultGivesItsFileAndLine(t *testing.T) {
	for body, want := range map[string]string{
		"chords 135\ntune 1 2 3\nonce A":        `7: the bar "1 2 3" has 3 beats, not 4`,
		"chords 135\ntune 1 2 38 4\nonce A":     `7: cannot read "8"`,
		"chords 135\ntune 1 2 k 4\nonce A":      `7: dizi cannot play "k"`,
		"chords 135\ntune 1''''' . . .\nonce A": `7: "1'''''" is beyond`,
		"chords 135\ntune . | .\nonce A":        "5: the section has 1 bars",
		"chords Cm\nonce A":                     `6: "Cm" is not a chord`,
		"chords 135\nloop B":                    `7: there is no section "B"`,
		"once A":                                "5: the section has no chords",
		"chords 135":                            "6: nothing is played",
		"\ntuba 1 2 3 4":                        `7: there is no part "tuba"`,
		"tune $call":                            `6: "$call" refers to nothing`,
		"tune . ||":                             "6: a bar is empty",
		"tempo NaN":                             "6: tempo must be from 20 to 400",
		"beats 3.5":                             "6: a bar must have a whole number",
		"key H":                                 "6: a key is written like Eb",
		"part low bass":                         "6: a part needs",
		"section A":                             "6: there is already a section",
		"section B like C":                      `6: only "like" and an earlier section`,
	} {
		if _, err := Parse("test.piece", header+body); err == nil || !strings.HasPrefix(err.Error(), "test.piece:"+want) {
			t.Errorf("%q gave %v, want %s", body, err, want)
		}
	}
}

func TestAnySlipIsPlayedOrPlaced(t *testing.T) {
	const text = header + "riff r k s . s\nchords 135 | 613 572\ntune /1 -2 X N | ^5~ - A' .\nkit $r | %\nloop A\n"
	seeded.Check(t, func(t *rapid.T) {
		at := rapid.IntRange(0, len(text)-1).Draw(t, "at")
		slip := rapid.StringMatching(`[ -~\n]{0,2}`).Draw(t, "slip")
		var fault *Error
		if _, err := Parse("f", text[:at]+slip+text[at+1:]); err != nil && (!errors.As(err, &fault) || fault.Line < 1) {
			t.Fatalf("%v has no line", err)
		}
	})
}
