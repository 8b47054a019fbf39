//go:build unix

package store

import (
	"image"
	"image/color"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestSavingWritesThroughALink(t *testing.T) {
	dir, elsewhere := t.TempDir(), t.TempDir()
	write(t, elsewhere, "settings.json", `{"version": 1}`)
	check(t, os.Chmod(filepath.Join(elsewhere, "settings.json"), 0o600))
	for _, name := range []string{"settings.json", "records.json"} { // the second leads to nothing yet
		relative, err := filepath.Rel(dir, filepath.Join(elsewhere, name))
		check(t, err)
		check(t, os.Symlink(relative, filepath.Join(dir, name)))
	}
	visit(dir, func(s *Store) {
		s.ChangeSettings(func(s *Settings) { s.Look = Retro })
		s.SetRecord(table, record(5, 1))
	})
	for name, want := range map[string]string{"settings.json": "retro", "records.json": "game1"} {
		if _, err := os.Readlink(filepath.Join(dir, name)); err != nil || !strings.Contains(read(elsewhere, name), want) {
			t.Errorf("%s: %v; its target holds %q", name, err, read(elsewhere, name))
		}
	}
	if info, _ := os.Stat(filepath.Join(elsewhere, "settings.json")); info.Mode().Perm() != 0o600 {
		t.Errorf("a private file became %v", info.Mode())
	}
}

func TestAllInASharedFolderIsShared(t *testing.T) {
	dir := t.TempDir()
	check(t, os.Chmod(dir, 0o777))
	check(t, os.WriteFile(filepath.Join(dir, lockName), nil, 0o600)) // as version 0.1.0 left it
	visit(dir, func(s *Store) {
		s.SaveReplay("a.esr", game(1, 0, false), "")
		s.SaveScreenshot(image.NewGray(image.Rect(0, 0, 1, 1)), minute(1))
	})
	check(t, filepath.Walk(dir, func(path string, info fs.FileInfo, err error) error {
		if err == nil && info.Mode()&0o066 != 0o066 {
			t.Errorf("%s is %v", path, info.Mode())
		}
		return err
	}))
}

func TestALevelWithTheLongestNameCanBeSaved(t *testing.T) {
	dir, name := t.TempDir(), strings.Repeat("뱀", 83)+".txt"
	s, _ := reopen(dir)
	write(t, dir, filepath.Join(levelsDir, name), "old")
	for _, save := range []LevelSave{{Was: []byte("old"), Data: []byte("new")}, {Was: []byte("new"), Data: []byte("newer")}} {
		save.File, save.Backup = name, true
		_, err := s.Shelf().Save(save)
		check(t, err)
	}
	if backups, _ := filepath.Glob(filepath.Join(dir, levelsDir, "*.bak")); len(backups) != 2 || read(dir, filepath.Join(levelsDir, name)) != "newer" {
		t.Errorf("the backups are %q", backups)
	}
}

// countedPicture notes how often it is read.
type countedPicture struct {
	*image.Gray
	reads *int
}

func (p countedPicture) At(x, y int) color.Color {
	*p.reads++
	return p.Gray.At(x, y)
}

func TestAScreenshotThatCannotBeWrittenIsEncodedOnce(t *testing.T) {
	dir, reads := t.TempDir(), 0
	write(t, dir, screenshotsDir, "in the way")
	s := Open(dir)
	s.SaveScreenshot(countedPicture{image.NewGray(image.Rect(0, 0, 1, 1)), &reads}, minute(1))
	_ = s.Close() // with the picture still waiting
	s.flush()
	check(t, os.Remove(filepath.Join(dir, screenshotsDir)))
	s.flush()
	if shots, _ := os.ReadDir(filepath.Join(dir, screenshotsDir)); reads != 1 || len(shots) != 1 {
		t.Errorf("its one pixel was read %d times, and %d files were saved", reads, len(shots))
	}
}

func TestTheLogHoldsNoControlCodes(t *testing.T) {
	dir := t.TempDir()
	visit(dir, func(s *Store) { s.Log("뱀\x1b[2J\n\xff\u202e.txt") })
	if log := read(dir, logName); !strings.HasSuffix(log, ` 뱀\x1b[2J\n\xff\u202e.txt`+"\n") {
		t.Errorf("the log is %q", log)
	}
}
