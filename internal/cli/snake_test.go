package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func levelFile(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

const yard = "goal: 3\n########\n#..>...#\n#......#\n#......#\n########\n"

func TestCheckJudgesEveryFileAndSaysWhere(t *testing.T) {
	named, nameless := levelFile(t, "a.txt", "Name: 달 & <별>\n"+yard), levelFile(t, "100%s.level", yard)
	ragged := levelFile(t, "ragged.txt", yard+"###\n")
	got := runCommand("check", named, ragged, nameless)
	want := `{"name":"달 & <별>","width":8,"height":5,"goal":3,"task":"eat"}` + "\n" + `{"name":"100%s","width":8,"height":5,"goal":3,"task":"eat"}` + "\n"
	if got.status != 1 || got.stdout != want || !strings.Contains(got.stderr, ragged+":7:4: ragged row") {
		t.Errorf("got %+v", got)
	}
	if got := runCommand("check", named); got.status != 0 {
		t.Errorf("got %+v", got)
	}
}

func TestAReplayOutlivesItsLevelFile(t *testing.T) {
	level := levelFile(t, "yard.txt", yard)
	out := filepath.Join(t.TempDir(), "yard.esr")
	played := runCommand("autoplay", "snake-garden", "-level", level, "-out", out)
	if err := os.Remove(level); err != nil || !strings.Contains(played.stdout, `"outcome":"won"`) {
		t.Fatalf("got %+v, %v", played, err)
	}
	if verified := runCommand("verify", out); verified != played {
		t.Errorf("verify gave %+v", verified)
	}
}

func TestABadLevelFileIsAFailureNotBadUsage(t *testing.T) {
	for mode, level := range map[string]string{"snake-garden": levelFile(t, "bad.txt", "#?#"), "snake-versus": levelFile(t, "solo.txt", yard)} {
		if got := runCommand("autoplay", mode, "-level", level); got.status != 1 || !strings.Contains(got.stderr, level+":") {
			t.Errorf("%s: got %+v", mode, got)
		}
	}
}

func TestASharedCodeIsALevelFile(t *testing.T) {
	dir := t.TempDir()
	level, code := filepath.Join(dir, "level.txt"), filepath.Join(dir, "code.txt")
	outputOf := func(path, contents string, args ...string) string {
		t.Helper()
		var out strings.Builder
		if err := os.WriteFile(path, []byte(contents), 0o666); err != nil {
			t.Fatal(err)
		}
		Run(append(args, path), &out, &out, nil)
		return out.String()
	}
	shared := outputOf(level, "name: 달\ntask: puzzle\ngoal: 2\n\n#..>.E#", "share")
	if got, want := outputOf(code, "try this:\n```\n"+shared+"```", "check"), `{"name":"달","width":7,"height":1,"goal":2,"task":"puzzle"}`+"\n"; got != want {
		t.Errorf("got %s", got)
	}
	if got := outputOf(code, shared[:30], "check"); !strings.Contains(got, "code.txt: the end of this code is cut off") {
		t.Errorf("got %s", got)
	}
}
