package store

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
)

const tinyLevel = ".>..\n"

// stocked returns a shelf that holds these files.
func stocked(t *testing.T, files map[string]string) Shelf {
	t.Helper()
	shelf := Shelf{locate(t.TempDir())}
	err := shelf.folder.create()
	for name, text := range files {
		err = errors.Join(err, os.WriteFile(filepath.Join(shelf.Path(), name), []byte(text), 0o666))
	}
	if err != nil {
		t.Fatal(err)
	}
	return shelf
}

func wantOnShelf(t *testing.T, shelf Shelf, want map[string]string) {
	t.Helper()
	got := map[string]string{}
	entries, err := os.ReadDir(shelf.Path())
	for _, entry := range entries {
		data, _ := os.ReadFile(filepath.Join(shelf.Path(), entry.Name()))
		got[entry.Name()] = string(data)
	}
	if err != nil || !maps.Equal(got, want) {
		t.Errorf("the shelf holds %q (%v), want %q", got, err, want)
	}
}

func TestALevelsNameIsNeverAPath(t *testing.T) {
	for title, want := range map[string]string{
		"Moon Court":              "moon-court.txt",
		"달빛 정원":                   "달빛-정원.txt",
		"../../settings.json":     "settings-json.txt",
		`C:\a:b*?"<>|` + "\x00 .": "c-a-b.txt",
		".hidden~":                "hidden.txt",
		"100%s":                   "100-s.txt",
		"..":                      "level.txt",
		"":                        "level.txt",
		"CON":                     "con-level.txt",
		"Lpt1.":                   "lpt1-level.txt",
		"mine.unsaved":            "mine-unsaved.txt",
		strings.Repeat("𠮷", 60):   strings.Repeat("𠮷", 40) + ".txt",
	} {
		shelf := stocked(t, nil)
		if name, err := shelf.Save(LevelSave{Title: title, Data: []byte(tinyLevel)}); name != want || err != nil || len(shelf.Scan(nil)) != 1 {
			t.Errorf("%q is saved as %q (%v), want %q", title, name, err, want)
		}
	}
	if _, err := stocked(t, nil).Save(LevelSave{File: "../settings.json", Force: true}); err == nil {
		t.Error("saved outside the folder")
	}
}

func TestANewLevelReplacesNoFile(t *testing.T) {
	want := map[string]string{"MAZE.TXT": "theirs", "\u1107\u1162\u11b7.txt": "from macOS"}
	shelf := stocked(t, want)
	var savers sync.WaitGroup
	for _, title := range []string{"maze", "Maze!", "maze", "뱀"} {
		savers.Go(func() {
			if _, err := shelf.Save(LevelSave{Title: title, Data: []byte("new")}); err != nil {
				t.Error(err)
			}
		})
	}
	savers.Wait()
	want["maze-2.txt"], want["maze-3.txt"], want["maze-4.txt"], want["뱀-2.txt"] = "new", "new", "new", "new"
	wantOnShelf(t, shelf, want)
}

func TestSavingOverAFile(t *testing.T) {
	type files = map[string]string
	for _, c := range []struct {
		before, after files
		save          LevelSave
		err           error
	}{
		{files{"a": "old"}, files{"a": "new"}, LevelSave{}, nil},
		{files{}, files{"a": "new"}, LevelSave{}, nil},
		{files{"a": "old", "a.bak": "older"}, files{"a": "new", "a.bak": "older", "a-2.bak": "old"}, LevelSave{Backup: true}, nil},
		{files{"a": "theirs"}, files{"a": "theirs"}, LevelSave{}, ErrChanged},
		{files{"a": "theirs"}, files{"a": "new", "a.bak": "theirs"}, LevelSave{Force: true}, nil},
	} {
		shelf := stocked(t, c.before)
		c.save.File, c.save.Was, c.save.Data = "a", []byte("old"), []byte("new")
		if _, err := shelf.Save(c.save); !errors.Is(err, c.err) {
			t.Errorf("over %q: %v, want %v", c.before, err, c.err)
		}
		wantOnShelf(t, shelf, c.after)
	}
}

func TestScanningListsLevelsAndFaultsAndSeesChanges(t *testing.T) {
	shelf := stocked(t, map[string]string{
		"z.txt": "name: A\n" + tinyLevel, "no extension": tinyLevel, "bad.txt": ".>.x",
		".hidden": tinyLevel, "z.txt~": tinyLevel, "#z.txt#": tinyLevel, "z.txt.BAK": tinyLevel, "Thumbs.db": "",
	})
	if err := os.Mkdir(filepath.Join(shelf.Path(), "folder"), 0o777); err != nil {
		t.Fatal(err)
	}
	summary := func(files []*LevelFile) (lines []string) {
		for _, file := range files {
			lines = append(lines, fmt.Sprint(file.Title(), " ", file.Problem))
		}
		return lines
	}
	before := shelf.Scan(nil)
	if got := summary(before); !slices.Equal(got, []string{"A <nil>", "bad.txt bad.txt:1:4: unknown sign 'x'", "no extension <nil>"}) {
		t.Fatalf("listed %q", got)
	}
	if err := errors.Join(os.WriteFile(filepath.Join(shelf.Path(), "bad.txt"), []byte(".>.."), 0o666), shelf.folder.remove("levels/no extension")); err != nil {
		t.Fatal(err)
	}
	if after := shelf.Scan(before); !slices.Equal(summary(after), []string{"A <nil>", "bad <nil>"}) || after[0].Level != before[0].Level {
		t.Errorf("then listed %q", summary(after))
	}
}

func TestASpareIsOneFileAndLeavesOthersAlone(t *testing.T) {
	shelf := stocked(t, map[string]string{"maze.unsaved.txt": "earlier"})
	session := func(work func(*Store)) {
		s := Open(shelf.folder.root)
		work(s)
		if err := s.Close(); err != nil {
			t.Fatal(err)
		}
	}
	spare := &Spare{}
	session(func(s *Store) { s.KeepSpare(spare, "Maze", []byte("one")) })
	session(func(s *Store) { s.KeepSpare(spare, "Renamed", []byte("two")) })
	wantOnShelf(t, shelf, map[string]string{"maze.unsaved.txt": "earlier", "maze-2.unsaved.txt": "two"})

	stale := (&LevelFile{Name: "maze.unsaved.txt", Data: []byte("since changed")}).Spare()
	session(func(s *Store) { s.DropSpare(spare); s.DropSpare(stale) })
	wantOnShelf(t, shelf, map[string]string{"maze.unsaved.txt": "earlier"})
}
