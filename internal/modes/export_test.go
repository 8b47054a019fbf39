package modes

import (
	"slices"
	"testing"

	"eaglesnake/internal/korea/campaign"
	"eaglesnake/internal/snake"
)

// AddRevisions gives every mode that can be retuned one more revision, until the test ends.
func AddRevisions(t *testing.T, flight campaign.Revision, crawl snake.Revision) {
	t.Helper()
	released := table
	t.Cleanup(func() { table = released })
	table = slices.Clone(table)
	for i, r := range table {
		switch oldest := r.revisions[0].(type) {
		case flightRules:
			table[i].revisions = slices.Concat(r.revisions, flown(oldest.tables, flight))
		case missionRules: // the first revision has none to copy
			oldest.revision.Tuning.ShotSpeed = flight.Tuning.ShotSpeed
			table[i].revisions = append(slices.Clip(r.revisions), oldest)
		case snakeRules:
			table[i].revisions = slices.Concat(r.revisions, steered(oldest.setUp, crawl))
		}
	}
}
