package main

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"golang.org/x/image/draw"
)

const logoFont = "League Spartan"

var (
	errNoRenderer = errors.New("rsvg-convert is not installed (Debian package librsvg2-bin)")
	errNoFont     = errors.New("fc-list does not find the " + logoFont + " font (Debian packages fonts-league-spartan and fontconfig)")
)

// sprites lists a picture for each SVG in dir, except the lib* files, which
// hold the filters that the others share.
func sprites(dir string) ([]picture, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, fmt.Errorf("%w (run from the repository root)", err)
	}
	var pictures []picture
	for _, entry := range entries {
		name, isSVG := strings.CutSuffix(entry.Name(), ".svg")
		if !isSVG || strings.HasPrefix(name, "lib") {
			continue
		}
		path := filepath.Join(dir, entry.Name())
		pictures = append(pictures, picture{file: name + ".png", draw: func() (*image.NRGBA, error) { return renderSprite(path) }})
	}
	return pictures, nil
}

// renderSprite draws an SVG at two pixels a unit. It renders at four and
// halves the result, because lighting filters are not antialiased.
func renderSprite(path string) (*image.NRGBA, error) {
	source, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	if bytes.Contains(source, []byte(logoFont)) && !hasFont(logoFont) {
		return nil, errNoFont // rsvg-convert would quietly use another
	}
	var complaint bytes.Buffer
	cmd := exec.Command("rsvg-convert", "-z", "4", path)
	cmd.Stderr = &complaint
	rendered, err := cmd.Output()
	if errors.Is(err, exec.ErrNotFound) {
		return nil, errNoRenderer
	}
	if err != nil {
		return nil, fmt.Errorf("render %s: %w: %s", path, err, bytes.TrimSpace(complaint.Bytes()))
	}
	large, err := png.Decode(bytes.NewReader(rendered))
	if err != nil {
		return nil, fmt.Errorf("render %s: %w", path, err)
	}
	return halve(large), nil
}

func hasFont(family string) bool {
	return exec.Command("fc-list", "--quiet", family).Run() == nil
}

func halve(large image.Image) *image.NRGBA {
	size := large.Bounds().Size()
	small := image.NewNRGBA(image.Rect(0, 0, (size.X+1)/2, (size.Y+1)/2))
	draw.CatmullRom.Scale(small, small.Bounds(), large, large.Bounds(), draw.Src, nil)
	return small
}
