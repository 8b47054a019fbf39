package menus

import (
	"math"

	"eaglesnake/game/internal/cabinet"
	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/present"
	"eaglesnake/game/internal/screen/replays"
	"eaglesnake/game/internal/screen/settings"
	"eaglesnake/game/internal/sound"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view"
	"eaglesnake/game/internal/view/snakeview"
	"eaglesnake/game/internal/widget"
	"eaglesnake/internal/deeds"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/platform"
	"eaglesnake/internal/sim"
)

// attractAfter is how long the title is left alone before it shows a bot's game.
const attractAfter = 15 * sim.TicksPerSecond

// title is the first screen: a poster for each game.
type title struct {
	cab       *cabinet.Cabinet
	menus     *Menus
	menu      widget.Menu
	posters   [2]view.Poster // by modes.Family
	ampersand *snakeview.Ampersand
	idle      int
	demos     int
	dawned    bool // it has been drawn with nothing hidden
}

// Title shows the first screen.
func (m *Menus) Title() { m.showTitle() }

func (m *Menus) showTitle() *title {
	cab := m.cab
	cab.Clear() // which saves any game, to be continued
	m.games.LeaveRoom()
	cab.Data.Refresh()
	cab.Art.Sprite("logo") // the slowest to decode, so the first to start
	t := &title{cab: cab, menus: m, ampersand: snakeview.NewAmpersand(cab.Art)}
	t.updatePosters()
	if len(cab.Data.Suspended()) > 0 {
		t.menu.Focus = len(t.posters)
	}
	cab.Open(t)
	return t
}

// At the start the sea and the posters, which have many pictures, wait for the rest of the title to be seen, and then fade in.
const dawnLoads, dawnBegins, dawnEnds = 3, 16, 30 // ticks

// hidden returns how much of the title's scenery is still hidden, from 1 to 0.
func (t *title) hidden() float64 { return gfx.Ramp(float64(t.cab.Clock), dawnEnds, dawnBegins) }

func (t *title) updatePosters() {
	for family, poster := range t.posters {
		if poster == nil && t.cab.Clock >= dawnLoads {
			t.cab.PrepareBackdrop()
			t.posters[family] = present.OfFamily(modes.Family(family)).Poster(t.cab.Art)
		} else if poster != nil {
			poster.Update()
		}
	}
}

func (t *title) Update(in device.State) {
	t.updatePosters()
	t.idle++
	if in.Active() || !in.Focused {
		t.idle = 0
	}
	choices := t.choices()
	switch quit := len(choices) - 1; {
	case t.idle >= attractAfter:
		shown := demoModes()
		t.menus.showDemo(shown[t.demos%len(shown)])
		t.idle = 0
		t.demos++
	case in.Commands.Has(device.Back) && platform.Browser:
	case in.Commands.Has(device.Back) && t.menu.Focus == quit:
		t.cab.Quit()
	case in.Commands.Has(device.Back): // one press too many, backing out of a menu, should not quit
		t.menu.Focus = quit
		t.cab.Cue(sound.Back)
	default:
		t.menu.Update(t.cab, in, choices)
	}
}

// titleLayout is where the title's parts go on a page.
type titleLayout struct {
	logo, goal, buttons gfx.Rect
	posters             [2]gfx.Rect
}

func layOutTitle(page ui.Page) titleLayout {
	if page.Phone {
		poster := min((page.H-356)/2, 312)
		top := (page.H - 2*poster - 356) / 2
		return titleLayout{
			logo: gfx.Around(gfx.V(page.W/2, top+76), 480, 144), goal: page.Band(top+2*poster+180, 34), buttons: page.Band(top+2*poster+222, 58),
			posters: [...]gfx.Rect{page.Band(top+156, poster), page.Band(top+poster+168, poster)},
		}
	}
	if page.Wide {
		return titleLayout{
			logo: gfx.Around(gfx.V(770, 215), 1330, 399), goal: gfx.R(170, 828, 1200, 38), buttons: gfx.R(170, 876, 1200, 58),
			posters: [...]gfx.Rect{gfx.R(170, 408, 575, 408), gfx.R(795, 408, 575, 408)},
		}
	}
	return titleLayout{
		logo: gfx.Around(gfx.V(400, 122), 840, 252), goal: gfx.R(10, 842, 780, 36), buttons: gfx.R(20, 886, 760, 54),
		posters: [...]gfx.Rect{gfx.R(150, 246, 500, 288), gfx.R(150, 546, 500, 288)},
	}
}

func (t *title) choices() (choices []widget.Choice) {
	layout := layOutTitle(t.cab.Page())
	for i, box := range layout.posters {
		family := modes.Family(i)
		choices = append(choices, widget.Choice{
			Box:  box,
			Draw: func(c gfx.Canvas, focused bool) { t.drawPoster(c, box, family, focused) },
			Do:   func() { t.menus.showLobby(family, 0) },
		})
	}
	return append(choices, t.buttons(layout.buttons)...)
}

func (t *title) buttons(row gfx.Rect) (choices []widget.Choice) {
	cab, page := t.cab, t.cab.Page()
	var first []widget.Action
	if games := cab.Data.Suspended(); len(games) > 0 {
		game := games[0]
		name := present.GameName(game.Mode)
		if game.Assisted {
			name = lang.GameAssisted.With(name)
		}
		first = append(first, widget.Action{Label: lang.Continue, Value: name, Do: func() { t.menus.games.Resume(game.Name) }})
		if !page.Wide {
			first[0].Value = nil
		}
	}
	online, last := widget.Action{Label: lang.Online, Do: t.menus.Online}, widget.Action{Label: lang.Quit, Do: cab.Quit}
	if platform.Browser {
		last = widget.Action{Label: lang.OpenFile, Do: platform.Pick}
	}
	rest := []widget.Action{
		{Label: lang.Replays, Do: func() { replays.OpenList(cab, t.menus.games) }},
		{Label: lang.Records, Do: t.menus.showRecords},
		{Label: lang.Options, Do: func() { settings.OpenOptions(cab) }},
	}
	switch {
	case page.Phone:
		return append(widget.Row(row, append(first, online)...), widget.Row(ui.Grid(row, 1, widget.ButtonGap, 1), append(rest, last)...)...)
	case !page.Wide:
		rest = append(first, rest...)
	case len(first) > 0:
		choices = widget.Row(gfx.R(row.X, row.Y, .36*row.W, row.H), first...)
		row.X, row.W = row.X+.36*row.W+14, .64*row.W-14
	default:
		row = gfx.Around(row.Centre(), 900, row.H)
	}
	return append(choices, widget.Row(row, append(rest, online, last)...)...)
}

func (t *title) Draw(c gfx.Canvas) {
	page := t.cab.Page()
	logo := layOutTitle(page).logo
	if t.cab.Intact() && t.dawned {
		t.drawMoving(c)
		return
	}
	t.dawned = t.hidden() == 0
	if t.hidden() < 1 {
		t.cab.DrawBackdropAndLogo(c, logo)
	}
	if t.hidden() > 0 {
		c.Fade(t.hidden()).Shade(c.Bounds(), ui.Navy, ui.Night)
		page.Canvas(c).Cover(t.cab.Art.Sprite("logo"), logo, gfx.White)
	}
	c = page.Canvas(c)
	t.ampersand.Draw(c.Shift(logo.Centre()).Zoom(logo.W/1400), t.cab.Clock)
	t.menu.Draw(c, t.choices())
	t.drawGoal(c, layOutTitle(page).goal)
	hints := t.cab.MenuHints(lang.Quit, t.cab.Hint(lang.FullScreen, device.Fullscreen))
	if platform.Browser {
		hints = hints[:len(hints)-1]
	}
	ui.HintRow(c, page.Foot(), hints...)
}

// drawMoving draws the medallion and the posters' pictures again, which is a quarter of the screen.
func (t *title) drawMoving(c gfx.Canvas) {
	page := t.cab.Page()
	layout, paged := layOutTitle(page), page.Canvas(c)
	zoom := layout.logo.W / 1400
	medallion := paged.Clip(gfx.Around(layout.logo.Centre(), 230*zoom, 240*zoom))
	t.cab.DrawBackdropAndLogo(c.ClipAs(medallion), layout.logo)
	t.ampersand.Draw(medallion.Shift(layout.logo.Centre()).Zoom(zoom), t.cab.Clock)
	for i, box := range layout.posters {
		c, box := onPoster(paged, box)
		t.drawPicture(c.Clip(pictureOf(box)), box, modes.Family(i), i == t.menu.Focus)
		if i == t.menu.Focus {
			t.drawGleam(c, box)
		}
	}
}

// best returns the highest score in the first of a game's modes that has any, as they are now set.
func (t *title) best(family modes.Family) (mode modes.Mode, best int) {
	for _, mode := range family.Modes() {
		if top := t.cab.Data.TopTen(t.menus.chosen(mode).Table()); len(top) > 0 && present.Of(mode).Course == nil {
			return mode, top[0].Score
		}
	}
	return "", 0
}

// drawGoal offers the next deed of the game that was last played.
func (t *title) drawGoal(c gfx.Canvas, box gfx.Rect) {
	family := modes.Korea
	if played := t.cab.Data.Replays(); len(played) > 0 {
		family = played[0].Mode.Family()
	}
	deed, ok := deeds.Next(t.cab.Data, family)
	if !ok {
		return
	}
	words, font := lang.NextGoal.With(lang.Term(deed.About)), ui.Body(21).In(ui.Paper).Aligned(gfx.Centre).Within(box.W-70)
	if prize, ok := deed.Prize(); ok {
		words = lang.NextGoalFor.With(lang.Term(deed.About), present.PrizeName(prize))
	}
	if t.cab.Page().Phone {
		words, font.Size = lang.Term(deed.About), 17
	}
	plate := gfx.Around(box.Centre(), min(c.Width(words, font)+76, box.W), box.H)
	c.Polygon(ui.Chamfer(plate, 9), ui.Night.Alpha(.85), ui.Night.Alpha(.85))
	c.Draw(t.cab.Art.Sprite("rosette"), plate.At(0, .5).Plus(24, 0), gfx.Pose{Scale: .5})
	c.Text(words, plate.Centre().Plus(16, 0), font)
}

// onPoster returns a canvas in a poster's own units, and its box there.
func onPoster(c gfx.Canvas, box gfx.Rect) (gfx.Canvas, gfx.Rect) {
	zoom := box.W / view.PosterWidth
	return c.Shift(box.At(0, 0)).Zoom(zoom), gfx.R(0, 0, box.W/zoom, box.H/zoom)
}

func pictureOf(poster gfx.Rect) gfx.Rect { return gfx.R(4, 4, poster.W-8, poster.H-102) }

func rimOf(focused bool) (width float64, color gfx.Color) {
	if focused {
		return 4, ui.Gold
	}
	return 2, ui.Steel
}

func (t *title) drawPoster(c gfx.Canvas, box gfx.Rect, family modes.Family, focused bool) {
	c, box = onPoster(c, box)
	if focused {
		c.Halo(ui.Chamfer(box, 16), 24, ui.Gold.Alpha(.75))
	}
	foot := gfx.R(0, box.H-98, box.W, 98)
	_, rim := rimOf(focused)
	c.Polygon(append(ui.Chamfer(foot, 16)[2:], foot.At(0, 0)), ui.Navy, ui.Night)
	c.Fill(gfx.R(0, foot.Y, box.W, 2), rim)
	view.LogoOf(family).DrawOnOneLine(c, t.cab.Art, foot.At(0, 0).Plus(20, 36))
	c.Text(present.OfFamily(family).Tagline, foot.At(0, 0).Plus(24, 75), ui.Body(19))
	if mode, best := t.best(family); best > 0 {
		c.Text(lang.BestIn.With(present.Of(mode).Name), foot.At(1, 0).Plus(-24, 34), ui.Body(18).In(ui.Mist).Aligned(gfx.Right).Within(170))
		c.Text(ui.Number(best), foot.At(1, 0).Plus(-24, 66), ui.Strong(27).Aligned(gfx.Right).Within(140))
	}
	t.drawPicture(c, box, family, focused)
	if focused {
		t.drawGleam(c, box)
	}
}

// drawPicture draws a poster's moving picture, and the frame over it.
func (t *title) drawPicture(c gfx.Canvas, box gfx.Rect, family modes.Family, focused bool) {
	picture := pictureOf(box)
	if t.hidden() < 1 {
		t.posters[family].Draw(c.Window(picture, view.PosterWidth))
		view.LogoOf(family).DrawTab(c, picture.At(0, 0))
	}
	if t.hidden() > 0 {
		c.Fill(picture, ui.Night.Alpha(t.hidden()))
	}

	width, rim := rimOf(focused)
	ui.Frame(c, box, width, rim)
}

// drawGleam brightens and dims the middle of the chosen poster's rim. It covers its own last stroke.
func (t *title) drawGleam(c gfx.Canvas, box gfx.Rect) {
	c.Outline(ui.Chamfer(box, 16), 2, ui.Gold.Mix(ui.Cream, .5+.5*math.Sin(float64(t.cab.Clock)/12)))
}
