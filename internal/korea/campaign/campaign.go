// Package campaign is the stages, enemies, patterns and aircraft of Korea 1942:
// tables only, for package shooter to play. docs/stages.md explains how to add to them.
package campaign

import "eaglesnake/internal/korea/shooter"

// How many the tables have. Building the tables takes too long to do for every option checked.
const (
	Aircraft = 3
	Stages   = 6
)

// Tables returns the whole campaign.
func Tables() shooter.Tables {
	stages := []shooter.Stage{southSea(), riceTerraces(), highRidges(), nightHarbour(), typhoon(), aboveTheClouds()}
	for i := range stages {
		stages[i].Filler = at(0, stragglers()).Wave
	}
	return shooter.Tables{Aircraft: []shooter.Aircraft{blackEagle(), silverSwift(), jadeCrane()}, Stages: stages}
}
