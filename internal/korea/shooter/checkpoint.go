package shooter

import (
	"cmp"
	"slices"
)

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

// Cost is the hits taken at a place.
type Cost struct {
	Checkpoint
	Hits int
}

// Costs returns the places where the heroes have been hit, the costliest first. A hit in a breath counts against the section before.
func (g *Game) Costs() (costs []Cost) {
	for _, place := range g.hitAt {
		for place.Section > 1 && g.Rules.Stages[place.Stage-1].Sections[place.Section-1].Breath {
			place.Section--
		}
		i := slices.IndexFunc(costs, func(c Cost) bool { return c.Checkpoint == place })
		if i < 0 {
			i, costs = len(costs), append(costs, Cost{Checkpoint: place})
		}
		costs[i].Hits++
	}
	slices.SortStableFunc(costs, func(a, b Cost) int { return b.Hits - a.Hits })
	return costs
}
