package snake

import (
	"fmt"
	"slices"
	"strings"
)

// Switches is a set of free play's variations. Files store them by name.
type Switches uint8

// The switches.
const (
	Wrapping Switches = 1 << iota
	Portals
	GrowingWalls
	Poison
	MovingFruit
	Swapping
	Darkness // the rules ignore it; it is the picture's
	Immortal
)

// EachSwitch returns them one by one.
func EachSwitch() []Switches {
	return []Switches{Wrapping, Portals, GrowingWalls, Poison, MovingFruit, Swapping, Darkness, Immortal}
}

func switchNames() []string {
	return []string{"wrap", "portals", "walls", "poison", "moving", "swap", "dark", "immortal"}
}

// Has reports whether a switch is on.
func (s Switches) Has(want Switches) bool { return s&want != 0 }

// String lists the switches that are on, with commas.
func (s Switches) String() string {
	var on []string
	for i, name := range switchNames() {
		if s.Has(1 << i) {
			on = append(on, name)
		}
	}
	return strings.Join(on, ",")
}

// MarshalText implements encoding.TextMarshaler.
func (s Switches) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *Switches) UnmarshalText(text []byte) error {
	var set Switches
	for _, name := range splitList(string(text)) {
		i := slices.Index(switchNames(), strings.ToLower(name))
		if i < 0 {
			return fmt.Errorf("there is no switch %.20q; the switches are %s", name, joinList(switchNames()))
		}
		set |= 1 << i
	}
	*s = set
	return nil
}

// FreePlay is a player's own choice of game.
type FreePlay struct {
	Board    Board    `json:"board"`
	Speed    int      `json:"speed"` // from 1, of FreeSpeeds
	Fruit    int      `json:"fruit"`
	Switches Switches `json:"switches,omitempty"`
}

// The sizes of a board in free play.
const (
	MinFreeSide   = 6
	MaxFreeWidth  = 64
	MaxFreeHeight = 48
)

// FreeSpeeds returns free play's speeds, in steps a second.
func FreeSpeeds() []int { return []int{5, 8, 11, 15, 20} }

// FreeFruit returns how many fruit free play may have at a time.
func FreeFruit() []int { return []int{1, 3, 5} }

// Check returns an error unless every choice is one that is offered.
func (f FreePlay) Check() error {
	switch b := f.Board; {
	case min(b.Width, b.Height) < MinFreeSide || b.Width > MaxFreeWidth || b.Height > MaxFreeHeight:
		return fmt.Errorf("there is no board of %dx%d; they go from %dx%d to %dx%d",
			b.Width, b.Height, MinFreeSide, MinFreeSide, MaxFreeWidth, MaxFreeHeight)
	case f.Speed < 1 || f.Speed > len(FreeSpeeds()):
		return fmt.Errorf("there is no speed %d; they go from 1 to %d", f.Speed, len(FreeSpeeds()))
	case !slices.Contains(FreeFruit(), f.Fruit):
		return fmt.Errorf("there can be 1, 3 or 5 fruit, not %d", f.Fruit)
	}
	return nil
}

// Rules returns the rules of the game, which must have passed Check.
func (f FreePlay) Rules() *Rules {
	b := f.Board
	level := NewLevel(b)
	level.Goal, level.Speed, level.Fruit, level.Walled = 0, FreeSpeeds()[f.Speed-1], f.Fruit, !f.Switches.Has(Wrapping)
	level.Garden = Gardens()[f.Speed-1]
	level.Set(Cell{b.Width/2 - 1, b.Height / 2}, StartTile(Right))
	if f.Switches.Has(Portals) {
		left, top := b.Width/4, b.Height/4
		right, bottom := b.Width-1-left, b.Height-1-top
		level.Set(Cell{left, top}, PortalTile(1))
		level.Set(Cell{right, bottom}, PortalTile(1))
		if min(b.Width, b.Height) >= 12 {
			level.Set(Cell{right, top}, PortalTile(2))
			level.Set(Cell{left, bottom}, PortalTile(2))
		}
	}
	rules := solo(level, Free)
	rules.Switch = f.Switches
	return rules
}
