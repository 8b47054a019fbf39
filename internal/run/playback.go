package run

import (
	"eaglesnake/internal/input"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/sim"
)

// Playback is a position in a replay, which can be moved anywhere that is indexed.
type Playback struct {
	*Index
	game sim.Game
	tick int
}

// Open returns the start of a replay, with nothing indexed yet.
func Open(r *replay.Replay) *Playback {
	return &Playback{Index: newIndex(r, r.New()), game: r.New()}
}

// Header describes the replay.
func (p *Playback) Header() replay.Header { return p.replay.Header }

// Replay returns what is being played.
func (p *Playback) Replay() *replay.Replay { return p.replay }

// Game returns the game at the current tick, to be looked at. Seek replaces it.
func (p *Playback) Game() sim.Game { return p.game }

// Tick returns the last tick played.
func (p *Playback) Tick() int { return p.tick }

// Len returns the replay's length in ticks.
func (p *Playback) Len() int { return p.replay.Tape.Len() }

// Input returns the input of the last tick played.
func (p *Playback) Input() input.Frame { return p.replay.Tape.At(p.tick) }

// Step plays the next tick, if it is indexed, and reports whether it did.
func (p *Playback) Step(events *sim.Events) bool {
	if p.tick == p.reach {
		return false
	}
	p.tick++
	p.game.Step(p.Input(), events)
	return true
}

// Seek moves to the indexed tick nearest to the one asked for.
func (p *Playback) Seek(tick int) {
	tick = max(0, min(tick, p.reach))
	if key := tick / p.gap; tick < p.tick || key*p.gap > p.tick {
		p.game, p.tick = p.keyframes[key].Clone(), key*p.gap
	}
	for p.tick < tick {
		p.Step(nil)
	}
}

// TakeOver returns a live, assisted game that goes on from the current tick.
func (p *Playback) TakeOver() *Live {
	live := Branch(p.replay, p.game)
	live.recording.Assisted = true
	return live
}

// Resume returns the live game that an unfinished replay was saved from. The
// index must be Done, with no error.
func (p *Playback) Resume() *Live {
	p.Seek(p.Len())
	live := Branch(p.replay, p.game)
	live.recording.Assisted = p.replay.Assisted || p.replay.Bot != ""
	return live
}
