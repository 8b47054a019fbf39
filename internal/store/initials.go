package store

import (
	"errors"
	"strings"
)

// Initials are one to three capital letters or digits.
type Initials string

// What initials are made of.
const (
	InitialsLength   = 3
	InitialsAlphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
)

// DefaultInitials sign the records of a player who has entered none.
const DefaultInitials = "YOU"

// UnmarshalText accepts initials in any case.
func (i *Initials) UnmarshalText(text []byte) error {
	upper := strings.ToUpper(strings.TrimSpace(string(text)))
	if upper == "" || len(upper) > InitialsLength || strings.Trim(upper, InitialsAlphabet) != "" {
		return errors.New("not initials")
	}
	*i = Initials(upper)
	return nil
}
