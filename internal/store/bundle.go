package store

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"eaglesnake/internal/replay"
	"eaglesnake/internal/text/charset"
	"eaglesnake/internal/text/message"
)

// A bundle is all of a player's data as one file: a zip, laid out as the data folder is.
const (
	BundleExtension = ".zip"
	maxBundleSize   = 256 << 20 // packed or not
	maxBundleFiles  = 20_000
)

// ExportAll writes a bundle for the player to take away, and returns its path. It has what is still to be saved too. It waits for the disk.
func (s *Store) ExportAll(now time.Time) (path string, err error) {
	files, err := s.gather()
	if err != nil {
		return "", err
	}
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		member, err := archive.CreateHeader(&zip.FileHeader{Name: filepath.ToSlash(name), Method: zip.Deflate, Modified: now})
		if err != nil {
			return "", err
		}
		_, _ = member.Write(files[name]) // to memory
	}
	if err := archive.Close(); err != nil {
		return "", err
	}
	return s.Shelf().Export("eaglesnake-data-"+now.Format(time.DateOnly), BundleExtension, packed.Bytes())
}

func (s *Store) gather() (files map[string][]byte, err error) {
	m, known := s.view(), ledger{Version: ledgerVersion}
	known.rewrite(m.replays)
	files = map[string][]byte{}
	err = errors.Join(s.settings.put(files, m.settings), s.controls.put(files, m.controls), s.records.put(files, m.records), s.progress.put(files, m.progress), s.ledger.put(files, known))
	for _, e := range m.replays {
		data, failure := readAll(s.folder, e.Name.file())
		if unsaved := s.unsaved(e.Name); unsaved != nil {
			data, failure = unsaved.Encode()
		}
		if failure == nil {
			files[e.Name.file()] = data
		} else if e.Problem == nil {
			err = cmp.Or(err, replay.FileError(string(e.Name), failure))
		}
		if e.Pinned {
			files[e.Name.pin()] = nil
		}
	}
	for _, level := range s.Shelf().Scan(nil) {
		if level.Data != nil {
			files[filepath.Join(levelsDir, level.Name)] = level.Data
		}
	}
	return files, err
}

func (d document[T]) put(files map[string][]byte, value T) (err error) {
	files[d.name], err = json.MarshalIndent(value, "", "  ")
	return err
}

// take reads the document from a bundle's files, which need not have it.
func (d document[T]) take(files map[string][]byte, value *T) (err error) {
	*value = d.blank
	if data, there := files[d.name]; there {
		if *value, err = d.decode(charset.ToUTF8(data), func(error) {}); err != nil {
			return message.New("%s: %w", d.name, err)
		}
	}
	return nil
}

// Bundles lists those in the exports folder by their paths, latest first.
func (s Shelf) Bundles() (paths []string) {
	entries, _ := s.folder.list(exportsDir) // there may be no such folder yet
	for _, entry := range slices.Backward(entries) {
		if strings.EqualFold(filepath.Ext(entry.Name()), BundleExtension) && entry.Type().IsRegular() {
			paths = append(paths, s.folder.path(filepath.Join(exportsDir, entry.Name())))
		}
	}
	return paths
}

// IsBundle reports whether a file that starts with these bytes is a zip.
func IsBundle(head []byte) bool { return bytes.HasPrefix(head, []byte("PK\x03\x04")) }

// unbundle returns the files that belong in a data folder, by their places in one. The zip may have been made again, of a folder that holds them.
func (s *Store) unbundle(file io.Reader) (map[string][]byte, error) {
	tooLarge := message.New("it is over the limit of %d MiB", maxBundleSize>>20)
	packed, err := io.ReadAll(io.LimitReader(file, maxBundleSize+1))
	if err != nil || len(packed) > maxBundleSize {
		return nil, cmp.Or(err, tooLarge)
	}
	damaged := message.New("this zip file is damaged, or cut short")
	archive, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil {
		return nil, damaged
	}
	if len(archive.File) > maxBundleFiles {
		return nil, message.New("it has over %d files", maxBundleFiles)
	}
	files, room := map[string][]byte{}, uint64(maxBundleSize)
	for _, member := range archive.File {
		place := s.placeOf(member.Name)
		if _, twice := files[place]; twice {
			return nil, message.New("it has %.80s twice, so it may hold two players' data", place)
		}
		if place == "" || !member.Mode().IsRegular() {
			continue
		}
		if member.UncompressedSize64 > room { // reading fails if it is more than it says
			return nil, tooLarge
		}
		room -= member.UncompressedSize64
		contents, err := member.Open()
		if err == nil {
			files[place], err = io.ReadAll(contents)
		}
		if err != nil {
			return nil, damaged
		}
	}
	if len(files) == 0 {
		return nil, message.New("this zip file has none of the game's data")
	}
	return files, nil
}

// placeOf returns where a member of a zip belongs, or nothing. Of its path, only the last two parts count.
func (s *Store) placeOf(member string) string {
	dir, name := path.Split(strings.ReplaceAll(member, `\`, "/"))
	switch dir = path.Base(dir); {
	case name == "" || clutter(name):
	case dir == replaysDir || dir == levelsDir:
		return dir + "/" + name
	case slices.Contains([]string{s.settings.name, s.controls.name, s.records.name, s.progress.name, s.ledger.name}, name):
		return name
	}
	return ""
}
