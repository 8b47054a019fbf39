// Package manual is the How to play screen.
package manual

import (
	"eaglesnake/game/internal/cabinet"
	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/present"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view/lesson"
	"eaglesnake/game/internal/widget"
	"eaglesnake/internal/modes"
)

// screen shows a game's manual. It leaves alone any game that is being played.
type screen struct {
	cab     *cabinet.Cabinet
	family  modes.Family
	menu    widget.Menu
	open    int                // the leaf
	lessons []*lesson.Lesson   // one for each of its topics
	print   gfx.Layer[printed] // all of it that does not move
}

// printed is what the print depends on. A page differs as it scrolls.
type printed struct {
	leaf int
	page ui.Page
}

// Open shows a game's manual.
func Open(cab *cabinet.Cabinet, family modes.Family) {
	h := &screen{cab: cab, family: family}
	h.turnTo(0)
	cab.Open(h)
}

func (h *screen) turnTo(leaf int) {
	h.open, h.lessons = leaf, nil
	for _, topic := range manualOf(h.family)[leaf].topics {
		h.lessons = append(h.lessons, lesson.New(h.cab.Art, topic.script()))
	}
}

func (h *screen) Update(in device.State) {
	if h.cab.BacksOut(in) {
		h.cab.Back()
		return
	}
	h.menu.Update(h.cab, in, h.choices())
	if h.menu.Focus != h.open && h.menu.Focus < manualLeaves {
		h.turnTo(h.menu.Focus)
	}
	for _, lesson := range h.lessons {
		lesson.Update()
	}
}

// controlsLabel is the room kept for a label at the left of the game's controls.
const controlsLabel = 116

type howToLayout struct{ tabs, cards, controls gfx.Rect }

// phoneCard is the height of a topic on a phone, where they stand one below another.
const phoneCard = 500

func (h *screen) Length() float64 { return 156 + (phoneCard+14)*float64(len(h.lessons)) }

func (h *screen) layout() howToLayout {
	if page := h.cab.Page(); page.Phone {
		return howToLayout{tabs: page.Band(12, 56), cards: page.Band(156, phoneCard)}
	}
	if h.cab.Page().Wide {
		return howToLayout{tabs: gfx.R(560, 42, 950, 60), cards: gfx.R(30, 132, 1480, 738), controls: gfx.R(30, 884, 1480, 54)}
	}
	return howToLayout{tabs: gfx.R(16, 12, 768, 48), cards: gfx.R(16, 76, 768, 816), controls: gfx.R(16, 900, 768, 46)}
}

// choices are a tab for each leaf, which opens as it takes the focus, and the way back.
func (h *screen) choices() []widget.Choice {
	var tabs []widget.Action
	for _, leaf := range manualOf(h.family) {
		tabs = append(tabs, widget.Action{Label: leaf.name, Do: func() {}})
	}
	if h.cab.Page().Phone {
		return widget.Grid(h.layout().tabs, (len(tabs)+1)/2, tabs...)
	}
	return widget.Row(h.layout().tabs, append(tabs, widget.Action{Label: lang.Back, Do: h.cab.Back})...)
}

// place returns the card of the open leaf's ith topic, and where its picture and its words go.
func (h *screen) place(i int) (card, picture, words gfx.Rect) {
	const gap, shape = 14, float64(lesson.Height) / lesson.Width
	all := h.layout().cards
	if h.cab.Page().Phone {
		card = ui.Grid(all, 1, gap, i)
		picture = gfx.R(card.X+18, card.Y+18, card.W-36, (card.W-36)*shape)
		return card, picture, gfx.R(picture.X, picture.Bottom()+12, picture.W, card.Bottom()-picture.Bottom()-14)
	}
	height := (all.H - gap) / 2
	card = ui.Row(gfx.R(all.X, all.Y+float64(i/2)*(height+gap), all.W, height), 2, gap)[i%2]
	if !h.cab.Page().Wide {
		picture = gfx.Around(card.At(.5, 0).Plus(0, 14+165*shape), 330, 330*shape)
		return card, picture, gfx.R(picture.X-2, picture.Bottom()+10, picture.W+10, card.Bottom()-picture.Bottom()-14)
	}
	picture = gfx.R(card.X+18, card.Centre().Y-220*shape, 440, 440*shape)
	return card, picture, gfx.R(picture.Right()+20, picture.Y, card.Right()-picture.Right()-34, picture.H)
}

func (h *screen) Draw(c gfx.Canvas) {
	page := h.cab.Page()
	h.print.Draw(c, c.Bounds(), printed{h.open, page}, h.drawPrint)
	c = page.Canvas(c)
	for i, lesson := range h.lessons {
		_, picture, _ := h.place(i)
		lesson.Draw(c, picture, h.cab.Style(0))
	}
	h.menu.Draw(c, h.choices())
	if page.Phone {
		return
	}
	strip := h.layout().controls.Inset(4)
	strip.X, strip.W = strip.X+controlsLabel, strip.W-controlsLabel-10
	first := h.family.Modes()[0]
	ui.HintRow(c, strip, present.ControlsOf(h.cab, first.With(h.cab.Settings().Options(first)))...)
	ui.HintRow(c, page.Foot(), h.cab.MenuHints(lang.Back)...)
}

func (h *screen) drawPrint(c gfx.Canvas) {
	page, headingSize, textSize := h.cab.Page(), 22.0, 17.0
	h.cab.DrawBackdrop(c)
	c = page.Canvas(c)
	if page.Wide {
		headingSize, textSize = 29, 22
		c.Text(lang.HowToPlay, gfx.V(34, 72), ui.Heading(60).Aligned(gfx.Left).Within(500))
	}
	tab := h.choices()[h.open].Box
	c.Polygon([]gfx.Vec{tab.At(.5, 1).Plus(-14, 0), tab.At(.5, 1).Plus(14, 0), tab.At(.5, 1).Plus(0, 13)}, ui.Gold, ui.Bronze)
	if strip := h.layout().controls; page.Phone {
		headingSize, textSize = 25, 20
	} else {
		ui.Card(c, strip, nil)
		c.Text(lang.InPlay, strip.At(0, .5).Plus(ui.CardMargin, 0), ui.Label().Within(controlsLabel-ui.CardMargin-10))
	}
	for i, topic := range manualOf(h.family)[h.open].topics {
		card, picture, words := h.place(i)
		ui.Card(c, card, nil)
		c.Fill(picture.Inset(-2), ui.Steel)
		c.Text(topic.heading, words.At(0, 0).Plus(0, .65*headingSize), ui.Strong(headingSize).In(ui.Gold).Within(words.W))
		drop := 1.2*headingSize + 1.5*(textSize-13)
		ui.Paragraph(c, topic.text, gfx.R(words.X, words.Y+drop, words.W, words.H-drop), ui.Body(textSize).In(ui.Paper))
	}
}
