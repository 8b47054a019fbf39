package game

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/internal/store"
)

// rotation turns the picture on its side, for a monitor that stands upright.
type rotation struct {
	side      store.Rotation
	offscreen *ebiten.Image // what is drawn on while the picture is turned
}

func (r *rotation) turned() bool {
	return r.side == store.RotatedLeft || r.side == store.RotatedRight
}

// size returns the picture's size in a window of this one.
func (r *rotation) size(window gfx.Vec) gfx.Vec {
	if r.turned() {
		return gfx.V(window.Y, window.X)
	}
	return window
}

// locate turns a point in a window of this size into one on the picture.
func (r *rotation) locate(at, window gfx.Vec) gfx.Vec {
	switch r.side {
	case store.RotatedLeft:
		return gfx.V(window.Y-at.Y, at.X)
	case store.RotatedRight:
		return gfx.V(at.Y, window.X-at.X)
	}
	return at
}

// surface returns the image to draw the picture on. It keeps what was last drawn.
func (r *rotation) surface(screen *ebiten.Image) *ebiten.Image {
	size := image.Pt(screen.Bounds().Dy(), screen.Bounds().Dx())
	if r.offscreen != nil && (!r.turned() || r.offscreen.Bounds().Size() != size) {
		r.offscreen.Deallocate()
		r.offscreen = nil
	}
	if !r.turned() {
		return screen
	}
	if r.offscreen == nil {
		r.offscreen = ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})
	}
	return r.offscreen
}

// present puts a picture drawn on the surface into the window.
func (r *rotation) present(screen *ebiten.Image) {
	if !r.turned() {
		return
	}
	options := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
	if r.side == store.RotatedLeft {
		options.GeoM.Rotate(-math.Pi / 2)
		options.GeoM.Translate(0, float64(screen.Bounds().Dy()))
	} else {
		options.GeoM.Rotate(math.Pi / 2)
		options.GeoM.Translate(float64(screen.Bounds().Dx()), 0)
	}
	screen.DrawImage(r.offscreen, &options)
}
