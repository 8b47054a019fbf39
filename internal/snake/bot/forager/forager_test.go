package forager

import (
	"strings"
	"testing"

	"eaglesnake/internal/input"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/gardens"
)

const minute = 60 * sim.TicksPerSecond

// table is a game with a forager in every seat.
type table struct {
	*snake.Game
	seats []*Forager
}

// seat gives the people's snakes to foragers of a temper, and the others to their rivals.
func seat(game *snake.Game, temper Temper) table {
	t := table{Game: game}
	for i, who := range game.Rules.Seats {
		if who == snake.Person {
			t.seats = append(t.seats, New(game, i, temper))
		} else {
			t.seats = append(t.seats, New(game, i, Rival(who)))
		}
	}
	return t
}

func (t table) input() (in input.Frame) {
	for i, f := range t.seats {
		in[i] = f.Next()
	}
	return in
}

func (t table) tick() { t.Step(t.input(), nil) }

func (t table) playing(ticks int) bool { return !t.Status().Over() && t.Status().Ticks < ticks }

func (t table) play(ticks int) table {
	for t.playing(ticks) {
		t.tick()
	}
	return t
}

func level(t *testing.T, text string) *snake.Level {
	t.Helper()
	l, err := snake.Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func free(side int, switches snake.Switches, seed uint64) *snake.Game {
	return snake.New(snake.NewestRevision().FreeRules(snake.FreePlay{Board: snake.Board{Width: side, Height: side}, Speed: 3, Fruit: 1, Switches: switches}), seed)
}

func match(arena int, seed uint64, seats ...snake.Seat) *snake.Game {
	return snake.New(snake.NewestRevision().MatchOn(gardens.Arena(arena), seats, snake.Party{}), seed)
}

func TestSkilledEatsWellUnderEverySwitch(t *testing.T) {
	const steps = 660 // a minute of moving
	for _, switches := range append(snake.EachSwitch(), 0, ^snake.Immortal) {
		for seed := range uint64(3) {
			game := seat(free(16, switches, seed), Skilled())
			for game.Beat < steps && !game.Status().Over() {
				game.tick()
			}
			if s := game.Snakes[0]; !s.Alive() || s.Eaten < 35 {
				t.Errorf("switches %q, seed %d: ate %d, and its death is %+v", switches, seed, s.Eaten, s.Death)
			}
		}
	}
}

func TestSkilledNeverCirclesForEver(t *testing.T) {
	for _, switches := range []snake.Switches{0, snake.Wrapping, snake.GrowingWalls, snake.Immortal} {
		for seed := range uint64(5) {
			if game := seat(free(6, switches, seed), Skilled()).play(20 * minute); !game.Status().Over() {
				t.Errorf("switches %q, seed %d: still going at %+v", switches, seed, game.Status())
			}
		}
	}
}

func TestSkilledGetsPastEachObstacle(t *testing.T) {
	for name, board := range map[string]string{
		"an open edge":      "######### ..>.#.**. ....#.**. ....#.... #########",
		"a portal":          "############# #..>..#.....# #.....#.*.*.# #..1..#..1..# #.....#.*.*.# #.....#.....# #############",
		"a key behind gate": "############### #..>.#....#...# #....A..b.B.*.# #.a..A....B.*.# #....#....#...# ###############",
		"thorns":            "############## #..>.wwmm....# #.*..wwmm..*.# #.*..wwmm..*.# #....wwmm....# ##############",
		"hornets":           "############# #..>.|.|....# #.*.......*.# #.*...|...*.# #...........# #############",
	} {
		l := level(t, "goal: 6\n"+strings.ReplaceAll(board, " ", "\n"))
		for l.Seed = range 5 {
			if game := seat(snake.New(snake.NewestRevision().RaceOn(l), 0), Skilled()).play(minute); game.Status().Outcome != sim.Won {
				t.Errorf("%s, seed %d: %+v, death %+v", name, l.Seed, game.Status(), game.Snakes[0].Death)
			}
		}
	}
}

func TestSkilledTurnsForAFruitAQuarterOfASecondLate(t *testing.T) {
	game := free(30, 0, 1)
	game.Fruit[0].Cell = snake.Cell{X: 3, Y: 3} // behind it, so that it turns as soon as it notices
	player := seat(game, Skilled())
	for game.Snakes[0].Heading() == snake.Right {
		player.tick()
	}
	if ticks := game.Status().Ticks; ticks < 15 || ticks > 15+snake.Stride/game.Pace()+1 {
		t.Errorf("it turned on tick %d", ticks)
	}
}

func TestSkilledSeldomTurnsOnFourStepsRunning(t *testing.T) {
	game, flurries := seat(free(20, 0, 1), Skilled()), 0
	for running, beat, heading := 0, 0, snake.Right; game.playing(2 * minute); game.tick() {
		if now := game.Snakes[0].Heading(); now != heading {
			running, heading = running+1, now
			if running == 4 {
				flurries++
			}
		} else if game.Beat != beat {
			running = 0
		}
		beat = game.Beat
	}
	if flurries*100 > game.Beat {
		t.Errorf("%d times in %d steps", flurries, game.Beat)
	}
}

func TestLookingChangesNothing(t *testing.T) {
	for _, game := range []*snake.Game{
		free(12, ^snake.Immortal, 1),
		snake.New(snake.NewestRevision().RaceOn(gardens.Level(30)), 0),
		match(2, 1, snake.Person, snake.Easy, snake.Normal, snake.Hard),
	} {
		for players := seat(game, Skilled()); players.playing(minute); {
			before := game.Checksum()
			in := players.input()
			if game.Checksum() != before {
				t.Fatalf("the game changed on tick %d", game.Status().Ticks)
			}
			game.Step(in, nil)
		}
	}
}

func TestRivalsSeatedAtAnyTickPlayOnAsBefore(t *testing.T) {
	start := func() *snake.Game { return match(1, 1, snake.Hard, snake.Normal, snake.Easy) }
	want, game := seat(start(), Skilled()).play(minute), start()
	for ticks := 0; ticks < minute; ticks += 37 {
		seat(game, Skilled()).play(ticks)
	}
	seat(game, Skilled()).play(minute)
	if game.Checksum() != want.Checksum() || game.Snakes[1].Eaten < 10 {
		t.Errorf("got %+v, want %+v", game.Status(), want.Status())
	}
}

func TestATakeoverRescuesAFatalTurn(t *testing.T) {
	game := snake.New(snake.NewestRevision().RaceOn(level(t, "########\n#...>..#\n#......#\n#......#\n########")), 0)
	game.Step(input.Frame{input.Player{}.Hold(input.Up)}, nil)
	seat(game, Skilled()).play(sim.TicksPerSecond)
	if !game.Snakes[0].Alive() {
		t.Errorf("it died: %+v", game.Snakes[0].Death)
	}
}

func TestRivalsCannotSeeAQueuedTurn(t *testing.T) {
	for game := seat(match(1, 1, snake.Person, snake.Hard), Skilled()); game.playing(minute / 2); game.tick() {
		if !game.Due() {
			continue
		}
		unhurried := game.Clone().(*snake.Game)
		unhurried.Progress = 0
		answer := func(pressed input.Buttons) input.Player {
			clone := unhurried.Clone().(*snake.Game)
			clone.Step(input.Frame{input.Player{}.Hold(pressed)}, nil)
			clone.Progress = snake.Stride
			return New(clone, 1, Rival(snake.Hard)).Next()
		}
		if answer(0) != answer(game.Snakes[0].Heading().Clockwise().Button()) {
			t.Fatalf("on beat %d it answered a turn not yet made", game.Beat)
		}
	}
}

func TestEqualRivalsSeldomDraw(t *testing.T) {
	for _, who := range snake.BotSeats() {
		draws := 0
		for seed := range uint64(10) {
			game := seat(match(1, seed, who, who), Skilled())
			for game.Halt != snake.Interval {
				game.tick()
			}
			if game.Winner == snake.Nobody {
				draws++
			}
		}
		if draws > 3 {
			t.Errorf("%s drew %d rounds of 10 with itself", who, draws)
		}
	}
}

func TestGardenRivalsLeaveThePlayerMostOfTheFruit(t *testing.T) {
	for _, who := range snake.BotSeats() {
		l := gardens.Arena(1)
		l.Goal, l.Grow, l.Rivals = 30, 1, []snake.Seat{who}
		game := seat(snake.New(snake.NewestRevision().RaceOn(l), 0), Skilled()).play(3 * minute)
		if game.Status().Outcome != sim.Won {
			t.Errorf("against %s: %+v", who, game.Status())
		}
		for _, rival := range game.Snakes[1:] {
			if rival.Eaten < 4 || rival.Eaten >= l.Goal {
				t.Errorf("%s ate %d to the player's %d", who, rival.Eaten, l.Goal)
			}
		}
	}
}

func TestThinkingAllocatesNothingOnceWarm(t *testing.T) {
	game := seat(match(2, 1, snake.Hard, snake.Normal), Skilled()).play(minute / 4)
	for _, f := range game.seats {
		if n := testing.AllocsPerRun(10, func() { f.decide() }); n > 0 {
			t.Errorf("seat %d allocates %v times a step", f.seat, n)
		}
	}
}

// BenchmarkStep measures one step of a match, which is both rivals' thinking and the rules.
func BenchmarkStep(b *testing.B) {
	vast := snake.NewLevel(snake.Board{Width: snake.MaxSide, Height: snake.MaxSide})
	vast.Set(snake.Cell{X: 30, Y: 30}, snake.StartTile(snake.Right))
	vast.Set(snake.Cell{X: 97, Y: 97}, snake.StartTile(snake.Left))
	for _, board := range []struct {
		name  string
		level *snake.Level
	}{{"arena", gardens.Arena(3)}, {"128x128", vast}} {
		for _, who := range snake.BotSeats() {
			b.Run(board.name+"/"+string(who), func(b *testing.B) {
				rules := snake.NewestRevision().MatchOn(board.level, []snake.Seat{who, who}, snake.Party{})
				game := seat(snake.New(rules, 1), Skilled())
				for b.Loop() {
					for steps := game.Status().Steps; game.Status().Steps == steps; {
						game.tick()
					}
					if game.Status().Over() {
						game = seat(snake.New(rules, 1), Skilled())
					}
				}
			})
		}
	}
}
