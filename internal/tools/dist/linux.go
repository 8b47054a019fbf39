package main

import (
	"crypto/md5"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"eaglesnake/internal/cli"
)

// maintainer has a reserved address, which reaches nobody: a .deb must name one.
const maintainer = "Eagle & Snake <eaglesnake@eaglesnake.invalid>"

func packLinux(b build) ([]file, error) {
	portable := tarball("eaglesnake-"+cli.Version, []file{
		{path: "eaglesnake", data: b.program, executable: true},
		{path: noticesName, data: b.notices},
	}, b.date)
	return []file{
		{path: packageName("linux", b.arch, ".tar.gz"), data: portable},
		{path: debName(b.arch), data: deb(b.arch, installed(b), b.date)},
	}, nil
}

func debName(arch string) string { return fmt.Sprintf("eaglesnake_%s_%s.deb", cli.Version, arch) }

// installed lists what the .deb puts on a system. It needs no scripts, since
// dpkg's triggers refresh the menus, icons and file types.
func installed(b build) []file {
	changelog := source("changelog", "@MAINTAINER@", maintainer, "@DATE@", b.date.Format(time.RFC1123Z))
	files := []file{
		{path: "usr/games/eaglesnake", data: b.program, executable: true},
		{path: "usr/share/applications/eaglesnake.desktop", data: source("eaglesnake.desktop")},
		{path: "usr/share/mime/packages/eaglesnake.xml", data: source("eaglesnake.xml")},
		{path: "usr/share/man/man6/eaglesnake.6.gz", data: gzipped(manual())},
		{path: "usr/share/doc/eaglesnake/copyright", data: source("copyright")},
		{path: "usr/share/doc/eaglesnake/" + noticesName, data: b.notices},
		{path: "usr/share/doc/eaglesnake/changelog.gz", data: gzipped(changelog)},
	}
	for _, side := range []int{16, 24, 32, 48, 64, 128, 256, 512} {
		files = append(files, file{path: fmt.Sprintf("usr/share/icons/hicolor/%dx%[1]d/apps/eaglesnake.png", side), data: icon(side, 0)})
	}
	return files
}

// manual is the program's own help, as a man page.
func manual() []byte {
	var help strings.Builder
	cli.Run([]string{"-help"}, &help, io.Discard, nil)
	return source("eaglesnake.6", "@HELP@", strings.NewReplacer(`\`, `\e`, "-", `\-`).Replace(help.String()))
}

// deb returns a Debian package that installs the files.
func deb(arch string, files []file, date time.Time) []byte {
	var sums []byte
	kib := 0
	for _, f := range tree(files) {
		kib += max(1, (len(f.data)+1023)/1024)
		if !f.mode().IsDir() {
			sums = fmt.Appendf(sums, "%x  %s\n", md5.Sum(f.data), f.path)
		}
	}
	control := source("control", "@ARCH@", arch, "@MAINTAINER@", maintainer, "@KIB@", strconv.Itoa(kib))
	return ar([]file{
		{path: "debian-binary", data: []byte("2.0\n")},
		{path: "control.tar.gz", data: tarball(".", []file{{path: "control", data: control}, {path: "md5sums", data: sums}}, date)},
		{path: "data.tar.gz", data: tarball(".", files, date)},
	}, date)
}
