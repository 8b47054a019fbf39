package modes

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"

	"eaglesnake/internal/input"
	"eaglesnake/internal/snake"
)

// Level is a snake level as the text of its file, so that a replay holds the level itself.
type Level string

// LevelOf returns a level's text.
func LevelOf(level *snake.Level) Level { return Level(level.Text()) }

// Read returns the level. The text must come from LevelOf a playable level, or have passed Mode.Check.
func (l Level) Read() *snake.Level {
	level, err := snake.Parse([]byte(l))
	if err != nil {
		panic(fmt.Sprintf("an unchecked level: %v", err))
	}
	return level
}

// Digest is a short name that changes whenever the level does.
func (l Level) Digest() string { return fmt.Sprintf("%.8x", sha256.Sum256([]byte(l))) }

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

// checkSnake is the part of Check for the snake's options.
func (m Mode) checkSnake(o Options) error {
	switch {
	case m != SnakeFree && o.Free != snake.FreePlay{}:
		return fmt.Errorf("%s has no board, speed, fruit or switches to choose", m)
	case m != SnakeVersus && o.Seats != Seats{}:
		return fmt.Errorf("%s has no rivals to choose", m)
	case m == SnakeGarden || m == SnakeVersus:
		return o.checkLevel(m == SnakeVersus)
	case o.Level != "":
		return fmt.Errorf("%s has no level to choose", m)
	case m == SnakeFree:
		return o.Free.Check()
	}
	return nil
}

func (o Options) checkLevel(match bool) error {
	level, err := snake.Parse([]byte(o.Level))
	if err != nil {
		return fmt.Errorf("its level is damaged, or needs a newer version of the game: %w", err)
	}
	switch snakes := len(o.Seats.Taken()); {
	case match && snakes < 2:
		return errors.New("a match is for two to four snakes")
	case snakes > level.CountStarts():
		return fmt.Errorf("a match of %d snakes needs as many starts, and the level has %d", snakes, level.CountStarts())
	}
	return nil
}

// snakeTable is the part of a Table's name for the snake's options.
func (o Options) snakeTable() (name string) {
	if o.Level != "" {
		name += "/" + o.Level.Digest()
	}
	if o.Seats != (Seats{}) {
		name += "/" + o.Seats.String()
	}
	if f := o.Free; f != (snake.FreePlay{}) {
		name += fmt.Sprintf("/%dx%d/speed%d/fruit%d", f.Board.Width, f.Board.Height, f.Speed, f.Fruit)
	}
	if o.Free.Switches != 0 {
		name += "/" + o.Free.Switches.String()
	}
	return name
}
