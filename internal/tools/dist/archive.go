package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"time"
)

// A file is a package, or a member of one. A path that ends in a slash is a folder.
type file struct {
	path       string
	data       []byte
	executable bool
}

func (f file) mode() fs.FileMode {
	switch {
	case strings.HasSuffix(f.path, "/"):
		return fs.ModeDir | 0o755
	case f.executable:
		return 0o755
	}
	return 0o644
}

// tree returns the files and the folders that hold them, in order of path.
func tree(files []file) []file {
	byPath := map[string]file{}
	for _, f := range files {
		byPath[f.path] = f
		for dir := path.Dir(f.path); dir != "."; dir = path.Dir(dir) {
			byPath[dir+"/"] = file{path: dir + "/"}
		}
	}
	return slices.SortedFunc(maps.Values(byPath), func(a, b file) int { return strings.Compare(a.path, b.path) })
}

func zipped(files []file, date time.Time) []byte {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, f := range tree(files) {
		header := &zip.FileHeader{Name: f.path, Method: zip.Deflate, Modified: date}
		header.SetMode(f.mode())
		member, err := archive.CreateHeader(header)
		must(err)
		_, err = member.Write(f.data)
		must(err)
	}
	must(archive.Close())
	return out.Bytes()
}

// tarball returns a tar.gz of the files, all within the folder root.
func tarball(root string, files []file, date time.Time) []byte {
	var out bytes.Buffer
	archive := tar.NewWriter(&out)
	add := func(f file) {
		must(archive.WriteHeader(&tar.Header{
			Name: f.path, Size: int64(len(f.data)), Mode: int64(f.mode().Perm()),
			ModTime: date, Uname: "root", Gname: "root", Format: tar.FormatGNU,
		}))
		_, err := archive.Write(f.data)
		must(err)
	}
	add(file{path: root + "/"})
	for _, f := range tree(files) {
		f.path = root + "/" + f.path
		add(f)
	}
	must(archive.Close())
	return gzipped(out.Bytes())
}

func gzipped(data []byte) []byte {
	var out bytes.Buffer
	packer, err := gzip.NewWriterLevel(&out, gzip.BestCompression)
	must(err)
	_, err = packer.Write(data)
	must(err)
	must(packer.Close())
	return out.Bytes()
}

// ar returns the files, in the order given, in the kind of archive that a .deb is.
func ar(files []file, date time.Time) []byte {
	out := []byte("!<arch>\n")
	for _, f := range files {
		out = fmt.Appendf(out, "%-16s%-12d%-6d%-6d%-8s%-10d`\n", f.path, date.Unix(), 0, 0, "100644", len(f.data))
		out = append(out, f.data...)
		if len(f.data)%2 == 1 {
			out = append(out, '\n')
		}
	}
	return out
}
