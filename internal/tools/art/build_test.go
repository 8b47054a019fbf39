package main

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// dirWith returns a new directory that holds the given files.
func dirWith(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func wantFiles(t *testing.T, dir string, want ...string) {
	t.Helper()
	entries, err := os.ReadDir(dir)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, entry := range entries {
		got = append(got, entry.Name())
	}
	if !slices.Equal(got, want) {
		t.Errorf("files = %v, want %v", got, want)
	}
}

func TestPrefixRebuildsOnlyItsPicturesAndPrunesNothing(t *testing.T) {
	out := dirWith(t, map[string]string{"old.png": ""})
	if err := build(dirWith(t, map[string]string{"hero.svg": ""}), out, []string{"smoke"}); err != nil {
		t.Fatal(err)
	}
	wantFiles(t, out, "old.png", "smoke_0.png", "smoke_1.png", "smoke_2.png")
}

func TestBuildIsRepeatable(t *testing.T) {
	var builds [2][]byte
	for i := range builds {
		out := t.TempDir()
		err := build(t.TempDir(), out, []string{"smoke_1"})
		if err != nil {
			t.Fatal(err)
		}
		builds[i], err = os.ReadFile(filepath.Join(out, "smoke_1.png"))
		if err != nil {
			t.Fatal(err)
		}
	}
	if !bytes.Equal(builds[0], builds[1]) {
		t.Error("two builds gave different bytes")
	}
}

func TestPruneRemovesOnlyPicturesWithoutASource(t *testing.T) {
	out := dirWith(t, map[string]string{"hero.png": "", "old.png": "", "old.jpg": "", "README.md": ""})
	if err := prune(out, []picture{{file: "hero.png"}}); err != nil {
		t.Fatal(err)
	}
	wantFiles(t, out, "README.md", "hero.png")
}

func TestPrefixThatMatchesNothingIsRefused(t *testing.T) {
	err := build(dirWith(t, map[string]string{"lib_metal.svg": ""}), t.TempDir(), []string{"lib"})
	if err == nil || !strings.Contains(err.Error(), `"lib"`) {
		t.Errorf("error = %v, want one that names the prefix", err)
	}
}

func TestMissingToolsAreNamed(t *testing.T) {
	src := dirWith(t, map[string]string{"hero.svg": "<svg/>", "logo.svg": `<svg font-family="League Spartan"/>`})
	t.Setenv("PATH", t.TempDir())
	err := build(src, t.TempDir(), []string{"hero", "logo"})
	if !errors.Is(err, errNoRenderer) || !errors.Is(err, errNoFont) {
		t.Errorf("error = %v, want both missing packages", err)
	}
}
