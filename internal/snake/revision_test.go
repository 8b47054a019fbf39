package snake

import (
	"testing"
	"testing/fstest"

	"eaglesnake/internal/testkit/pin"
)

func TestTheReleasedRevisionNeverChanges(t *testing.T) {
	pin.Files(t, fstest.MapFS{"revision1.json": {Data: []byte(revision1)}}, "f7c61e4d3d727578914f84b81ed033d0a056fe85e4ee735a7b08e88c1e5521e5")
}
