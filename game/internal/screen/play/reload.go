package play

import (
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"eaglesnake/game/internal/cabinet"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/levelfile"
)

const lookEvery = 100 * time.Millisecond

// LevelWatch follows a level's file from off the game loop, for as long as it is asked.
type LevelWatch struct {
	cab     *cabinet.Cabinet
	watcher *levelfile.Watcher
	look    cabinet.Task[sighting]
	last    sighting // the last that was news
}

type sighting struct {
	level *snake.Level
	err   error
}

// WatchLevel follows a file that has just been read with this outcome.
func WatchLevel(cab *cabinet.Cabinet, from Source, level *snake.Level, err error) *LevelWatch {
	return &LevelWatch{cab: cab, watcher: levelfile.Watch(from.Files, from.File, from.Shown, level, err), last: sighting{level, err}}
}

// Changed returns the level if it has just been saved. It tells the player of a bad save, until the next.
func (w *LevelWatch) Changed() (modes.Level, bool) {
	seen, _ := w.look.Collect()
	if !w.look.Busy() {
		w.look.Start(func() (seen sighting) {
			time.Sleep(lookEvery)
			seen.level, seen.err = w.watcher.Look()
			return seen
		})
	}
	if seen == (sighting{}) {
		return "", false
	}
	if stale := w.last.err; stale != nil {
		w.cab.Withdraw(cabinet.Complaint(stale))
	}
	w.last = seen
	if seen.err != nil {
		w.cab.Complain(seen.err)
		return "", false
	}
	return modes.LevelOf(seen.level), true
}

// Source is a file that the player has brought.
type Source struct {
	Files fs.FS
	File  string // within files
	Shown string // its name in messages
}

// SourceAt returns the file at a path.
func SourceAt(path string) Source {
	return Source{os.DirFS(filepath.Dir(path)), filepath.Base(path), path}
}
