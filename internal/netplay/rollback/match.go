// Package rollback plays a game whose input comes late.
//
// It keeps a confirmed game, which is stepped and recorded only once every seat's input for a tick is known, and
// shows a clone of that, played on to the present with guesses for what has not come.
package rollback

import (
	"eaglesnake/internal/input"
	"eaglesnake/internal/run"
	"eaglesnake/internal/sim"
)

// These are in ticks.
const (
	Window     = 12 // the most that are guessed; beyond it the game waits
	UsualDelay = 2  // of a player's own input
	MaxDelay   = 6
)

// Match is a game being played so.
type Match struct {
	// Confirmed, if set, is called after each step of the confirmed game, with that tick's events.
	Confirmed func(sim.Events)

	live  *run.Live
	seats [input.MaxPlayers]seat
	clock int // the tick that should be showing
	limit int // the last tick

	shown   sim.Game
	guesses guesses
	herald  herald
	scratch sim.Events
}

// seat is the input of a person's.
type seat struct {
	awaited bool           // a person has it, and has not gone
	queue   []input.Player // for the ticks after the confirmed one
	last    input.Player   // to have come
}

// New starts a match on a game that has just begun, to last so many ticks at most.
func New(live *run.Live, people []int, limit int) *Match {
	m := &Match{live: live, limit: limit, shown: live.Game().Clone(), guesses: guesses{}}
	for _, number := range people {
		m.seats[number].awaited = true
	}
	return m
}

// Live returns the confirmed game, to be looked at.
func (m *Match) Live() *run.Live { return m.live }

// Shown returns the game to show. It is never over, and nobody in it has died, unless that is confirmed.
func (m *Match) Shown() sim.Game { return m.shown }

// Clock returns the tick that has been reached.
func (m *Match) Clock() int { return m.clock }

func (m *Match) confirmed() int { return m.live.Game().Status().Ticks }

// Over reports whether the confirmed game has ended.
func (m *Match) Over() bool { return m.live.Over() || m.confirmed() >= m.limit }

// Known returns the last tick for which a seat's input has come.
func (m *Match) Known(seat int) int { return m.confirmed() + len(m.seats[seat].queue) }

// Feed takes a seat's input for its next tick.
func (m *Match) Feed(seat int, player input.Player) {
	if s := &m.seats[seat]; s.awaited && m.Known(seat) < m.limit {
		s.queue, s.last = append(s.queue, player), player
	}
}

// Vacate has a seat press nothing, once the input that has come for it is used.
func (m *Match) Vacate(seat int) { m.seats[seat].awaited, m.seats[seat].last = false, input.Player{} }

// Awaits reports whether the clock cannot go on for want of a seat's input.
func (m *Match) Awaits(seat int) bool {
	return m.seats[seat].awaited && m.Known(seat) < m.limit && (m.clock-m.Known(seat) >= Window || m.clock == m.limit)
}

// Advance moves the clock on a tick, unless it has to wait or is at the end.
func (m *Match) Advance() bool {
	for seat := range m.seats {
		if m.Awaits(seat) {
			return false
		}
	}
	if m.clock == m.limit || m.Over() {
		return false
	}
	m.clock++
	return true
}

// Update confirms what it can, and plays the rest again. It appends the events that have not been shown yet.
func (m *Match) Update(fresh *sim.Events) {
	m.confirm(m.clock)
	m.predict()
	m.herald.announce(m.confirmed(), fresh)
}

// Settle confirms all that it can, whatever the clock, as no more input will come.
func (m *Match) Settle() {
	m.confirm(m.limit)
	m.clock = max(m.clock, m.confirmed())
}

func (m *Match) confirm(until int) {
	for m.confirmed() < until && !m.Over() {
		var frame input.Frame
		for number, s := range m.seats {
			if len(s.queue) > 0 {
				frame[number] = s.queue[0]
			} else if s.awaited {
				return
			}
		}
		for number := range m.seats {
			s := &m.seats[number]
			s.queue = s.queue[min(1, len(s.queue)):]
		}
		m.scratch = m.scratch[:0]
		m.live.Step(frame, &m.scratch)
		delete(m.guesses, m.confirmed())
		m.herald.confirm(m.confirmed(), m.scratch)
		if m.Confirmed != nil {
			m.Confirmed(m.scratch)
		}
	}
}
