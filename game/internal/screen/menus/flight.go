package menus

import (
	"slices"

	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/present"
	"eaglesnake/game/internal/widget"
	"eaglesnake/internal/deeds"
	"eaglesnake/internal/korea/revisions"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/store"
)

// flightActions each step one of the campaign's options on to its next value.
type flightActions struct{ difficulty, aircraft, partner widget.Action }

func (m *Menus) flightActions(aircraft []shooter.Aircraft) flightActions {
	cab := m.cab
	now, partner := cab.Settings(), lang.Text(lang.None)
	if now.Partner > 0 {
		partner = lang.Term(aircraft[now.Partner-1].Name)
	}
	difficulties := shooter.Difficulties()
	harder, craft, second := now, now, now
	harder.Difficulty = difficulties[(slices.Index(difficulties, now.Difficulty)+1)%len(difficulties)]
	open, about := []int{}, lang.Text(lang.AboutAircraft)
	for _, prize := range slices.Backward(deeds.Prizes(deeds.Aircraft)) {
		if cab.Data.Unlocked(prize) {
			open = slices.Insert(open, 0, prize.Number)
		} else {
			about = lang.PrizeFor.With(present.PrizeName(prize), lang.Term(deeds.Find(prize.For).About))
		}
	}
	craft.Craft, second.Partner = widget.Cycle(open, now.Craft, 1), widget.Cycle(append(open, 0), now.Partner, 1)
	choose := func(to store.Settings, show int) func() {
		return func() {
			m.inHangar = show
			cab.ChangeSettings(func(s *store.Settings) { s.Difficulty, s.Craft, s.Partner = to.Difficulty, to.Craft, to.Partner })
		}
	}
	return flightActions{
		widget.Action{Label: lang.Difficulty, Value: lang.Term(now.Difficulty), Do: choose(harder, 0), About: lang.AboutDifficulty},
		widget.Action{Label: lang.Aircraft, Value: lang.Term(aircraft[now.Craft-1].Name), Do: choose(craft, 0), About: about},
		widget.Action{Label: lang.SecondPlayer, Value: partner, Do: choose(second, second.Partner), About: lang.AboutPartner},
	}
}

// stageAction steps through the stages that have been reached, for a score attack that starts at one.
func (m *Menus) stageAction() widget.Action {
	reached := []int{1}
	for stage := 2; stage <= len(revisions.Newest().Stages); stage++ {
		if m.cab.Data.HasReached(stage) || m.cab.Settings().UnlockAll {
			reached = append(reached, stage)
		}
	}
	now := max(m.stage, 1)
	return widget.Action{Label: lang.FromStage, Value: lang.Int(now), About: lang.AboutFromStage, Do: func() { m.stage = widget.Cycle(reached, now, 1) }}
}
