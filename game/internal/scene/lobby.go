package scene

import (
	"strings"

	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/sound"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view"
	"eaglesnake/internal/modes"
)

// lobby is the choice of one game's modes, with each mode's rules, keys and top ten.
type lobby struct {
	cab    *Cabinet
	menu   menu
	family modes.Family
	mode   modes.Mode // the last to have had the focus
	poster view.Poster
	back   scene
}

const lobbyTop = 410

func (cab *Cabinet) showLobby(family modes.Family, poster view.Poster, back scene) {
	cab.cut(&lobby{cab: cab, family: family, mode: family.Modes()[0], poster: poster, back: back})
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
		actions = append(actions, action{label: programmeOf(mode).name, do: func() { cab.start(mode, "") }})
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
	return append(choices, cab.topTenChoices(right, l.mode.Spec(0).Table(), "", l)...)
}

func (l *lobby) draw(c gfx.Canvas) {
	page, bill, about := l.cab.page(), billingOf(l.family), programmeOf(l.mode)
	l.cab.backdrop.draw(c, gfx.Rect{})
	c = page.Canvas(c)
	if page.Wide {
		picture := gfx.R(791, 44, 693, 332)
		c.Draw(l.cab.art.Sprite(bill.mark), gfx.V(400, 200), gfx.Pose{Scale: 1.9})
		c.Text(bill.tagline, gfx.V(400, 352), ui.Edged(ui.Body(26).In(ui.Paper)).Aligned(gfx.Centre))
		l.poster.Draw(c.Window(picture.Inset(4), view.PosterWidth))
		ui.Frame(c, picture, 2, ui.Bronze)
	}
	left, right := page.Leaves(lobbyTop)
	ui.Card(c, left, "MODE")
	words := gfx.R(left.X+306, left.Y+62, left.W-332, left.H-86)
	c.Fill(gfx.R(words.X-16, words.Y, 1, words.H), ui.Slate)
	c.Text(strings.ToUpper(fullName(l.mode)), words.At(0, 0).Plus(0, 16), ui.Heading(30).Aligned(gfx.Left).Within(words.W))
	ui.Paragraph(c, about.about, gfx.R(words.X, words.Y+46, words.W, 0), ui.Body(21))
	keys := ui.HintLine * float64(len(about.controls))
	ui.HintList(c, gfx.R(words.X, words.Bottom()-keys+4, words.W, keys), about.controls...)
	l.cab.drawTopTen(c, right, l.mode.Spec(0).Table())
	l.menu.draw(c, l.choices())
	ui.HintRow(c, page.Foot(), menuHints("Back")...)
}
