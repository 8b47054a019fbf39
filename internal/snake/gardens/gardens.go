// Package gardens holds the snake's built-in levels and arenas, as the same files that players write.
package gardens

import (
	"embed"
	"fmt"

	"eaglesnake/internal/snake"
)

// How many there are.
const (
	PerGarden = 6
	Levels    = 5 * PerGarden
	Arenas    = 5

	Released = 30 // the levels up to this may only be reworded
)

//go:embed levels arenas
var files embed.FS

// Level returns a level by its number, from 1 to Levels.
func Level(number int) *snake.Level { return load(fmt.Sprintf("levels/%02d.txt", number)) }

// Arena returns a board for matches by its number, from 1 to Arenas.
func Arena(number int) *snake.Level { return load(fmt.Sprintf("arenas/%d.txt", number)) }

// Number returns which of the levels has this one's name and plays as it does, or 0 for none.
func Number(level *snake.Level) int {
	text := snake.Unworded(level.Text())
	for number := 1; number <= Levels; number++ {
		if own := Level(number); own.Name == level.Name && snake.Unworded(own.Text()) == text {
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
