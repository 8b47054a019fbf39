package menus

import (
	"cmp"
	"slices"

	"eaglesnake/game/internal/cabinet"
	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view/snakeview"
	"eaglesnake/game/internal/widget"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/store"
)

// freePlay is the screen that sets up a game of free play.
type freePlay struct {
	gardenTune
	mode  modes.Mode
	cab   *cabinet.Cabinet
	menus *Menus
	menu  widget.Menu
	plan  *snakeview.Plan
	shown snake.FreePlay
	level *snake.Level // as shown would have it
}

// FreePlay shows the screen that sets up free play.
func (m *Menus) FreePlay(last modes.Spec) {
	cab := m.cab
	cab.Switch(&freePlay{cab: cab, menus: m, mode: last.Mode, plan: snakeview.NewPlan(cab.Art)})
}

func (f *freePlay) leave() { f.menus.showLobbyAt(f.mode) }

func (f *freePlay) Update(in device.State) {
	if f.cab.BacksOut(in) {
		f.leave()
		return
	}
	f.menu.Update(f.cab, in, f.choices())
}

// now returns the game that Start would play.
func (f *freePlay) now() snake.FreePlay { return f.menus.chosen(f.mode).Options.Free }

// change makes the game that is shown the player's own, even if it was today's.
func (f *freePlay) change(edit func(*snake.FreePlay)) {
	next := f.now()
	edit(&next)
	garden := cmp.Or(next.Garden, store.BySpeed)
	next.Garden, f.menus.daily[f.mode] = "", false
	f.cab.ChangeSettings(func(s *store.Settings) { s.Free, s.Garden = next, garden })
}

func (f *freePlay) surprise() {
	f.change(func(p *snake.FreePlay) { *p = snake.Surprise(modes.RandomSeed()) })
}

type freeLayout struct {
	card, start, terms, switches, remark, picture, topTen gfx.Rect
	remarkSize                                            float64
}

func (f *freePlay) layout() freeLayout {
	if page := f.cab.Page(); page.Phone {
		return freeLayout{
			card: gfx.R(4, 4, 472, 756), start: page.Band(16, 58), terms: page.Band(84, 386),
			switches: page.Band(480, 190), remark: page.Band(680, 66), remarkSize: 18, topTen: page.Band(770, widget.TopTenLength),
		}
	}
	if f.cab.Page().Wide {
		return freeLayout{
			card: gfx.R(50, 130, 705, 800), start: gfx.R(74, 156, 657, 66), terms: gfx.R(74, 238, 657, 340),
			switches: gfx.R(74, 594, 657, 238), remark: gfx.R(74, 848, 657, 66), remarkSize: 22,
			picture: gfx.R(785, 130, 705, 340), topTen: gfx.R(785, 490, 705, 440),
		}
	}
	return freeLayout{
		card: gfx.R(30, 12, 740, 592), start: gfx.R(54, 30, 692, 50), terms: gfx.R(54, 90, 692, 272),
		switches: gfx.R(54, 372, 692, 180), remark: gfx.R(54, 562, 692, 34), remarkSize: 18, topTen: gfx.R(30, 612, 740, 336),
	}
}

func (*freePlay) Length() float64 { return 782 + widget.TopTenLength }

func (f *freePlay) choices() []widget.Choice {
	cab, layout, now := f.cab, f.layout(), f.now()
	spec, offer := f.menus.chosen(f.mode), snake.NewestRevision().Free
	number := func(label, about, value lang.Text, edit func(p *snake.FreePlay, by int)) widget.Stepper {
		return widget.Stepper{Label: label, About: about, Value: value, Adjust: func(by int) { f.change(func(p *snake.FreePlay) { edit(p, by) }) }}
	}
	top := topRow(cab.Page(), layout.start)
	choices := slices.Concat(
		[]widget.Choice{ // Start is in the middle, where going up from the terms leads
			widget.Action{Label: lang.Start, Do: func() { f.menus.games.Start(spec) }}.At(top[1]),
			widget.Action{Label: lang.SurpriseMe, About: lang.AboutSurprise, Do: f.surprise}.At(top[0]),
			widget.Action{Label: lang.Back, Do: f.leave}.At(top[2]),
		},
		widget.Stack(layout.terms,
			f.presetStepper(),
			number(lang.Width, lang.AboutBoardSize, lang.Int(now.Board.Width), func(p *snake.FreePlay, by int) {
				p.Board.Width = widget.Wrap(offer.Smallest.Width, offer.Largest.Width, p.Board.Width, by)
			}),
			number(lang.Height, lang.AboutBoardSize, lang.Int(now.Board.Height), func(p *snake.FreePlay, by int) {
				p.Board.Height = widget.Wrap(offer.Smallest.Height, offer.Largest.Height, p.Board.Height, by)
			}),
			number(lang.Speed, lang.AboutSnakeSpeed, speedName(now.Speed), func(p *snake.FreePlay, by int) { p.Speed = widget.Wrap(1, len(offer.Speeds), p.Speed, by) }),
			number(lang.Fruit, lang.AboutFruit, lang.Int(now.Fruit), func(p *snake.FreePlay, by int) { p.Fruit = widget.Cycle(offer.Fruit, p.Fruit, by) }),
			f.gardenStepper(),
		))
	const across = 4
	for i, toggle := range snake.EachSwitch() {
		line := gfx.R(layout.switches.X, layout.switches.Y+float64(i/across)*(layout.switches.H+10)/2, layout.switches.W, (layout.switches.H-10)/2)
		box := ui.Row(line, across, 10)[i%across]
		choices = append(choices, widget.Choice{
			Box: box,
			Draw: func(c gfx.Canvas, focused bool) {
				drawSwitch(c, cab.Art, box, toggle, now.Switches.Has(toggle), focused)
				if focused {
					ui.Paragraph(c, wordsOf(toggle).about, layout.remark, ui.Body(layout.remarkSize).Aligned(gfx.Centre))
				}
			},
			Do: func() { f.change(func(p *snake.FreePlay) { p.Switches ^= toggle }) },
		})
	}
	return append(choices, widget.TopTenChoices(cab, layout.topTen, spec.Table(), "", f.menus.Watch)...)
}

// topRow returns the places of a set-up screen's first button, of Start, and of Back, which a phone leaves out.
func topRow(page ui.Page, row gfx.Rect) []gfx.Rect {
	if page.Phone {
		return append(ui.Row(row, 2, widget.ButtonGap), gfx.Rect{})
	}
	return ui.Row(row, 3, widget.ButtonGap)
}

func speedName(speed int) lang.Text {
	return [...]lang.Phrase{lang.Calm, lang.Steady, lang.Brisk, lang.Fast, lang.Wild}[speed-1]
}

func (f *freePlay) Draw(c gfx.Canvas) {
	page, layout, spec := f.cab.Page(), f.layout(), f.menus.chosen(f.mode)
	f.cab.DrawBackdrop(c)
	c = page.Canvas(c)
	if page.Wide {
		if now := spec.Options.Free; now != f.shown {
			f.shown, f.level = now, snake.NewestRevision().FreeRules(now).Level
		}
		c.Text(lang.FreePlay, page.At(.5, .07), ui.Heading(64))
		ui.Card(c, layout.picture, ui.Figures("%d × %d", f.level.Width, f.level.Height))
		f.plan.Draw(c, gfx.Around(layout.picture.Centre(), layout.picture.W-280, layout.picture.H-32), f.level, f.cab.Clock)
	}
	ui.Card(c, layout.card, nil)
	widget.DrawTopTen(c, f.cab, layout.topTen, spec.Table())
	f.menu.Draw(c, f.choices())
	f.menu.DrawFoot(c, page.Foot(), f.choices(), f.cab.MenuHints(lang.Back)...)
}
