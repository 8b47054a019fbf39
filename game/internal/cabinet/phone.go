package cabinet

import (
	"math"

	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
)

// On a phone, a Long screen's page scrolls above a bar that has the way back, and the line that explains the focused choice.
const barHeight = 76

// scroll is how far a page has been moved up.
type scroll struct{ by, speed float64 }

// Page returns the area that menus are laid out on.
func (cab *Cabinet) Page() ui.Page {
	screen, long := cab.long()
	if !long {
		return ui.NewPage(cab.Bounds)
	}
	return ui.NewPage(cab.aboveBar()).Scrolled(screen.Length(), cab.scroll().by)
}

func (cab *Cabinet) long() (screen Long, ok bool) {
	if ui.Phone(cab.Bounds) && !cab.Empty() {
		screen, ok = cab.Top().(Long)
	}
	return screen, ok
}

func (cab *Cabinet) scroll() *scroll { return &cab.stack[len(cab.stack)-1].scroll }

func (cab *Cabinet) aboveBar() gfx.Rect { return gfx.R(0, 0, cab.Bounds.W, cab.Bounds.H-barHeight) }

func (cab *Cabinet) backButton() gfx.Rect { return gfx.R(10, cab.Bounds.H-barHeight+9, 108, 58) }

// Explain puts a line in a phone's bar, for this tick.
func (cab *Cabinet) Explain(about lang.Text) { cab.about = about }

// Reveal scrolls a phone's page until a box on it shows.
func (cab *Cabinet) Reveal(box gfx.Rect) {
	const margin = 12
	if _, long := cab.long(); long {
		s := cab.scroll()
		*s = scroll{by: min(max(s.by, box.Bottom()+margin-cab.aboveBar().H), box.Y-margin)}
		cab.glide(0)
	}
}

// HoldPage keeps this tick's drag from scrolling.
func (cab *Cabinet) HoldPage() { cab.held = true }

// updateTop gives the top screen its input, less what is meant for a phone's bar or scrolls its page.
func (cab *Cabinet) updateTop(in device.State) {
	top, wheel := cab.Top(), 0
	cab.about, cab.held = nil, false
	if screen, long := cab.long(); long {
		if in.Clicked && cab.backButton().Contains(in.At) {
			in.Commands |= device.Back
		}
		if !cab.aboveBar().Contains(in.At) {
			in.Clicked, in.Moved = false, false
		}
		if screen.Length() > cab.aboveBar().H {
			wheel, in.Scroll = in.Scroll, 0
		}
	}
	top.Update(in)
	if _, long := cab.long(); !long || cab.Top() != top {
		return
	}
	const friction, notch = .94, 70
	switch s := cab.scroll(); {
	case cab.held:
		s.speed = 0
	case len(in.Fingers) > 0:
		s.speed = (s.speed - in.Dragged.Y) / 2
		cab.glide(-in.Dragged.Y)
	default:
		s.speed *= friction
		cab.glide(math.Trunc(s.speed) + notch*float64(wheel))
	}
}

func (cab *Cabinet) glide(by float64) {
	s := cab.scroll()
	if to := gfx.Clamp(s.by+by, 0, max(0, cab.Page().H-cab.aboveBar().H)); to != s.by {
		s.by = to
		cab.Redraw()
	}
}

func (cab *Cabinet) drawBar(c gfx.Canvas) {
	if _, long := cab.long(); !long {
		return
	}
	shown, length, back := cab.aboveBar(), cab.Page().H, cab.backButton()
	if share := shown.H / length; share < 1 {
		c.Fill(gfx.R(shown.W-6, share*cab.scroll().by, 4, share*shown.H), ui.Gold.Alpha(.8))
	}
	bar := gfx.R(0, shown.H, shown.W, barHeight)
	c.Shade(bar, ui.Navy, ui.Night)
	c.Fill(gfx.R(0, bar.Y, bar.W, 2), ui.Bronze)
	ui.Button(c, back, lang.Back, nil, false)
	if cab.about != nil {
		font, words := ui.Body(16).In(ui.Paper), gfx.R(back.Right()+12, 0, bar.W-back.Right()-20, 0)
		words.Y = bar.Centre().Y + 1 - .7*font.Size*float64(len(c.Wrap(cab.about, font, words.W)))
		ui.Paragraph(c, cab.about, words, font)
	}
}
