package bot

import (
	"strings"
	"testing"

	"eaglesnake/internal/modes"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
)

func freeSpec(width, height, fruit int, switches snake.Switches, seed uint64) modes.Spec {
	spec := modes.SnakeFree.Spec(seed)
	spec.Options.Free = snake.FreePlay{Board: snake.Board{Width: width, Height: height}, Speed: 5, Fruit: fruit, Switches: switches}
	return spec
}

func TestSolverFillsSmallBoards(t *testing.T) {
	for _, board := range []snake.Board{{Width: 6, Height: 6}, {Width: 8, Height: 6}, {Width: 6, Height: 10}} {
		for _, fruit := range snake.FreeFruit() {
			for _, switches := range []snake.Switches{0, snake.Wrapping, harmlessSwitches} {
				for seed := range uint64(4) {
					s := play(t, freeSpec(board.Width, board.Height, fruit, switches, seed), Solver, 20_000)
					if s.Outcome != sim.Won || s.Length != board.Cells() {
						t.Errorf("%v, %d fruit, switches %q, seed %d: %+v", board, fruit, switches, seed, s)
					}
				}
			}
		}
	}
}

func TestSolverPlaysClassic(t *testing.T) {
	if s := play(t, modes.SnakeClassic.Spec(1), Solver, 60*sim.TicksPerSecond); s.Over() || s.Length < 8 {
		t.Errorf("got %+v", s)
	}
}

func TestSolverSaysWhyItCannotPlay(t *testing.T) {
	begun := freeSpec(8, 8, 1, 0, 1).New()
	for begun.Status().Steps == 0 {
		begun.Step(idle{}.Next(), nil)
	}
	for cause, game := range map[string]sim.Game{
		"even sides, not 7x8": freeSpec(7, 8, 1, 0, 1).New(),
		"with portals,swap;":  freeSpec(8, 8, 1, snake.Portals|snake.Swapping|snake.Darkness, 1).New(),
		"not snake-garden":    modes.SnakeGarden.Spec(1).New(),
		"not snake-versus":    modes.SnakeVersus.Spec(1).New(),
		"has begun":           begun,
	} {
		if _, err := New(Solver, game); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q in it", err, cause)
		}
	}
}
