package modes

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"eaglesnake/internal/input"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/puzzle"
)

// Level is a snake level as the text of its file, so that a replay holds the level itself.
type Level string

// LevelOf returns a level's text.
func LevelOf(level *snake.Level) Level { return Level(level.Text()) }

// Read returns the level. The text must come from LevelOf a playable level, or have passed Spec.Check.
func (l Level) Read() *snake.Level {
	level, err := snake.Parse([]byte(l))
	if err != nil {
		panic(fmt.Sprintf("an unchecked level: %v", err))
	}
	return level
}

// Levels are a mode's built-in ones.
type Levels struct {
	Count int
	load  func(number int) *snake.Level
}

// Text returns the level with a number, from 1.
func (l Levels) Text(number int) Level { return LevelOf(l.load(number)) }

// Seats are the snakes of a match. The empty ones come last.
type Seats [input.MaxPlayers]snake.Seat

// Taken returns the seats that are not empty.
func (s Seats) Taken() []snake.Seat {
	return slices.DeleteFunc(s[:], func(seat snake.Seat) bool { return seat == "" })
}

// People returns the numbers, from 0, of the seats that people have.
func (s Seats) People() (people []int) {
	for i, seat := range s {
		if seat == snake.Person {
			people = append(people, i)
		}
	}
	return people
}

// String lists the seats, with commas.
func (s Seats) String() string {
	var names []string
	for _, seat := range s.Taken() {
		names = append(names, string(seat))
	}
	return strings.Join(names, ",")
}

// MarshalText implements encoding.TextMarshaler.
func (s Seats) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *Seats) UnmarshalText(text []byte) error {
	names := strings.Fields(strings.ReplaceAll(strings.ToLower(string(text)), ",", " "))
	if len(names) < 2 || len(names) > len(s) {
		return errors.New("a match is for two to four snakes")
	}
	var seats Seats
	for i, name := range names {
		seats[i] = snake.Seat(name)
		if seats[i] != snake.Person && !slices.Contains(snake.BotSeats(), seats[i]) {
			return fmt.Errorf("a snake is steered by person, easy, normal or hard, not %.20q", name)
		}
	}
	*s = seats
	return nil
}

// snakeRules are those of one of the snake's modes.
type snakeRules struct {
	revision snake.Revision
	setUp    func(snake.Revision, Options) *snake.Rules
}

// steered returns a mode's rules in each of some revisions.
func steered(setUp func(snake.Revision, Options) *snake.Rules, revisions ...snake.Revision) (all []rules) {
	for _, revision := range revisions {
		all = append(all, snakeRules{revision, setUp})
	}
	return all
}

func race(r snake.Revision, o Options) *snake.Rules     { return r.RaceOn(o.Level.Read()) }
func freePlay(r snake.Revision, o Options) *snake.Rules { return r.FreeRules(o.Free) }
func match(r snake.Revision, o Options) *snake.Rules {
	return r.MatchOn(o.Level.Read(), o.Seats.Taken(), o.Party)
}
func classicSnake(r snake.Revision, _ Options) *snake.Rules { return r.ClassicRules() }

func (r snakeRules) start(s Spec) sim.Game { return snake.New(r.setUp(r.revision, s.Options), s.Seed) }

func (r snakeRules) check(s Spec) error {
	switch {
	case s.Mode.Takes(SeatsChoice):
		return cmp.Or(s.Options.checkArena(), r.revision.CheckParty(s.Options.Party, len(s.Options.Seats.Taken())))
	case s.Mode.Takes(LevelChoice):
		return s.checkLevel()
	case s.Mode.Takes(BoardChoice):
		return r.revision.Free.Check(s.Options.Free)
	}
	return nil
}

// puzzleRules have no numbers to tune.
type puzzleRules struct{}

func (puzzleRules) start(s Spec) sim.Game { return puzzle.New(puzzle.Lay(s.Options.Level.Read())) }
func (puzzleRules) check(s Spec) error    { return s.checkLevel() }

// For returns the mode that one plays a level in alone.
func For(level *snake.Level) Mode {
	if level.Task == snake.Puzzle {
		return SnakePuzzle
	}
	return SnakeGarden
}

func (l Level) parse() (*snake.Level, error) {
	level, err := snake.Parse([]byte(l))
	if err != nil {
		return nil, fmt.Errorf("its level is damaged, or needs a newer version of the game: %w", err)
	}
	return level, nil
}

func (s Spec) checkLevel() error {
	level, err := s.Options.Level.parse()
	if err == nil && For(level) != s.Mode {
		return fmt.Errorf("a level whose task is %s is played in %s, not %s", level.Task, For(level), s.Mode)
	}
	return err
}

func (o Options) checkArena() error {
	level, err := o.Level.parse()
	if err != nil {
		return err
	}
	switch snakes := len(o.Seats.Taken()); {
	case snakes < 2:
		return errors.New("a match is for two to four snakes")
	case snakes > level.CountStarts():
		return fmt.Errorf("a match of %d snakes needs as many starts, and the level has %d", snakes, level.CountStarts())
	}
	return nil
}
