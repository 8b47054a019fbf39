//go:build !js

package game

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/internal/text/language"
)

// garbagePercent is low because the heap is mostly pictures and sound, which cost little to collect and much to leave.
const garbagePercent = 30

func showIcon(art *gfx.Library) { ebiten.SetWindowIcon([]image.Image{art.Decode("icon")}) }

func showTitle(title string) { ebiten.SetWindowTitle(title) }

func fillScreen(wanted bool) { ebiten.SetFullscreen(wanted) }

func keptWaiting(language.Language) bool { return false }
