package menus

import (
	"slices"

	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/widget"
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
	craft.Craft = now.Craft%len(aircraft) + 1
	second.Partner = (now.Partner + 1) % (len(aircraft) + 1)
	choose := func(to store.Settings, show int) func() {
		return func() {
			m.inHangar = show
			cab.ChangeSettings(func(s *store.Settings) { s.Difficulty, s.Craft, s.Partner = to.Difficulty, to.Craft, to.Partner })
		}
	}
	return flightActions{
		widget.Action{Label: lang.Difficulty, Value: lang.Term(now.Difficulty), Do: choose(harder, 0)},
		widget.Action{Label: lang.Aircraft, Value: lang.Term(aircraft[now.Craft-1].Name), Do: choose(craft, 0)},
		widget.Action{Label: lang.SecondPlayer, Value: partner, Do: choose(second, second.Partner)},
	}
}
