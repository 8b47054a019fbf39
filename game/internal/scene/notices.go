package scene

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

// notices are messages that show for a while over any screen, and block nothing.
type notices []notice

type notice struct {
	text lang.Text
	age  int
}

func (cab *Cabinet) tell(text lang.Text) {
	cab.withdraw(text)
	cab.notices = append(cab.notices, notice{text: text})
	cab.cue(sound.Notice)
}

// withdraw takes a notice down, if it is up.
func (cab *Cabinet) withdraw(text lang.Text) {
	cab.notices = slices.DeleteFunc(cab.notices, func(n notice) bool { return n.text == text })
	cab.Redraw()
}

// complain tells the player what went wrong, and logs it.
func (cab *Cabinet) complain(err error) {
	cab.data.Log(err.Error())
	cab.tell(complaint(err))
}

func complaint(err error) lang.Text { return lang.Notice.With(lang.Trouble(err)) }

// update reports whether any notice is showing.
func (n *notices) update() bool {
	for i := range min(len(*n), noticesShown) {
		(*n)[i].age++
	}
	*n = slices.DeleteFunc(*n, func(n notice) bool { return n.age >= noticeTicks })
	return len(*n) > 0
}

func (n notices) draw(c gfx.Canvas) {
	const margin = 18
	font := ui.Body(22).In(ui.Paper)
	box := gfx.R(c.Bounds().W/2-380, 16, 760, 0)
	for _, notice := range n[:min(len(n), noticesShown)] {
		words := gfx.R(box.X+64, box.Y+margin, box.W-64-margin, 0)
		box.H = float64(len(c.Wrap(notice.text, font, words.W)))*font.Size*1.4 + 2*margin
		c := c.Fade(gfx.Ramp(float64(notice.age), -2, 8) * gfx.Ramp(float64(notice.age), noticeTicks, noticeTicks-20))
		c.Polygon(ui.Chamfer(box, 12), 0x1d2b42ff, 0x101a2cff)
		c.Outline(ui.Chamfer(c.Snap(box), 12), 2, ui.Gold)
		sign := box.At(0, 0).Plus(34, margin+15)
		c.Polygon(gfx.Circle(sign, 15), ui.Cream, ui.Gold)
		c.Text(lang.Plain("!"), sign, ui.Strong(23).In(ui.Night).Aligned(gfx.Centre))
		ui.Paragraph(c, notice.text, words, font)
		box.Y += box.H + 10
	}
}
