package snake

import (
	"errors"
	"reflect"
	"strings"
	"testing"
	"unicode/utf16"

	"pgregory.net/rapid"

	"eaglesnake/internal/sim"
	"eaglesnake/internal/testkit/seeded"
)

const moonCourt = `name: 달빛 정원
goal: 12
speed: 8

################
#...>........1.#
#..............#
#.....####.....#
#..............#
#.1............#
################
`

func asUTF16(text string, high int) string {
	var file []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		var pair [2]byte
		pair[high], pair[1-high] = byte(unit>>8), byte(unit)
		file = append(file, pair[:]...)
	}
	return string(file)
}

func TestALevelReadsTheSameHoweverItWasSaved(t *testing.T) {
	want := mustParse(t, moonCourt)
	if want.Name != "달빛 정원" || want.Goal != 12 || want.Board != (Board{16, 7}) || want.At(Cell{4, 1}) != StartTile(Right) || want.Text() != moonCourt {
		t.Fatalf("read as %+v", want)
	}
	each := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(moonCourt) }
	keys, board, _ := strings.Cut(moonCourt, "\n\n")
	for name, text := range map[string]string{
		"a byte order mark":    "\ufeff" + moonCourt,
		"CRLF":                 each("\n", "\r\n"),
		"CR":                   each("\n", "\r"),
		"UTF-16":               asUTF16("\ufeff"+each("\n", "\r\n"), 1),
		"big-endian UTF-16":    asUTF16("\ufeff"+moonCourt, 0),
		"unmarked UTF-16":      asUTF16(moonCourt, 1),
		"indented":             "    " + each("\n", " \t\n\t "),
		"spaced out":           each(".", ". ", "#", "#\u00a0", ": ", " :\u3000"),
		"blank lines added":    "\n\n" + each("\n", "\n \n"),
		"blank lines missing":  strings.TrimSpace(each("\n\n", "\n")),
		"keys in any case":     each("name", "NAME", "goal", "Goal"),
		"a full-width colon":   each(": ", "："),
		"keys after the board": board + keys,
		"comments":             "; by: nobody\n" + moonCourt + "  ; the end\x1a",
	} {
		if got, err := Parse([]byte(text)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: read as %+v, %v", name, got, err)
		}
	}
}

func TestABadLevelSaysWhereAndWhy(t *testing.T) {
	for text, want := range map[string]string{
		"..>.\n...\n....":                  "2:4: ragged row: it has 3 cells, and the others have 4",
		"\n  ..>..\n....\n....":            "2:7: ragged row: it has 5 cells, and the others have 4",
		"name: 달\r\n\r\n\t..>?":            "3:5: unknown sign '?'",
		"..>뱀":                             "1:4: unknown sign '뱀'",
		"..>.\n#:..":                       "2:2: unknown sign ':'",
		"goal 12\n..>.":                    `1:1: unknown sign 'g'; is the colon after "goal" missing?`,
		"1.>1\n..2.":                       "2:3: lone portal 2",
		"1.>1\n..1.":                       "2:3: a third portal 1",
		"goal: 3\n\n ....":                 "3:2: no start",
		"":                                 "1:1: no start",
		">>>>>":                            "1:5: too many starts",
		">.B.a":                            "1:3: gate B has no key",
		">" + strings.Repeat("-", 33):      "1:34: too many hornets",
		">" + strings.Repeat(".", 128):     "1:129: too many columns: a level is at most 128×128 cells",
		">\n" + strings.Repeat(".\n", 128): "129:1: too many rows",
		"gaol: 3\n>":                       `1:1: unknown key "gaol"`,
		"goal: 3\nGOAL: 4\n>":              "2:1: goal is already given on line 1",
		"speed:  0\n>":                     `1:9: speed must be a whole number from 1 to 60, not "0"`,
		"goal: 99999999999999999999\n>":    "1:7: goal must be a whole number",
		"extras: peach, plum\n>":           `1:9: extras has no "plum"`,
		"stars: 60\n>":                     "1:8: stars must be the seconds",
		"player: 2\n>":                     "1:9: player is start 2, but the board has 1",
		"name: \xb4\xde\n>":                "1:7: this is not Unicode text",
		"name: " + strings.Repeat("달", 61) + "\n>": "1:7: name is longer than 60 letters",
	} {
		if _, err := Parse([]byte(text)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.40q: the error is %v, want %s", text, err, want)
		}
	}
}

func TestTheLargestLevelPlays(t *testing.T) {
	row := strings.Repeat(".", MaxSide) + "\n"
	g := New(first.RaceOn(mustParse(t, ">"+row[1:]+strings.Repeat(row, MaxSide-1))), 0)
	g.playStep()
	if g.head() != (Cell{1, 0}) || len(g.Fruit) != 1 {
		t.Errorf("at %v, with fruit %v", g.head(), g.Fruit)
	}
}

func TestALevelSurvivesItsText(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		level := anyLevel(t)
		level.Name = Printable(rapid.StringN(0, MaxName, -1).Draw(t, "name"))
		if again, err := Parse([]byte(level.Text())); err != nil || !reflect.DeepEqual(again, level) {
			t.Fatalf("%s\nread back as %+v, %v", level.Text(), again, err)
		}
	})
}

// FuzzParse holds that any file is either refused with a place, or is a level that keeps its text and can be played.
func FuzzParse(f *testing.F) {
	for _, text := range []string{moonCourt, asUTF16("\ufeff"+moonCourt, 1), smallArena, "extras: chili\nlength: 9\nrivals: hard\n>aA*\no-|w\n1v1m", ">"} {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		level, err := Parse(file)
		if err != nil {
			if fault, ok := errors.AsType[*Fault](err); !ok || fault.Line < 1 || fault.Column < 1 {
				t.Fatalf("refused with %#v", err)
			}
			return
		}
		if again, err := Parse([]byte(level.Text())); err != nil || !reflect.DeepEqual(again, level) {
			t.Fatalf("%q read back as %+v, %v", level.Text(), again, err)
		}
		games := []*Game{New(first.RaceOn(level), 0)}
		if starts := level.CountStarts(); starts > 1 {
			games = append(games, New(first.MatchOn(level, people(starts), Party{}), 0))
		}
		rand := sim.NewRand(1)
		for _, g := range games {
			for range 300 {
				g.Step(g.wander(&rand), nil)
			}
		}
	})
}
