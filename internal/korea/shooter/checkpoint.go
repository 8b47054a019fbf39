package shooter

import "cmp"

// Checkpoint is a place that practice can start from: a section, or a phase of its boss. Each counts from 1.
type Checkpoint struct {
	Stage   int `json:"stage"`
	Section int `json:"section"`
	Phase   int `json:"phase"`
}

// Compare orders checkpoints as the campaign reaches them.
func (c Checkpoint) Compare(other Checkpoint) int {
	return cmp.Or(cmp.Compare(c.Stage, other.Stage), cmp.Compare(c.Section, other.Section), cmp.Compare(c.Phase, other.Phase))
}

// Checkpoints returns them all, in order.
func (t *Tables) Checkpoints() (all []Checkpoint) {
	for i := range t.Stages {
		all = append(all, t.Stages[i].Checkpoints(i+1)...)
	}
	return all
}

// Checkpoints returns those of the stage with this number. A breath is not worth starting at.
func (s *Stage) Checkpoints(number int) (all []Checkpoint) {
	for i, section := range s.Sections {
		phases := 1
		if section.Fight() {
			phases = len(section.Boss().Phases)
		}
		for phase := 1; phase <= phases && !section.Breath; phase++ {
			all = append(all, Checkpoint{number, i + 1, phase})
		}
	}
	return all
}

// Reached returns how far the game has got.
func (g *Game) Reached() Checkpoint {
	reached := Checkpoint{g.StageIndex + 1, g.played + 1, 1}
	if boss := g.Boss(); boss != nil {
		reached.Phase = boss.Phase + 1
	} else if section := &g.Stage().Sections[g.played]; g.Section() == nil {
		reached.Phase = len(section.Boss().Phases)
	}
	return reached
}
