package gfx

import (
	"fmt"
	"image"
	"io/fs"

	"golang.org/x/image/font/sfnt"

	"eaglesnake/internal/platform/page"
)

// The page fetches pictures and fonts. Asking for one waits until it has come, however many tries that takes.

func listPictures(fs.FS) ([]string, error) { return page.Strings(page.Call("pictures")), nil }

// hurry is told that a frame is waiting for a picture. If that is still to be fetched, the page says so.
func (l *Library) hurry(name string) { page.Call("need", l.paths[name]) }

// read returns a picture's pixels, at half its size if asked, and what its whole size is. The browser decodes it on another thread.
func (l *Library) read(name string, half bool) (pixels *image.RGBA, size image.Point) {
	picture, err := page.Await("decode", l.paths[name], half)
	if err != nil {
		panic(fmt.Sprintf("picture %q: %v", name, err))
	}
	data, width := page.Bytes(picture.Get("pixels")), picture.Get("width").Int()
	pixels = &image.RGBA{Pix: data, Stride: 4 * width, Rect: image.Rect(0, 0, width, len(data)/4/width)}
	return pixels, image.Pt(picture.Get("wholeWidth").Int(), picture.Get("wholeHeight").Int())
}

func readFont(_ fs.FS, name string) (*sfnt.Font, error) {
	page.Call("need", name)
	data, err := page.Await("read", name)
	if err != nil {
		return nil, err
	}
	return sfnt.Parse(page.Bytes(data))
}
