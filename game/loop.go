package game

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/scene"
	"eaglesnake/game/internal/sound"
	"eaglesnake/game/internal/ui"
)

// loop is the ebiten.Game. It joins the window and the devices to the cabinet.
type loop struct {
	cabinet *scene.Cabinet
	devices *device.Reader
	painter *gfx.Painter
	speaker *sound.Speaker
	guard   guard
	stop    <-chan struct{}

	pixels  gfx.Vec // the screen's size
	title   string
	started bool
	crash   error
}

func (l *loop) Update() error {
	l.started = true
	l.speaker.Start() // not before: with no window there should be no sound
	select {
	case <-l.stop:
		return ebiten.Termination
	default:
	}
	l.protect(l.tick)
	if l.crash == nil && l.cabinet.Done() {
		return ebiten.Termination
	}
	return l.crash
}

func (l *loop) tick() {
	scale := ui.Scale(l.pixels)
	in := l.devices.Read(scale)
	if in.Commands.Has(device.Fullscreen) {
		fullscreen := !ebiten.IsFullscreen()
		ebiten.SetFullscreen(fullscreen)
		l.cabinet.RememberFullscreen(fullscreen)
	}
	l.cabinet.Update(in, l.pixels.Mul(1/scale))
	l.showTitle()
	showCursor(l.cabinet.WantsCursor())
}

func (l *loop) showTitle() {
	if title := l.cabinet.WindowTitle(); title != l.title {
		l.title = title
		ebiten.SetWindowTitle(title)
	}
}

func (l *loop) Draw(screen *ebiten.Image) {
	l.protect(func() { l.cabinet.Draw(l.painter.Canvas(screen, ui.Scale(l.pixels))) })
}

func (l *loop) protect(work func()) {
	if l.crash == nil {
		l.crash = l.guard.run(work)
	}
}

// Layout is never called, because there is a LayoutF.
func (l *loop) Layout(width, height int) (int, int) { return width, height }

// LayoutF asks for every pixel that the monitor has, so the picture is never scaled.
func (l *loop) LayoutF(width, height float64) (float64, float64) {
	density := 1.0
	if monitor := ebiten.Monitor(); monitor != nil {
		density = monitor.DeviceScaleFactor()
	}
	if pixels := gfx.V(max(1, math.Round(width*density)), max(1, math.Round(height*density))); pixels != l.pixels {
		l.pixels = pixels
		l.cabinet.Redraw()
	}
	return l.pixels.X, l.pixels.Y
}
