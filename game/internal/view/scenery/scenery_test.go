package scenery

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"
	"strings"
	"testing"

	"eaglesnake/assets"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/internal/snake"
)

func levelOf(rows ...string) *snake.Level {
	level := snake.NewLevel(snake.Board{Width: len(rows[0]), Height: len(rows)})
	level.Tiles = []snake.Tile(strings.Join(rows, ""))
	return level
}

func walled(width, height int) *snake.Level {
	level := snake.NewLevel(snake.Board{Width: width, Height: height})
	level.Walled = true
	return level
}

// sketch shows a plan with the ring outside its board: wall, planter, boundary, water, and x where an exit leads.
func sketch(p *plan) (rows []string) {
	for y := -1; y <= p.level.Height; y++ {
		var row []byte
		for x := -1; x <= p.level.Width; x++ {
			c, sign := snake.Cell{X: x, Y: y}, byte('.')
			for i, r := range []region{p.walls, p.planters, p.boundary, p.water} {
				if r.has(c) {
					sign = "#PB~"[i]
				}
			}
			if slices.ContainsFunc(p.exits, func(e exit) bool { return e.from.Next(e.way) == c }) {
				sign = 'x'
			}
			row = append(row, sign)
		}
		rows = append(rows, string(row))
	}
	return rows
}

func TestPlanShowsWhatASnakeWouldMeet(t *testing.T) {
	for name, c := range map[string]struct {
		level *snake.Level
		want  []string
	}{
		"only a thick wall is a planter": {
			levelOf("######", "##...#", "#..#.#", "#....#", "######"),
			[]string{"........", ".PP####.", ".PP...#.", ".#..#.#.", ".#....#.", ".######.", "........"},
		},
		"an open edge shows what lies opposite": {
			levelOf("#.###", "....#", "....~", "1...A", "#.###"),
			[]string{"..x....", ".#.###.", "B....#.", "~....~~", "x.....x", ".#.###.", "..x...."},
		},
		"a walled board has no exit": {walled(2, 1), []string{"BBBB", "B..B", "BBBB"}},
	} {
		if got := sketch(newPlan(c.level, c.level.Walled)); !slices.Equal(got, c.want) {
			t.Errorf("%s: got\n%s\nwant\n%s", name, strings.Join(got, "\n"), strings.Join(c.want, "\n"))
		}
	}
}

func TestCourtIsTheBoardInTheMiddleOfTheField(t *testing.T) {
	for _, level := range []*snake.Level{levelOf("...", "...", "..."), walled(6, 7), walled(64, 48), walled(63, 48)} {
		court := Court(level)
		if court.Size() != gfx.V(level.Width, level.Height).Mul(Cell) || court.Centre() != Size(level).Mul(.5) {
			t.Errorf("%v: court %v in a field of %v", level.Board, court, Size(level))
		}
		if level.Walled != (court.X >= Cell) {
			t.Errorf("%v, walled %v: a margin of %v", level.Board, level.Walled, court.X)
		}
	}
}

// An island's outline runs the other way, so signed areas add up to the region's.
func TestOutlinesEncloseEveryShapeOfFourCellsByThree(t *testing.T) {
	board := snake.Board{Width: 4, Height: 3}
	for shape := range 1 << board.Cells() {
		r := newRegion(board, func(c snake.Cell) bool { return board.Contains(c) && shape>>board.Index(c)&1 == 1 })
		area := 0.0
		for _, loop := range r.outlines(0, 0) {
			for i, p := range loop {
				area += p.Normal().Dot(loop[(i+1)%len(loop)]) / 2
			}
		}
		if want := len(slices.Collect(r.cells())) * Cell * Cell; math.Abs(area-float64(want)) > 1e-6 {
			t.Fatalf("shape %012b: area %v, want %d", shape, area, want)
		}
	}
}

func TestAHugeLevelAnimatesNoMoreThanItsShare(t *testing.T) {
	level := snake.NewLevel(snake.Board{Width: snake.MaxSide, Height: snake.MaxSide})
	for i := range level.Tiles {
		level.Tiles[i] = snake.Tile("#.~~~."[level.CellAt(i).X%6])
	}
	if p := newPlan(level, false); len(p.lamps) != mostLamps || len(p.pools) != mostPools {
		t.Errorf("%d lamps and %d pools, want %d and %d", len(p.lamps), len(p.pools), mostLamps, mostPools)
	}
}

func grey(c color.Color) float64 { return float64(color.GrayModel.Convert(c).(color.Gray).Y) }

// meanGrey is that of the cell in the middle of a picture.
func meanGrey(picture *image.RGBA) (mean float64) {
	corner := picture.Rect.Size().Div(2).Sub(image.Pt(Cell, Cell))
	for i := range 4 * Cell * Cell {
		mean += grey(picture.At(corner.X+i%(2*Cell), corner.Y+i/(2*Cell))) / (4 * Cell * Cell)
	}
	return mean
}

func TestWallsAndShallowsAreFarLighterThanTheFloor(t *testing.T) {
	art, err := gfx.NewLibrary(assets.Files())
	if err != nil {
		t.Fatal(err)
	}
	for _, garden := range snake.Gardens() {
		look := styleOf(garden)
		if pieces := newKit(art, look).pieces; look.garden != garden || len(pieces) != int(allSides)+1 {
			t.Fatalf("%s: has the style of %s and %d pieces of wall", garden, look.garden, len(pieces))
		}
		floor := meanGrey(art.Decode(string(garden) + "_floor_0"))
		if water := grey(color.RGBA{uint8(look.shallows >> 24), uint8(look.shallows >> 16), uint8(look.shallows >> 8), 255}); water < 2*floor {
			t.Errorf("%s: shallows are grey %.0f on a floor of %.0f", garden, water, floor)
		}
		for joined := range allSides + 1 {
			if wall := meanGrey(art.Decode(fmt.Sprintf("%s_wall_%d", garden, joined))); wall < 1.7*floor {
				t.Errorf("%s: wall %d is grey %.0f on a floor of %.0f", garden, joined, wall, floor)
			}
		}
	}
}
