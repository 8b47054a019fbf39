package campaign

import (
	"slices"

	"eaglesnake/internal/korea/shooter"
)

// Revision is all that decides the campaign, boss rush and endless. Copies share their slices, so whoever edits one clones it first.
type Revision struct {
	Tuning   shooter.Tuning
	Aircraft []shooter.Aircraft
	Campaign shooter.Format
	Rush     Rush
	Composer Composer
	Order    []int `json:",omitempty"` // the stages' numbers, earliest in a game first, if that is not their own order
	// Stages are large and a menu only counts them, so each is made when it is wanted.
	Stages   []func() shooter.Stage `json:"-"`
	Missions func() []Mission       `json:"-"` // nil if it has none
}

// Rush is how boss rush is made from the stages.
type Rush struct {
	shooter.Format
	Prize shooter.PickupKind // from a boss that would leave nothing
}

// Composer is how the endless game is made from them.
type Composer struct {
	shooter.Format
	Stages     int // before they come round again
	FirstReach int // how many of the campaign's stages its first draws on; each later one has one more
}

// Tables returns the whole campaign.
func (r Revision) Tables() shooter.Tables { return r.TablesOf(r.Campaign, r.allStages()...) }

// TablesOf returns a game of any stages, under the revision's rules.
func (r Revision) TablesOf(format shooter.Format, stages ...shooter.Stage) shooter.Tables {
	return shooter.Tables{Tuning: r.Tuning, Format: format, Aircraft: r.Aircraft, Stages: stages}
}

// inOrder returns the stages as a remix meets them: earliest first, with no forks and no encore.
func (r Revision) inOrder() []shooter.Stage {
	if r.Order == nil {
		return r.allStages()
	}
	var stages []shooter.Stage
	for _, number := range r.Order {
		stage := r.Stages[number-1]()
		stage.Next, stage.Last = nil, false
		stage.Sections = slices.DeleteFunc(slices.Clone(stage.Sections), func(s shooter.Section) bool { return s.Encore })
		stages = append(stages, stage)
	}
	return stages
}

func (r Revision) allStages() (all []shooter.Stage) {
	for _, stage := range r.Stages {
		all = append(all, stage())
	}
	return all
}
