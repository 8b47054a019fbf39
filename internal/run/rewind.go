package run

import (
	"slices"

	"eaglesnake/internal/replay"
	"eaglesnake/internal/sim"
)

const (
	// RewindTicks is how far back from its furthest point a game in practice can go.
	RewindTicks = 30 * sim.TicksPerSecond

	rewindGap, memoryGap = 20, 3 * sim.TicksPerSecond // ticks between the states kept, in practice and out of it
)

// remember keeps a state every so often, and drops those too old to go back to.
func (l *Live) remember() {
	now, gap := l.recording.Tape.Len(), memoryGap
	if l.recording.Options.Practising() {
		gap = rewindGap
	}
	if len(l.past) > 0 && now-l.past[len(l.past)-1].Status().Ticks < gap {
		return
	}
	l.past = append(l.past, l.game.Clone())
	for len(l.past) > 1 && l.past[1].Status().Ticks <= now-RewindTicks {
		l.past = slices.Delete(l.past, 0, 1)
	}
}

// Rewindable returns how many ticks Rewind could undo. It is zero outside practice.
func (l *Live) Rewindable() int {
	if len(l.past) == 0 || !l.recording.Options.Practising() {
		return 0
	}
	return l.recording.Tape.Len() - max(l.past[0].Status().Ticks, l.furthest-RewindTicks)
}

// Rewind undoes up to this many ticks, in the game and in its recording. It replaces the Game.
func (l *Live) Rewind(ticks int) {
	ticks = min(ticks, l.Rewindable())
	if ticks <= 0 {
		return
	}
	r := &l.recording
	to := r.Tape.Len() - ticks
	l.past = slices.DeleteFunc(l.past, func(state sim.Game) bool { return state.Status().Ticks > to })
	l.game = l.past[len(l.past)-1].Clone()
	for tick := l.game.Status().Ticks + 1; tick <= to; tick++ {
		l.game.Step(r.Tape.At(tick), nil)
	}
	r.Tape, r.Checksums = r.Tape.Prefix(to), slices.Clip(r.Checksums[:to/replay.CheckEvery])
}

// Before returns the game as it was at a tick or earlier, to be looked at. That is its start if nothing later is remembered.
func (l *Live) Before(tick int) sim.Game {
	for _, state := range slices.Backward(l.past) {
		if state.Status().Ticks <= tick {
			return state
		}
	}
	return l.recording.New()
}

// Branch returns a live game that goes on from an earlier state of a recorded one. Outside practice, it is assisted.
func Branch(from *replay.Replay, state sim.Game) *Live {
	tick := state.Status().Ticks
	return newLive(state.Clone(), replay.Replay{
		Header:    replay.Header{Spec: from.Spec, Assisted: !from.Options.Practising()},
		Tape:      from.Tape.Prefix(tick),
		Checksums: slices.Clone(from.Checksums[:tick/replay.CheckEvery]),
	})
}
