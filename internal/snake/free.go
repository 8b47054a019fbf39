package snake

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"eaglesnake/internal/sim"
	"eaglesnake/internal/text/message"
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
	Speed    int      `json:"speed"` // from 1, of the Speeds offered
	Fruit    int      `json:"fruit"`
	Switches Switches `json:"switches,omitempty"`
	Garden   Garden   `json:"garden,omitempty"` // only scenery; if it is left out, each speed has its own
}

// Check returns an error unless every choice is one that is offered.
func (offer FreeFormat) Check(f FreePlay) error {
	least, most := offer.Smallest, offer.Largest
	switch b := f.Board; {
	case b.Width < least.Width || b.Height < least.Height || b.Width > most.Width || b.Height > most.Height:
		return fmt.Errorf("there is no board of %dx%d; they go from %dx%d to %dx%d",
			b.Width, b.Height, least.Width, least.Height, most.Width, most.Height)
	case f.Speed < 1 || f.Speed > len(offer.Speeds):
		return fmt.Errorf("there is no speed %d; they go from 1 to %d", f.Speed, len(offer.Speeds))
	case f.Garden != "" && !slices.Contains(Gardens(), f.Garden):
		return fmt.Errorf("the garden can be %w, not %.20q", message.Either(Gardens()...), f.Garden)
	case !slices.Contains(offer.Fruit, f.Fruit):
		return fmt.Errorf("there can be %w fruit, not %d", message.Either(offer.Fruit...), f.Fruit)
	}
	return nil
}

// Surprise returns a game that follows from a seed: a middling board and speed, and from one to three switches.
// It never has Immortal, with which a game does not end.
func Surprise(seed uint64) FreePlay {
	dice := sim.NewRand(seed)
	height := 12 + dice.Below(11)
	f := FreePlay{
		Board: Board{Width: height + dice.Below(9), Height: height}, Speed: 2 + dice.Below(3),
		Fruit: 1 + 2*dice.Below(3), Garden: Gardens()[dice.Below(len(Gardens()))],
	}
	switches := slices.DeleteFunc(EachSwitch(), func(s Switches) bool { return s == Immortal })
	for range 1 + dice.Below(3) {
		f.Switches |= switches[dice.Below(len(switches))]
	}
	return f
}

// FreeRules returns the rules of a game of free play, which must have passed Check.
func (r Revision) FreeRules(f FreePlay) *Rules {
	b := f.Board
	level := r.Defaults.level(b)
	level.Goal, level.Speed, level.Fruit, level.Walled = 0, r.Free.Speeds[f.Speed-1], f.Fruit, !f.Switches.Has(Wrapping)
	level.Garden = cmp.Or(f.Garden, Gardens()[f.Speed-1])
	level.Set(Cell{b.Width/2 - 1, b.Height / 2}, StartTile(Right))
	if f.Switches.Has(Portals) {
		left, top := b.Width/4, b.Height/4
		right, bottom := b.Width-1-left, b.Height-1-top
		level.Set(Cell{left, top}, PortalTile(1))
		level.Set(Cell{right, bottom}, PortalTile(1))
		if min(b.Width, b.Height) >= r.Free.TwoPortalPairs {
			level.Set(Cell{right, top}, PortalTile(2))
			level.Set(Cell{left, bottom}, PortalTile(2))
		}
	}
	rules := r.solo(level, r.Free.Format)
	rules.Switch = f.Switches
	return rules
}
