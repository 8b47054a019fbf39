package main

import (
	"fmt"
	"os"
	"path/filepath"
)

const resourceTool = "github.com/tc-hib/go-winres@v0.3.3"

func packWindows(b build) ([]file, error) {
	program, err := withResources(b.program)
	if err != nil {
		return nil, err
	}
	return []file{{path: packageName("windows", b.arch, ".zip"), data: zipped([]file{
		{path: "eaglesnake.exe", data: program, executable: true},
		{path: noticesName, data: b.notices},
	}, b.date)}}, nil
}

// withResources adds the icon, version information and manifest to a finished
// program. Linking them in would take a .syso file in the source tree.
func withResources(program []byte) ([]byte, error) {
	dir, err := os.MkdirTemp("", "eaglesnake-dist")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	inputs := []file{{path: "program.exe", data: program}, {path: "winres.json", data: source("winres.json")}}
	for _, side := range []int{16, 24, 32, 48, 64, 256} {
		inputs = append(inputs, file{path: fmt.Sprint(side, ".png"), data: icon(side, 0)})
	}
	if err := writeFiles(dir, inputs); err != nil {
		return nil, err
	}
	patched := filepath.Join(dir, "program.exe")
	if _, err := output(nil, "go", "run", resourceTool, "patch", "--no-backup", "--in", filepath.Join(dir, "winres.json"), patched); err != nil {
		return nil, err
	}
	return os.ReadFile(patched)
}
