package widget

import (
	"eaglesnake/game/internal/cabinet"
	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
)

// sheet is a short list of actions in front of another screen. Choosing one closes it first.
type sheet struct {
	cab     *cabinet.Cabinet
	heading lang.Text
	actions []Action
	menu    Menu
}

// Offer opens some actions, and Cancel, over the screen that is showing.
func Offer(cab *cabinet.Cabinet, heading lang.Text, actions ...Action) {
	s := &sheet{cab: cab, heading: heading}
	for _, action := range append(actions, Action{Label: lang.Cancel, Do: func() {}}) {
		do := action.Do
		action.Do = func() {
			cab.Back()
			do()
		}
		s.actions = append(s.actions, action)
	}
	cab.Overlay(s)
}

func (s *sheet) card() gfx.Rect {
	return s.cab.Page().Dialog(640, s.Length()-16)
}

func (s *sheet) Length() float64 { return 146 + 68*float64(len(s.actions)) }

func (s *sheet) choices() []Choice {
	return Column(gfx.R(s.card().X+36, s.card().Y+110, s.card().W-72, 58), s.actions...)
}

func (s *sheet) Update(in device.State) {
	if s.cab.BacksOut(in) {
		s.cab.Back()
		return
	}
	s.menu.Update(s.cab, in, s.choices())
}

func (s *sheet) Draw(c gfx.Canvas) {
	s.cab.DrawBackdrop(c)
	c = s.cab.Page().Canvas(c)
	card, font := s.card(), ui.Strong(28).Aligned(gfx.Centre)
	ui.Card(c, card, nil)
	c.Text(ui.KeepStart(c, s.heading, font, 1.2*(card.W-60)), card.At(.5, 0).Plus(0, 58), font.Within(card.W-60))
	s.menu.Draw(c, s.choices())
	s.menu.DrawFoot(c, s.cab.Page().Foot(), s.choices(), s.cab.MenuHints(lang.Cancel)...)
}
