package gfx

import (
	"fmt"
	"image"
	"image/draw"
	_ "image/jpeg" // ground tiles
	_ "image/png"  // everything else
	"io/fs"
	"path"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// Library is the game's pictures, by file name less its extension. They are
// part of the program, so asking for one that is missing or damaged panics.
type Library struct {
	files   fs.FS
	paths   map[string]string
	sprites map[string]*Sprite
}

// NewLibrary lists the pictures in the art folder of files, and decodes none.
func NewLibrary(files fs.FS) (*Library, error) {
	l := &Library{files: files, paths: map[string]string{}, sprites: map[string]*Sprite{}}
	paths, err := fs.Glob(files, "art/*")
	for _, p := range paths {
		l.paths[strings.TrimSuffix(path.Base(p), path.Ext(p))] = p
	}
	return l, err
}

// Sprite returns a picture at once and starts decoding it. Drawing waits, if it must.
func (l *Library) Sprite(name string) *Sprite {
	if l.sprites[name] == nil {
		l.sprites[name] = &Sprite{decode: func() *image.RGBA { return l.Decode(name) }}
	}
	l.sprites[name].prepare()
	return l.sprites[name]
}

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
	file, err := l.files.Open(l.paths[name])
	if err != nil {
		panic(fmt.Sprintf("there is no picture named %q", name))
	}
	defer file.Close()
	decoded, _, err := image.Decode(file)
	if err != nil {
		panic(fmt.Sprintf("picture %q: %v", name, err))
	}
	pixels := image.NewRGBA(decoded.Bounds())
	draw.Draw(pixels, pixels.Rect, decoded, decoded.Bounds().Min, draw.Src)
	return pixels
}

// Sprite is a picture, drawn about its centre at two pixels a unit.
type Sprite struct {
	decode  func() *image.RGBA
	pending chan *image.RGBA // delivers the pixels, once
	image   *ebiten.Image
}

// prepare starts decoding the sprite in the background, unless that has been done.
func (s *Sprite) prepare() {
	if s.image == nil && s.pending == nil {
		pending := make(chan *image.RGBA, 1)
		s.pending = pending
		go func() { pending <- s.decode() }()
	}
}

// Ready reports whether the sprite can be drawn without waiting.
func (s *Sprite) Ready() bool { return s.image != nil || len(s.pending) > 0 }

// Release frees the sprite's memory until it is next asked for or drawn.
func (s *Sprite) Release() {
	if s.image != nil {
		s.image.Deallocate()
	}
	s.image, s.pending = nil, nil
}

func (s *Sprite) texture() *ebiten.Image {
	if s.image == nil {
		s.prepare()
		pixels := <-s.pending
		// A large picture gains nothing from the shared atlas, and would double its size.
		large := pixels.Rect.Dx()*pixels.Rect.Dy() > 512*512
		s.image = ebiten.NewImageFromImageWithOptions(pixels, &ebiten.NewImageFromImageOptions{Unmanaged: large})
		s.pending = nil
	}
	return s.image
}

// Size returns the sprite's size in units.
func (s *Sprite) Size() Vec {
	size := s.texture().Bounds().Size()
	return V(size.X, size.Y).Mul(.5)
}
