package gfx

import (
	"fmt"
	"image"
	"io/fs"
	"path"
	"strings"
)

// Library is the game's pictures, by file name less its extension. They are
// part of the program, so asking for one that is missing or damaged panics.
type Library struct {
	files   fs.FS
	paths   map[string]string
	sprites map[string]*Sprite
	coarse  bool          // the screen is too small to show the pictures' full detail
	last    chan struct{} // closed when the decoding last queued is done
}

// NewLibrary lists the pictures in the art folder of files, and decodes none.
func NewLibrary(files fs.FS) (*Library, error) {
	l := &Library{files: files, paths: map[string]string{}, sprites: map[string]*Sprite{}}
	paths, err := listPictures(files)
	for _, p := range paths {
		l.paths[strings.TrimSuffix(path.Base(p), path.Ext(p))] = p
	}
	return l, err
}

// Sprite returns a picture at once and starts decoding it. Drawing waits, if it must.
func (l *Library) Sprite(name string) *Sprite {
	if l.sprites[name] == nil {
		l.sprites[name] = &Sprite{library: l, name: name}
	}
	l.sprites[name].idle = 0
	l.sprites[name].prepare()
	return l.sprites[name]
}

// Core is Sprite for the solid part of a picture, without the glow round it. It covers far fewer pixels.
func (l *Library) Core(name string) *Sprite {
	key := name + " core"
	if l.sprites[key] == nil {
		l.sprites[key] = &Sprite{library: l, name: name, core: true}
	}
	return l.Sprite(key)
}

// enqueue decodes one picture at a time, in order, which leaves the other cores to the game.
func (l *Library) enqueue(work *decoding) {
	before, done := l.last, make(chan struct{})
	l.last = done
	go func() {
		defer close(done)
		if before != nil {
			<-before
		}
		if !work.unwanted.Load() {
			work.finish()
		}
	}()
}

// Expect says how many pixels a unit the screen has. On a small one, pictures are
// kept at half their size, which takes a quarter of the memory and draws faster.
func (l *Library) Expect(scale float64) { l.coarse = scale <= .8 }

// Has reports whether there is a picture, or a set of frames, with this name.
func (l *Library) Has(name string) bool { return l.paths[name] != "" || l.paths[name+"_0"] != "" }

// Frames returns the pictures NAME_0, NAME_1 and so on, or the one picture NAME.
func (l *Library) Frames(name string) (frames []*Sprite) {
	if l.paths[name] != "" {
		return []*Sprite{l.Sprite(name)}
	}
	for i := 0; i == 0 || l.paths[fmt.Sprint(name, "_", i)] != ""; i++ {
		frames = append(frames, l.Sprite(fmt.Sprint(name, "_", i)))
	}
	return frames
}

// Decode returns a picture's pixels.
func (l *Library) Decode(name string) *image.RGBA {
	pixels, _ := l.read(name, false)
	return pixels
}

// Sweep frees the large pictures that have been neither drawn nor asked for in some sweeps. Call it once a second.
func (l *Library) Sweep() {
	const patience = 15
	for _, s := range l.sprites {
		s.idle++
		if s.idle > patience && s.image != nil && s.large {
			s.Release()
		}
	}
}
