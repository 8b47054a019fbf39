package sound

import "eaglesnake/internal/sim"

// Hear plays what happened in one tick, panned across a field whose events run from x = 0 to width.
func (s *Speaker) Hear(events sim.Events, width int) {
	const spread = .6 // nothing comes from one ear alone
	for _, e := range events {
		if cue, ok := cueFor(e.Kind); ok {
			s.Play(cue, spread*(2*float64(e.X)/float64(width)-1))
		}
	}
}

func cueFor(kind sim.EventKind) (Cue, bool) {
	switch kind {
	case sim.ShotFired:
		return Shot, true
	case sim.EnemyHit:
		return Hit, true
	case sim.EnemyKilled:
		return Kill, true
	case sim.HeroHit:
		return Damage, true
	case sim.HeroKilled:
		return Crash, true
	case sim.SnakeTurned:
		return Turn, true
	case sim.FruitEaten:
		return Bite, true
	case sim.SnakeDied:
		return Bump, true
	}
	return 0, false
}
