// Command dist builds the game's packages for Windows, macOS, Linux and the browser, and their SHA256SUMS.
//
// Usage, from the repository root:
//
//	go run ./internal/tools/dist [-web] OUTDIR
//
// With -web it builds only the site, as OUTDIR/web.
//
// One commit and one version of Go always give the same bytes. Files are dated
// by the commit, or by SOURCE_DATE_EPOCH if that is set.
package main

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"eaglesnake/internal/cli"
)

const maxPackageSize = 55_000_000

// A target is one build of the program, and the packages made of it.
type target struct {
	os, arch string
	pack     func(build) ([]file, error)
}

func targets() []target {
	return []target{
		{"windows", "amd64", packWindows},
		{"darwin", "arm64", packMacOS},
		{"darwin", "amd64", packMacOS},
		{"linux", "amd64", packLinux},
		{"linux", "arm64", packLinux},
	}
}

func packageName(system, arch, extension string) string {
	return fmt.Sprintf("eaglesnake-%s-%s-%s%s", cli.Version, system, arch, extension)
}

func main() {
	log.SetFlags(0)
	onlyWeb := flag.Bool("web", false, "build only the site")
	flag.Parse()
	if flag.NArg() != 1 {
		log.Fatal("usage: go run ./internal/tools/dist [-web] OUTDIR")
	}
	if err := release(flag.Arg(0), *onlyWeb); err != nil {
		log.Fatal("dist: ", err)
	}
}

func release(dir string, onlyWeb bool) error {
	web, err := site()
	if err != nil {
		return fmt.Errorf("the site: %w", err)
	}
	if err := writeSite(dir, web); err != nil || onlyWeb {
		return err
	}
	date, err := releaseDate()
	if err != nil {
		return err
	}
	packages := []file{{path: fmt.Sprintf("eaglesnake-%s-web.zip", cli.Version), data: zipped(web, date)}}
	fmt.Printf("%5.1f MB  %s\n", float64(len(packages[0].data))/1e6, packages[0].path)
	for _, t := range targets() {
		b, err := compile(t.os, t.arch, "eaglesnake")
		if err != nil {
			return fmt.Errorf("%s/%s: %w", t.os, t.arch, err)
		}
		packed, err := t.pack(b)
		if err != nil {
			return fmt.Errorf("%s/%s: %w", t.os, t.arch, err)
		}
		for _, p := range packed {
			fmt.Printf("%5.1f MB  %s\n", float64(len(p.data))/1e6, p.path)
		}
		packages = append(packages, packed...)
	}
	return publish(dir, packages)
}

// publish writes the packages and their checksums, or nothing if one is too large.
func publish(dir string, packages []file) error {
	sums := file{path: "SHA256SUMS"}
	for _, p := range packages {
		if len(p.data) > maxPackageSize {
			return fmt.Errorf("%s takes %d bytes, and the limit is %d", p.path, len(p.data), maxPackageSize)
		}
		sums.data = fmt.Appendf(sums.data, "%x  %s\n", sha256.Sum256(p.data), p.path)
	}
	return writeFiles(dir, append(packages, sums))
}

func writeFiles(dir string, files []file) error {
	for _, f := range files {
		path := filepath.Join(dir, f.path)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(path, f.data, 0o666); err != nil {
			return err
		}
	}
	return nil
}
