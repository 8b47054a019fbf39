package game

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/internal/store"
)

// turntable turns the picture on its side, for a monitor that stands upright.
type turntable struct {
	rotation store.Rotation
	sheet    *ebiten.Image // what is drawn on while the picture is turned
}

func (t *turntable) turned() bool {
	return t.rotation == store.RotatedLeft || t.rotation == store.RotatedRight
}

// size returns the picture's size in a window of this one.
func (t *turntable) size(window gfx.Vec) gfx.Vec {
	if t.turned() {
		return gfx.V(window.Y, window.X)
	}
	return window
}

// locate turns a point in a window of this size into one on the picture.
func (t *turntable) locate(at, window gfx.Vec) gfx.Vec {
	switch t.rotation {
	case store.RotatedLeft:
		return gfx.V(window.Y-at.Y, at.X)
	case store.RotatedRight:
		return gfx.V(at.Y, window.X-at.X)
	}
	return at
}

// surface returns the image to draw the picture on. It keeps what was last drawn.
func (t *turntable) surface(screen *ebiten.Image) *ebiten.Image {
	size := image.Pt(screen.Bounds().Dy(), screen.Bounds().Dx())
	if t.sheet != nil && (!t.turned() || t.sheet.Bounds().Size() != size) {
		t.sheet.Deallocate()
		t.sheet = nil
	}
	if !t.turned() {
		return screen
	}
	if t.sheet == nil {
		t.sheet = ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})
	}
	return t.sheet
}

// present puts a picture drawn on the surface into the window.
func (t *turntable) present(screen *ebiten.Image) {
	if !t.turned() {
		return
	}
	options := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
	if t.rotation == store.RotatedLeft {
		options.GeoM.Rotate(-math.Pi / 2)
		options.GeoM.Translate(0, float64(screen.Bounds().Dy()))
	} else {
		options.GeoM.Rotate(math.Pi / 2)
		options.GeoM.Translate(float64(screen.Bounds().Dx()), 0)
	}
	screen.DrawImage(t.sheet, &options)
}
