package snake

import (
	_ "embed" // the released revisions
	"encoding/json"
	"fmt"
	"strings"
)

// Revision is all that decides the snake's modes, besides a level. What a tile does
// is no part of it, but of the level format. Released revisions are frozen as JSON, so
// a field keeps its name, and a new field's zero value must mean the old behaviour.
type Revision struct {
	Defaults Defaults
	Tuning   Tuning
	Classic  ClassicFormat
	Free     FreeFormat
	Race     Format
	Match    Format
}

// Defaults are the terms of a level that does not state them.
type Defaults struct {
	Garden                           Garden
	Goal, Speed, Length, Grow, Fruit int
	Rival                            Seat
}

// Tuning is the numbers that every mode shares.
type Tuning struct {
	FruitPoints, PeachPoints    int
	BitesPerStep, MaxMultiplier int  // a chain adds one to the multiplier for every so many bites, up to a limit
	SlowSteps, SlowPace         int  // how long a gourd lasts, and the sixths of the speed that it leaves
	ShrinkCells, Shortest       int  // that a chili takes, and that it leaves at least
	ExtraEvery                  int  // places in the sequence of fruit
	PeachLife, ExtraLife        int  // in halves of ChainSteps
	DriftBeats                  int  // between the moves of a moving fruit
	BoulderEvery                int  // bites
	ObstacleBerth               int  // steps from the head within which no boulder or toadstool comes
	BerthWraps                  bool `json:",omitempty"` // those steps may cross an open edge
	CellsPerToadstool           int  // beyond the first
	MostToadstools              int
	MourningTicks, TurningTicks int
	RivalAwaySteps              int
	RivalBerth                  int // cells, beyond its length, that a rival keeps from the player as it comes back
}

// Format is what sets one mode's rules apart.
type Format struct {
	Chains     bool `json:",omitempty"` // bites in quick succession multiply the score
	GraceTicks int  `json:",omitempty"` // for which a fatal step waits for a saving turn
	FixedFruit bool `json:",omitempty"` // fruit and extras follow the level's sequence, so the seed plays no part
	FullWins   bool `json:",omitempty"` // a snake as long as the board has room for wins, even with fruit left

	// A match is of rounds, which the last snake alive wins.
	RoundsToWin   int `json:",omitempty"`
	MaxRounds     int `json:",omitempty"` // so that a match of draws ends too
	RoundPoints   int `json:",omitempty"`
	CountTicks    int `json:",omitempty"` // of each of a countdown's three counts
	IntervalTicks int `json:",omitempty"`
	FloodAfter    int `json:",omitempty"` // seconds of a round before the water starts to rise; 0 for never
	FloodEvery    int `json:",omitempty"` // seconds from one ring of cells to the next
	MostRounds    int `json:",omitempty"` // to win, that a Party may ask for; 0 if it has no say in anything
	PickupEvery   int `json:",omitempty"` // seconds; 0 for never
	PowerSeconds  int `json:",omitempty"` // of a dash or a phase
	FeastCells    int `json:",omitempty"`
	PodEvery      int `json:",omitempty"` // steps of a spirit; 0 if there are none
	SproutSteps   int `json:",omitempty"` // for which a seedpod is harmless
	PodSteps      int `json:",omitempty"` // for which it lasts
}

// ClassicFormat is the original game, with its missing fruit.
type ClassicFormat struct {
	Format
	Board Board
	Start Cell
	Speed int
}

// FreeFormat is free play, and the choices that it offers.
type FreeFormat struct {
	Format
	Smallest, Largest Board
	Speeds            []int // in steps a second
	Fruit             []int // at a time
	TwoPortalPairs    int   // the shorter side from which a board has them
}

//go:embed revision1.json
var revision1 string

//go:embed revision2.json
var revision2 string

var first, second = thaw(revision1), thaw(revision2)

// SecondRevision returns the rules of version 0.2.0. Only free play and matches have it.
func SecondRevision() Revision { return second }

// FirstRevision returns the rules of version 0.1.0. Copies share their slices, so whoever edits one clones it first.
func FirstRevision() Revision { return first }

// NewestRevision returns the rules that a new game has.
func NewestRevision() Revision { return SecondRevision() }

// thaw panics on a field that a Revision no longer has, which would otherwise change the game unseen.
func thaw(file string) (r Revision) {
	decoder := json.NewDecoder(strings.NewReader(file))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&r); err != nil {
		panic(fmt.Sprintf("a released revision: %v", err))
	}
	return r
}
