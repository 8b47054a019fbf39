package play

import (
	"cmp"
	"math"
	"strings"
	"unicode"

	"eaglesnake/game/internal/cabinet"
	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/sound"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/widget"
	"eaglesnake/internal/controls"
	"eaglesnake/internal/store"
)

// initials changes the initials on a new record. The record is saved already, under the last ones used.
type initials struct {
	cab     *cabinet.Cabinet
	result  *result
	letters []rune // a space is an unused slot
	slot    int
	fresh   bool // nothing has been entered, so typing starts afresh
}

func (r *result) askInitials() {
	cab := r.cab
	padded := string(cab.Settings().Initials) + strings.Repeat(" ", store.InitialsLength)
	cab.Overlay(&initials{cab: cab, result: r, letters: []rune(padded)[:store.InitialsLength], fresh: true})
}

func (s *initials) Name() lang.Text { return s.result.Name() }

func (s *initials) card() gfx.Rect { return s.cab.Page().Dialog(460, 440) }

func (*initials) Length() float64 { return 0 }

func (s *initials) slots() []gfx.Rect {
	return ui.Row(gfx.Around(s.card().At(.5, .47), 320, 110), store.InitialsLength, 16)
}

func (s *initials) doneButton() gfx.Rect { return gfx.Around(s.card().At(.5, .87), 320, 58) }

func (s *initials) Update(in device.State) {
	pointer := s.cab.Page().Locate(in.At)
	in.Commands &^= in.Lettered & device.Directions // here W, A, S and D are letters
	switch {
	case in.Commands.Has(device.Back):
		s.cab.Cue(sound.Back)
		s.cab.Back()
	case in.Commands.Has(device.Confirm) && s.advances():
		s.slot++
		s.cab.Cue(sound.Move)
	case in.Commands.Has(device.Confirm) || in.Clicked && s.doneButton().Contains(pointer):
		s.sign()
	case len(in.Typed) > 0 && !in.Echoed:
		for _, r := range in.Typed {
			s.enter(unicode.ToUpper(r))
		}
	case in.Commands.Has(device.Erase):
		if s.letters[s.slot] == ' ' {
			s.slot = max(s.slot-1, 0)
		}
		s.set(' ')
	case in.Clicked || in.Scroll != 0:
		for i, slot := range s.slots() {
			if gfx.Around(slot.Centre(), slot.W, slot.H+120).Contains(pointer) {
				s.slot = i
				s.spin(cmp.Or(-in.Scroll, int(math.Copysign(1, slot.Centre().Y-pointer.Y))))
			}
		}
	default:
		way := widget.Direction(in.Commands)
		s.slot = max(0, min(s.slot+int(way.X), len(s.letters)-1))
		if way.Y != 0 {
			s.spin(-int(way.Y))
		}
	}
}

// advances reports whether Confirm goes on to the next slot, as it does on an arcade's pad once a letter has been changed.
func (s *initials) advances() bool {
	return s.cab.Hardware.Used == controls.Pad && !s.fresh && s.slot < len(s.letters)-1
}

func (s *initials) enter(r rune) {
	if !strings.ContainsRune(store.InitialsAlphabet, r) {
		return
	}
	if s.fresh && s.slot == 0 {
		s.letters = []rune(strings.Repeat(" ", store.InitialsLength))
	}
	s.set(r)
	s.slot = min(s.slot+1, len(s.letters)-1)
}

func (s *initials) spin(by int) {
	const wheel = " " + store.InitialsAlphabet
	s.set(rune(wheel[widget.Wrap(0, len(wheel)-1, strings.IndexRune(wheel, s.letters[s.slot]), by)]))
}

func (s *initials) set(r rune) {
	s.letters[s.slot], s.fresh = r, false
	s.cab.Cue(sound.Move)
}

func (s *initials) sign() {
	if initials := store.Initials(strings.ReplaceAll(string(s.letters), " ", "")); initials != "" {
		game := s.result.game
		s.cab.ChangeSettings(func(settings *store.Settings) { settings.Initials = initials })
		s.cab.Data.SetRecord(game.Table(), store.RecordOf(s.result.file, game.Header, initials))
		signed := *game
		signed.Player = string(initials)
		s.result.game = &signed
		s.cab.Data.SaveReplay(s.result.file, &signed, "")
	}
	s.cab.Cue(sound.Confirm)
	s.result.menu.Focus = 0
	s.cab.Back()
}

func (s *initials) Draw(c gfx.Canvas) {
	s.result.play.view.Draw(c, s.cab.Style(0))
	c.Fill(c.Bounds(), ui.Night.Alpha(.74))
	c = s.cab.Page().Canvas(c)
	card := s.card()
	ui.Card(c, card, nil)
	c.Text(lang.YourInitials, card.At(.5, .13), ui.Heading(42))
	for i, slot := range s.slots() {
		arrows := ui.Steel
		c.Polygon(ui.Chamfer(slot, 8), ui.Night, ui.Slate)
		if i == s.slot {
			arrows = ui.Gold
			ui.Highlight(c, slot)
		}
		c.Text(lang.Plain(s.letters[i]), slot.Centre(), ui.Strong(72).Aligned(gfx.Centre))
		ui.Arrow(c, slot.At(.5, 0).Plus(0, -24), 24, -math.Pi/2, arrows)
		ui.Arrow(c, slot.At(.5, 1).Plus(0, 24), 24, math.Pi/2, arrows)
	}
	ui.Button(c, s.doneButton(), lang.Done, nil, true)
	confirm := s.cab.Hint(lang.Done, device.Confirm)
	if s.advances() {
		confirm.Does = lang.Next
	}
	ui.HintRow(c, s.cab.Page().Under(card),
		s.cab.SpellingHint(), confirm, s.cab.Hint(lang.Cancel, device.Back))
}
