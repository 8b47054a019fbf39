// Package deeds is the achievements, what they unlock, and the figures of a player's whole time with the game.
package deeds

import (
	"slices"

	"eaglesnake/internal/modes"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake/gardens"
)

// ID is a deed's name in progress.json. It never changes.
type ID string

// Deed is an achievement.
type Deed struct {
	ID          ID
	Name, About string
	proof
}

// proof is how a deed is known to be done: from a moment of play, or from what is stored, whichever version stored it.
type proof struct {
	inPlay func(Moment) bool
	inBook func(Book) (have, want int)
}

// Book is what is stored of a player's play.
type Book interface {
	Stars(mode modes.Mode, level int) int
	HasReached(stage int) bool
	HasFinished(modes.Mode) bool
	Earned(ID) bool
}

// Counts are numbers of events, by kind.
type Counts [sim.EventKinds]int

// Moment is a tick of a game that a person is playing in earnest.
type Moment struct {
	modes.Spec
	Game      sim.Game
	Now, Seen Counts // in this tick, and since the game was last started or continued
	Whole     bool   // Seen is of all the game
}

// Hear moves the moment on to a tick that had these events.
func (m *Moment) Hear(events sim.Events) {
	m.Now = Counts{}
	for _, e := range events {
		m.Now[e.Kind]++
		m.Seen[e.Kind]++
	}
}

// Of returns a game's deeds, in the order that a player is likely to come to them.
func Of(family modes.Family) []Deed {
	if family == modes.Korea {
		return flights()
	}
	return crawls()
}

// All returns both games' deeds.
func All() []Deed { return append(flights(), crawls()...) }

// Find returns the deed with an ID, which must be one of theirs.
func Find(id ID) Deed {
	all := All()
	return all[slices.IndexFunc(all, func(d Deed) bool { return d.ID == id })]
}

// Progress returns how far along a deed is, of how far there is to go.
func (d Deed) Progress(b Book) (have, want int) {
	have, want = 0, 1
	if d.inBook != nil {
		have, want = d.inBook(b)
	}
	if b.Earned(d.ID) {
		return want, want
	}
	return min(have, want), want
}

// Done reports whether it is.
func (d Deed) Done(b Book) bool {
	have, want := d.Progress(b)
	return have == want
}

// ShownBy reports whether a moment of play is the doing of it.
func (d Deed) ShownBy(m Moment) bool { return d.inPlay != nil && d.inPlay(m) }

// Next returns the first of a game's deeds that is still to be done, or else the other game's.
func Next(b Book, family modes.Family) (Deed, bool) {
	for _, deed := range append(Of(family), All()...) {
		if !deed.Done(b) {
			return deed, true
		}
	}
	return Deed{}, false
}

func won(mode modes.Mode, levels int) proof     { return graded(mode, 1, levels) }
func starred(mode modes.Mode, levels int) proof { return graded(mode, 3, levels) }

func graded(mode modes.Mode, stars, levels int) proof {
	return proof{inBook: func(b Book) (have, want int) {
		for level := 1; level <= gardens.Levels; level++ { // no mode has more
			if b.Stars(mode, level) >= stars {
				have++
			}
		}
		return have, levels
	}}
}

func finished(mode modes.Mode) proof {
	return proof{
		inPlay: func(m Moment) bool {
			return m.Mode == mode && m.Options.Stage <= 1 && m.Game.Status().Outcome == sim.Won
		},
		inBook: func(b Book) (have, want int) {
			if b.HasFinished(mode) {
				have = 1
			}
			return have, 1
		},
	}
}
