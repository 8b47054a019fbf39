// Package balance measures the campaign by watching bots play it.
package balance

import (
	"fmt"

	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/sim"
)

// Stage is how one game went in one stage.
type Stage struct {
	Cleared     bool
	Hits        int
	Ticks       int
	Enemies     int    // that came into view
	LongestLull int    // ticks with nothing to fight, outside the stage's own breaths
	LullIn      string // where that was
	MostBullets int
	Score       int
	Phases      []int // the ticks that each boss phase took

	lull int
}

// Play has a bot play one credit, and returns the stages that it reached.
func Play(game *shooter.Game, player sim.Bot) []Stage {
	first := game.StageNumber
	var stages []Stage
	for !game.Status().Over() && game.Offering == 0 {
		before, bossBefore := game.Status(), fightOf(game)
		game.Step(player.Next(), nil)
		if game.StageNumber-first == len(stages) {
			stages = append(stages, Stage{})
		}
		stage := &stages[len(stages)-1]
		stage.watch(game, before)
		if bossBefore > 0 && fightOf(game) == 0 {
			stage.Phases = append(stage.Phases, bossBefore)
		}
	}
	return stages
}

// fightOf returns how long the boss's present phase has been fought, or 0.
func fightOf(game *shooter.Game) int {
	if boss := game.Boss(); boss != nil && boss.Act == shooter.Fighting {
		return boss.ActTicks
	}
	return 0
}

func (s *Stage) watch(game *shooter.Game, before sim.Status) {
	if game.Section() != nil || game.SectionTicks <= game.Rules.IntervalTicks { // the ending is no part of a stage
		s.Ticks++
	}
	s.Hits += game.Status().Hits - before.Hits
	s.Score += game.Status().Score - before.Score
	s.Enemies = game.Tally.Met
	s.MostBullets = max(s.MostBullets, len(game.Bullets.Items))

	section := game.Section()
	s.Cleared = section == nil
	s.lull++
	if game.Busy() || game.Boss() != nil || section == nil || section.Breath {
		s.lull = 0
	} else if s.lull > s.LongestLull {
		s.LongestLull, s.LullIn = s.lull, fmt.Sprintf("%s, at %d s", section.Name, game.SectionTicks/sim.TicksPerSecond)
	}
}
