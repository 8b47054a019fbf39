package shooter

import "slices"

// StageLog is how one stage went.
type StageLog struct {
	Stage              int // its number
	Score, Ticks, Hits int
	Escapes            int // by bosses
}

// Log returns every stage played so far, in order.
func (g *Game) Log() []StageLog { return append(slices.Clip(g.log), g.ThisStage()) }

// ThisStage returns how the present stage has gone so far.
func (g *Game) ThisStage() StageLog {
	now := StageLog{g.StageNumber, g.score, g.ticks, g.hits, g.escapes}
	for _, past := range g.log {
		now.Score, now.Ticks, now.Hits, now.Escapes = now.Score-past.Score, now.Ticks-past.Ticks, now.Hits-past.Hits, now.Escapes-past.Escapes
	}
	return now
}

// Grade is a mark for a stage's score.
type Grade string

// Grade returns the present stage's, from D to S, or none if it has no par.
func (g *Game) Grade() Grade { return g.Stage().Grade(g.Difficulty, g.ThisStage().Score) }

// Grade returns that of a score in the stage.
func (s *Stage) Grade(difficulty Difficulty, score int) Grade {
	if len(s.Par) == 0 {
		return ""
	}
	par := s.Par[min(slices.Index(Difficulties(), difficulty), len(s.Par)-1)]
	for i, percent := range [...]int{100, 75, 50, 30} {
		if score >= par/100*percent {
			return [...]Grade{"S", "A", "B", "C"}[i]
		}
	}
	return "D"
}
