package menus

import (
	"slices"

	"eaglesnake/game/internal/cabinet"
	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/present"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/widget"
	"eaglesnake/internal/modes"
)

// records is the screen of all that a player has done.
type records struct {
	cab    *cabinet.Cabinet
	menus  *Menus
	menu   widget.Menu
	tab    int
	page   int // of the tab's
	tables []namedTable
	stages []stageRow
}

// recordsTab is one part of it. Its body is drawn first, and then its choices.
type recordsTab struct {
	name    lang.Text
	length  float64 // of its body, on a phone
	pages   []lang.Text
	draw    func(c gfx.Canvas, body gfx.Rect)
	choices func(body gfx.Rect) []widget.Choice
}

func (m *Menus) showRecords() {
	m.cab.Data.Refresh()
	r := &records{cab: m.cab, menus: m}
	r.tables, r.stages = r.nameTables(), r.gradeStages()
	m.cab.Open(r)
}

func (*records) Name() lang.Text { return lang.Records }

func (r *records) tabs() []recordsTab {
	none := func(gfx.Rect) []widget.Choice { return nil }
	return []recordsTab{
		{lang.TopTens, phoneTerms + widget.TopTenLength, r.tablePages(), r.drawTable, r.tableChoices},
		{lang.Stars, 860, r.starPages(), r.drawStars, none},
		{lang.Achievements, 1280, deedPages(), r.drawDeeds, none},
		{lang.Unlocks, 1300, nil, func(gfx.Canvas, gfx.Rect) {}, r.prizeChoices},
		{lang.Lifetime, 860, nil, r.drawFigures, none},
	}
}

func (r *records) Length() float64 { return 286 + r.tabs()[r.tab].length }

func (r *records) layout() (tabs, pager, body, back gfx.Rect) {
	page := r.cab.Page()
	if page.Phone {
		pager, body = page.Band(208, 56), page.Band(274, r.tabs()[r.tab].length)
		if len(r.tabs()[r.tab].pages) == 0 {
			body.Y, body.H = pager.Y, body.Bottom()-pager.Y
		}
		return page.Band(76, 56), pager, body, gfx.Rect{}
	}
	all := gfx.Around(page.At(.5, .5), min(page.W-40, 1200), 0)
	return gfx.R(all.X, 104, all.W, 54), gfx.R(all.X, 170, all.W-164, 52), gfx.R(all.X, 234, all.W, 704), gfx.R(all.Right()-150, 170, 150, 52)
}

func (r *records) choices() (choices []widget.Choice) {
	row, pager, body, back := r.layout()
	tabs := r.tabs()
	for i, box := range ui.Row(row, len(tabs), 8) {
		if r.cab.Page().Phone {
			box = slices.Concat(ui.Row(row, 3, 8), ui.Row(ui.Grid(row, 1, 8, 1), 2, 8))[i]
		}
		draw := func(c gfx.Canvas, focused bool) { ui.Tab(c, box, tabs[i].name, i == r.tab, focused) }
		choices = append(choices, widget.Choice{Box: box, Draw: draw, Do: func() { r.open(i) }})
	}
	if pages := tabs[r.tab].pages; len(pages) > 0 {
		turn := func(by int) { r.page = widget.Wrap(0, len(pages)-1, r.page, by) }
		stepper := widget.Stepper{Label: pages[r.page], Value: ui.Figures("%d / %d", r.page+1, len(pages)), Adjust: turn}
		if r.cab.Page().Phone && r.tab == 0 { // a table's name is too long, and stands with its terms
			stepper.Label = lang.TopTen
		}
		choices = append(choices, stepper.At(pager))
	}
	return append(append(choices, tabs[r.tab].choices(body)...), widget.Action{Label: lang.Back, Do: r.cab.Back}.At(back))
}

func (r *records) open(tab int) {
	if tab != r.tab {
		r.tab, r.page = tab, 0
	}
}

func (r *records) Update(in device.State) {
	if r.cab.BacksOut(in) {
		r.cab.Back()
		return
	}
	tabs := len(r.tabs())
	fromBelow := r.menu.Focus >= tabs
	r.menu.Update(r.cab, in, r.choices())
	switch {
	case !in.Commands.Has(device.Directions) || r.menu.Focus >= tabs:
	case fromBelow:
		r.menu.Focus = r.tab
	default:
		r.open(r.menu.Focus)
	}
}

func (r *records) Draw(c gfx.Canvas) {
	page := r.cab.Page()
	_, _, body, _ := r.layout()
	r.cab.DrawBackdrop(c)
	c = page.Canvas(c)
	ui.PageTitle(c, page, lang.Records, .055, 58)
	r.tabs()[r.tab].draw(c, body)
	r.menu.Draw(c, r.choices())
	r.menu.DrawFoot(c, page.Foot(), r.choices(), r.cab.MenuHints(lang.Back)...)
}

func courses() (all []modes.Mode) {
	for _, mode := range modes.All() {
		if present.Of(mode).Course != nil {
			all = append(all, mode)
		}
	}
	return all
}
