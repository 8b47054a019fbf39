package main

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"eaglesnake/assets"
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
	noto, err := fs.ReadFile(assets.Files(), "fonts/LICENSE.txt")
	if err != nil {
		return nil, err
	}
	all = append(all, notice{"Korean and Chinese letters", noto}, notice{"The logo's lettering", source("league-spartan.txt")})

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
	if c.name == "golang.org/x/image" {
		names = append(names, "font/gofont/ttfs/README") // the Go fonts have a licence of their own
	}
	for _, name := range names {
		text, err := fs.ReadFile(c.files, name)

		if err != nil {
			return nil, err
		}
		found = append(found, notice{fmt.Sprintf("%s %s: %s", c.name, c.version, name), text})
	}
	return found, nil
}
