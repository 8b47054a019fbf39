package store

import (
	"path/filepath"
	"slices"

	"eaglesnake/internal/replay"
)

const exportsDir = "exports"

// Export writes a file for the player to hand on, named after a title, and returns its path. It waits for the disk.
func (s Shelf) Export(title, extension string, data []byte) (path string, err error) {
	err = s.folder.locked(func() error {
		if err := s.folder.makeDir(exportsDir); err != nil {
			return err
		}
		name, err := s.folder.freeName(exportsDir, titleStem(title), extension)
		if err != nil {
			return err
		}
		path = filepath.Join(exportsDir, name)
		return s.folder.write(path, data)
	})
	if err != nil {
		return "", replay.FileError(s.folder.path(exportsDir), err)
	}
	return filepath.Abs(s.folder.path(path))
}

// ReplaysPath returns where the replays folder is.
func (s *Store) ReplaysPath() string { return s.folder.path(replaysDir) }

// Keep stores somebody else's replay for good, named after a title. It is never offered as a game to continue.
func (s *Store) Keep(title string, game *replay.Replay) {
	name := Name(titleStem(title) + "-" + game.Result.Checksum.String()[:6] + replay.Extension)
	s.SaveReplay(name, game, "")
	s.Pin(name, true)
	s.setAside(name)
}

// Delete removes a stored replay. Its record, if it has one, stays.
func (s *Store) Delete(name Name) {
	if !name.plain() {
		return
	}
	s.Pin(name, false)
	s.remove(name)
}

func (s *Store) remove(name Name) {
	s.change(&job{key: string(name), do: func() error { return s.folder.remove(name.file()) }}, func(m *memory) {
		m.replays = slices.DeleteFunc(slices.Clone(m.replays), func(e Entry) bool { return e.Name == name })
	})
}
