package screentest

import (
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"eaglesnake/game/internal/cabinet"
	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/widget"
	"eaglesnake/internal/controls"
	"eaglesnake/internal/text/language"
)

// The phone, in points, of which each has two pixels. Its height is what a browser's bars leave.
const phoneWidth, phoneHeight, leastTarget = 390, 664, 44

// Tour proofreads a booth's screen wherever it stops: in every language, in a small window, a large one and a phone.
type Tour struct {
	Booth
	// Skips, if set, reports whether a point is on something that is not for reading.
	Skips func(at gfx.Vec) bool

	painter   *gfx.Painter
	windows   []*ebiten.Image
	longPhone *ebiten.Image
	reported  map[string]bool
}

// NewTour returns a tour that has made no stop.
func NewTour(b Booth) Tour {
	windows := []*ebiten.Image{ebiten.NewImage(1024, 600), ebiten.NewImage(1920, 1080), ebiten.NewImage(2*phoneWidth, 2*phoneHeight)}
	return Tour{Booth: b, painter: NewPainter(b.T), windows: windows, longPhone: ebiten.NewImage(2*phoneWidth, 4000), reported: map[string]bool{}}
}

// Stop proofreads the screen as it is, and then clears its notices.
func (t Tour) Stop(name ...any) {
	defer func(bounds gfx.Rect) { t.Bounds = bounds }(t.Bounds)
	for _, spoken := range language.Spoken() {
		t.Speak(spoken)
		for _, window := range t.windows {
			for _, misprint := range t.proofread(window) {
				if !t.reported[misprint] {
					t.reported[misprint] = true
					t.T.Errorf("%s, in %s at %v: %s", fmt.Sprint(name...), spoken, window.Bounds().Size(), misprint)
				}
			}
		}
	}
	t.Notices = nil
}

func (t Tour) proofread(window *ebiten.Image) []string {
	pixels := gfx.V(window.Bounds().Dx(), window.Bounds().Dy())
	scale := ui.ScaleAt(pixels, 2) // only the upright one is a phone
	t.Bounds = gfx.Rect{W: pixels.X / scale, H: pixels.Y / scale}
	if long, ok := t.Top().(cabinet.Long); ok && ui.Phone(t.Bounds) { // all of its page, at once
		t.Bounds.H = max(t.Bounds.H, long.Length()+100)
		pixels.Y = math.Ceil(t.Bounds.H * scale)
		window = t.longPhone.SubImage(image.Rect(0, 0, int(pixels.X), int(pixels.Y))).(*ebiten.Image)
	}
	t.SkipFade()
	marks := slices.DeleteFunc(t.painter.Proof(window, scale, t.drawTopmost), func(m gfx.Mark) bool {
		return t.Skips != nil && t.Skips(m.Clip.Centre().Mul(1/scale))
	})
	if !slices.ContainsFunc(marks, func(m gfx.Mark) bool { return m.Text != "" }) {
		return []string{"there is no text"}
	}
	found := misprints(marks, gfx.Rect{W: pixels.X, H: pixels.Y})
	if ui.Phone(t.Bounds) {
		found = append(found, misfits(marks, 2*leastTarget)...)
	}
	return found
}

// drawTopmost draws only the notices, if there are any, since they may cover anything.
func (t Tour) drawTopmost(c gfx.Canvas) {
	if len(t.Notices) == 0 {
		t.Draw(c, cabinet.Timing{Rate: 60})
		return
	}
	c.Speak(t.Words)
	t.Notices.Draw(c)
}

// ByDevice stops once for the prompts of each device.
func (t Tour) ByDevice(name ...any) {
	for _, used := range []controls.Device{controls.Pad, controls.Mouse, controls.Keyboard} {
		t.Hardware.Used, t.Hardware.Pads[0], t.PointerIdle = used, device.Pad{Plugged: used == controls.Pad, Style: device.Lettered}, 0
		t.Stop(fmt.Sprint(name...), " by ", [...]string{"keys", "pad", "mouse"}[used])
		if used == controls.Mouse {
			t.Hardware.Touched = true
			t.Stop(fmt.Sprint(name...), " by touch")
			t.Hardware.Touched = false
		}
	}
}

// ByFocus stops with the focus on each of a menu's choices, and on every value of any that steps.
func (t Tour) ByFocus(name string, m *widget.Menu, choices func() []widget.Choice) {
	for m.Focus = 0; m.Focus < len(choices()); m.Focus++ {
		t.Wait(1)
		t.Stop(name, " ", m.Focus)
		for step := 0; step < 5 && choices()[m.Focus].Adjust != nil; step++ {
			choices()[m.Focus].Adjust(1)
			t.Stop(name, " ", m.Focus, " stepped")
		}
	}
	m.Focus = 0
}
