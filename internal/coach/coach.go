// Package coach finds a way through a hit or a death, from a little before it, by moves that a person could make.
package coach

import (
	"context"
	"slices"

	"eaglesnake/internal/input"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
)

const (
	// Hold is the fewest ticks between two changes of direction.
	Hold = 6
	// Furthest is how many ticks before a mishap a way may begin.
	Furthest = 12 * sim.TicksPerSecond

	nearest = 5 * sim.TicksPerSecond / 2
	beyond  = 5 * sim.TicksPerSecond / 4 // ticks after the mishap that a way must last
)

// Mishap is a hit or a death.
type Mishap struct {
	Tape  *replay.Tape
	Tick  int
	Early sim.Game // the game Furthest before it, or earlier. It is not changed.
}

// Way is a way through.
type Way struct {
	Start  sim.Game // as it was played
	Seat   int
	Frames []input.Frame // for every seat, from the tick after
}

// Find returns a way that it has played to its end, if it finds one. It begins as late as it can, from two and a half seconds before.
func Find(ctx context.Context, m Mishap) (Way, bool) {
	starts := m.starts()
	seat := m.victim(starts[0])
	for _, start := range starts {
		way := Way{Start: start, Seat: seat}
		if game, ok := start.(*snake.Game); ok {
			way.Frames = slither(game, seat, m)
		} else {
			way.Frames = dodge(ctx, start, seat, m)
		}
		if way.Frames != nil && way.Holds(m.Tick+beyond) {
			return way, true
		}
		if ctx.Err() != nil {
			break
		}
	}
	return Way{}, false
}

// starts returns the game at each moment to try from, the latest first.
func (m Mishap) starts() (starts []sim.Game) {
	backs := []int{Furthest, 540, 400, 300, 240, 190, nearest}
	game := m.Early.Clone()
	for _, back := range backs {
		for game.Status().Ticks < m.Tick-back {
			game.Step(m.Tape.At(game.Status().Ticks+1), nil)
		}
		if len(starts) == 0 || game.Status().Ticks > starts[len(starts)-1].Status().Ticks {
			starts = append(starts, game.Clone())
		}
	}
	slices.Reverse(starts)
	return starts
}

// victim returns the seat that the mishap befell.
func (m Mishap) victim(start sim.Game) int {
	game := start.Clone()
	var before [input.MaxPlayers]int
	for game.Status().Ticks < m.Tick && !game.Status().Over() {
		before = harms(game)
		game.Step(m.Tape.At(game.Status().Ticks+1), nil)
	}
	for seat, now := range harms(game) {
		if now > before[seat] {
			return seat
		}
	}
	return 0
}

// Holds plays the way, and reports whether its seat comes to no harm until a tick, or until the game or the round is won.
func (w Way) Holds(until int) bool {
	game := w.Start.Clone()
	for _, frame := range w.Frames {
		before := harms(game)[w.Seat]
		game.Step(frame, nil)
		if harms(game)[w.Seat] > before || doomed(game, w.Seat) {
			return false
		}
	}
	return game.Status().Ticks >= until || settled(game)
}
