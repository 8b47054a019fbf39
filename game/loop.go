package game

import (
	"image"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"eaglesnake/game/internal/cabinet"
	"eaglesnake/game/internal/desktop"
	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/sound"
	"eaglesnake/game/internal/ui"
	"eaglesnake/internal/controls"
	"eaglesnake/internal/input"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/store"
)

// settledTick is when the sound and the icon are seen to. They would delay the first picture, and with no window there should be no sound.
const settledTick = 8

// restingRate is the ticks and frames a second of a still screen, whose cost is nearly all in asking the system for input.
const restingRate = 20

// loop is the ebiten.Game. It joins the window and the devices to the cabinet.
type loop struct {
	cabinet *cabinet.Cabinet
	devices *device.Reader
	desktop *desktop.Desktop
	art     *gfx.Library
	painter *gfx.Painter
	speaker *sound.Speaker
	data    *store.Store
	guard   guard
	stop    <-chan struct{}

	window   window
	rotation rotation
	pacer    pacer
	pixels   gfx.Vec // the window's size
	density  float64 // its pixels a point
	snapping bool    // a screenshot is wanted of the next frame

	frames int
	ticks  int
	crash  error
}

func (l *loop) Update() error {
	l.ticks++
	if l.ticks == settledTick {
		l.speaker.Start()
		showIcon(l.art)
	}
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
	l.pacer.tick(time.Now())
	picture := l.rotation.size(l.pixels)
	scale := l.scale()
	l.art.Expect(ui.Scale(picture))
	in := l.devices.Read(device.Window{Pixels: l.pixels, Scale: scale, Density: l.density}, l.cabinet.Controls())
	if keptWaiting(l.cabinet.Words.Language) { // the player may have looked away
		in.Focused = false
	}
	in.At = l.rotation.locate(in.At, l.pixels.Mul(1/scale))
	l.desktop.Focus(ebiten.IsFocused())
	if in.Used == controls.Pad && (in.AnyKey || in.Frame[0] != (input.Player{})) {
		l.desktop.KeepAwake(time.Now())
	}
	if in.Commands.Has(device.Fullscreen) {
		fill := !l.cabinet.Settings().Fullscreen
		l.cabinet.ChangeSettings(func(s *store.Settings) { s.Fullscreen = fill })
	}
	l.snapping = l.snapping || in.Commands.Has(device.Screenshot)
	l.cabinet.Update(in, picture.Mul(1/scale))

	settings := l.data.Settings()
	if settings.Rotation != l.rotation.side {
		l.rotation.side = settings.Rotation
		l.cabinet.Redraw()
	}
	l.window.follow(l.cabinet)
	rate := sim.TicksPerSecond
	if l.cabinet.Still() && (!in.Focused || !in.HasPad()) { // a pad is polled, so a tap between two ticks is lost
		rate = restingRate
	}
	if rate != ebiten.TPS() {
		ebiten.SetTPS(rate)
	}
}

// scale returns the pixels in a unit.
func (l *loop) scale() float64 { return ui.ScaleAt(l.rotation.size(l.pixels), l.density) }

func (l *loop) Draw(screen *ebiten.Image) { l.protect(func() { l.draw(screen) }) }

// draw leaves the last picture in the window if it still holds.
func (l *loop) draw(screen *ebiten.Image) {
	surface := l.rotation.surface(screen)
	l.frames++
	switch {
	case l.frames == 2 && l.ticks < settledTick: // the engine shows the window only after the first frame, which is thus still to be seen
	case l.cabinet.Still():
		l.pacer.rest()
		time.Sleep(time.Second / time.Duration(ebiten.TPS()))
	default:
		timing := l.pacer.frame(time.Now())
		l.cabinet.Draw(l.painter.Canvas(surface, l.scale()), timing)
		l.rotation.present(screen)
	}
	if l.snapping {
		shot := image.NewRGBA(surface.Bounds())
		surface.ReadPixels(shot.Pix)
		l.data.SaveScreenshot(shot, time.Now())
		l.snapping = false
	}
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
	l.density = 1
	if monitor := ebiten.Monitor(); monitor != nil {
		l.density = monitor.DeviceScaleFactor()
	}
	if pixels := gfx.V(max(1, math.Round(width*l.density)), max(1, math.Round(height*l.density))); pixels != l.pixels {
		l.pixels = pixels
		l.cabinet.Redraw()
		l.window.resized(image.Pt(int(width), int(height)))
	}
	return l.pixels.X, l.pixels.Y
}
