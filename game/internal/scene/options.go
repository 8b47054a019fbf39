package scene

import (
	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/store"
)

// options is the screen of settings, each of which applies at once and is saved.
type options struct {
	cab  *Cabinet
	menu menu
	tab  int
	back func()
}

// option is one line of a tab.
type option struct {
	stepper
	about lang.Text
}

// optionTab is a named list of options.
type optionTab struct {
	name    lang.Phrase
	options []option
}

func (cab *Cabinet) showOptions(back func()) { cab.cut(&options{cab: cab, back: back}) }

func (*options) name() lang.Text { return lang.Options }

func (o *options) update(in device.State) {
	if o.cab.backsOut(in) {
		o.back()
		return
	}
	tabs := len(o.tabs())
	fromBelow := o.menu.focus >= tabs
	o.menu.update(o.cab, in, o.choices())
	switch byKeys := in.Commands.Has(device.Left | device.Right | device.Up | device.Down); {
	case !byKeys || o.menu.focus >= tabs:
	case fromBelow:
		o.menu.focus = o.tab
	default:
		o.tab = o.menu.focus
	}
}

// choose returns an option that steps a setting through some values.
func choose[T comparable](cab *Cabinet, label, about lang.Text, field func(*store.Settings) *T, values []T, show func(T) lang.Text) option {
	settings := cab.data.Settings()
	now := *field(&settings)
	return option{stepper{label, show(now), func(by int) {
		next := cycle(values, now, by)
		cab.data.ChangeSettings(func(s *store.Settings) { *field(s) = next })
	}}, about}
}

func onOrOff(on bool) lang.Text { return map[bool]lang.Phrase{false: lang.Off, true: lang.On}[on] }

func percent(n int) lang.Text { return lang.Percent.With(lang.Int(n)) }

func (o *options) toggle(label, about lang.Text, field func(*store.Settings) *bool) option {
	return choose(o.cab, label, about, field, []bool{false, true}, onOrOff)
}

// volume stops at its ends: coming round from silence to full would be a shock.
func (o *options) volume(label, about lang.Text, field func(*store.Settings) *int) option {
	settings := o.cab.data.Settings()
	now := *field(&settings)
	return option{stepper{label, percent(now), func(by int) {
		next := max(0, min(now+10*by, 100))
		o.cab.data.ChangeSettings(func(s *store.Settings) { *field(s) = next })
	}}, about}
}

func (o *options) tabs() []optionTab {
	return []optionTab{{lang.General, o.general()}, {lang.Display, o.display()}, {lang.Accessibility, o.accessibility()}}
}

func (o *options) general() []option {
	cab := o.cab
	return []option{
		{stepper{lang.Language, languageName(cab.language()), cab.stepLanguage}, lang.AboutLanguage},
		o.volume(lang.Music, lang.AboutMusic, func(s *store.Settings) *int { return &s.MusicVolume }),
		o.volume(lang.Effects, lang.AboutEffects, func(s *store.Settings) *int { return &s.EffectsVolume }),
		{stepper{lang.Mute, onOrOff(cab.muted), func(int) { cab.toggleMute() }}, lang.AboutMute},
		choose(cab, lang.Look, lang.AboutLook, func(s *store.Settings) *store.Look { return &s.Look },
			[]store.Look{store.Modern, store.Retro}, lookName),
	}
}

func lookName(look store.Look) lang.Text {
	return map[store.Look]lang.Phrase{store.Modern: lang.Modern, store.Retro: lang.Retro}[look]
}

func (o *options) display() []option {
	cab := o.cab
	return []option{
		{stepper{lang.FullScreen, onOrOff(cab.fullscreen), func(int) { cab.SetFullscreen(!cab.fullscreen) }}, lang.AboutFullScreen},
		o.toggle(lang.Vsync, lang.AboutVsync,
			func(s *store.Settings) *bool { return &s.Vsync }),
		choose(cab, lang.Rotation, lang.AboutRotation, func(s *store.Settings) *store.Rotation { return &s.Rotation },
			[]store.Rotation{store.Unrotated, store.RotatedLeft, store.RotatedRight}, func(r store.Rotation) lang.Text {
				return map[store.Rotation]lang.Phrase{store.Unrotated: lang.None, store.RotatedLeft: lang.ToTheLeft, store.RotatedRight: lang.ToTheRight}[r]
			}),
		choose(cab, lang.EffectsQuality, lang.AboutQuality, func(s *store.Settings) *store.Quality { return &s.Quality },
			[]store.Quality{store.AutoQuality, store.HighQuality, store.LowQuality}, func(q store.Quality) lang.Text {
				return map[store.Quality]lang.Phrase{store.AutoQuality: lang.Auto, store.HighQuality: lang.High, store.LowQuality: lang.Low}[q]
			}),
		o.toggle(lang.FrameRate, lang.AboutFrameRate, func(s *store.Settings) *bool { return &s.FrameRate }),
	}
}

func (o *options) accessibility() []option {
	return []option{
		o.toggle(lang.ReducedFlashing, lang.AboutReducedFlashing, func(s *store.Settings) *bool { return &s.ReducedFlashing }),
		o.toggle(lang.NoShake, lang.AboutNoShake, func(s *store.Settings) *bool { return &s.NoShake }),
		o.toggle(lang.DimmedGround, lang.AboutDimmedGround, func(s *store.Settings) *bool { return &s.DimGround }),
		o.toggle(lang.AlwaysShowHitbox, lang.AboutShowHitbox, func(s *store.Settings) *bool { return &s.ShowHitbox }),
		choose(o.cab, lang.GameSpeed, lang.AboutGameSpeed,
			func(s *store.Settings) *int { return &s.GameSpeed }, modes.Paces(), percent),
	}
}

func (o *options) card() gfx.Rect {
	page := o.cab.page()
	return gfx.Around(page.At(.5, .53), min(page.W-40, 900), 780)
}

func (o *options) choices() (choices []choice) {
	card, tabs := o.card(), o.tabs()
	inside := card.Inset(28)
	for i, box := range ui.Row(gfx.R(inside.X, inside.Y, inside.W, 62), len(tabs), 10) {
		draw := func(c gfx.Canvas, focused bool) { ui.Tab(c, box, tabs[i].name, i == o.tab, focused) }
		choices = append(choices, choice{box: box, draw: draw, do: func() { o.tab = i }})
	}
	for i, option := range tabs[o.tab].options {
		line := option.at(gfx.R(inside.X, inside.Y+90+78*float64(i), inside.W, 66))
		button := line.draw
		line.draw = func(c gfx.Canvas, focused bool) {
			button(c, focused)
			if focused {
				ui.Paragraph(c, option.about, gfx.R(inside.X+8, inside.Y+506, inside.W-16, 120), ui.Body(24).Aligned(gfx.Centre))
			}
		}
		choices = append(choices, line)
	}
	return append(choices, row(gfx.R(inside.X, inside.Bottom()-62, inside.W, 62),
		action{label: lang.Controls, do: func() { o.cab.showControls(func() { o.cab.cut(o) }) }},
		action{label: lang.Back, do: o.back},
	)...)
}

func (o *options) draw(c gfx.Canvas) {
	page, card := o.cab.page(), o.card()
	o.cab.backdrop.draw(c, gfx.Rect{})
	c = page.Canvas(c)
	c.Text(lang.Options, page.At(.5, .075), ui.Heading(64))
	ui.Card(c, card, nil)
	c.Fill(gfx.R(card.X+28, card.Y+90, card.W-56, 2), ui.Bronze)
	o.menu.draw(c, o.choices())
	ui.HintRow(c, page.Foot(), o.cab.menuHints(lang.Back)...)
}
