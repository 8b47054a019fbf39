package scene

import (
	"time"

	"eaglesnake/internal/modes"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/levelfile"
)

const lookEvery = 100 * time.Millisecond

// levelWatch follows a level's file from off the game loop, for as long as it is asked.
type levelWatch struct {
	cab     *Cabinet
	watcher *levelfile.Watcher
	look    errand[sighting]
	last    sighting // the last that was news
}

type sighting struct {
	level *snake.Level
	err   error
}

// watchLevel follows a file that has just been read with this outcome.
func (cab *Cabinet) watchLevel(from source, level *snake.Level, err error) *levelWatch {
	return &levelWatch{cab: cab, watcher: levelfile.Watch(from.files, from.file, from.shown, level, err), last: sighting{level, err}}
}

// changed returns the level if it has just been saved. It tells the player of a bad save, until the next.
func (w *levelWatch) changed() (modes.Level, bool) {
	seen, _ := w.look.collect()
	if !w.look.busy() {
		w.look.start(func() (seen sighting) {
			time.Sleep(lookEvery)
			seen.level, seen.err = w.watcher.Look()
			return seen
		})
	}
	if seen == (sighting{}) {
		return "", false
	}
	if stale := w.last.err; stale != nil {
		w.cab.withdraw(complaint(stale))
	}
	w.last = seen
	if seen.err != nil {
		w.cab.complain(seen.err)
		return "", false
	}
	return modes.LevelOf(seen.level), true
}

// awaitMending plays a level that was faulty as soon as it is saved sound, unless the player has gone on from the title.
func (cab *Cabinet) awaitMending() {
	if cab.mending == nil {
		return
	}
	switch cab.scene.(type) {
	case *title, *demo:
		if level, mended := cab.mending.changed(); mended {
			cab.playOwnLevel(venue{changed: cab.mending.changed}, level)
		}
	default:
		cab.mending = nil
	}
}
