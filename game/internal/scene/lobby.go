package scene

import (
	"cmp"
	"slices"

	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view"
	"eaglesnake/game/internal/view/koreaview"
	"eaglesnake/internal/korea/revisions"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/store"
)

// lobby is the choice of one game's modes, with each mode's options, rules and top ten.
type lobby struct {
	cab      *Cabinet
	menu     menu
	family   modes.Family
	item     int // the last to have had the focus
	poster   view.Poster
	aircraft []shooter.Aircraft
}

// item is one line of a lobby.
type item struct {
	programme
	mode modes.Mode // if it is one
	open func()
}

// The snake's items.
const (
	gardensItem = iota
	freeItem
	versusItem
	_
	ownLevelsItem
	watchItem
)

const lobbyTop = 410

func (cab *Cabinet) showLobby(family modes.Family, item int) {
	cab.Suspend()
	cab.cut(&lobby{cab: cab, menu: menu{focus: item}, family: family, item: item, poster: newPoster(cab.art, family), aircraft: revisions.Newest().Aircraft})
}

func (*lobby) name() lang.Text { return nil }

func (l *lobby) leave() {
	l.cab.showTitle()
	l.cab.scene.(*title).menu.focus = int(l.family)
}

func (l *lobby) update(in device.State) {
	l.poster.Update()
	if l.cab.backsOut(in) {
		l.leave()
		return
	}
	l.menu.update(l.cab, in, l.choices())
	if l.menu.focus < len(l.items()) {
		l.item = l.menu.focus
	}
}

func (l *lobby) items() (items []item) {
	cab := l.cab
	for _, mode := range l.family.Modes() {
		items = append(items, item{programmeOf(mode), mode, func() { cab.start(mode, cab.chosen(mode).Options, "") }})
	}
	howTo := item{programme: programme{lang.HowToPlay, lang.AboutHowToPlay}, open: func() { cab.showHowTo(l.family, func() { cab.cut(l) }) }}
	if l.family == modes.Korea {
		return append(items, item{programme: programme{lang.Practice, lang.AboutPractice}, open: cab.showPractice}, howTo)
	}
	items[gardensItem].open, items[freeItem].open, items[versusItem].open = func() { cab.showMap(0) }, cab.showFreePlay, cab.showVersus
	return append(items,
		item{programme: programme{lang.YourLevels, lang.AboutYourLevels}, open: l.openShelf},
		item{programme: programme{lang.Watch, lang.AboutWatch}, open: cab.showSolver},
		howTo,
	)
}

func (l *lobby) openShelf() { l.cab.showShelf(func() { l.cab.showLobby(modes.Snake, ownLevelsItem) }) }

func (l *lobby) mode() modes.Mode { return l.items()[l.item].mode }

// ranking returns the game whose top ten is shown. An item that has none shows the first mode's.
func (l *lobby) ranking() modes.Spec { return l.cab.chosen(cmp.Or(l.mode(), l.family.Modes()[0])) }

func (l *lobby) choices() []choice {
	var list []placer
	for _, item := range l.items() {
		list = append(list, action{label: item.name, do: item.open})
	}
	left, right := l.cab.page().Leaves(lobbyTop)
	choices := stack(gfx.R(left.X+24, left.Y+58, 230, left.H-78), append(list, action{label: lang.Back, do: l.leave})...)
	choices = append(choices, column(gfx.R(left.X+286, left.Y+58, left.W-310, 44), l.options()...)...)
	if spec := l.ranking(); spec.Mode != modes.SnakeGarden {
		choices = append(choices, l.cab.topTenChoices(right, spec.Table(), "", l)...)
	}
	return choices
}

// options are the focused item's own buttons.
func (l *lobby) options() (options []action) {
	cab, mode := l.cab, l.mode()
	switch {
	case mode.Takes(modes.FlightChoice):
		flight := cab.flightActions(l.aircraft)
		options = []action{flight.difficulty, flight.aircraft, flight.partner}
	case l.family == modes.Snake && l.item == watchItem:
		board := ui.Figures("%d × %d", cab.exhibit.Width, cab.exhibit.Height)
		options = []action{{lang.Board, board, func() { cab.exhibit = cycle(exhibits(), cab.exhibit, 1) }}}
	}
	if mode == modes.KoreaEndless {
		options = append(options, action{lang.Waves, map[bool]lang.Phrase{false: lang.Random, true: lang.Daily}[cab.daily], func() { cab.daily = !cab.daily }})
	}
	own := func(game store.Entry) bool { return game.Mode == mode && !game.Assisted }
	if games := cab.data.Suspended(); slices.ContainsFunc(games, own) {
		game := games[slices.IndexFunc(games, own)]
		options = append(options, action{lang.Continue, ui.Number(game.Result.Score), func() { cab.resume(game.Name) }})
	}
	return options
}

// flightActions each step one of the campaign's options on to its next value.
type flightActions struct{ difficulty, aircraft, partner action }

func (cab *Cabinet) flightActions(aircraft []shooter.Aircraft) flightActions {
	now, partner := cab.data.Settings(), lang.Text(lang.None)
	if now.Partner > 0 {
		partner = lang.Term(aircraft[now.Partner-1].Name)
	}
	difficulties := shooter.Difficulties()
	harder, craft, second := now, now, now
	harder.Difficulty = difficulties[(slices.Index(difficulties, now.Difficulty)+1)%len(difficulties)]
	craft.Craft = now.Craft%len(aircraft) + 1
	second.Partner = (now.Partner + 1) % (len(aircraft) + 1)
	choose := func(to store.Settings, show int) func() {
		return func() {
			cab.inHangar = show
			cab.data.ChangeSettings(func(s *store.Settings) { s.Difficulty, s.Craft, s.Partner = to.Difficulty, to.Craft, to.Partner })
		}
	}
	return flightActions{
		action{lang.Difficulty, lang.Term(now.Difficulty), choose(harder, 0)},
		action{lang.Aircraft, lang.Term(aircraft[now.Craft-1].Name), choose(craft, 0)},
		action{lang.SecondPlayer, partner, choose(second, second.Partner)},
	}
}

func (l *lobby) draw(c gfx.Canvas) {
	page, spec := l.cab.page(), l.ranking()
	l.cab.backdrop.draw(c, gfx.Rect{})
	c = page.Canvas(c)
	if page.Wide {
		l.drawHeader(c, spec)
	}
	left, right := page.Leaves(lobbyTop)
	ui.Card(c, left, lang.Mode)
	words := gfx.R(left.X+286, left.Y+58, left.W-310, left.H-78)
	c.Fill(gfx.R(words.X-16, words.Y, 1, words.H), ui.Slate)
	words.Y += float64(len(l.options())) * (44 + buttonGap)
	item := l.items()[l.item]
	c.Text(item.name, words.At(0, 0).Plus(0, 18), ui.Heading(28).Aligned(gfx.Left).Within(words.W))
	ui.Paragraph(c, item.about, gfx.R(words.X, words.Y+42, words.W, 0), ui.Body(20))
	if controls := l.cab.controlsOf(spec); item.mode != "" && !item.mode.Takes(modes.FlightChoice) { // the campaign teaches its own
		keys := ui.HintLine * float64(len(controls))
		ui.HintList(c, gfx.R(words.X, left.Bottom()-keys-18, words.W, keys), controls...)
	}
	if spec.Mode == modes.SnakeGarden {
		l.cab.drawProgress(c, right)
	} else {
		l.cab.drawTopTen(c, right, spec.Table())
	}
	l.menu.draw(c, l.choices())
	ui.HintRow(c, page.Foot(), l.cab.menuHints(lang.Back)...)
}

func (l *lobby) drawHeader(c gfx.Canvas, spec modes.Spec) {
	bill, picture := billingOf(l.family), gfx.R(791, 44, 693, 332)
	c.Draw(l.cab.art.Sprite(bill.mark), gfx.V(400, 200), gfx.Pose{Scale: 1.9})
	c.Text(bill.tagline, gfx.V(400, 352), ui.Edged(ui.Body(26).In(ui.Paper)).Aligned(gfx.Centre))
	if window := c.Window(picture.Inset(4), view.PosterWidth); spec.Mode.Takes(modes.FlightChoice) {
		koreaview.DrawHangar(window, l.cab.art, &l.aircraft[cmp.Or(l.cab.inHangar, spec.Options.Craft)-1], l.cab.clock)
	} else {
		l.poster.Draw(window)
	}
	ui.Frame(c, picture, 2, ui.Bronze)
}
