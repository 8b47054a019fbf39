package play

import "eaglesnake/game/internal/cabinet"

// Speed is a rate of play, in twentieths of a tick for each real one.
type Speed int

// NormalSpeed is a tick for a tick.
const NormalSpeed Speed = 20

// Lead returns how far a game at this speed is towards its next tick, with part of one owed. It makes slow motion smooth too.
func (s Speed) Lead(owed Speed, timing cabinet.Timing) float64 {
	if s > NormalSpeed {
		return 0
	}
	return (float64(owed) + timing.Lead*float64(s)) / float64(NormalSpeed)
}
