package menus

import (
	"slices"

	"eaglesnake/game/internal/cabinet"
	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/present"
	"eaglesnake/game/internal/sound"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view/snakeview"
	"eaglesnake/internal/controls"
	"eaglesnake/internal/input"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/store"
)

// joining seats people in the order that they press their own keys or pads.
type joining struct {
	gardenTune
	cab    *cabinet.Cabinet
	menus  *Menus
	guests snake.Guests
	joined []controls.Owner // by seat
}

func (v *versus) openJoining() {
	v.cab.Overlay(&joining{cab: v.cab, menus: v.menus, guests: v.menus.guests})
}

func (*joining) Length() float64 { return 850 }

func (j *joining) doneButton() gfx.Rect {
	page := j.cab.Page()
	if page.Phone {
		return page.Band(778, 60)
	}
	return gfx.Around(page.At(.5, .85), 300, 60)
}

// card returns the place of a player's controls.
func (j *joining) card(owner controls.Owner) gfx.Rect {
	if page := j.cab.Page(); page.Phone {
		return ui.Grid(page.Band(84, 288), 2, 10, int(owner))
	}
	middle := j.cab.Page().At(.5, .47)
	return gfx.Around(middle.Plus(float64(owner%2*2-1)*186, float64(owner/2*2-1)*152), 356, 288)
}

func (j *joining) Update(in device.State) {
	pointer, before := j.cab.Page().Locate(in.At), len(j.joined)
	for i, player := range in.Shared(input.MaxPlayers) {
		owner := controls.Owner(i)
		if in.Clicked && j.card(owner).Contains(pointer) {
			player.Pressed |= input.Right
		}
		j.press(owner, player.Pressed, in.Used == controls.Pad)
	}
	switch {
	case in.Commands.Has(device.Back):
		j.cab.Cue(sound.Back)
		j.cab.Back()
	case len(j.joined) != before: // a pad's button that joins does not also confirm
	case in.Commands.Has(device.Confirm) || in.Clicked && j.doneButton().Contains(pointer):
		j.finish()
	}
}

// press has a player join with any direction or a pad's first button, and from then on choose a snake, or leave with Down.
func (j *joining) press(owner controls.Owner, pressed input.Buttons, pad bool) {
	switch seat := slices.Index(j.joined, owner); {
	case seat < 0 && (pressed.Has(input.Directions) || pad && pressed.Has(input.Fire)):
		j.joined = append(j.joined, owner)
		j.cab.Cue(sound.Charm)
		return
	case seat < 0:
		return
	case pressed.Has(input.Down):
		j.joined = slices.Delete(j.joined, seat, seat+1)
	case pressed.Has(input.Left):
		j.choose(seat, -1)
	case pressed.Has(input.Right):
		j.choose(seat, 1)
	default:
		return
	}
	j.cab.Cue(sound.Move)
}

// choose gives a seat the next snake that nobody who has joined has.
func (j *joining) choose(seat, by int) {
	for tries, guests := 1, j.guests; tries < len(guests); tries++ {
		guests = j.guests
		stepBreed(&guests, seat, by*tries)
		moved := func(other controls.Owner) bool {
			i := slices.Index(j.joined, other)
			return i != seat && snakeview.BreedNumber(guests, i) != snakeview.BreedNumber(j.guests, i)
		}
		if !slices.ContainsFunc(j.joined, moved) {
			j.guests = guests
			return
		}
	}
}

// finish gives the first seats to those who have joined. Bots keep the others, and one who is alone gets a rival.
func (j *joining) finish() {
	j.cab.Cue(sound.Confirm)
	j.cab.Back()
	if len(j.joined) == 0 {
		return
	}
	seats := j.cab.Settings().Seats
	for seat := range seats {
		j.guests[seat].Controls = 0
		if seat < len(j.joined) {
			seats[seat], j.guests[seat].Controls = snake.Person, int(j.joined[seat])+1
		} else if seats[seat] == snake.Person {
			seats[seat] = ""
		}
	}
	taken := seats.Taken()
	if len(taken) < 2 {
		taken = append(taken, snake.Normal)
	}
	j.menus.guests = j.guests
	j.cab.ChangeSettings(func(s *store.Settings) {
		clear(s.Seats[:])
		copy(s.Seats[:], taken)
	})
}

func (j *joining) Draw(c gfx.Canvas) {
	cab, page := j.cab, j.cab.Page()
	cab.DrawBackdrop(c)
	c = page.Canvas(c)
	ui.PageTitle(c, page, lang.PressToJoin, .08, 60)
	for owner := range controls.Everyone {
		card, seat := j.card(owner), slices.Index(j.joined, owner)
		ui.Card(c, card, lang.PlayerNumber.With(lang.Int(owner+1)))
		ui.HintRow(c, gfx.R(card.X+14, card.Bottom()-64, card.W-28, 46), present.JoiningHints(cab, owner)...)
		if seat < 0 {
			c.Text(lang.PressADirection, card.At(.5, .44), ui.Beckoning(min(26, card.W/12), cab.Clock).Within(card.W-20))
			continue
		}
		breed := snakeview.BreedOf(snakeview.BreedNumber(j.guests, seat))
		ui.Frame(c, card, 3, breed.Color)
		c.Draw(breed.Portrait(cab.Art), card.At(.5, .38), gfx.Pose{Scale: 1.9})
		c.Text(breed.Name, card.At(.5, .66), ui.Strong(28).In(breed.Color).Aligned(gfx.Centre))
		for _, way := range [...]gfx.Vec{{X: -1}, {X: 1}} {
			ui.Arrow(c, card.At(.5, .38).Add(way.Mul(.36*card.W)), 22, way.Angle(), ui.Gold)
		}
	}
	if font := ui.Body(21).Aligned(gfx.Centre); page.Phone {
		ui.Paragraph(c, lang.JoiningHelp, page.Band(680, 0), font)
	} else {
		c.Text(lang.JoiningHelp, page.At(.5, .795), font.Within(740))
	}
	ui.Button(c, j.doneButton(), lang.Done, nil, true)
	ui.HintRow(c, page.Foot(), cab.Hint(lang.Done, device.Confirm), cab.Hint(lang.Cancel, device.Back))
}
