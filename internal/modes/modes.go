// Package modes turns a mode's name, revision and options into a game.
package modes

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"eaglesnake/internal/korea/campaign"
	"eaglesnake/internal/korea/classic"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
)

// Mode is a way to play, as named on the command line and in saved files.
type Mode string

// The modes.
const (
	KoreaCampaign Mode = "korea-campaign"
	KoreaBossRush Mode = "korea-bossrush"
	KoreaEndless  Mode = "korea-endless"
	KoreaClassic  Mode = "korea-classic"
	SnakeGarden   Mode = "snake-garden"
	SnakeFree     Mode = "snake-free"
	SnakeVersus   Mode = "snake-versus"
	SnakeClassic  Mode = "snake-classic"
)

// All returns the modes in menu order.
func All() []Mode {
	return []Mode{KoreaCampaign, KoreaBossRush, KoreaEndless, KoreaClassic, SnakeGarden, SnakeFree, SnakeVersus, SnakeClassic}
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
func Names() string {
	var names []string
	for _, m := range All() {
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
func (m Mode) Family() Family {
	if strings.HasPrefix(string(m), "snake-") {
		return Snake
	}
	return Korea
}

// Modes returns the game's modes in menu order.
func (f Family) Modes() []Mode {
	return slices.DeleteFunc(All(), func(m Mode) bool { return m.Family() != f })
}

// revisions returns every revision of the mode's rules, oldest first. Retuning a
// released mode appends one, and the older ones stay to play their replays.
func (m Mode) revisions() []func(Spec) sim.Game {
	fly := func(s Spec, tables shooter.Tables) sim.Game {
		return shooter.New(shooter.Compile(tables), s.Options.setup(), s.Seed)
	}
	return map[Mode][]func(Spec) sim.Game{
		KoreaCampaign: {func(s Spec) sim.Game { return fly(s, campaign.Tables()) }},
		KoreaBossRush: {func(s Spec) sim.Game { return fly(s, campaign.BossRush()) }},
		KoreaEndless:  {func(s Spec) sim.Game { return fly(s, campaign.Endless(s.Seed)) }},
		KoreaClassic:  {func(s Spec) sim.Game { return classic.New(s.Seed) }},
		SnakeGarden:   {func(s Spec) sim.Game { return snake.New(snake.RaceOn(s.Options.Level.Read()), s.Seed) }},
		SnakeFree:     {func(s Spec) sim.Game { return snake.New(s.Options.Free.Rules(), s.Seed) }},
		SnakeVersus: {func(s Spec) sim.Game {
			return snake.New(snake.MatchOn(s.Options.Level.Read(), s.Options.Seats.Taken()), s.Seed)
		}},
		SnakeClassic: {func(s Spec) sim.Game { return snake.New(snake.Classic(), s.Seed) }},
	}[m]
}

// Spec is everything, apart from input, that decides a game.
type Spec struct {
	Mode     Mode    `json:"mode"`
	Revision int     `json:"revision"`
	Seed     uint64  `json:"seed"`
	Options  Options `json:"options"`
}

// Spec returns a game of this mode under its newest rules and default options.
func (m Mode) Spec(seed uint64) Spec {
	return Spec{Mode: m, Revision: len(m.revisions()), Seed: seed, Options: m.Defaults()}
}

// RandomSeed returns a seed that is short enough to type.
func RandomSeed() uint64 { return uint64(rand.Uint32()) }

// Check returns an error if this build has no rules for the spec.
func (s Spec) Check() error {
	switch known := len(s.Mode.revisions()); {
	case known == 0:
		return fmt.Errorf("its mode, %.40q, is unknown here and may need a newer version of the game", s.Mode)
	case s.Revision > known:
		return fmt.Errorf("it needs a newer version of the game, with revision %d of %s", s.Revision, s.Mode)
	case s.Revision < 1:
		return fmt.Errorf("%s has no revision %d", s.Mode, s.Revision)
	}
	return s.Mode.Check(s.Options)
}

// New starts the game. The spec must come from Mode.Spec or have passed Check.
func (s Spec) New() sim.Game { return s.Mode.revisions()[s.Revision-1](s) }
