package snake

import (
	"bytes"
	"slices"
	"strings"

	"eaglesnake/internal/sim"
)

// The limits of a level.
const (
	MaxSide    = 128
	MaxStarts  = 4
	MaxHornets = 32

	MaxPuzzleLength = 32 // of its snake, once all the fruit is eaten
	MaxStones       = 12
)

// Level is a board and the terms of playing it. docs/levels.md describes its file.
type Level struct {
	Name, Author string
	Hint         string // a line of advice, shown before the start
	Garden       Garden

	Task     Task
	Switches Switches // of LevelSwitches
	Goal     int      // of whatever the task counts; with none, the goal is a full board
	Speed    int      // steps a second
	Length   int      // at the start
	Grow     int      // cells for each fruit
	Fruit    int      // how many lie ready at a time
	Extras   []FruitKind
	Seed     int // picks the sequence of places where fruit grows

	Player               int    // which start is the player's, from 1 in reading order
	Rivals               []Seat // for the other starts; the last stands for any left over
	ThreeStars, TwoStars int    // seconds; zero if the level has no star times

	Board
	Tiles  []Tile // by Board.Index
	Walled bool   // a wall runs round the outside; otherwise, and in every file, the edges wrap
}

// Garden is a level's scenery.
type Garden string

// The gardens.
const (
	Moon   Garden = "moon"
	Lotus  Garden = "lotus"
	Maple  Garden = "maple"
	Bamboo Garden = "bamboo"
	Snow   Garden = "snow"
)

// Gardens returns them in the order of the map.
func Gardens() []Garden { return []Garden{Moon, Lotus, Maple, Bamboo, Snow} }

// Seat says who steers a snake.
type Seat string

// The seats.
const (
	Person Seat = "person"
	Easy   Seat = "easy"
	Normal Seat = "normal"
	Hard   Seat = "hard"
)

// BotSeats returns the seats that a program takes, weakest first.
func BotSeats() []Seat { return []Seat{Easy, Normal, Hard} }

// NewLevel returns a bare floor, with no start yet, on the terms that hold where a file is silent.
// Those are the first revision's for ever, since stored levels and replays leave them out.
func NewLevel(board Board) *Level { return first.Defaults.level(board) }

func (d Defaults) level(board Board) *Level {
	return &Level{
		Garden: d.Garden, Task: Eat, Goal: d.Goal, Speed: d.Speed, Length: d.Length, Grow: d.Grow, Fruit: d.Fruit, Player: 1,
		Board: board, Tiles: slices.Repeat([]Tile{Floor}, board.Cells()),
	}
}

// Clone returns a copy that can be edited.
func (l *Level) Clone() *Level {
	clone := *l
	clone.Extras, clone.Rivals, clone.Tiles = slices.Clone(l.Extras), slices.Clone(l.Rivals), slices.Clone(l.Tiles)
	return &clone
}

// At returns a cell's tile. Off the board is Wall.
func (l *Level) At(c Cell) Tile {
	if !l.Contains(c) {
		return Wall
	}
	return l.Tiles[l.Index(c)]
}

// Set changes a cell's tile. A level must not be changed once a game has it.
func (l *Level) Set(c Cell, t Tile) { l.Tiles[l.Index(c)] = t }

// Beside returns the neighbouring cell, across the edge if it wraps.
func (l *Level) Beside(c Cell, d Direction) Cell {
	c = c.Next(d)
	if l.Walled || l.Contains(c) {
		return c
	}
	return l.Wrap(c)
}

// CountStarts returns how many snakes the level has a start for.
func (l *Level) CountStarts() (n int) {
	for _, t := range l.Tiles {
		if _, start := t.Start(); start {
			n++
		}
	}
	return n
}

// Stars returns what a win in this many ticks earns, from one to three.
func (l *Level) Stars(ticks int) int {
	switch {
	case ticks <= l.ThreeStars*sim.TicksPerSecond:
		return 3
	case ticks <= l.TwoStars*sim.TicksPerSecond:
		return 2
	}
	return 1
}

// Text returns the level as a file. Levels that read the same have the same text.
func (l *Level) Text() string {
	var text bytes.Buffer
	defaults := NewLevel(Board{}).keys()
	for i, key := range l.keys() {
		if value := key.show(); key.always || value != defaults[i].show() {
			text.WriteString(key.name + ": " + value + "\n")
		}
	}
	for row := range slices.Chunk(l.Tiles, l.Width) {
		text.WriteByte('\n')
		for _, t := range row {
			text.WriteByte(byte(t))
		}
	}
	text.WriteByte('\n')
	return text.String()
}

// Unworded returns a level's Text without its name, author and hint, which do not change how it plays.
func Unworded(text string) string {
	for _, key := range [...]string{"name: ", "author: ", "hint: "} { // Text writes them first, in this order
		if strings.HasPrefix(text, key) {
			_, text, _ = strings.Cut(text, "\n")
		}
	}
	return text
}
