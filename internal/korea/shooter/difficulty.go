package shooter

import (
	"fmt"
	"slices"
	"strings"
)

// Difficulty picks among the values of a Scaled.
type Difficulty string

// The difficulties.
const (
	Easy   Difficulty = "easy"
	Normal Difficulty = "normal"
	Hard   Difficulty = "hard"
	Expert Difficulty = "expert"
)

// Difficulties returns them all, easiest first.
func Difficulties() []Difficulty { return []Difficulty{Easy, Normal, Hard, Expert} }

// UnmarshalText accepts a difficulty's name in any case.
func (d *Difficulty) UnmarshalText(text []byte) error {
	named := Difficulty(strings.ToLower(strings.TrimSpace(string(text))))
	if !slices.Contains(Difficulties(), named) {
		return fmt.Errorf("%.20q is not one of easy, normal, hard and expert", text)
	}
	*d = named
	return nil
}

// Scaled is a number for each difficulty, easiest first. The last serves for any after it.
type Scaled []int

// scaled returns the value for the game's difficulty, or otherwise if there is none.
func (g *Game) scaled(s Scaled, otherwise int) int {
	if len(s) == 0 {
		return otherwise
	}
	return s[min(g.rank, len(s)-1)]
}
