package main

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/image/font/sfnt"
)

const noticesName = "NOTICES.txt"

// A notice is one text that must go with the program.
type notice struct {
	heading string
	text    []byte
}

// A component is Go itself, or a module that is linked into the program.
type component struct {
	name, version string
	files         fs.FS
}

// notices gathers the licences of all that a build in env links or embeds.
func notices(env []string) ([]byte, error) {
	parts, err := components(env)
	if err != nil {
		return nil, err
	}
	var all []notice
	for _, c := range parts {
		found, err := c.notices()
		if err != nil {
			return nil, fmt.Errorf("the notices of %s: %w", c.name, err)
		}
		all = append(all, found...)
	}
	all = append(all, notice{"The logo's lettering, and the Open Font License (OFL-1.1) of every font above that names it", source("league-spartan.txt")})

	out := []byte("Eagle & Snake contains the software and fonts below. Each notice covers its own\npart, and none is a licence for the game as a whole.\n")
	for _, n := range all {
		out = fmt.Appendf(out, "\n%s\n%s\n%[1]s\n\n%[3]s\n", strings.Repeat("=", 79), n.heading, bytes.Trim(n.text, "\r\n"))
	}
	return out, nil
}

func components(env []string) ([]component, error) {
	toolchain, err := output(env, "go", "env", "GOVERSION", "GOROOT")
	if err != nil {
		return nil, err
	}
	version, root, _ := strings.Cut(toolchain, "\n")
	parts := []component{{"Go", version, os.DirFS(root)}}

	const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}} {{.Dir}}{{end}}{{end}}"
	listing, err := output(env, "go", "list", "-deps", "-f", format, "eaglesnake")
	if err != nil {
		return nil, err
	}
	for _, line := range slices.Compact(slices.Sorted(strings.SplitSeq(listing, "\n"))) {
		fields := strings.SplitN(line, " ", 3)
		parts = append(parts, component{fields[0], fields[1], os.DirFS(fields[2])})
	}
	return parts, nil
}

// notices returns the component's licence files, then the notices of the fonts within it.
func (c component) notices() (found []notice, err error) {
	var names []string
	for _, pattern := range []string{"LICEN[CS]E*", "COPYING*", "NOTICE*", "PATENTS*"} {
		matches, _ := fs.Glob(c.files, pattern) // fails only for a bad pattern
		names = append(names, matches...)
	}
	if len(names) == 0 {
		return nil, fmt.Errorf("%s has no licence file", c.version)
	}
	for _, name := range append(names, fontFiles(c.name)...) {
		text, err := fs.ReadFile(c.files, name)
		if err == nil {
			text, err = excerpt(name, text)
		}
		if err != nil {
			return nil, err
		}
		found = append(found, notice{fmt.Sprintf("%s %s: %s", c.name, c.version, name), text})
	}
	return found, nil
}

// fontFiles names where a module keeps the notices of its fonts, which have licences of their own.
func fontFiles(module string) []string {
	switch module {
	case "golang.org/x/image":
		return []string{"font/gofont/ttfs/README"}
	case "github.com/hajimehoshi/bitmapfont/v4":
		return []string{
			"README.md",
			"internal/ark/ark-pixel-12px-monospaced-zh_cn.bdf",
			"internal/baekmuk/gulim12.bdf",
			"internal/cubic11/Cubic_11.ttf",
			"internal/fixed/6x13.bdf",
			"internal/galmuri/GalmuriMono11.bdf",
			"internal/mplus/mplus_j12r.bdf",
		}
	}
	return nil
}

// excerpt returns the part of a file that is a notice.
func excerpt(name string, data []byte) ([]byte, error) {
	switch {
	case name == "README.md":
		_, data, _ = bytes.Cut(data, []byte("## Sources\n"))
	case strings.HasSuffix(name, ".bdf"):
		data = bytes.Join(regexp.MustCompile(`(?m)^(COPYRIGHT|NOTICE) .*\n`).FindAll(data, -1), nil)
	case strings.HasSuffix(name, ".ttf"):
		font, err := sfnt.Parse(data)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		copyright, _ := font.Name(nil, sfnt.NameIDCopyright) // empty if there is none
		data = []byte(copyright)
	}
	if len(data) == 0 {
		return nil, fmt.Errorf("%s holds no notice", name)
	}
	return data, nil
}
