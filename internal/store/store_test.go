package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/testkit/prereq"
)

const table modes.Table = "snake-classic/1"

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func minute(n int) time.Time { return time.Date(2026, 1, 1, 0, n, 0, 0, time.UTC) }

func record(score, n int) Record {
	return Record{Initials: "AB", Score: score, Played: minute(n), Replay: Name(fmt.Sprint("game", n))}
}

// visit opens a folder as one run of the game would, and returns that run's notices.
func visit(dir string, work func(*Store)) (notices string) {
	s := Open(dir)
	work(s)
	_ = s.Close() // its error is among the notices
	return strings.Join(inEnglish(s.Notices()), "\n")
}

func inEnglish(notices []error) (texts []string) {
	for _, notice := range notices {
		texts = append(texts, notice.Error())
	}
	return texts
}

// reopen returns a closed store, which still answers with what it found.
func reopen(dir string) (s *Store, notices string) {
	notices = visit(dir, func(open *Store) { s = open })
	return s, notices
}

func write(t *testing.T, dir, name, contents string) {
	t.Helper()
	check(t, os.WriteFile(filepath.Join(dir, name), []byte(contents), 0o666))
}

func read(dir, name string) string {
	data, _ := os.ReadFile(filepath.Join(dir, name))
	return string(data)
}

func scores(list []Record) (scores []int) {
	for _, r := range list {
		scores = append(scores, r.Score)
	}
	return scores
}

func TestAFirstRunMakesTheFolderQuietly(t *testing.T) {
	base := t.TempDir()
	for _, variable := range []string{"XDG_CONFIG_HOME", "HOME", "AppData"} {
		t.Setenv(variable, base)
	}
	usual, err := os.UserConfigDir()
	check(t, err)
	if _, notices := reopen(""); notices != "" {
		t.Error(notices)
	}
	for _, name := range []string{"settings.json", "records.json", "replays", "levels"} {
		_, err := os.Stat(filepath.Join(usual, "eaglesnake", name))
		check(t, err)
	}
}

func TestEachTableKeepsItsOwnBestTen(t *testing.T) {
	dir := t.TempDir()
	visit(dir, func(s *Store) {
		for n, score := range []int{5, 90, 20, 70, 10, 40, 90, 30, 60, 50, 80, 1} {
			s.SetRecord(table, record(score, n))
		}
		s.SetRecord("snake-classic/2", record(7, 20))
		signed := record(80, 10)
		signed.Initials = "NEW"
		s.SetRecord(table, signed)
	})
	s, _ := reopen(dir)
	top := s.TopTen(table)
	if !slices.Equal(scores(top), []int{90, 90, 80, 70, 60, 50, 40, 30, 20, 10}) || top[0] != record(90, 1) || top[2].Initials != "NEW" {
		t.Errorf("the top ten is %v", top)
	}
	if other := s.TopTen("snake-classic/2"); !slices.Equal(scores(other), []int{7}) {
		t.Errorf("the other table is %v", other)
	}
}

func TestADamagedFileIsSetAsideAndTheLastGoodCopyUsed(t *testing.T) {
	dir := t.TempDir()
	visit(dir, func(s *Store) {
		s.SetRecord(table, record(50, 1))
		s.ChangeSettings(func(s *Settings) { s.Look = Retro })
	})
	damages := []string{"", "\x00\x00\x00\x00", `{"version": 1, "tab`, "[]", "null", "not JSON"}
	for _, name := range []string{"records.json", "settings.json"} {
		for _, damage := range damages {
			write(t, dir, name, damage)
			s, notices := reopen(dir)
			if !strings.Contains(notices, name+" is damaged") || len(s.TopTen(table)) != 1 || s.Settings().Look != Retro {
				t.Errorf("%s as %q: %v, %v, %q", name, damage, s.TopTen(table), s.Settings(), notices)
			}
			_, aside, _ := strings.Cut(notices, "set aside as ")
			if kept, err := os.ReadFile(filepath.Join(dir, strings.TrimSuffix(aside, "."))); err != nil || string(kept) != damage {
				t.Errorf("%s as %q was kept as %q: %v", name, damage, kept, err)
			}
		}
	}
	asides, _ := filepath.Glob(filepath.Join(dir, "*.damaged-*"))
	if _, notices := reopen(dir); notices != "" || len(asides) != 2*len(damages) {
		t.Errorf("%d files are set aside, and the next run says %q", len(asides), notices)
	}
}

func TestProgressOnlyGrows(t *testing.T) {
	dir, far := t.TempDir(), shooter.Checkpoint{Stage: 3, Section: 1, Phase: 1}
	first, second := Open(dir), Open(dir)
	first.Reach(far)
	check(t, first.Close())
	second.Reach(shooter.Checkpoint{Stage: 2, Section: 9, Phase: 3})
	check(t, second.Close())
	if s, _ := reopen(dir); s.Reached() != far {
		t.Errorf("reached %v", s.Reached())
	}
}

func TestARecordWithoutInitialsIsDamageAndSparesTheBackup(t *testing.T) {
	dir := t.TempDir()
	visit(dir, func(s *Store) { s.SetRecord(table, record(5, 1)) })
	write(t, dir, "records.json", strings.Replace(read(dir, "records.json"), "initials", "initiels", 1))
	notices := visit(dir, func(s *Store) { s.SetRecord(table, record(9, 2)) })
	if s, _ := reopen(dir); !strings.Contains(notices, "no initials") || len(s.TopTen(table)) != 2 {
		t.Errorf("%q, with the records %v", notices, s.TopTen(table))
	}
}

func TestDamageFoundWhileSavingIsToldToo(t *testing.T) {
	dir := t.TempDir()
	s, _ := reopen(dir)
	write(t, dir, "settings.json", "{oops")
	check(t, s.settings.update(s.folder, func(*Settings) {}))
	if notices := inEnglish(s.Notices()); len(notices) != 1 || !strings.Contains(notices[0], "settings.json is damaged") {
		t.Errorf("got %q", notices)
	}
}

func TestAChangeThatCannotBeWrittenDoesNotStopRefreshing(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "settings.json", `{"version": 2}`)
	s := Open(dir)
	s.ChangeSettings(func(s *Settings) { s.Mute = true })
	_ = s.Close() // with the change still waiting
	visit(dir, func(other *Store) { other.SetRecord(table, record(5, 1)) })
	s.reload()
	if len(s.TopTen(table)) != 1 || !s.Settings().Mute {
		t.Errorf("records %v, settings %+v", s.TopTen(table), s.Settings())
	}
}

func TestBothCopiesDamaged(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "records.json", "one")
	write(t, dir, "records.json.bak", "two")
	notices := visit(dir, func(s *Store) { s.SetRecord(table, record(5, 1)) })
	asides, _ := filepath.Glob(filepath.Join(dir, "*.damaged-*"))
	if s, _ := reopen(dir); !strings.Contains(notices, "no good copy") || len(asides) != 2 || len(s.TopTen(table)) != 1 {
		t.Errorf("%q; set aside %v; records %v", notices, asides, s.TopTen(table))
	}
}

func TestANewerFileIsLeftUntouched(t *testing.T) {
	const future = `{"version": 2, "tables": "of another shape", "look": 7}`
	for _, name := range []string{"records.json", "settings.json", "progress.json"} {
		dir := t.TempDir()
		write(t, dir, name, future)
		notices := visit(dir, func(s *Store) {
			s.SetRecord(table, record(5, 1))
			s.ChangeSettings(func(s *Settings) { s.Mute = true })
			if len(s.TopTen(table)) != 1 || !s.Settings().Mute {
				t.Error("the changes do not even hold for this run")
			}
		})
		if read(dir, name) != future || !strings.Contains(notices, name+" comes from a newer version") {
			t.Errorf("%s became %q, with %q", name, read(dir, name), notices)
		}
	}
}

func TestSettingsAsEditorsSaveThem(t *testing.T) {
	const text = "{\r\n\t\"version\": 1,\r\n\t\"Look\": \"RETRO\",\r\n\t\"initials\": \"kim\"\r\n}\r\n"
	for name, encode := range map[string]func(string) (string, error){
		"UTF-8 with a mark":   unicode.UTF8BOM.NewEncoder().String,
		"UTF-16 LE":           unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String,
		"UTF-16 BE":           unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String,
		"UTF-16 LE, unmarked": unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewEncoder().String,
	} {
		dir := t.TempDir()
		encoded, err := encode(text)
		check(t, err)
		write(t, dir, "settings.json", encoded)
		if s, notices := reopen(dir); notices != "" || s.Settings().Look != Retro || s.Settings().Initials != "KIM" {
			t.Errorf("%s: %+v, %q", name, s.Settings(), notices)
		}
	}
}

func TestOneBadSettingResetsOnlyItselfAndIsNamed(t *testing.T) {
	for key, value := range map[string]string{"look": `"sepia"`, "mute": `"loud"`, "initials": `"../%s"`, "fullscreen": "null", "version": "true", "craft": "7"} {
		dir := t.TempDir()
		values := map[string]string{"version": "1", "look": `"retro"`, "mute": "true", "fullscreen": "true", "initials": `"AB"`, "craft": "2"}
		values[key] = value
		text := `{"colour": [1]`
		for k, v := range values {
			text += fmt.Sprintf(",%q:%s", k, v)
		}
		write(t, dir, "settings.json", text+"}")
		s, notices := reopen(dir)
		got := s.Settings()
		for k, kept := range map[string]bool{"look": got.Look == Retro, "mute": got.Mute, "fullscreen": got.Fullscreen, "initials": got.Initials == "AB", "craft": got.Craft != 1} {
			if kept == (k == key) {
				t.Errorf("with a bad %s the settings are %+v", key, got)
			}
		}
		if !strings.Contains(notices, fmt.Sprintf("%q cannot be %s", key, value)) || !strings.Contains(notices, `"colour" is not a setting`) {
			t.Errorf("a bad %s gave %q", key, notices)
		}
		visit(dir, func(s *Store) { s.ChangeSettings(func(*Settings) {}) })
		if !strings.Contains(read(dir, "settings.json"), "colour") {
			t.Error("saving dropped a key that it did not know")
		}
	}
}

func TestAFolderThatCannotBeWrittenGivesOneNotice(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "file", "")
	notices := visit(filepath.Join(dir, "file", "data"), func(s *Store) {
		s.SetRecord(table, record(5, 1))
		s.SaveReplay("a.esr", game(1, 10, false), "")
		if _, err := s.LoadReplay("a.esr"); err != nil || len(s.TopTen(table)) != 1 || len(s.Replays()) != 1 {
			t.Errorf("this run has lost sight of its own games: %v", err)
		}
	})
	if !strings.Contains(notices, "cannot save in "+dir) || strings.Contains(notices, "\n") {
		t.Errorf("got %q", notices)
	}
}

func TestAFullDiskHarmsNothingAndTheWriteIsRetried(t *testing.T) {
	prereq.Met(t, prereq.Missing()) // for /dev/full
	dir := t.TempDir()
	visit(dir, func(s *Store) { s.SetRecord(table, record(5, 1)) })
	before := read(dir, "records.json")
	check(t, os.Symlink("/dev/full", filepath.Join(dir, draftName))) // fails one write, and is then cleared away

	s := Open(dir)
	s.SetRecord(table, record(9, 2))
	var notices []string
	for deadline := time.Now().Add(time.Minute); len(notices) == 0 && time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		notices = inEnglish(s.Notices())
	}
	if now := read(dir, "records.json"); len(notices) != 1 || !strings.Contains(notices[0], "no space left") || !strings.Contains(now, "game1") {
		t.Errorf("notices %q; the file went from %q to %q", notices, before, now)
	}
	check(t, s.Close())
	if s, _ := reopen(dir); !slices.Equal(scores(s.TopTen(table)), []int{9, 5}) {
		t.Errorf("once there was room, the records are %v", s.TopTen(table))
	}
}

func TestARecordsReplayNameIsNeverAPath(t *testing.T) {
	dir := t.TempDir()
	data, err := game(1, 10, false).Encode()
	check(t, err)
	write(t, dir, "outside.esr", string(data))
	s, _ := reopen(dir)
	if _, err := s.LoadReplay("../outside.esr"); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("got %v", err)
	}
}

func TestCommentsAndTrailingCommasAreReadAndKept(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "settings.json", "// mine\n{\n  \"Look\": \"retro\", // as it was\n  \"mute\": false, /* for now */\n} // end")
	write(t, dir, "controls.json", `{"rumble": false,}`)
	write(t, dir, "progress.json", `{"version": 1, "stars": {"1": 3,},}`)
	for range 2 {
		if notices := visit(dir, func(s *Store) { s.ChangeSettings(func(s *Settings) { s.Mute = true }) }); notices != "" {
			t.Error(notices)
		}
	}
	if s, _ := reopen(dir); s.Settings().Look != Retro || !s.Settings().Mute || s.Controls().Rumble || s.Stars(modes.SnakeGarden, 1) != 3 {
		t.Errorf("read %+v", s.Settings())
	}
	if text := read(dir, "settings.json"); !strings.HasPrefix(text, "// mine\n{\n  \"Look\": \"retro\", // as it was\n  \"mute\": true, /* for now */\n") || !strings.HasSuffix(text, "} // end\n") {
		t.Errorf("saved as %s", text)
	}
	write(t, dir, "settings.json", "{ // mine\n\"mute\": true,\n\"look\" \"retro\",\n}")
	if _, notices := reopen(dir); !strings.Contains(notices, "line 3") {
		t.Errorf("a missing colon gave %q", notices)
	}
}
