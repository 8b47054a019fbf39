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
	Earned      [shooter.Sources]int
	Escapes     int // by bosses
	Attacks     []Attack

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
	first := game.StageNumber
	var stages []Stage
	var events sim.Events
	for !game.Status().Over() && game.Offering == 0 {
		before, earned := game.Status(), game.Earned
		events = events[:0]
		game.Step(player.Next(), &events)
		if game.StageNumber-first == len(stages) {
			stages = append(stages, Stage{})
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
	if game.Section() != nil || game.SectionTicks <= game.Rules.IntervalTicks { // the ending is no part of a stage
		s.Ticks++
	}
	s.Hits += game.Status().Hits - before.Hits
	s.Score += game.Status().Score - before.Score
	s.Enemies, s.Escapes = game.Tally.Met, game.ThisStage().Escapes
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
