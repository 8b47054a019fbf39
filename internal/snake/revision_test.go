package snake

import (
	"testing"
	"testing/fstest"

	"eaglesnake/internal/testkit/pin"
)

func TestTheReleasedRevisionsNeverChange(t *testing.T) {
	pin.Files(t, fstest.MapFS{"revision1.json": {Data: []byte(revision1)}}, "f7c61e4d3d727578914f84b81ed033d0a056fe85e4ee735a7b08e88c1e5521e5")
	pin.Files(t, fstest.MapFS{"revision2.json": {Data: []byte(revision2)}}, "71594ec10b322e071ba14e5ad93cfaf0dc78c326ce2137b0989c8ac6aa06cbdf")
}
