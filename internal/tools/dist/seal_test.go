package main

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestASealCoversEveryPartOfAnApp(t *testing.T) {
	for _, arch := range []string{"arm64", "amd64"} { // Go signs only the first
		dir := t.TempDir()
		check(t, os.WriteFile(filepath.Join(dir, "main.go"), []byte("package main\nfunc main() {}"), 0o666))
		_, err := output([]string{"GOOS=darwin", "GOARCH=" + arch, "CGO_ENABLED=0"}, "go", "-C", dir, "build", "-ldflags", "-s -w", "-o", "program", "main.go")
		check(t, err)
		program, err := os.ReadFile(filepath.Join(dir, "program"))
		check(t, err)
		if checkSeal([]file{{path: programPath, data: program}}) == nil {
			t.Errorf("%s: the linker's own work passes for a seal", arch)
		}
		contents, err := sealed(program, source("Info.plist"), []file{{path: "Resources/icon.icns", data: []byte("icon")}})
		check(t, err)
		check(t, checkSeal(contents))
		for i, f := range contents {
			altered := slices.Clone(contents)
			altered[i].data = slices.Clone(f.data)
			altered[i].data[len(f.data)/2]++
			if checkSeal(altered) == nil && f.path != "PkgInfo" {
				t.Errorf("%s: a change to %s goes unnoticed", arch, f.path)
			}
		}
	}
}
