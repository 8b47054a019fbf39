package menus

import (
	"testing"

	"eaglesnake/game/internal/screen/screentest"
	"eaglesnake/internal/cli"
	"eaglesnake/internal/korea/revisions"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/modes"
)

func TestPracticeOffersWhatWasReachedUnderEitherRevision(t *testing.T) {
	b := openBooth(t, cli.Launch{})
	offered := func() (furthest map[int]shooter.Checkpoint) {
		b.menus.Practice(modes.KoreaCampaign.Spec(0))
		furthest = map[int]shooter.Checkpoint{}
		for _, place := range screentest.Showing[*practiceScreen](b.Booth).reached {
			furthest[place.Stage] = place
		}
		return furthest
	}
	river := shooter.Checkpoint{Stage: 7, Section: 3, Phase: 1}
	b.Data.Visit(river)
	if got := offered(); len(got) != 2 || got[7] != river {
		t.Errorf("after stage 7 alone, it offers %v", got)
	}
	b.Data.Reach(shooter.Checkpoint{Stage: 6, Section: 10, Phase: 3})
	got := offered()
	if last := revisions.Newest().Stages[5]().Sections[got[6].Section-1]; len(got) != 7 || last.Name != "Imugi" || got[6].Phase != len(last.Boss().Phases) {
		t.Errorf("after all of the first revision, it offers %v", got)
	}
}
