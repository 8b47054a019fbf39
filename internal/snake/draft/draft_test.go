package draft

import (
	"context"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/gardens"
	"eaglesnake/internal/testkit/seeded"
)

func at(x, y int) snake.Cell { return snake.Cell{X: x, Y: y} }

// drawn returns the draft of a text whose lines are set apart by slashes.
func drawn(text string) *Draft { return Read([]byte(strings.ReplaceAll(text, "/", "\n")), "test") }

func rowsOf(d *Draft) string {
	_, board, _ := strings.Cut(d.Level().Text(), "\n\n")
	return strings.Join(strings.Fields(board), "/")
}

func editAtRandom(t *rapid.T, d *Draft) {
	size := d.Level().Board
	cell := rapid.Custom(func(t *rapid.T) snake.Cell {
		return at(rapid.IntRange(-2, size.Width+1).Draw(t, "x"), rapid.IntRange(-2, size.Height+1).Draw(t, "y"))
	})
	switch rapid.IntRange(0, 9).Draw(t, "edit") {
	case 8:
		d.Resize(snake.Board{Width: rapid.IntRange(0, 30).Draw(t, "width"), Height: rapid.IntRange(0, 30).Draw(t, "height")})
	case 9:
		name := snake.Printable(rapid.StringN(0, snake.MaxName, -1).Draw(t, "name"))
		d.Edit(func(l *snake.Level) { l.Name = name })
	default:
		brush := Brush{rapid.SampledFrom([]snake.Tile(">>>#.~*wm-|o0aAbB")).Draw(t, "tile"), rapid.Bool().Draw(t, "rival")}
		from := cell.Draw(t, "from")
		to := from
		if brush.Sweeps() {
			to = cell.Draw(t, "to")
		}
		d.Paint(brush, Mirror(rapid.IntRange(0, int(Mirrors)-1).Draw(t, "mirror")), from, to)
	}
}

func TestEveryStepUndoesAndRedoesExactly(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		d := Blank("test")
		states, now := []string{d.Text()}, 0
		t.Repeat(map[string]func(*rapid.T){
			"edit": func(t *rapid.T) {
				before := d.Level()
				editAtRandom(t, d)
				editAtRandom(t, d)
				d.Finish()
				if d.Level() != before {
					states = slices.Compact(append(states[:now+1], d.Text()))
					now = len(states) - 1
				}
			},
			"undo": func(*rapid.T) { d.Undo(); now = max(now-1, 0) },
			"redo": func(*rapid.T) { d.Redo(); now = min(now+1, len(states)-1) },
			"": func(t *rapid.T) {
				if d.Text() != states[now] || d.CanUndo() != (now > 0) || d.CanRedo() != (now < len(states)-1) {
					t.Fatalf("at step %d of %d it is\n%s\nand should be\n%s", now, len(states)-1, d.Text(), states[now])
				}
			},
		})
	})
}

func TestAnyDraftReadsBackTheSame(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		d := New(gardens.Level(rapid.IntRange(1, gardens.Levels).Draw(t, "level")))
		for range rapid.IntRange(0, 12).Draw(t, "edits") {
			editAtRandom(t, d)
		}
		if again := Read([]byte(d.Text()), ""); !reflect.DeepEqual(again.Level(), d.Level()) {
			t.Fatalf("the editor reads\n%s\nas\n%s", d.Text(), again.Text())
		}
		parsed, err := snake.Parse([]byte(d.Text()))
		if review := Judge(d.Level()); review.Playable() != (err == nil) || review.Flaw == Unreadable || err == nil && !reflect.DeepEqual(parsed, d.Level()) {
			t.Fatalf("the game reads\n%s\nwith error %v, and the review is %+v", d.Text(), err, review)
		}
	})
}

func TestALineHasNoGapsAndNoDetours(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(-20, 20)
		from, to := at(n.Draw(t, "x"), n.Draw(t, "y")), at(n.Draw(t, "x"), n.Draw(t, "y"))
		cells := line(from, to)
		for i, c := range cells {
			if c.Distance(from) != i || c.Distance(to) != len(cells)-1-i || i > 0 && c.Distance(cells[i-1]) != 1 {
				t.Fatalf("the line is %v", cells)
			}
		}
	})
}

func TestPainting(t *testing.T) {
	own, rival, portal := Brush{Tile: '>'}, Brush{Tile: '>', Rival: true}, Brush{Tile: '0'}
	for _, c := range []struct {
		name, before string
		brush        Brush
		mirror       Mirror
		at           snake.Cell
		after        string
		player       int
		full         bool
	}{
		{"the player moves, heading as before", "^.../....", own, BothWays, at(2, 1), "..../..^.", 1, false},
		{"the player turns", ">.../....", own, NoMirror, at(0, 0), "v.../....", 1, false},
		{"the player takes a rival's start", ">.../..<.", own, NoMirror, at(2, 1), ">.../..<.", 2, false},
		{"a rival ahead in reading order", "..../.>..", rival, NoMirror, at(3, 0), "...</.>..", 2, false},
		{"mirrored rivals, as many as fit", "..../.>../....", rival, BothWays, at(0, 0), ">..</.>../>...", 3, false},
		{"a fifth start", ">>>>/....", rival, NoMirror, at(0, 1), ">>>>/....", 1, true},
		{"a rival is erased", "player: 2/>.../.>..", Brush{Tile: '.'}, NoMirror, at(0, 0), "..../.>..", 1, false},
		{"a mirror spares the player", ">.../....", Brush{Tile: '#'}, BothWays, at(3, 1), ">..#/#..#", 1, false},
		{"a lone portal gets its twin", ">3../....", portal, NoMirror, at(0, 1), ">3../3...", 1, false},
		{"a mirrored portal is a pair", ">.00/....", portal, BothWays, at(1, 0), ">100/..1.", 1, false},
		{"an eleventh pair", "0123456789>/0123456789.", portal, NoMirror, at(10, 1), "0123456789>/0123456789.", 1, true},
	} {
		d := drawn(c.before)
		if room := d.Paint(c.brush, c.mirror, c.at, c.at); rowsOf(d) != c.after || d.Level().Player != c.player || room == c.full {
			t.Errorf("%s: %s, player %d, room %v", c.name, rowsOf(d), d.Level().Player, room)
		}
	}
}

func TestResizingKeepsTheOuterWall(t *testing.T) {
	d := drawn("player: 2/######/#...v#/....a./#.>..#/#....#/######")
	d.Resize(snake.Board{Width: 7, Height: 7})
	if rowsOf(d) != "#######/#...v.#/....a../#.>...#/#.....#/#.....#/#######" {
		t.Errorf("grown to %s", rowsOf(d))
	}
	d.Resize(snake.Board{})
	if rowsOf(d) != "#####/#...#/...../#.>.#/#####" || d.Level().Player != 1 {
		t.Errorf("shrunk to %s, player %d", rowsOf(d), d.Level().Player)
	}
}

func TestReadingKeepsCommentsAndWhatItCannotUse(t *testing.T) {
	d := drawn("\ufeff; first/Author: 뱀/speeed: 9/goal 12/length: 7/  #####\r/#>.x#/; among the rows/#..#/#####")
	const want = "; first\n; speeed: 9\n; goal 12\n; among the rows\n\nname: test\nauthor: 뱀\ngoal: 10\nspeed: 8\nlength: 7\n\n#####\n#>..#\n#..#.\n#####\n"
	if d.Text() != want {
		t.Errorf("it reads as\n%s", d.Text())
	}
	for _, text := range []string{"", "name: only", "Dear friend,/here is the level./.../Yours", "\x89PNG\r\n\x1a\n\x00"} {
		if d := drawn(text); d != nil {
			t.Errorf("%q reads as\n%s", text, d.Text())
		}
	}
}

func TestReview(t *testing.T) {
	for text, want := range map[string]struct {
		flaw   Flaw
		marked []snake.Cell
		barren int
	}{
		"..../.>..":                       {None, nil, 0},
		"..../....":                       {NoStart, nil, 0},
		"hint: x/..../.>.4":               {LonePortal, []snake.Cell{at(3, 1)}, 0},
		"11../.>1.":                       {ThirdPortal, []snake.Cell{at(2, 1)}, 0},
		"B.../.>.a":                       {KeylessGate, []snake.Cell{at(0, 0)}, 0},
		">" + strings.Repeat("-", 33):     {TooManyHornets, []snake.Cell{at(33, 0)}, 0},
		"#####/#>#.#/#####":               {NoSoil, nil, 1},
		"#######/#>.#.a#/#..A..#/#######": {KeyOutOfReach, []snake.Cell{at(5, 1)}, 3},
		"#######/#>a#..#/#..A..#/#######": {None, nil, 0},
		"..../.>#./....":                  {FacingWall, []snake.Cell{at(1, 1)}, 0},
	} {
		if got := Judge(drawn(text).Level()); got.Flaw != want.flaw || !slices.Equal(got.Marked, want.marked) || len(got.Barren) != want.barren {
			t.Errorf("%s: %+v, want %+v", text, got, want)
		}
	}
}

func TestStarTimes(t *testing.T) {
	d := Blank("test")
	pace := Pace(t.Context(), d.Level())
	d.SetStars(pace)
	if pace == 0 || d.Level().Stars(pace) != 3 {
		t.Errorf("the bot's %d ticks give\n%s", pace, d.Text())
	}
	d.SetStars(100 * sim.TicksPerSecond)
	if d.Level().ThreeStars != 112 || d.Level().TwoStars != 145 {
		t.Errorf("100 seconds give\n%s", d.Text())
	}
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	if Pace(ended, d.Level()) != 0 || Pace(t.Context(), drawn("###/#>#/###").Level()) != 0 {
		t.Error("a run that was called off, or lost, has a time")
	}
}
