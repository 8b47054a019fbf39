package store

import (
	"bytes"
	"fmt"
	"path/filepath"
	"strings"

	"eaglesnake/internal/snake/levelfile"
)

const spareSuffix = ".unsaved" + levelfile.Extension

// Spare is a file on the shelf that holds an editor's unsaved work, in case the
// game ends first. The zero Spare has no file yet. Its fields belong to the writing goroutine.
type Spare struct {
	file string
	data []byte
}

// Spare returns the file as a Spare, or nil if it is not one.
func (f *LevelFile) Spare() *Spare {
	if !strings.HasSuffix(f.Name, spareSuffix) {
		return nil
	}
	return &Spare{f.Name, f.Data}
}

// KeepSpare brings a spare up to date. Its file is named after the title that it first has.
func (s *Store) KeepSpare(spare *Spare, title string, data []byte) {
	s.enqueue(&job{key: spare.key(), do: func() (err error) {
		name := spare.file
		if !spare.intact(s.folder) {
			name, err = s.folder.freeName(levelsDir, levelStem(title), spareSuffix)
			if err != nil {
				return err
			}
		}
		err = s.folder.write(filepath.Join(levelsDir, name), data)
		if err == nil {
			spare.file, spare.data = name, data
		}
		return err
	}})
}

// DropSpare removes a spare's file, once the work is saved or given up.
func (s *Store) DropSpare(spare *Spare) {
	s.enqueue(&job{key: spare.key(), do: func() error {
		if !spare.intact(s.folder) {
			return nil
		}
		return s.folder.remove(filepath.Join(levelsDir, spare.file))
	}})
}

func (s *Spare) key() string { return fmt.Sprintf("spare %p", s) }

// intact reports whether the file is there as the game left it. One that anyone else has changed is theirs.
func (s *Spare) intact(f folder) bool {
	if s.file == "" {
		return false
	}
	data, err := f.readLevel(s.file)
	return err == nil && bytes.Equal(data, s.data)
}
