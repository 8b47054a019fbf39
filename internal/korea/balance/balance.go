// Package balance measures the campaign by watching bots play it.
package balance

import (
	"fmt"

	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/sim"
)

// Stage is how one game went in one stage.
type Stage struct {
	Number                  int
	Cleared                 bool
	Hits                    int
	Ticks                   int
	Enemies                 int    // that came into view
	LongestLull             int    // ticks with nothing to fight, outside the stage's own breaths
	LullIn                  string // where that was
	MostBullets             int
	Score                   int
	Earned                  [shooter.Sources]int
	Escapes                 int // by bosses
	Attacks                 []Attack
	EncoreTicks, EncoreHits int // which the others leave out
	Ending                  shooter.Ending

	lull int
}

// Attack is how one phase of a boss went.
type Attack struct {
	Boss, Name  string
	Ticks, Hits int
	MostBullets int
	Broken      bool
}

// Play has a bot play one credit, and returns the stages that it reached.
func Play(game *shooter.Game, player sim.Bot) []Stage {
	var stages []Stage
	var events sim.Events
	for !game.Status().Over() && game.Offering == 0 {
		before, earned := game.Status(), game.Earned
		events = events[:0]
		game.Step(player.Next(), &events)
		if len(stages) == 0 || stages[len(stages)-1].Number != game.StageNumber {
			stages = append(stages, Stage{Number: game.StageNumber})
		}
		stage := &stages[len(stages)-1]
		stage.watch(game, before)
		stage.watchBoss(game, events)
		for source := range earned {
			stage.Earned[source] += game.Earned[source] - earned[source]
		}
	}
	return stages
}

func (s *Stage) watchBoss(game *shooter.Game, events sim.Events) {
	boss := game.Boss()
	if boss == nil {
		return
	}
	foe := game.FoeOf(boss)
	if events.Has(sim.PhaseBegan) {
		s.Attacks = append(s.Attacks, Attack{Boss: foe.Name, Name: foe.Phases[boss.Phase].Name})
	}
	if len(s.Attacks) == 0 {
		return
	}
	attack := &s.Attacks[len(s.Attacks)-1]
	attack.Broken = attack.Broken || events.Has(sim.PhaseBroken)
	if boss.Act == shooter.Fighting {
		attack.Ticks, attack.MostBullets = attack.Ticks+1, max(attack.MostBullets, len(game.Bullets.Items))
		if events.Has(sim.HeroHit) {
			attack.Hits++
		}
	}
}

func (s *Stage) watch(game *shooter.Game, before sim.Status) {
	section := game.Section()
	switch hits := game.Status().Hits - before.Hits; {
	case section != nil && section.Encore:
		s.EncoreTicks, s.EncoreHits = s.EncoreTicks+1, s.EncoreHits+hits
	case section != nil || game.SectionTicks <= game.Rules.IntervalTicks: // an ending or a fork is no part of a stage
		s.Ticks, s.Hits = s.Ticks+1, s.Hits+hits
	}
	s.Score += game.Status().Score - before.Score
	s.Enemies, s.Escapes = game.Tally.Met, game.ThisStage().Escapes
	s.MostBullets = max(s.MostBullets, len(game.Bullets.Items))

	s.Cleared, s.Ending = section == nil, game.Ending()
	s.lull++
	if game.Busy() || game.Boss() != nil || section == nil || section.Breath {
		s.lull = 0
	} else if s.lull > s.LongestLull {
		s.LongestLull, s.LullIn = s.lull, fmt.Sprintf("%s, at %d s", section.Name, game.SectionTicks/sim.TicksPerSecond)
	}
}
