// Package campaign is the stages, enemies, patterns and aircraft of Korea 1942:
// tables only, for package shooter to play. docs/stages.md explains how to add to them.
package campaign

import "eaglesnake/internal/shooter"

// Tables returns the whole campaign.
func Tables() shooter.Tables {
	return shooter.Tables{
		Aircraft: []shooter.Aircraft{blackEagle(), silverSwift(), jadeCrane()},
		Stages:   []shooter.Stage{southSea()},
	}
}
