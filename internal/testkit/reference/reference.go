// Package reference gives tests the traces recorded from the two original
// pygame programs. docs/classic.md describes their format.
package reference

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"eaglesnake/internal/input"
)

// Each runs check, as a subtest, on every trace of one game: "shooter" or
// "snake". It reads the folder named by REFERENCE_DIR, or else this package's
// testdata, and fails if it finds no trace.
func Each[Trace any](t *testing.T, game string, check func(*testing.T, Trace)) {
	t.Helper()
	dir := folder(t)
	files, err := os.ReadDir(dir)
	if err != nil {
		t.Fatal(err)
	}
	found := 0
	for _, file := range files {
		if filepath.Ext(file.Name()) != ".json" {
			continue
		}
		path := filepath.Join(dir, file.Name())
		if read[struct{ Game string }](t, path).Game == game {
			found++
			t.Run(file.Name(), func(t *testing.T) { check(t, read[Trace](t, path)) })
		}
	}
	if found == 0 {
		t.Fatalf("%s holds no %s trace", dir, game)
	}
}

func read[T any](t *testing.T, path string) (value T) {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(data, &value); err != nil {
		t.Fatalf("%s: %v", path, err)
	}
	return value
}

// Key is a key going down or up just before a shooter's tick or a snake's step.
type Key struct {
	Before int
	Button input.Buttons
	Down   bool
}

// UnmarshalJSON reads [tick, action, down] or [step, direction].
func (k *Key) UnmarshalJSON(data []byte) error {
	var action string
	k.Down = true
	if err := json.Unmarshal(data, &[]any{&k.Before, &action, &k.Down}); err != nil {
		return err
	}
	buttons := map[string]input.Buttons{
		"left": input.Left, "right": input.Right, "up": input.Up, "down": input.Down, "fire": input.Fire,
	}
	k.Button = buttons[action]
	if k.Button == 0 {
		return fmt.Errorf("unknown action %q", action)
	}
	return nil
}

// folder takes a relative REFERENCE_DIR from the project's root, where the user
// typed it; go test has since moved into the package under test.
func folder(t *testing.T) string {
	t.Helper()
	dir := cmp.Or(os.Getenv("REFERENCE_DIR"), "internal/testkit/reference/testdata")
	if filepath.IsAbs(dir) {
		return dir
	}
	module, err := exec.Command("go", "env", "GOMOD").Output()
	if err != nil {
		t.Fatal(err)
	}
	return filepath.Join(filepath.Dir(string(module)), dir)
}
