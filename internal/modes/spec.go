package modes

import (
	"fmt"
	"math/rand/v2"

	"eaglesnake/internal/sim"
)

// Spec is everything, apart from input, that decides a game.
type Spec struct {
	Mode     Mode    `json:"mode"`
	Revision int     `json:"revision"`
	Seed     uint64  `json:"seed"`
	Options  Options `json:"options"`
}

// rules are one revision of a mode's.
type rules interface {
	// check returns an error unless the options that the mode takes have values that this revision offers.
	check(Spec) error
	start(Spec) sim.Game
}

// Spec returns a game of this mode under its newest rules and default options.
func (m Mode) Spec(seed uint64) Spec {
	return Spec{Mode: m, Revision: m.Newest(), Seed: seed, Options: m.Defaults()}
}

// With returns a game of this mode under its newest rules, with a seed still to be chosen.
func (m Mode) With(options Options) Spec {
	return Spec{Mode: m, Revision: m.Newest(), Options: options}
}

// RandomSeed returns a seed that is short enough to type.
func RandomSeed() uint64 { return uint64(rand.Uint32()) }

// Check returns an error if this build has no rules for the spec.
func (s Spec) Check() error {
	switch known := s.Mode.Newest(); {
	case known == 0:
		return fmt.Errorf("its mode, %.40q, is unknown here and may need a newer version of the game", s.Mode)
	case s.Revision > known:
		return fmt.Errorf("it needs a newer version of the game, with revision %d of %s", s.Revision, s.Mode)
	case s.Revision < 1:
		return fmt.Errorf("%s has no revision %d", s.Mode, s.Revision)
	}
	if err := s.Mode.checkChoices(s.Options); err != nil {
		return err
	}
	return s.rules().check(s)
}

// New starts the game. The spec must come from Mode.Spec or have passed Check.
func (s Spec) New() sim.Game { return s.rules().start(s) }

func (s Spec) rules() rules { return s.Mode.row().revisions[s.Revision-1] }

// Numbered returns a game of one of a mode's built-in levels or missions.
func (m Mode) Numbered(number int) Spec {
	if m.Takes(MissionChoice) {
		return m.With(Options{Mission: number})
	}
	options := m.Defaults()
	options.Level = m.Levels().Text(number)
	return m.With(options)
}
