package cabinet

import (
	"slices"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/sound"
	"eaglesnake/game/internal/ui"
	"eaglesnake/internal/sim"
)

const (
	noticeTicks  = 9 * sim.TicksPerSecond
	noticesShown = 3 // the rest wait their turn
)

type notices []Notice

// Notice is a message that shows for a while over any screen, and blocks nothing.
type Notice struct {
	Text lang.Text
	age  int
}

// Tell puts a notice up.
func (cab *Cabinet) Tell(text lang.Text) {
	cab.Withdraw(text)
	cab.Notices = append(cab.Notices, Notice{Text: text})
	cab.Cue(sound.Notice)
}

// Withdraw takes a notice down, if it is up.
func (cab *Cabinet) Withdraw(text lang.Text) {
	cab.Notices = slices.DeleteFunc(cab.Notices, func(n Notice) bool { return n.Text == text })
	cab.Redraw()
}

// Complain tells the player what went wrong, and logs it.
func (cab *Cabinet) Complain(err error) {
	cab.Data.Log(err.Error())
	cab.Tell(Complaint(err))
}

// Complaint returns the notice that Complain puts up.
func Complaint(err error) lang.Text { return lang.Notice.With(lang.Trouble(err)) }

func (n *notices) update() {
	for i := range min(len(*n), noticesShown) {
		(*n)[i].age++
	}
	*n = slices.DeleteFunc(*n, func(n Notice) bool { return n.age >= noticeTicks })
}

// Draw draws those whose turn it is.
func (n notices) Draw(c gfx.Canvas) {
	const margin = 18
	font := ui.Body(22).In(ui.Paper)
	box := gfx.Around(gfx.V(c.Bounds().W/2, 16), min(760, c.Bounds().W-20), 0)
	for _, notice := range n[:min(len(n), noticesShown)] {
		words := gfx.R(box.X+64, box.Y+margin, box.W-64-margin, 0)
		box.H = float64(len(c.Wrap(notice.Text, font, words.W)))*font.Size*1.4 + 2*margin
		c := c.Fade(gfx.Ramp(float64(notice.age), -2, 8) * gfx.Ramp(float64(notice.age), noticeTicks, noticeTicks-20))
		c.Polygon(ui.Chamfer(box, 12), 0x1d2b42ff, 0x101a2cff)
		c.Outline(ui.Chamfer(c.Snap(box), 12), 2, ui.Gold)
		sign := box.At(0, 0).Plus(34, margin+15)
		c.Polygon(gfx.Circle(sign, 15), ui.Cream, ui.Gold)
		c.Text(lang.Plain("!"), sign, ui.Strong(23).In(ui.Night).Aligned(gfx.Centre))
		ui.Paragraph(c, notice.Text, words, font)
		box.Y += box.H + 10
	}
}
