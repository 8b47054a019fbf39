package scene

import (
	"cmp"
	"slices"
	"strings"

	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/sound"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view"
	"eaglesnake/internal/campaign"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/shooter"
	"eaglesnake/internal/store"
)

// lobby is the choice of one game's modes, with each mode's options, rules and top ten.
type lobby struct {
	cab      *Cabinet
	menu     menu
	family   modes.Family
	mode     modes.Mode // the last to have had the focus
	poster   view.Poster
	aircraft []shooter.Aircraft
	back     scene
}

const lobbyTop = 410

func (cab *Cabinet) showLobby(family modes.Family, poster view.Poster, back scene) {
	cab.cut(&lobby{cab: cab, family: family, mode: family.Modes()[0], poster: poster, aircraft: campaign.Tables().Aircraft, back: back})
}

func (*lobby) name() string { return "" }

func (l *lobby) update(in device.State) {
	l.poster.Update()
	if in.Commands.Has(device.Back) {
		l.cab.cue(sound.Back)
		l.cab.cut(l.back)
		return
	}
	l.menu.update(l.cab, in, l.choices())
	if all := l.family.Modes(); l.menu.focus < len(all) {
		l.mode = all[l.menu.focus]
	}
}

func (l *lobby) choices() []choice {
	cab := l.cab
	var list []action
	for _, mode := range l.family.Modes() {
		list = append(list, action{label: programmeOf(mode).name, do: func() { cab.start(mode, cab.chosen(mode).Options, "") }})
	}
	if l.family == modes.Korea {
		list = append(list, action{label: "Practice", do: cab.showPractice})
	}
	list = append(list, action{label: "Back", do: func() { cab.cut(l.back) }})
	left, right := cab.page().Leaves(lobbyTop)
	height := (left.H-68)/6 - buttonGap
	choices := column(gfx.R(left.X+24, left.Y+58, 230, height), list...)
	choices = append(choices, column(gfx.R(left.X+286, left.Y+58, left.W-310, 44), l.options()...)...)
	return append(choices, cab.topTenChoices(right, cab.chosen(l.mode).Table(), "", l)...)
}

// options are the focused mode's own buttons.
func (l *lobby) options() (options []action) {
	cab := l.cab
	if l.mode.Armada() {
		flight := cab.flightActions(l.aircraft)
		options = []action{flight.difficulty, flight.aircraft, flight.partner}
	}
	if l.mode == modes.KoreaEndless {
		options = append(options, action{"Waves", map[bool]string{false: "Random", true: "Daily"}[cab.daily], func() { cab.daily = !cab.daily }})
	}
	own := func(game store.Entry) bool { return game.Mode == l.mode && !game.Assisted }
	if games := cab.data.Suspended(); slices.ContainsFunc(games, own) {
		game := games[slices.IndexFunc(games, own)]
		options = append(options, action{"Continue", ui.Number(game.Result.Score), func() { cab.resume(game.Name) }})
	}
	return options
}

// flightActions each step one of the campaign's options on to its next value.
type flightActions struct{ difficulty, aircraft, partner action }

func (cab *Cabinet) flightActions(aircraft []shooter.Aircraft) flightActions {
	now, partner := cab.data.Settings().Campaign, "None"
	if now.Partner > 0 {
		partner = aircraft[now.Partner-1].Name
	}
	difficulties := shooter.Difficulties()
	harder, craft, second := now, now, now
	harder.Difficulty = difficulties[(slices.Index(difficulties, now.Difficulty)+1)%len(difficulties)]
	craft.Craft = now.Craft%len(aircraft) + 1
	second.Partner = (now.Partner + 1) % (len(aircraft) + 1)
	choose := func(options modes.Options, show int) func() {
		return func() {
			cab.inHangar = show
			cab.data.ChangeSettings(func(s *store.Settings) { s.Campaign = options })
		}
	}
	return flightActions{
		action{"Difficulty", capitalised(string(now.Difficulty)), choose(harder, 0)},
		action{"Aircraft", aircraft[now.Craft-1].Name, choose(craft, 0)},
		action{"Player 2", partner, choose(second, second.Partner)},
	}
}

func (l *lobby) draw(c gfx.Canvas) {
	page, spec := l.cab.page(), l.cab.chosen(l.mode)
	l.cab.backdrop.draw(c, gfx.Rect{})
	c = page.Canvas(c)
	if page.Wide {
		l.drawHeader(c, spec)
	}
	left, right := page.Leaves(lobbyTop)
	ui.Card(c, left, "MODE")
	words := gfx.R(left.X+286, left.Y+58, left.W-310, left.H-78)
	c.Fill(gfx.R(words.X-16, words.Y, 1, words.H), ui.Slate)
	words.Y += float64(len(l.options())) * (44 + buttonGap)
	c.Text(strings.ToUpper(fullName(l.mode)), words.At(0, 0).Plus(0, 18), ui.Heading(28).Aligned(gfx.Left).Within(words.W))
	ui.Paragraph(c, programmeOf(l.mode).about, gfx.R(words.X, words.Y+42, words.W, 0), ui.Body(20))
	if controls := controlsOf(spec); !l.mode.Armada() { // the campaign teaches its own
		keys := ui.HintLine * float64(len(controls))
		ui.HintList(c, gfx.R(words.X, left.Bottom()-keys-18, words.W, keys), controls...)
	}
	l.cab.drawTopTen(c, right, spec.Table())
	l.menu.draw(c, l.choices())
	ui.HintRow(c, page.Foot(), menuHints("Back")...)
}

func (l *lobby) drawHeader(c gfx.Canvas, spec modes.Spec) {
	bill, picture := billingOf(l.family), gfx.R(791, 44, 693, 332)
	c.Draw(l.cab.art.Sprite(bill.mark), gfx.V(400, 200), gfx.Pose{Scale: 1.9})
	c.Text(bill.tagline, gfx.V(400, 352), ui.Edged(ui.Body(26).In(ui.Paper)).Aligned(gfx.Centre))
	if window := c.Window(picture.Inset(4), view.PosterWidth); l.mode.Armada() {
		view.DrawHangar(window, l.cab.art, &l.aircraft[cmp.Or(l.cab.inHangar, spec.Options.Craft)-1], l.cab.clock)
	} else {
		l.poster.Draw(window)
	}
	ui.Frame(c, picture, 2, ui.Bronze)
}
