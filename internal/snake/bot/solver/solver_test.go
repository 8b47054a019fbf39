package solver_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/bot/solver"
	"eaglesnake/internal/testkit/seeded"
)

func TestFillsEvenBoardsFromAnyStraightStart(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		board := snake.Board{
			Width:  2 * rapid.IntRange(1, 6).Draw(t, "half width"),
			Height: 2 * rapid.IntRange(2, 6).Draw(t, "half height"),
		}
		var starts [][]snake.Cell
		for i := range board.Cells() {
			for _, heading := range snake.Directions() {
				if body := straight(snake.Cell{X: i % board.Width, Y: i / board.Width}, heading); board.Contains(body[0]) {
					starts = append(starts, body)
				}
			}
		}
		body := rapid.SampledFrom(starts).Draw(t, "body")
		fruit := rapid.SampledFrom([]int{1, 3, 5}).Draw(t, "fruit")
		if _, err := fill(board, body, fruit, rapid.Uint64().Draw(t, "seed")); err != nil {
			t.Fatal(err)
		}
	})
}

func TestFills30x30InFewSteps(t *testing.T) {
	const most = 40_000
	board := snake.Board{Width: 30, Height: 30}
	if steps, err := fill(board, centred(board), 1, 1); err != nil || steps > most {
		t.Fatalf("took %d steps with error %v, want at most %d and none", steps, err, most)
	}
}

func TestPlaysTheSameGameTwice(t *testing.T) {
	board := snake.Board{Width: 12, Height: 12}
	first, _ := fill(board, centred(board), 3, 1)
	if again, err := fill(board, centred(board), 3, 1); err != nil || again != first {
		t.Fatalf("took %d steps, then %d with error %v", first, again, err)
	}
}

func TestSaysWhyItCannotPlay(t *testing.T) {
	even := snake.Board{Width: 8, Height: 8}
	body := centred(even)
	for _, c := range []struct {
		board snake.Board
		body  []snake.Cell
		want  string
	}{
		{snake.Board{Width: 7, Height: 8}, body, "even sides, not 7x8"},
		{snake.Board{Width: 8, Height: 9}, body, "even sides, not 8x9"},
		{snake.Board{}, body, "even sides, not 0x0"},
		{even, body[:2], "3 cells long, not 2"},
		{even, straight(snake.Cell{X: 1}, snake.Left), "off the board, at (-1,0)"},
		{even, []snake.Cell{{X: 1, Y: 1}, {X: 1}, {}}, "starts straight"},
	} {
		if _, err := solver.New(c.board, c.body); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("New(%v, %v) = %v, want an error with %q", c.board, c.body, err, c.want)
		}
	}
}

// BenchmarkFill30x30 plays seeds 1, 2, 3 and so on: -benchtime 100x plays the first hundred.
func BenchmarkFill30x30(b *testing.B) {
	board := snake.Board{Width: 30, Height: 30}
	var games, total, worst int
	for b.Loop() {
		games++
		steps, err := fill(board, centred(board), 1, uint64(games))
		if err != nil {
			b.Fatalf("seed %d: %v", games, err)
		}
		total, worst = total+steps, max(worst, steps)
	}
	b.ReportMetric(float64(total)/float64(games), "steps/game")
	b.ReportMetric(float64(worst), "worst-steps")
}
