package relay

import (
	"slices"
	"time"

	"eaglesnake/internal/netplay/wire"
)

// What a relay allows. A game sends about 65 messages a second, of under 30 bytes.
const (
	MaxRooms       = 500
	MaxConnections = 5000
	maxKnocking    = 4 // at one room

	// Each visitor has these, unless it is the relay's own machine.
	roomsEach       = 8
	connectionsEach = 64

	messageRate, messageBurst = 150, 600 // a second, and at once
	byteRate, byteBurst       = 64 << 10, 256 << 10

	maxGuesses, guessWindow = 10, time.Minute // different codes from one visitor
	maxGuessers             = 10_000          // visitors whose guesses are remembered

	maxBacklog, maxBacklogBytes = 8192, 1 << 20   // that a member has not taken
	silence                     = 5 * time.Second // after which a connection counts as dropped
)

// Visitor is where a connection comes from: an address, or an IPv6 network.
type Visitor string

// Local is the relay's own machine.
const Local Visitor = "local"

// allowance is what a member may still send on a lane. It refills as time passes, and outlasts a connection.
type allowance struct {
	messages, bytes float64
	at              time.Time
}

func (a *allowance) spend(now time.Time, size int) bool {
	seconds := now.Sub(a.at).Seconds()
	a.messages, a.bytes, a.at = min(a.messages+messageRate*seconds, messageBurst)-1, min(a.bytes+byteRate*seconds, byteBurst)-float64(size), now
	return a.messages >= 0 && a.bytes >= 0
}

// guesses are the codes that a visitor has tried lately.
type guesses struct {
	codes []wire.Code
	since time.Time
}

func (h *Hub) mayGuess(visitor Visitor) bool {
	tried, known := h.guesses[visitor]
	return len(tried.codes) < maxGuesses && (known || len(h.guesses) < maxGuessers)
}

func (h *Hub) noteGuess(now time.Time, visitor Visitor, code wire.Code) {
	tried, known := h.guesses[visitor]
	if !known {
		tried.since = now
	}
	if !slices.Contains(tried.codes, code) {
		tried.codes = append(tried.codes, code)
	}
	h.guesses[visitor] = tried
}
