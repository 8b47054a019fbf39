//go:build !js

package gfx

import (
	"fmt"
	"image"
	_ "image/jpeg" // ground tiles
	_ "image/png"  // everything else
	"io"
	"io/fs"

	"golang.org/x/image/font/sfnt"
)

func listPictures(files fs.FS) ([]string, error) { return fs.Glob(files, "art/*") }

// hurry is told that a frame is waiting for a picture.
func (*Library) hurry(string) {}

// read returns a picture's pixels, at half its size if asked, and what its whole size is.
func (l *Library) read(name string, half bool) (pixels *image.RGBA, size image.Point) {
	file, err := l.files.Open(l.paths[name])
	if err != nil {
		panic(fmt.Sprintf("there is no picture named %q", name))
	}
	defer file.Close()
	picture, _, err := image.Decode(file)
	if err != nil {
		panic(fmt.Sprintf("picture %q: %v", name, err))
	}
	if half {
		return halve(picture), picture.Bounds().Size()
	}
	return toRGBA(picture), picture.Bounds().Size()
}

// readFont reads it in place, as a copy would cost time and memory.
func readFont(files fs.FS, name string) (*sfnt.Font, error) {
	file, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	return sfnt.ParseReaderAt(file.(io.ReaderAt))
}
