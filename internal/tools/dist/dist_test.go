package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"fmt"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"eaglesnake/internal/cli"
	"eaglesnake/internal/testkit/prereq"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func run(t *testing.T, program string, args ...string) string {
	t.Helper()
	out, err := output(nil, program, args...)
	check(t, err)
	return out
}

func wantIn(t *testing.T, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("%q is missing from:\n%.2000s", want, text)
		}
	}
}

func someFiles() []file {
	return []file{{path: "b & c/d/play", data: []byte("odd"), executable: true}, {path: "a.txt", data: []byte("even")}}
}

func someDate() time.Time { return time.Unix(1_700_000_000, 0).UTC() }

func TestArchivesKeepFoldersModesAndDates(t *testing.T) {
	var got []string
	list := func(name string, info os.FileInfo, member io.Reader) {
		data, err := io.ReadAll(member)
		check(t, err)
		got = append(got, fmt.Sprint(info.Mode(), " ", name, " ", string(data)))
		if !info.ModTime().Equal(someDate()) {
			t.Errorf("%s is dated %v", name, info.ModTime())
		}
	}
	data := zipped(someFiles(), someDate())
	asZip, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	check(t, err)
	for _, f := range asZip.File {
		member, err := f.Open()
		check(t, err)
		list(f.Name, f.FileInfo(), member)
	}
	unpacked, err := gzip.NewReader(bytes.NewReader(tarball("top", someFiles(), someDate())))
	check(t, err)
	for asTar := tar.NewReader(unpacked); ; {
		header, err := asTar.Next()
		if errors.Is(err, io.EOF) {
			break
		}
		check(t, err)
		list(header.Name, header.FileInfo(), asTar)
	}
	want := []string{
		"-rw-r--r-- a.txt even", "drwxr-xr-x b & c/ ", "drwxr-xr-x b & c/d/ ", "-rwxr-xr-x b & c/d/play odd",
		"drwxr-xr-x top/ ",
		"-rw-r--r-- top/a.txt even", "drwxr-xr-x top/b & c/ ", "drwxr-xr-x top/b & c/d/ ", "-rwxr-xr-x top/b & c/d/play odd",
	}
	if !slices.Equal(got, want) {
		t.Errorf("the zip and the tar hold\n%q, want\n%q", got, want)
	}
}

func TestArPadsAMemberOfOddLength(t *testing.T) {
	const want = "!<arch>\n" +
		"one             1700000000  0     0     100644  3         `\nodd\n" +
		"two             1700000000  0     0     100644  4         `\neven"
	if got := ar([]file{{path: "one", data: []byte("odd")}, {path: "two", data: []byte("even")}}, someDate()); string(got) != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestDpkgReadsTheDeb(t *testing.T) {
	prereq.Met(t, prereq.Missing("dpkg-deb"))
	dir := t.TempDir()
	check(t, writeFiles(dir, []file{{path: "test.deb", data: deb("arm64", someFiles(), someDate())}}))
	path := filepath.Join(dir, "test.deb")
	wantIn(t, run(t, "dpkg-deb", "--field", path), "Version: "+cli.Version, "Architecture: arm64", "Installed-Size: 4")
	wantIn(t, run(t, "dpkg-deb", "--info", path, "md5sums"), "  a.txt\n", "  b & c/d/play")
	wantIn(t, run(t, "dpkg-deb", "--contents", path), "-rwxr-xr-x root/root", "./b & c/d/play")
}

func TestNothingIsPublishedIfAPackageIsTooLarge(t *testing.T) {
	dir := t.TempDir()
	small := file{path: "small.zip", data: []byte("abc")}
	err := publish(dir, []file{small, {path: "large.zip", data: make([]byte, maxPackageSize+1)}})
	if written, _ := os.ReadDir(dir); err == nil || !strings.Contains(err.Error(), "large.zip") || len(written) > 0 {
		t.Errorf("got error %v and files %v", err, written)
	}
	check(t, publish(dir, []file{small}))
	sums, err := os.ReadFile(filepath.Join(dir, "SHA256SUMS"))
	check(t, err)
	wantIn(t, string(sums), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad  small.zip\n")
}

func TestTheIconSetRunsFrom16To1024Pixels(t *testing.T) {
	set := iconSet()
	if string(set[:4]) != "icns" || int(binary.BigEndian.Uint32(set[4:])) != len(set) {
		t.Fatalf("a set of %d bytes starts %q", len(set), set[:8])
	}
	var sides []int
	for rest := set[8:]; len(rest) > 0; rest = rest[binary.BigEndian.Uint32(rest[4:]):] {
		picture, err := png.DecodeConfig(bytes.NewReader(rest[8:]))
		check(t, err)
		sides = append(sides, picture.Width)
	}
	if want := []int{16, 32, 64, 128, 256, 512, 1024}; !slices.Equal(slices.Compact(sides), want) {
		t.Errorf("got sizes %v, want %v", sides, want)
	}
}

func TestNoticesCoverGoTheModulesAndTheFonts(t *testing.T) {
	text, err := notices(nil)
	check(t, err)
	wantIn(t, string(text), "The Go Authors", "hajimehoshi/ebiten/v2", "Apache License", "GLFW", "gofrs/flock",
		"Bigelow & Holmes", "Noto Sans CJK", "Adobe", "League Spartan", "SIL OPEN FONT LICENSE")
	if _, err := (component{"bare", "v1.0.0", fstest.MapFS{"bare.go": {}}}).notices(); err == nil {
		t.Error("a module with no licence passed")
	}
}
