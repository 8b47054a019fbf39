package store

import (
	"slices"

	"eaglesnake/internal/replay"
)

// Export writes a file for the player to hand on, named after a title, and returns its path. It waits for the disk.
func (s Shelf) Export(title, extension string, data []byte) (path string, err error) {
	path, err = s.folder.hand(exportsDir, titleStem(title), extension, data)
	if err != nil {
		return "", replay.FileError(s.folder.path(exportsDir), err)
	}
	return path, nil
}

// ExportsPath returns where the exports folder is, and makes it if it can.
func (s Shelf) ExportsPath() string {
	_ = s.folder.locked(func() error { return s.folder.makeDir(exportsDir) }) // opening it will say what is wrong
	return s.folder.path(exportsDir)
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
