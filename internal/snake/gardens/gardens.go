// Package gardens holds the snake's built-in levels, puzzles and arenas, as the same files that players write.
package gardens

import (
	"embed"
	"fmt"
	"slices"

	"eaglesnake/internal/snake"
)

// How many there are.
const (
	PerGarden = 12
	Levels    = 5 * PerGarden
	Arenas    = 10
	Puzzles   = 40

	Numbered = 30 // the levels up to this have their numbers on the map, and the later ones emblems
	Released = 60 // those up to this may only be reworded
)

//go:embed levels puzzles arenas
var files embed.FS

// Level returns a level by its number, from 1 to Levels.
func Level(number int) *snake.Level { return load(fmt.Sprintf("levels/%02d.txt", number)) }

// Path returns the levels' numbers in the order of the map. Each garden has six from 1 to 30,
// and six from 31 to 60 among them, the last of which is its boss.
func Path() (numbers []int) {
	const half = PerGarden / 2
	for first := 1; first <= Levels/2; first += half {
		later := first + Levels/2
		numbers = append(numbers, first, first+1, later, first+2, later+1, first+3, later+2, first+4, later+3, first+5, later+4, later+5)
	}
	return numbers
}

// Place returns how many levels come before one on the map.
func Place(number int) int { return slices.Index(Path(), number) }

// Puzzle returns one by its number, from 1 to Puzzles.
func Puzzle(number int) *snake.Level { return load(fmt.Sprintf("puzzles/%02d.txt", number)) }

// Arena returns a board for matches by its number, from 1 to Arenas.
func Arena(number int) *snake.Level { return load(fmt.Sprintf("arenas/%d.txt", number)) }

// Number returns which of the levels, or of the puzzles, has this one's name and plays as it does, or 0 for none.
func Number(level *snake.Level) int {
	text, count, numbered := snake.Unworded(level.Text()), Levels, Level
	if level.Task == snake.Puzzle {
		count, numbered = Puzzles, Puzzle
	}
	for number := 1; number <= count; number++ {
		if own := numbered(number); own.Name == level.Name && snake.Unworded(own.Text()) == text {
			return number
		}
	}
	return 0
}

func load(name string) *snake.Level {
	data, err := files.ReadFile(name)
	if err != nil {
		panic(err)
	}
	level, err := snake.Parse(data)
	if err != nil {
		panic(fmt.Sprintf("%s:%v", name, err))
	}
	return level
}
