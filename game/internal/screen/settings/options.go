// Package settings is the Options and Controls screens.
package settings

import (
	"eaglesnake/game/internal/cabinet"
	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/widget"
	"eaglesnake/internal/store"
)

// optionsScreen is the screen of settings, each of which applies at once and is saved.
type optionsScreen struct {
	cab  *cabinet.Cabinet
	menu widget.Menu
	tab  int
}

// OpenOptions shows the settings.
func OpenOptions(cab *cabinet.Cabinet) { cab.Open(&optionsScreen{cab: cab}) }

func (*optionsScreen) Name() lang.Text { return lang.Options }

func (o *optionsScreen) Update(in device.State) {
	if o.cab.BacksOut(in) {
		o.cab.Back()
		return
	}
	tabs := len(store.Pages())
	fromBelow := o.menu.Focus >= tabs
	o.menu.Update(o.cab, in, o.choices())
	switch byKeys := in.Commands.Has(device.Left | device.Right | device.Up | device.Down); {
	case !byKeys || o.menu.Focus >= tabs:
	case fromBelow:
		o.menu.Focus = o.tab
	default:
		o.tab = o.menu.Focus
	}
}

// stepperOf returns a row of the table of settings as a line of a menu.
func stepperOf(cab *cabinet.Cabinet, setting store.Setting) widget.Stepper {
	var value lang.Text = lang.Choice(setting.Value)
	if setting.Percent {
		value = lang.Percent.With(lang.Plain(setting.Value))
	}
	return widget.Stepper{Label: lang.Setting(setting.Key), Value: value, Adjust: func(by int) { cab.ChangeSettings(setting.Stepped(by)) }}
}

// LookButton returns a button that switches the look, for a pause menu.
func LookButton(cab *cabinet.Cabinet) widget.Action {
	look := stepperOf(cab, cab.Settings().Find(store.LookKey))
	return widget.Action{Label: look.Label, Value: look.Value, Do: func() { look.Adjust(1) }}
}

func (*optionsScreen) Length() float64 { return 844 }

func (o *optionsScreen) inside() gfx.Rect {
	if o.cab.Page().Phone {
		return o.card().Inset(10)
	}
	return o.card().Inset(28)
}

func (o *optionsScreen) card() gfx.Rect {
	page := o.cab.Page()
	if page.Phone {
		return gfx.R(4, 76, page.W-8, o.Length()-84)
	}
	return gfx.Around(page.At(.5, .53), min(page.W-40, 900), 780)
}

func (o *optionsScreen) choices() (choices []widget.Choice) {
	inside, tabs, explaining := o.inside(), store.Pages(), ui.Body(24)
	if o.cab.Page().Phone {
		explaining = ui.Body(20)
	}
	for i, box := range ui.Row(gfx.R(inside.X, inside.Y, inside.W, 62), len(tabs), 10) {
		draw := func(c gfx.Canvas, focused bool) { ui.Tab(c, box, lang.Page(string(tabs[i])), i == o.tab, focused) }
		choices = append(choices, widget.Choice{Box: box, Draw: draw, Do: func() { o.tab = i }})
	}
	for i, setting := range o.cab.Settings().On(tabs[o.tab]) {
		line := stepperOf(o.cab, setting).At(gfx.R(inside.X, inside.Y+86+70*float64(i), inside.W, 60))
		button := line.Draw
		line.Draw = func(c gfx.Canvas, focused bool) {
			button(c, focused)
			if focused {
				ui.Paragraph(c, lang.AboutSetting(setting.Key), gfx.R(inside.X+8, inside.Y+522, inside.W-16, 120), explaining.Aligned(gfx.Centre))
			}
		}
		choices = append(choices, line)
	}
	return append(choices, widget.Row(gfx.R(inside.X, inside.Bottom()-62, inside.W, 62), widget.AndBack(o.cab.Page(), o.cab.Back,
		widget.Action{Label: lang.Controls, Do: func() { o.cab.Open(&controlsScreen{cab: o.cab}) }},
		widget.Action{Label: lang.YourData, Do: o.offerData},
	)...)...)
}

func (o *optionsScreen) Draw(c gfx.Canvas) {
	page, card := o.cab.Page(), o.card()
	o.cab.DrawBackdrop(c)
	c = page.Canvas(c)
	ui.PageTitle(c, page, lang.Options, .075, 64)
	ui.Card(c, card, nil)
	c.Fill(gfx.R(o.inside().X, o.inside().Y+62, o.inside().W, 2), ui.Bronze)
	o.menu.Draw(c, o.choices())
	ui.HintRow(c, page.Foot(), o.cab.MenuHints(lang.Back)...)
}
