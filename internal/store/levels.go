package store

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"eaglesnake/internal/replay"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/levelfile"
	"eaglesnake/internal/text/message"
)

const (
	backupSuffix = ".bak"
	// maxEditable is the largest file whose contents a LevelFile keeps.
	maxEditable = 1 << 20
)

// ErrChanged is why a level is not saved over a file that is no longer as it was read.
var ErrChanged = message.New("the file has changed since it was opened")

// Shelf is the folder of the player's own levels. Unlike a Store's, its methods
// wait for the disk, and are for any goroutine but the game loop.
type Shelf struct{ folder folder }

// Shelf returns the levels folder.
func (s *Store) Shelf() Shelf { return Shelf{s.folder} }

// Path returns where the folder is.
func (s Shelf) Path() string { return s.folder.path(levelsDir) }

// LevelFile is a file on the shelf, as it was when read.
type LevelFile struct {
	Name    string
	Data    []byte       // nil if it is unreadable, or too large to edit
	Level   *snake.Level // nil if there is a Problem
	Problem error

	settled stamp // zero if it was read too soon after a change for the stamp to show the next
}

type stamp struct{ size, modified int64 }

// Scan lists the files, by the names of their levels. It reads only those that may have changed since an earlier list.
func (s Shelf) Scan(earlier []*LevelFile) (files []*LevelFile) {
	known := map[string]*LevelFile{}
	for _, file := range earlier {
		known[file.Name] = file
	}
	entries, _ := s.folder.list(levelsDir) // a folder that cannot be read shows as empty, and saving reports it
	for _, entry := range entries {
		name := entry.Name()
		if info, err := s.folder.stat(filepath.Join(levelsDir, name)); err == nil && info.Mode().IsRegular() && !clutter(name) {
			files = append(files, s.refresh(name, info, known[name]))
		}
	}
	slices.SortStableFunc(files, func(a, b *LevelFile) int { return cmp.Compare(strings.ToLower(a.Title()), strings.ToLower(b.Title())) })
	return files
}

// Title returns the level's name, or the file's if it holds none.
func (f *LevelFile) Title() string {
	if f.Level != nil && f.Level.Name != "" {
		return f.Level.Name
	}
	return snake.Printable(f.Name)
}

func (s Shelf) refresh(name string, info fs.FileInfo, old *LevelFile) *LevelFile {
	const coarsestClock = 3 * time.Second // of a file system
	now := stamp{info.Size(), info.ModTime().UnixNano()}
	if old != nil && old.settled == now {
		return old
	}
	file := &LevelFile{Name: name}
	data, err := s.folder.readLevel(name)
	switch {
	case err != nil:
		file.Problem = err
	case old != nil && old.Data != nil && bytes.Equal(data, old.Data):
		file.Data, file.Level, file.Problem = old.Data, old.Level, old.Problem
	default:
		file.Level, file.Problem = levelfile.Parse(name, data)
		if len(data) <= maxEditable {
			file.Data = data
		}
	}
	if err == nil && time.Since(info.ModTime()).Abs() > coarsestClock {
		file.settled = now
	}
	return file
}

func (f folder) readLevel(name string) ([]byte, error) {
	file, err := f.open(filepath.Join(levelsDir, name))
	if err != nil {
		return nil, replay.FileError(name, err)
	}
	defer file.Close()
	return levelfile.Contents(name, file)
}

// LevelSave is a level to be written.
type LevelSave struct {
	Title string // a new file is named after it
	Data  []byte

	File   string // the file to replace, as Scan or Save named it; empty for a new one
	Was    []byte // what that should still hold
	Force  bool   // replace it even if it does not, and keep a backup
	Backup bool   // keep a backup in any case
}

// Save writes a level, whole or not at all, and returns the name of its file.
func (s Shelf) Save(level LevelSave) (name string, err error) {
	err = s.folder.locked(func() (err error) {
		name = level.File
		if name == "" {
			name, err = s.folder.freeName(levelsDir, levelStem(level.Title), levelfile.Extension)
		} else {
			err = s.folder.makeWay(level)
		}
		if err != nil {
			return err
		}
		return s.folder.write(filepath.Join(levelsDir, name), level.Data)
	})
	if err != nil {
		return "", message.New("cannot save in %s: %w", s.Path(), cause(err))
	}
	return name, nil
}

// makeWay sees to it that replacing a level's file destroys nothing.
func (f folder) makeWay(level LevelSave) error {
	if !isFileName(level.File) {
		return message.New("%.80q is not the name of a file", level.File)
	}
	old, err := readAll(f, filepath.Join(levelsDir, level.File))
	switch changed := !bytes.Equal(old, level.Was); {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case changed && !level.Force:
		return ErrChanged
	case !changed && !level.Backup:
		return nil
	}
	backup, err := f.freeName(levelsDir, level.File, backupSuffix)
	if err != nil {
		return err
	}
	return f.write(filepath.Join(levelsDir, backup), old)
}
