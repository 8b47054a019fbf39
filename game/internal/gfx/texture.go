package gfx

import (
	"image"
	"sync"
	"sync/atomic"

	"github.com/hajimehoshi/ebiten/v2"
)

// Sprite is a picture, drawn about its centre. Its file has two pixels a unit.
type Sprite struct {
	library *Library
	name    string
	core    bool // its glow is cut away
	size    Vec  // in units, once known
	pending *decoding
	image   *ebiten.Image
	bolt    bolt

	coarse bool // image, or what is pending, is at half size
	fine   bool // it has been drawn too large for that
	large  bool // it has a texture of its own, which can be freed
	idle   int  // sweeps since it was last drawn
}

// decoding is the work of making a sprite's pixels. Whoever calls finish first does it.
type decoding struct {
	finish   func() (pixels *image.RGBA, units Vec)
	done     atomic.Bool
	unwanted atomic.Bool // as when a seek has already moved on
}

// prepare has the sprite decoded in the background, unless that has been done.
func (s *Sprite) prepare() {
	if s.image != nil || s.pending != nil {
		return
	}
	work, coarse := new(decoding), s.library.coarse && !s.fine
	work.finish = sync.OnceValues(func() (*image.RGBA, Vec) {
		defer work.done.Store(true)
		pixels, size := s.library.read(s.name, coarse && !s.core)
		if s.core {
			pixels = coreOf(pixels)
			size = pixels.Rect.Size()
		}
		if s.core && coarse {
			pixels = halve(pixels)
		}
		return pixels, V(size.X, size.Y).Mul(.5)
	})
	s.pending, s.coarse = work, coarse
	s.library.enqueue(work)
}

// Ready reports whether the sprite can be drawn without waiting.
func (s *Sprite) Ready() bool { return s.image != nil || s.pending != nil && s.pending.done.Load() }

// Warm hands the sprite to the graphics driver if it is decoded, so that its first frame need not.
func (s *Sprite) Warm() {
	if s.image == nil && s.Ready() {
		s.texture(0)
	}
}

// Release frees the sprite's memory until it is next asked for or drawn. One in the shared atlas stays there.
func (s *Sprite) Release() {
	if s.image == nil || s.large {
		s.drop()
	}
}

func (s *Sprite) drop() {
	if s.image != nil {
		s.image.Deallocate()
	}
	if s.pending != nil {
		s.pending.unwanted.Store(true)
	}
	s.image, s.pending = nil, nil
}

// texture returns an image that is fine enough to be drawn at so many pixels a unit.
func (s *Sprite) texture(scale float64) *ebiten.Image {
	const mostStretch = 1.36
	s.fine = s.fine || scale > mostStretch
	if s.coarse && (s.fine || !s.library.coarse) {
		s.drop()
	}
	s.idle = 0
	if s.image == nil {
		s.prepare()
		if !s.Ready() {
			s.library.hurry(s.name)
		}
		pixels, units := s.pending.finish()
		// A large picture gains nothing from the shared atlas, and would double its size.
		s.size, s.pending, s.large = units, nil, pixels.Rect.Dx()*pixels.Rect.Dy() > 280*280
		s.image = ebiten.NewImageFromImageWithOptions(pixels, &ebiten.NewImageFromImageOptions{Unmanaged: s.large})
	}
	return s.image
}

// Size returns the sprite's size in units.
func (s *Sprite) Size() Vec {
	if s.size == (Vec{}) {
		s.texture(0)
	}
	return s.size
}

func pixelsOf(texture *ebiten.Image) Vec { return V(texture.Bounds().Dx(), texture.Bounds().Dy()) }
