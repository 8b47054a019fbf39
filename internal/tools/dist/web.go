package main

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"eaglesnake/assets"
)

const (
	maxProgramSize = 9_000_000
	maxFirstSize   = 12_000_000 // of all that is fetched before a game can be played
	packSize       = 1_500_000  // at which a pack of later pictures is closed
)

// A pack is some files end to end, gzipped. The page's contents.js lists them.
type pack struct {
	Path  string      `json:"path"`
	Size  int         `json:"size"`
	Files []packEntry `json:"files"`
	data  []byte
}

type packEntry struct {
	Name string `json:"name"`
	Size int    `json:"size"`
}

func newPack(files ...file) (p pack) {
	for _, f := range files {
		p.Files, p.data = append(p.Files, packEntry{f.path, len(f.data)}), append(p.data, f.data...)
	}
	p.data = gzipped(p.data)
	// Not .gz, which some hosts unpack on the way.
	p.Path, p.Size = "packs/"+hashOf(p.data)+".bin", len(p.data)
	return p
}

func hashOf(data []byte) string { return fmt.Sprintf("%.8x", sha256.Sum256(data)) }

// site returns the files of the browser's build.
func site() ([]file, error) {
	game, err := compile("js", "wasm", "eaglesnake")
	if err != nil {
		return nil, err
	}
	studio, err := compile("js", "wasm", "eaglesnake/game/internal/sound/studio")
	if err != nil {
		return nil, err
	}
	roots, err := output(nil, "go", "env", "GOMOD", "GOROOT")
	if err != nil {
		return nil, err
	}
	module, toolchain, _ := strings.Cut(roots, "\n")
	web := os.DirFS(filepath.Join(filepath.Dir(module), "assets", "web"))

	pictures := inOrderOfNeed(read(assets.Files(), "art/*"))
	first := []pack{newPack(file{path: "game.wasm", data: game.program}), newPack(read(assets.Files(), "fonts/cjk-bold.otf")...), newPack(pictures[0]...)}
	packs := append(slices.Clone(first), newPack(file{path: "studio.wasm", data: studio.program}), newPack(pictures[1]...))
	regular := newPack(read(assets.Files(), "fonts/cjk-regular.otf")...) // Korean and Chinese need it from the start
	packs = append(packs, regular)
	for _, group := range pictures[2:] {
		packs = append(packs, newPack(group...))
	}

	code := append(read(web, "code/*"), read(os.DirFS(toolchain), "lib/wasm/wasm_exec.js")...)
	files := frame(web, code, packs, len(first))
	start := regular.Size + sizeOf(files)
	for _, p := range first {
		start += p.Size
	}
	for _, p := range packs {
		files = append(files, file{path: p.Path, data: p.data})
	}
	program := first[0].Size + packs[len(first)].Size
	fmt.Printf("%5.1f MB  the browser's programs\n%5.1f MB  fetched before it starts, at most\n", float64(program)/1e6, float64(start)/1e6)
	if program > maxProgramSize || start > maxFirstSize {
		return nil, fmt.Errorf("the limits are %d and %d bytes", maxProgramSize, maxFirstSize)
	}
	return append(files, file{path: noticesName, data: game.notices}), nil
}

// frame returns the page and its scripts. Those go in a folder named after all that is in this version, so no cache can mix two.
func frame(web fs.FS, code []file, packs []pack, first int) (files []file) {
	page := read(web, "index.html")[0]
	whole := slices.Clone(page.data)
	for _, f := range code {
		whole = append(whole, f.data...)
	}
	for _, p := range packs {
		whole = append(whole, p.Path...)
	}
	folder := "code-" + hashOf(whole)
	page.data = []byte(strings.ReplaceAll(string(page.data), "@CODE@", folder))

	files = append(read(web, "manifest.json"), file{path: "icon-192.png", data: icon(192, 0)}, file{path: "icon-512.png", data: icon(512, 0)})
	for _, f := range code {
		files = append(files, file{path: path.Join(folder, path.Base(f.path)), data: f.data})
	}
	listing := file{path: path.Join(folder, "contents.js")}
	small := []string{listing.path}
	for _, f := range files {
		small = append(small, f.path)
	}
	contents, err := json.Marshal(struct {
		Packs []pack   `json:"packs"`
		First int      `json:"first"`
		Small []string `json:"small"`
	}{packs, first, small})
	must(err)
	listing.data = fmt.Appendf(nil, "export default %s;\n", contents)
	return slices.Concat(files, []file{listing, page}, read(web, "offline.js"))
}

// inOrderOfNeed groups the pictures by the paragraphs of pack-order.txt, and splits the later groups that are large.
func inOrderOfNeed(pictures []file) (groups [][]file) {
	for line := range strings.SplitSeq(regexp.MustCompile(`(?m)^#.*\n`).ReplaceAllString(string(source("pack-order.txt")), ""), "\n\n") {
		wanted := regexp.MustCompile(`^art/(` + strings.Join(strings.Fields(line), "|") + `)(_\d+)?(\.\w+)?$`)
		var group []file
		pictures = slices.DeleteFunc(pictures, func(f file) bool {
			if !wanted.MatchString(f.path) {
				return false
			}
			if len(groups) > 1 && sizeOf(group) > packSize {
				groups, group = append(groups, group), nil
			}
			group = append(group, f)
			return true
		})
		groups = append(groups, group)
	}
	return groups
}

func sizeOf(files []file) (size int) {
	for _, f := range files {
		size += len(f.data)
	}
	return size
}

func read(from fs.FS, pattern string) (files []file) {
	names, err := fs.Glob(from, pattern)
	must(err)
	for _, name := range names {
		data, err := fs.ReadFile(from, name)
		must(err)
		files = append(files, file{path: name, data: data})
	}
	return files
}

// writeSite replaces the folder web in dir.
func writeSite(dir string, files []file) error {
	dir = filepath.Join(dir, "web")
	if err := os.RemoveAll(dir); err != nil {
		return err
	}
	return writeFiles(dir, files)
}
