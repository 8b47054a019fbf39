package gfx

import (
	"fmt"
	"image"
	"image/color"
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
	return toRGBA(decoded)
}

func toRGBA(picture image.Image) *image.RGBA {
	pixels := image.NewRGBA(picture.Bounds())
	indexed, ok := picture.(*image.Paletted)
	if !ok {
		draw.Draw(pixels, pixels.Rect, picture, picture.Bounds().Min, draw.Src)
		return pixels
	}
	// image/draw would convert each pixel's colour afresh, which takes longer than decoding did.
	var palette [256][4]byte
	for i, entry := range indexed.Palette {
		c := color.RGBAModel.Convert(entry).(color.RGBA)
		palette[i] = [...]byte{c.R, c.G, c.B, c.A}
	}
	for i, index := range indexed.Pix {
		*(*[4]byte)(pixels.Pix[4*i:]) = palette[index]
	}
	return pixels
}

// Sweep frees the large pictures that were in use, and have not been for some sweeps. Call it once a second.
func (l *Library) Sweep() {
	const patience = 15
	for _, s := range l.sprites {
		if s.idle++; s.idle > patience && s.image != nil && s.large {
			s.Release()
		}
	}
}

// Sprite is a picture, drawn about its centre at two pixels a unit.
type Sprite struct {
	decode  func() *image.RGBA
	pending chan *image.RGBA // delivers the pixels, once
	image   *ebiten.Image
	large   bool // it has a texture of its own, which can be freed
	idle    int  // sweeps since it was last drawn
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

// Release frees the sprite's memory until it is next asked for or drawn. One in the shared atlas stays there.
func (s *Sprite) Release() {
	if s.image != nil && !s.large {
		return
	}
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
		s.large = pixels.Rect.Dx()*pixels.Rect.Dy() > 280*280
		s.image = ebiten.NewImageFromImageWithOptions(pixels, &ebiten.NewImageFromImageOptions{Unmanaged: s.large})
		s.pending = nil
	}
	s.idle = 0
	return s.image
}

// Size returns the sprite's size in units.
func (s *Sprite) Size() Vec {
	size := s.texture().Bounds().Size()
	return V(size.X, size.Y).Mul(.5)
}
