// Package language names the languages that a player can choose.
package language

import (
	"errors"
	"slices"
	"strings"
)

// Language is an ISO 639-1 code, or Auto.
type Language string

// The choices.
const (
	Auto    Language = "auto" // the system's
	English Language = "en"
	Korean  Language = "ko"
	Chinese Language = "zh" // Simplified
)

// Spoken returns the languages that the game has words in.
func Spoken() []Language { return []Language{English, Korean, Chinese} }

// Choices returns Auto, and then those that are spoken.
func Choices() []Language { return append([]Language{Auto}, Spoken()...) }

// UnmarshalText accepts a choice in any case.
func (l *Language) UnmarshalText(text []byte) error {
	choice := Language(strings.ToLower(strings.TrimSpace(string(text))))
	if !slices.Contains(Choices(), choice) {
		return errors.New("want en, ko, zh or auto")
	}
	*l = choice
	return nil
}
