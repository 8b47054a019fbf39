package modes

import (
	"strings"
	"testing"

	"eaglesnake/internal/input"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/bot"
)

func play(t *testing.T, spec Spec, name BotName, ticks int) sim.Status {
	t.Helper()
	game := spec.New()
	player, err := spec.Mode.NewBot(name, game)
	if err != nil {
		t.Fatal(err)
	}
	for !game.Status().Over() && game.Status().Ticks < ticks {
		before := game.Checksum()
		frame := player.Next()
		if game.Checksum() != before {
			t.Fatal("the bot changed the game by looking at it")
		}
		game.Step(frame, nil)
	}
	return game.Status()
}

func TestIdleLosesAndSkilledPlaysClassicWell(t *testing.T) {
	const fiveMinutes = 5 * 60 * sim.TicksPerSecond
	for mode, par := range map[Mode]int{KoreaClassic: 40_000, SnakeClassic: 600} {
		for seed := range uint64(5) {
			if s := play(t, mode.Spec(seed), Idle, fiveMinutes); s.Outcome != sim.Lost || s.Score > 10 {
				t.Errorf("%s, seed %d: idle got %+v", mode, seed, s)
			}
			if s := play(t, mode.Spec(seed), Skilled, fiveMinutes); s.Over() || s.Score < par {
				t.Errorf("%s, seed %d: skilled got %+v", mode, seed, s)
			}
		}
	}
}

func TestANamedBotSteersThePeopleAndRivalsTheRest(t *testing.T) {
	spec := SnakeVersus.Spec(1)
	spec.Options.Seats = Seats{snake.Person, snake.Easy, snake.Person}
	for _, name := range []BotName{Easy, Normal, Hard, Skilled} {
		game := spec.New().(*snake.Game)
		player, err := spec.Mode.NewBot(name, game)
		if err != nil {
			t.Fatal(err)
		}
		for rivals := bot.NewRivals(game); game.Status().Ticks < 30*sim.TicksPerSecond; {
			in := player.Next()
			if in[1] != (input.Player{}) {
				t.Fatalf("%s steered the rival", name)
			}
			game.Step(rivals.Join(in), nil)
		}
		for seat, s := range game.Snakes {
			if s.Eaten < 2 {
				t.Errorf("%s: seat %d ate %d", name, seat, s.Eaten)
			}
		}
	}
}

func freeSpec(width, height, fruit int, switches snake.Switches, seed uint64) Spec {
	spec := SnakeFree.Spec(seed)
	spec.Options.Free = snake.FreePlay{Board: snake.Board{Width: width, Height: height}, Speed: 5, Fruit: fruit, Switches: switches}
	return spec
}

func TestSolverFillsSmallBoards(t *testing.T) {
	for _, board := range []snake.Board{{Width: 6, Height: 6}, {Width: 8, Height: 6}, {Width: 6, Height: 10}} {
		for _, fruit := range snake.NewestRevision().Free.Fruit {
			for _, switches := range []snake.Switches{0, snake.Wrapping, snake.Wrapping | snake.Darkness | snake.Immortal} {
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
	if s := play(t, SnakeClassic.Spec(1), Solver, 60*sim.TicksPerSecond); s.Over() || s.Length < 8 {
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
		"has begun":           begun,
	} {
		if _, err := SnakeFree.NewBot(Solver, game); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q in it", err, cause)
		}
	}
}

func TestABotThatAModeLacksIsRefusedWithThoseItHas(t *testing.T) {
	for _, mode := range []Mode{SnakeGarden, SnakeVersus} {
		if _, err := mode.NewBot(Solver, mode.Spec(1).New()); err == nil || !strings.HasSuffix(err.Error(), "are idle, easy, normal, hard, clumsy, skilled") {
			t.Errorf("%s: %v", mode, err)
		}
	}
}
