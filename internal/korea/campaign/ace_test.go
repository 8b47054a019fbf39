package campaign_test

import (
	"fmt"
	"testing"

	"eaglesnake/internal/input"
	"eaglesnake/internal/korea/campaign"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/run"
	"eaglesnake/internal/sim"
)

// These replays prove that nothing in the campaign is unavoidable. `make aces` records them.
func TestExpertCanBeFinishedWithEveryAircraftUntouchedAndWithNoBomb(t *testing.T) {
	flown := map[int]bool{}
	for i := range campaign.Draft().Tables().Aircraft {
		r, err := replay.Load(fmt.Sprintf("testdata/revision%d/ace-%d.esr", modes.KoreaCampaign.Newest(), i+1))
		if err != nil {
			t.Fatal(err)
		}
		ended, err := run.Replayed(r)
		if err != nil {
			t.Fatal(err)
		}
		game := ended.(*shooter.Game)
		for _, stage := range game.Log() {
			flown[stage.Stage] = true
		}
		if game.Ending() != shooter.EncoreWon {
			t.Errorf("aircraft %d does not beat the dragon", i+1)
		}
		want := modes.Options{Difficulty: shooter.Expert, Craft: i + 1, Stage: 1}
		if s := r.Result; r.Mode != modes.KoreaCampaign || r.Revision != r.Mode.Newest() || r.Options != want || s.Outcome != sim.Won || s.Hits > 0 || s.Continues > 0 {
			t.Errorf("the replay is %+v", r.Header)
		}
		for tick := range r.Tape.Len() {
			if r.Tape.At(tick + 1)[0].Pressed.Has(input.Bomb) {
				t.Fatalf("aircraft %d bombs in tick %d", i+1, tick+1)
			}
		}
	}
	if len(flown) != len(campaign.Draft().Stages) {
		t.Errorf("they fly only the stages %v", flown)
	}
}
