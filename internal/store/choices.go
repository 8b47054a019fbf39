package store

import (
	"errors"
	"slices"
	"strings"
)

// Look is the style that the games are drawn in.
type Look string

// The looks.
const (
	Modern Look = "modern"
	Retro  Look = "retro"
)

// UnmarshalText accepts a look's name in any case.
func (l *Look) UnmarshalText(text []byte) error { return oneOf(l, text, Modern, Retro) }

// Quality is how much is drawn beyond what a player needs to see.
type Quality string

// The qualities.
const (
	AutoQuality Quality = "auto" // high, until frames run late
	HighQuality Quality = "high"
	LowQuality  Quality = "low"
)

// UnmarshalText accepts a quality's name in any case.
func (q *Quality) UnmarshalText(text []byte) error {
	return oneOf(q, text, AutoQuality, HighQuality, LowQuality)
}

// Rotation is which side of the window the top of the picture is at.
type Rotation string

// The rotations.
const (
	Unrotated    Rotation = "none"
	RotatedLeft  Rotation = "left"
	RotatedRight Rotation = "right"
)

// UnmarshalText accepts a rotation's name in any case.
func (r *Rotation) UnmarshalText(text []byte) error {
	return oneOf(r, text, Unrotated, RotatedLeft, RotatedRight)
}

func oneOf[W ~string](target *W, text []byte, words ...W) error {
	word := W(strings.ToLower(strings.TrimSpace(string(text))))
	if !slices.Contains(words, word) {
		return errors.New("not one of the choices")
	}
	*target = word
	return nil
}

// Aids are the choices that make the games easier to look at.
type Aids struct {
	ReducedFlashing bool // which also stops the shaking
	NoShake         bool
	DimGround       bool
	ShowHitbox      bool
}
