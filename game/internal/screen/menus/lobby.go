package menus

import (
	"cmp"
	"slices"

	"eaglesnake/game/internal/cabinet"
	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/present"
	"eaglesnake/game/internal/screen/editor"
	"eaglesnake/game/internal/screen/manual"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view"
	"eaglesnake/game/internal/view/koreaview"
	"eaglesnake/game/internal/widget"
	"eaglesnake/internal/korea/revisions"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/store"
)

// lobby is the choice of one game's modes, with each mode's options, rules and top ten.
type lobby struct {
	cab      *cabinet.Cabinet
	menus    *Menus
	menu     widget.Menu
	family   modes.Family
	item     int // the last to have had the focus
	poster   view.Poster
	aircraft []shooter.Aircraft
}

// item is one line of a lobby.
type item struct {
	name, about lang.Phrase
	mode        modes.Mode // if it is one
	open        func()
	options     func() []widget.Action // its own buttons, if it has any
}

const lobbyTop = 410

// showLobbyAt has the focus on a mode.
func (m *Menus) showLobbyAt(mode modes.Mode) {
	m.showLobby(mode.Family(), slices.Index(mode.Family().Modes(), mode))
}

func (m *Menus) showLobby(family modes.Family, item int) {
	cab := m.cab
	cab.Switch(&lobby{cab: cab, menus: m, menu: widget.Menu{Focus: item}, family: family, item: item, poster: present.OfFamily(family).Poster(cab.Art), aircraft: revisions.Newest().Aircraft})
}

func (l *lobby) leave() { l.menus.showTitle().menu.Focus = int(l.family) }

func (l *lobby) Update(in device.State) {
	l.poster.Update()
	if l.cab.BacksOut(in) {
		l.leave()
		return
	}
	l.menu.Update(l.cab, in, l.choices())
	if l.menu.Focus < len(l.items()) {
		l.item = l.menu.Focus
	}
}

func (l *lobby) items() (items []item) {
	for _, mode := range l.family.Modes() {
		items = append(items, l.modeItem(mode))
	}
	howTo := item{name: lang.HowToPlay, about: lang.AboutHowToPlay, open: func() { manual.Open(l.cab, l.family) }}
	return slices.Concat(items, l.extras(len(items)), []item{howTo})
}

func (l *lobby) modeItem(mode modes.Mode) item {
	shown := present.Of(mode)
	open := func() { l.menus.games.Start(l.menus.chosen(mode)) }
	if shown.SetUp.Open != nil {
		open = func() { shown.SetUp.Open(l.menus, mode.With(modes.Options{})) }
	}
	return item{name: shown.Name, about: shown.About, mode: mode, open: open, options: func() []widget.Action { return l.modeOptions(mode) }}
}

// extras are a game's items that are not modes. The first has this place in the list.
func (l *lobby) extras(place int) []item {
	m := l.menus
	if l.family == modes.Korea {
		return []item{{name: lang.Practice, about: lang.AboutPractice, open: func() { m.Practice(m.chosen(l.family.Modes()[0])) }}}
	}
	backTo := func(item int) func() { return func() { m.showLobby(l.family, item) } }
	return []item{
		{name: lang.YourLevels, about: lang.AboutYourLevels, open: func() { editor.OpenShelf(l.cab, m.games, backTo(place)) }},
		{name: lang.Watch, about: lang.AboutWatch, open: func() { m.showSolver(backTo(place + 1)) }, options: m.solverOptions},
	}
}

func (l *lobby) mode() modes.Mode { return l.items()[l.item].mode }

// ranking returns the game whose top ten is shown. An item that has none shows the first mode's.
func (l *lobby) ranking() modes.Spec { return l.menus.chosen(cmp.Or(l.mode(), l.family.Modes()[0])) }

func (l *lobby) choices() []widget.Choice {
	var actions []widget.Action
	var list []widget.Unplaced
	for _, item := range l.items() {
		actions = append(actions, widget.Action{Label: item.name, Do: item.open})
		list = append(list, actions[len(actions)-1])
	}
	left, right := l.leaves()
	choices := widget.Stack(gfx.R(left.X+24, left.Y+58, 230, left.H-78), append(list, widget.Action{Label: lang.Back, Do: l.leave})...)
	choices = append(choices, widget.Column(gfx.R(left.X+286, left.Y+58, left.W-310, 44), l.options()...)...)
	if l.cab.Page().Phone {
		choices = l.phoneChoices(actions)
	}
	for i := range actions {
		choices[i].Unseen = i != l.item
	}
	if spec := l.ranking(); present.Of(spec.Mode).Course == nil {
		choices = append(choices, widget.TopTenChoices(l.cab, right, spec.Table(), "", l.menus.Watch)...)
	}
	return choices
}

// options are the focused item's own buttons.
func (l *lobby) options() []widget.Action {
	if options := l.items()[l.item].options; options != nil {
		return options()
	}
	return nil
}

func (l *lobby) modeOptions(mode modes.Mode) (options []widget.Action) {
	cab, m := l.cab, l.menus
	if mode.Takes(modes.FlightChoice) {
		flight := m.flightActions(l.aircraft)
		options = []widget.Action{flight.difficulty, flight.aircraft, flight.partner}
	}
	if mode.Takes(modes.StageChoice) {
		options = append(options, m.stageAction())
	}
	if mode.Takes(modes.DailyChoice) && mode.Takes(modes.FlightChoice) { // free play offers its own among its presets
		options = append(options, widget.Action{Label: lang.Waves, About: lang.AboutWaves, Value: widget.Either(m.daily[mode], lang.Daily, lang.Random), Do: func() { m.daily[mode] = !m.daily[mode] }})
	}
	own := func(game store.Entry) bool { return game.Mode == mode && !game.Assisted }
	if games := cab.Data.Suspended(); slices.ContainsFunc(games, own) {
		game := games[slices.IndexFunc(games, own)]
		options = append(options, widget.Action{Label: lang.Continue, Value: ui.Number(game.Result.Score), Do: func() { m.games.Resume(game.Name) }})
	}
	return options
}

func (l *lobby) Draw(c gfx.Canvas) {
	page, spec := l.cab.Page(), l.ranking()
	l.cab.DrawBackdrop(c)
	c = page.Canvas(c)
	if page.Wide {
		l.drawHeader(c, spec)
	}
	left, right := l.leaves()
	if page.Phone {
		l.drawOnPhone(c, left)
	} else {
		l.drawItem(c, left, spec)
	}
	if present.Of(spec.Mode).Course != nil {
		l.menus.drawProgress(c, right, spec.Mode)
	} else {
		widget.DrawTopTen(c, l.cab, right, spec.Table())
	}
	l.menu.Draw(c, l.choices())
	l.menu.DrawFoot(c, page.Foot(), l.choices(), l.cab.MenuHints(lang.Back)...)
}

func (l *lobby) drawItem(c gfx.Canvas, left gfx.Rect, spec modes.Spec) {
	ui.Card(c, left, lang.Mode)
	words := gfx.R(left.X+286, left.Y+58, left.W-310, left.H-78)
	c.Fill(gfx.R(words.X-16, words.Y, 1, words.H), ui.Slate)
	words.Y += float64(len(l.options())) * (44 + widget.ButtonGap)
	item := l.items()[l.item]
	c.Text(item.name, words.At(0, 0).Plus(0, 18), ui.Heading(28).Aligned(gfx.Left).Within(words.W))
	ui.Paragraph(c, item.about, gfx.R(words.X, words.Y+42, words.W, 0), ui.Body(20))
	if controls := present.ControlsOf(l.cab, spec); item.mode != "" && !present.Of(item.mode).Coached && !item.mode.Takes(modes.MissionChoice) {
		keys := ui.HintLine * float64(len(controls))
		ui.HintList(c, gfx.R(words.X, left.Bottom()-keys-18, words.W, keys), controls...)
	}
}

func (l *lobby) drawHeader(c gfx.Canvas, spec modes.Spec) {
	bill, picture := present.OfFamily(l.family), gfx.R(791, 44, 693, 332)
	view.LogoOf(l.family).Draw(c, l.cab.Art, gfx.V(400, 184), 1.9)
	c.Text(bill.Tagline, gfx.V(400, 352), ui.Edged(ui.Body(26).In(ui.Paper)).Aligned(gfx.Centre))
	if window := c.Window(picture.Inset(4), view.PosterWidth); spec.Mode.Takes(modes.FlightChoice) {
		koreaview.DrawHangar(window, l.cab.Art, &l.aircraft[cmp.Or(l.menus.inHangar, spec.Options.Craft)-1], l.cab.Clock)
	} else {
		l.poster.Draw(window)
	}
	ui.Frame(c, picture, 2, ui.Bronze)
}
