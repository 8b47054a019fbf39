package revisions

import (
	"bytes"
	"io/fs"
	"maps"
	"reflect"
	"testing"

	"eaglesnake/internal/korea/campaign"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/testkit/pin"
)

func TestTheReleasedFilesNeverChange(t *testing.T) {
	for name, hash := range map[string]string{
		"1": "081b501521ca600ed39affd171ecebe74c56a8b9746ebf4881398edd3d982c36",
		"2": "40e65483a5bafca12d99a6c843264977160239d8ed5d5a8ee6ddcb0dc5715abd",
	} {
		folder, err := fs.Sub(files, name)
		if err != nil {
			t.Fatal(err)
		}
		pin.Files(t, folder, hash)
	}
}

func frozen(t *testing.T, r campaign.Revision) map[string][]byte {
	t.Helper()
	folder, err := Freeze(r)
	if err != nil {
		t.Fatal(err)
	}
	return folder
}

func TestTheTablesInGoAreTheNewestRevision(t *testing.T) {
	if !maps.EqualFunc(frozen(t, campaign.Draft()), frozen(t, Newest()), bytes.Equal) {
		t.Error("the tables have been retuned, which takes a revision of its own; see docs/architecture.md")
	}
}

func TestMakingGamesLeavesARevisionAsItWas(t *testing.T) {
	r := thaw("1")
	before := frozen(t, r)
	campaignRules := shooter.Compile(r.Tables())
	first := campaignRules.Stages[1].Foes()[0]
	was := *first
	shooter.Compile(r.BossRush())
	shooter.Compile(r.Endless(1))
	if !maps.EqualFunc(before, frozen(t, r), bytes.Equal) || !reflect.DeepEqual(was, *first) {
		t.Error("one game has changed the tables of another")
	}
}
