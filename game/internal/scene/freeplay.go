package scene

import (
	"slices"

	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view/snakeview"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/store"
)

// freePlay is the screen that sets up a game of free play.
type freePlay struct {
	cab   *Cabinet
	menu  menu
	plan  *snakeview.Plan
	shown snake.FreePlay
	level *snake.Level // as shown would have it
}

func (cab *Cabinet) showFreePlay() {
	cab.Suspend()
	cab.cut(&freePlay{cab: cab, plan: snakeview.NewPlan(cab.art)})
}

func (*freePlay) name() lang.Text { return nil }

func (f *freePlay) leave() { f.cab.showLobby(modes.Snake, freeItem) }

func (f *freePlay) update(in device.State) {
	if f.cab.backsOut(in) {
		f.leave()
		return
	}
	f.menu.update(f.cab, in, f.choices())
}

func (f *freePlay) change(edit func(*snake.FreePlay)) {
	next := f.cab.data.Settings().Free
	edit(&next)
	f.cab.data.ChangeSettings(func(s *store.Settings) { s.Free = next })
}

type freeLayout struct{ card, start, terms, switches, remark, picture, topTen gfx.Rect }

func (f *freePlay) layout() freeLayout {
	if f.cab.page().Wide {
		return freeLayout{
			card: gfx.R(50, 130, 705, 800), start: gfx.R(74, 156, 657, 66), terms: gfx.R(74, 246, 657, 254),
			switches: gfx.R(74, 524, 657, 296), remark: gfx.R(74, 840, 657, 70),
			picture: gfx.R(785, 130, 705, 340), topTen: gfx.R(785, 490, 705, 440),
		}
	}
	return freeLayout{
		card: gfx.R(30, 12, 740, 540), start: gfx.R(54, 30, 692, 50), terms: gfx.R(54, 92, 692, 194),
		switches: gfx.R(54, 298, 692, 196), remark: gfx.R(54, 506, 692, 34), topTen: gfx.R(30, 562, 740, 382),
	}
}

func (f *freePlay) choices() []choice {
	cab, layout, now := f.cab, f.layout(), f.cab.data.Settings().Free
	spec, offer := cab.chosen(modes.SnakeFree), snake.NewestRevision().Free
	number := func(label, value lang.Text, edit func(p *snake.FreePlay, by int)) stepper {
		return stepper{label, value, func(by int) { f.change(func(p *snake.FreePlay) { edit(p, by) }) }}
	}
	choices := slices.Concat(
		row(layout.start, action{label: lang.Start, do: func() { cab.start(spec.Mode, spec.Options, "") }}, action{label: lang.Back, do: f.leave}),
		stack(layout.terms,
			number(lang.Width, lang.Int(now.Board.Width), func(p *snake.FreePlay, by int) {
				p.Board.Width = within(offer.Smallest.Width, offer.Largest.Width, p.Board.Width, by)
			}),
			number(lang.Height, lang.Int(now.Board.Height), func(p *snake.FreePlay, by int) {
				p.Board.Height = within(offer.Smallest.Height, offer.Largest.Height, p.Board.Height, by)
			}),
			number(lang.Speed, speedName(now.Speed), func(p *snake.FreePlay, by int) { p.Speed = within(1, len(offer.Speeds), p.Speed, by) }),
			number(lang.Fruit, lang.Int(now.Fruit), func(p *snake.FreePlay, by int) { p.Fruit = cycle(offer.Fruit, p.Fruit, by) }),
		))
	const across = 4
	for i, toggle := range snake.EachSwitch() {
		line := gfx.R(layout.switches.X, layout.switches.Y+float64(i/across)*(layout.switches.H+10)/2, layout.switches.W, (layout.switches.H-10)/2)
		box := ui.Row(line, across, 10)[i%across]
		choices = append(choices, choice{
			box:  box,
			draw: func(c gfx.Canvas, focused bool) { f.drawSwitch(c, box, toggle, focused) },
			do:   func() { f.change(func(p *snake.FreePlay) { p.Switches ^= toggle }) },
		})
	}
	return append(choices, cab.topTenChoices(layout.topTen, spec.Table(), "", f)...)
}

func speedName(speed int) lang.Text {
	return [...]lang.Phrase{lang.Calm, lang.Steady, lang.Brisk, lang.Fast, lang.Wild}[speed-1]
}

func programmeOfSwitch(s snake.Switches) programme {
	return map[snake.Switches]programme{
		snake.Wrapping:     {lang.Wrap, lang.AboutWrap},
		snake.Portals:      {lang.Portals, lang.AboutPortals},
		snake.GrowingWalls: {lang.Boulders, lang.AboutBoulders},
		snake.Poison:       {lang.Poison, lang.AboutPoison},
		snake.MovingFruit:  {lang.Wings, lang.AboutWings},
		snake.Swapping:     {lang.Swap, lang.AboutSwap},
		snake.Darkness:     {lang.Darkness, lang.AboutDarkness},
		snake.Immortal:     {lang.NoDeath, lang.AboutNoDeath},
	}[s]
}

func (f *freePlay) drawSwitch(c gfx.Canvas, box gfx.Rect, toggle snake.Switches, focused bool) {
	shape, words, on := ui.Chamfer(c.Snap(box), 10), programmeOfSwitch(toggle), f.cab.data.Settings().Free.Switches.Has(toggle)
	top, bottom, rim, strength := gfx.Color(0x16233aff), gfx.Color(0x0e1828ff), gfx.Color(0x3a4f6cff), .55
	if on {
		top, bottom, rim, strength = 0x1c6a52ff, 0x0f3a34ff, ui.Jade, 1
	}
	if focused {
		c.Halo(shape, 10, ui.Gold.Alpha(.7))
		rim = ui.Gold
		ui.Paragraph(c, words.about, f.layout().remark, ui.Body(map[bool]float64{true: 22, false: 18}[f.cab.page().Wide]).Aligned(gfx.Centre))
	}
	c.Polygon(shape, top, bottom)
	c.Outline(shape, 2, rim)
	c.Fade(strength).Draw(f.cab.art.Sprite("switch_"+toggle.String()), box.At(.5, .4), gfx.Pose{Scale: box.H / 118})
	c.Fade(.4+.6*strength).Text(words.name, box.At(.5, .83), ui.Strong(20).Aligned(gfx.Centre).Within(box.W-16))
	ui.Tick(c, box.At(1, 0).Plus(-20, 20), on)
}

func (f *freePlay) draw(c gfx.Canvas) {
	page, layout, spec := f.cab.page(), f.layout(), f.cab.chosen(modes.SnakeFree)
	f.cab.backdrop.draw(c, gfx.Rect{})
	c = page.Canvas(c)
	if page.Wide {
		if now := spec.Options.Free; now != f.shown {
			f.shown, f.level = now, snake.NewestRevision().FreeRules(now).Level
		}
		c.Text(lang.FreePlay, page.At(.5, .07), ui.Heading(64))
		ui.Card(c, layout.picture, ui.Figures("%d × %d", f.level.Width, f.level.Height))
		f.plan.Draw(c, gfx.Around(layout.picture.Centre(), layout.picture.W-280, layout.picture.H-32), f.level, f.cab.clock)
	}
	ui.Card(c, layout.card, nil)
	f.cab.drawTopTen(c, layout.topTen, spec.Table())
	f.menu.draw(c, f.choices())
	ui.HintRow(c, page.Foot(), f.cab.menuHints(lang.Back)...)
}
