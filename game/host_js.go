package game

import (
	"eaglesnake/game/internal/gfx"
	"eaglesnake/internal/platform/page"
	"eaglesnake/internal/text/language"
)

// garbagePercent is Go's usual, because here collecting takes its time from the frames.
const garbagePercent = 100

func showIcon(*gfx.Library) {}

func showTitle(title string) { page.Call("entitle", title) }

func fillScreen(wanted bool) { page.Call("fillScreen", wanted) }

// keptWaiting tells the page of a tick, and reports whether it has held the game up since the last, to fetch something.
func keptWaiting(spoken language.Language) bool { return page.Call("ticked", string(spoken)).Bool() }
