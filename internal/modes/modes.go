// Package modes turns a mode's name, revision and options into a game.
package modes

import (
	"fmt"
	"slices"
	"strings"
)

// Mode is a way to play, as named on the command line and in saved files.
type Mode string

// row returns a zero row for a mode that is unknown.
func (m Mode) row() *row {
	for i := range table {
		if table[i].mode == m {
			return &table[i]
		}
	}
	return &row{}
}

// All returns the modes in menu order.
func All() (all []Mode) {
	for _, r := range table {
		all = append(all, r.mode)
	}
	return all
}

// Parse returns the mode with this name.
func Parse(name string) (Mode, error) {
	for _, m := range All() {
		if string(m) == name {
			return m, nil
		}
	}
	return "", fmt.Errorf("unknown mode %q; the modes are %s", name, Names())
}

// Names lists the modes for a message.
func Names() string { return join(All()) }

func join(modes []Mode) string {
	var names []string
	for _, m := range modes {
		names = append(names, string(m))
	}
	return strings.Join(names, ", ")
}

// Family is one of the cabinet's two games.
type Family uint8

// The families.
const (
	Korea Family = iota
	Snake
)

// Family returns the game that the mode belongs to.
func (m Mode) Family() Family { return m.row().family }

// Modes returns the game's modes in menu order.
func (f Family) Modes() []Mode {
	return slices.DeleteFunc(All(), func(m Mode) bool { return m.Family() != f })
}

// Newest returns the number of the mode's latest revision.
func (m Mode) Newest() int { return len(m.row().revisions) }

// Takes reports whether the mode's options have any of these choices.
func (m Mode) Takes(choices Choices) bool { return m.row().takes&choices != 0 }

// Levels returns the mode's built-in levels.
func (m Mode) Levels() Levels { return m.row().levels }
