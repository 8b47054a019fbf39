//go:build !js

package device

import (
	"io/fs"

	"github.com/hajimehoshi/ebiten/v2"

	"eaglesnake/game/internal/gfx"
)

// wheelNotch is what the engine reports for one.
const wheelNotch = 1

func hasOnlyTouch() bool { return false }

func contacts(gfx.Vec) []contact { return nil }

func arrivals() (dropped fs.FS, link string) { return ebiten.DroppedFiles(), "" }
