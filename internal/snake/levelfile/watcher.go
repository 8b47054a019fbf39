package levelfile

import (
	"bytes"
	"io/fs"

	"eaglesnake/internal/snake"
)

// Text editors save in steps: some empty the file and then fill it, and some move
// it away and put another in its place. So new contents count only once several
// looks in a row have found them. Bad ones, being likelier half-written, need more.
const (
	looksToTrust = 2
	looksToBlame = 5
)

// Watcher notices when a level's file is saved. It is for one goroutine at a time.
type Watcher struct {
	files fs.FS
	file  string // within files
	shown string // its name in messages

	seen     []byte
	looks    int    // how many in a row have found seen
	reported string // the last level's text, or the last error's
}

// Watch returns a watcher for one of files, which has just been read with this outcome.
func Watch(files fs.FS, file, shown string, level *snake.Level, err error) *Watcher {
	return &Watcher{files: files, file: file, shown: shown, reported: outcome(level, err)}
}

func outcome(level *snake.Level, err error) string {
	if err != nil {
		return err.Error()
	}
	return level.Text()
}

// Look reads the file. It returns, once, the level or the error that a save has brought, and otherwise nil and nil.
// A file that has gone is no news.
func (w *Watcher) Look() (*snake.Level, error) {
	data, there := w.read()
	if !there || !bytes.Equal(data, w.seen) {
		w.seen, w.looks = data, 0
	}
	if there {
		w.looks++
	}
	if w.looks != looksToTrust && w.looks != looksToBlame {
		return nil, nil
	}
	level, err := Parse(w.shown, data)
	if err != nil && w.looks < looksToBlame || outcome(level, err) == w.reported {
		return nil, nil
	}
	w.reported = outcome(level, err)
	return level, err
}

// read leaves alone a pipe or a device, which has no second reading.
func (w *Watcher) read() (data []byte, there bool) {
	if info, err := fs.Stat(w.files, w.file); err != nil || !info.Mode().IsRegular() {
		return nil, false
	}
	file, err := w.files.Open(w.file)
	if err != nil {
		return nil, false
	}
	defer file.Close()
	data, err = Contents(w.shown, file)
	return data, err == nil
}
