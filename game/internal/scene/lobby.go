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

// lobby is the choice of one game's modes, with each mode's rules, keys and top ten.
type lobby struct {
	cab    *Cabinet
	menu   menu
	family modes.Family
	mode   modes.Mode // the last to have had the focus
	poster view.Poster
	back   scene

	aircraft []shooter.Aircraft
	showing  int // the one in the hangar, from 1
}

const lobbyTop = 410

func (cab *Cabinet) showLobby(family modes.Family, poster view.Poster, back scene) {
	cab.cut(&lobby{
		cab: cab, family: family, mode: family.Modes()[0], poster: poster, back: back,
		aircraft: campaign.Tables().Aircraft, showing: cab.data.Settings().Campaign.Craft,
	})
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
	var actions []action
	for _, mode := range l.family.Modes() {
		actions = append(actions, action{label: programmeOf(mode).name, do: func() { cab.start(mode, cab.chosen(mode).Options, "") }})
	}
	for _, game := range cab.data.Suspended() {
		if game.Mode == l.mode {
			actions = append(actions, action{"Continue", ui.Number(game.Result.Score), func() { cab.resume(game.Name) }})
		}
	}
	left, right := cab.page().Leaves(lobbyTop)
	choices := column(gfx.R(left.X+24, left.Y+62, 250, 60), actions...)
	choices = append(choices, column(gfx.R(left.X+24, left.Bottom()-140, 250, 52),
		cab.lookAction(), action{label: "Back", do: func() { cab.cut(l.back) }})...)
	if l.mode == modes.KoreaCampaign {
		choices = append(choices, column(gfx.R(left.X+306, left.Y+62, left.W-332, 52), l.campaignActions()...)...)
	}
	return append(choices, cab.topTenChoices(right, l.cab.chosen(l.mode).Table(), "", l)...)
}

// campaignActions each step one option on to its next value.
func (l *lobby) campaignActions() []action {
	now, partner := l.cab.data.Settings().Campaign, "None"
	if now.Partner > 0 {
		partner = l.aircraft[now.Partner-1].Name
	}
	difficulties := shooter.Difficulties()
	harder, craft, second := now, now, now
	harder.Difficulty = difficulties[(slices.Index(difficulties, now.Difficulty)+1)%len(difficulties)]
	craft.Craft = now.Craft%len(l.aircraft) + 1
	second.Partner = (now.Partner + 1) % (len(l.aircraft) + 1)
	choose := func(options modes.Options, showing int) func() {
		return func() {
			l.showing = cmp.Or(showing, options.Craft)
			l.cab.data.ChangeSettings(func(s *store.Settings) { s.Campaign = options })
		}
	}
	return []action{
		{"Difficulty", capitalised(string(now.Difficulty)), choose(harder, 0)},
		{"Aircraft", l.aircraft[now.Craft-1].Name, choose(craft, 0)},
		{"Player 2", partner, choose(second, second.Partner)},
	}
}

func (l *lobby) draw(c gfx.Canvas) {
	page, bill, about := l.cab.page(), billingOf(l.family), programmeOf(l.mode)
	l.cab.backdrop.draw(c, gfx.Rect{})
	c = page.Canvas(c)
	if page.Wide {
		picture := gfx.R(791, 44, 693, 332)
		c.Draw(l.cab.art.Sprite(bill.mark), gfx.V(400, 200), gfx.Pose{Scale: 1.9})
		c.Text(bill.tagline, gfx.V(400, 352), ui.Edged(ui.Body(26).In(ui.Paper)).Aligned(gfx.Centre))
		if window := c.Window(picture.Inset(4), view.PosterWidth); l.mode == modes.KoreaCampaign {
			view.DrawHangar(window, l.cab.art, &l.aircraft[l.showing-1], l.cab.clock)
		} else {
			l.poster.Draw(window)
		}
		ui.Frame(c, picture, 2, ui.Bronze)
	}
	left, right := page.Leaves(lobbyTop)
	ui.Card(c, left, "MODE")
	words := gfx.R(left.X+306, left.Y+62, left.W-332, left.H-86)
	c.Fill(gfx.R(words.X-16, words.Y, 1, words.H), ui.Slate)
	if l.mode == modes.KoreaCampaign { // its options stand level with its button
		words.Y, words.H = words.Y+204, words.H-204
	}
	c.Text(strings.ToUpper(fullName(l.mode)), words.At(0, 0).Plus(0, 16), ui.Heading(30).Aligned(gfx.Left).Within(words.W))
	ui.Paragraph(c, about.about, gfx.R(words.X, words.Y+46, words.W, 0), ui.Body(21))
	if controls := controlsOf(l.cab.chosen(l.mode)); l.mode != modes.KoreaCampaign { // which teaches its own
		keys := ui.HintLine * float64(len(controls))
		ui.HintList(c, gfx.R(words.X, words.Bottom()-keys+4, words.W, keys), controls...)
	}
	l.cab.drawTopTen(c, right, l.cab.chosen(l.mode).Table())
	l.menu.draw(c, l.choices())
	ui.HintRow(c, page.Foot(), menuHints("Back")...)
}
