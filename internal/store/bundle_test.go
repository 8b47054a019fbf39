package store

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"eaglesnake/internal/controls"
	"eaglesnake/internal/deeds"
	"eaglesnake/internal/modes"
)

const yard = "\n#######\n#.....#\n#..>..#\n#.....#\n#######\n"

func exported(t *testing.T, dir string) (data []byte) {
	t.Helper()
	visit(dir, func(s *Store) {
		path, err := s.ExportAll(minute(0))
		check(t, err)
		data, err = os.ReadFile(path)
		check(t, err)
	})
	return data
}

func imported(t *testing.T, dir string, data []byte) (gains Gains) {
	t.Helper()
	notices := visit(dir, func(s *Store) {
		var err error
		gains, err = s.Import(bytes.NewReader(data))
		check(t, err)
	})
	if notices != "" {
		t.Error(notices)
	}
	return gains
}

// played fills a folder as a player would. Two of them use the same names for different things.
func played(t *testing.T, n int) (dir string) {
	t.Helper()
	dir = t.TempDir()
	visit(dir, func(s *Store) {
		const name = "snake-classic-20260101-000000-abcdef.esr"
		g := game(n, 100*n, false)
		s.SaveReplay(name, g, "")
		s.Pin(name, true)
		s.SetRecord(table, RecordOf(name, g.Header, "AB"))
		s.Award(modes.SnakeGarden, 1, n)
		s.Award(modes.SnakeGarden, 1+n, 1)
		s.AddFigures(deeds.Figures{deeds.Kills: 10 * n})
		s.Earn(deeds.All()[n].ID)
		s.ChangeSettings(func(own *Settings) { own.MusicVolume, own.Rotation = 10*n, RotatedLeft })
		s.ChangeControls(func(own *controls.Scheme) { own.DeadZone = 10 * n })
		_, err := s.Shelf().Save(LevelSave{Title: "Yard", Data: []byte(strings.Repeat("\n", n) + yard)})
		check(t, err)
	})
	return dir
}

func TestAReleasedFolderIsCarriedWhole(t *testing.T) {
	from, to := t.TempDir(), t.TempDir()
	check(t, os.CopyFS(from, os.DirFS("testdata/release1")))
	imported(t, to, exported(t, from))
	want, _ := reopen(from)
	got, _ := reopen(to)
	if len(want.Replays()) == 0 || len(got.Replays()) != len(want.Replays()) || len(got.Suspended()) != len(want.Suspended()) || len(got.Shelf().Scan(nil)) != len(want.Shelf().Scan(nil)) {
		t.Errorf("%d replays of %d", len(got.Replays()), len(want.Replays()))
	}
	if !reflect.DeepEqual(got.view().records, want.view().records) || !reflect.DeepEqual(got.view().progress, want.view().progress) || got.Controls() != want.Controls() || got.Settings().Initials != want.Settings().Initials {
		t.Errorf("got %+v\nwant %+v", got.view(), want.view())
	}
}

func TestImportingMergesAndOverwritesNothing(t *testing.T) {
	own, theirs := played(t, 1), exported(t, played(t, 2))
	if gains := imported(t, own, theirs); gains != (Gains{1, 1, 1}) {
		t.Errorf("gained %+v", gains)
	}
	if gains := imported(t, own, theirs); gains != (Gains{}) {
		t.Errorf("a second time, gained %+v", gains)
	}
	s, _ := reopen(own)
	if got := scores(s.TopTen(table)); !slices.Equal(got, []int{200, 100}) {
		t.Fatalf("the records are %v", got)
	}
	for _, r := range s.TopTen(table) {
		if g, err := s.LoadReplay(r.Replay); err != nil || g.Result.Score != r.Score || !s.folder.pinned(r.Replay) {
			t.Errorf("the record of %d has lost its replay, or that its pin: %v", r.Score, err)
		}
	}
	stars := []int{s.Stars(modes.SnakeGarden, 1), s.Stars(modes.SnakeGarden, 2), s.Stars(modes.SnakeGarden, 3)}
	if !slices.Equal(stars, []int{2, 1, 1}) || s.Figures()[deeds.Kills] != 20 || !s.Earned(deeds.All()[1].ID) || !s.Earned(deeds.All()[2].ID) {
		t.Errorf("the progress is %+v", s.view().progress)
	}
	if s.Settings().MusicVolume != 10 || s.Controls().DeadZone != 10 || read(own, "levels/yard.txt") != "\n"+yard || read(own, "levels/yard-2.txt") != "\n\n"+yard {
		t.Error("something was overwritten")
	}

	fresh := t.TempDir()
	imported(t, fresh, theirs)
	if s, _ := reopen(fresh); s.Settings().MusicVolume != 20 || s.Settings().Rotation != Unrotated || s.Controls().DeadZone != 20 {
		t.Errorf("a new player has %+v", s.Settings())
	}
}

func zipOf(t *testing.T, namesAndContents ...string) []byte {
	t.Helper()
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for pair := range slices.Chunk(namesAndContents, 2) {
		member, err := archive.Create(pair[0])
		check(t, err)
		_, err = member.Write([]byte(pair[1]))
		check(t, err)
	}
	check(t, archive.Close())
	return packed.Bytes()
}

func TestAZipMadeAgainIsReadAndItsNamesAreNeverPaths(t *testing.T) {
	data, err := game(1, 5, false).Encode()
	check(t, err)
	outer := t.TempDir()
	gains := imported(t, filepath.Join(outer, "data"), zipOf(t,
		`Mine\levels\one.txt`, yard, "__MACOSX/Mine/levels/._one.txt", "junk", "../../levels/..two:.txt", "", "../../levels/CON.txt", yard+"\n",
		"/replays/../../replays/a:b%s.esr", string(data), "../escape.txt", "x", "Mine/progress.json", "\ufeff{\"version\": 1, // mine\r\n\"stars\": {\"4\": 2},}"))
	var files []string
	check(t, fs.WalkDir(os.DirFS(outer), ".", func(path string, entry fs.DirEntry, err error) error {
		if !entry.IsDir() && (strings.Count(path, "/") != 1 || strings.HasSuffix(path, ".txt")) {
			files = append(files, path)
		}
		return err
	}))
	s, _ := reopen(filepath.Join(outer, "data"))
	if want := []string{"data/levels/con-level.txt", "data/levels/one.txt", "data/replays/a-b-s.esr"}; !slices.Equal(files, want) || s.Stars(modes.SnakeGarden, 4) != 2 {
		t.Errorf("gained %+v, as %q", gains, files)
	}
}

func TestABadBundleIsRefusedWholeWithItsCause(t *testing.T) {
	sound := exported(t, played(t, 1))
	var bomb bytes.Buffer
	archive := zip.NewWriter(&bomb)
	_, err := archive.CreateRaw(&zip.FileHeader{Name: "levels/big.txt", UncompressedSize64: maxBundleSize + 1})
	check(t, err)
	check(t, archive.Close())
	for cause, data := range map[string][]byte{
		"cut short":             sound[:len(sound)/2],
		"none of the game's":    zipOf(t, "holiday.jpg", "x"),
		"newer version":         zipOf(t, "levels/a.txt", yard, "progress.json", `{"version": 99}`),
		"records.json: it is":   zipOf(t, "levels/a.txt", yard, "records.json", ""),
		"two players":           zipOf(t, "a/records.json", "{}", "b/records.json", "{}"),
		"over the limit of 256": bomb.Bytes(),
	} {
		visit(t.TempDir(), func(s *Store) {
			if _, err := s.Import(bytes.NewReader(data)); err == nil || !strings.Contains(err.Error(), cause) || len(s.Shelf().Scan(nil)) > 0 {
				t.Errorf("got %v, want %q and no change", err, cause)
			}
		})
	}
}
