package main

import (
	"bytes"
	"embed"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"golang.org/x/image/draw"

	"eaglesnake/internal/cli"
)

//go:embed files
var sources embed.FS

// A build is the program for one system, and what goes into every package of it.
type build struct {
	arch    string
	program []byte
	notices []byte
	date    time.Time
}

func compile(system, arch, command string) (b build, err error) {
	b.arch = arch
	b.date, err = releaseDate()
	if err != nil {
		return b, err
	}
	dir, err := os.MkdirTemp("", "eaglesnake-dist")
	if err != nil {
		return b, err
	}
	defer os.RemoveAll(dir)
	program, linkerFlags := filepath.Join(dir, "program"), "-s -w"
	if system == "windows" {
		linkerFlags += " -H=windowsgui" // opens no console
	}
	env := []string{"GOOS=" + system, "GOARCH=" + arch, "CGO_ENABLED=0", "GOAMD64=v1", "GOARM64=v8.0"}
	if _, err := output(env, "go", "build", "-trimpath", "-buildvcs=false", "-ldflags", linkerFlags, "-o", program, command); err != nil {
		return b, err
	}
	b.program, err = os.ReadFile(program)
	if err != nil {
		return b, err
	}
	b.notices, err = notices(env)
	return b, err
}

func releaseDate() (_ time.Time, err error) {
	stamp := os.Getenv("SOURCE_DATE_EPOCH")
	if stamp == "" {
		stamp, err = output(nil, "git", "log", "-1", "--format=%ct")
		if err != nil {
			return time.Time{}, fmt.Errorf("without a commit to date the files by, set SOURCE_DATE_EPOCH: %w", err)
		}
	}
	seconds, err := strconv.ParseInt(stamp, 10, 64)
	if err != nil {
		return time.Time{}, fmt.Errorf("SOURCE_DATE_EPOCH is %q, and should be a number of seconds", stamp)
	}
	return time.Unix(seconds, 0).UTC(), nil
}

// output runs a program with env added to the environment, and returns what it prints, trimmed.
func output(env []string, program string, args ...string) (string, error) {
	var complaint bytes.Buffer
	cmd := exec.Command(program, args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), env...), &complaint
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s", cmd, err, bytes.TrimSpace(complaint.Bytes()))
	}
	return strings.TrimSpace(string(out)), nil
}

// must is for work on embedded files and in memory, which only a mistake in this program can fail.
func must(err error) {
	if err != nil {
		panic(err)
	}
}

// source returns one of the embedded texts, with @VERSION@ and each of the given blanks filled in.
func source(name string, blanksAndValues ...string) []byte {
	text, err := sources.ReadFile("files/" + name)
	must(err)
	return []byte(strings.NewReplacer(append(blanksAndValues, "@VERSION@", cli.Version)...).Replace(string(text)))
}

// icon returns the game's icon as a square PNG, with a clear margin within each edge.
func icon(side, margin int) []byte {
	data, err := sources.ReadFile("files/icon.png")
	must(err)
	master, err := png.Decode(bytes.NewReader(data))
	must(err)
	scaled := image.NewNRGBA(image.Rect(0, 0, side, side))
	draw.CatmullRom.Scale(scaled, scaled.Rect.Inset(margin), master, master.Bounds(), draw.Src, nil)
	var encoded bytes.Buffer
	must(png.Encode(&encoded, scaled))
	return encoded.Bytes()
}
