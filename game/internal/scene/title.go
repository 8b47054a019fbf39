package scene

import (
	"math"

	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/sound"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view"
	"eaglesnake/game/internal/view/koreaview"
	"eaglesnake/game/internal/view/snakeview"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/sim"
)

// attractAfter is how long the title is left alone before it shows a bot's game.
const attractAfter = 15 * sim.TicksPerSecond

// title is the first screen: a poster for each game.
type title struct {
	cab       *Cabinet
	menu      menu
	posters   [2]view.Poster // by modes.Family
	ampersand *snakeview.Ampersand
	idle      int
	demos     int
}

func (cab *Cabinet) showTitle() {
	cab.Suspend()
	cab.data.Refresh()
	cab.art.Sprite("logo") // the slowest to decode, so the first to start
	t := &title{cab: cab, ampersand: snakeview.NewAmpersand(cab.art)}
	t.hangPosters()
	if len(cab.data.Suspended()) > 0 {
		t.menu.focus = len(t.posters)
	}
	cab.cut(t)
}

// At the start the sea and the posters, which have many pictures, wait for the rest of the title to be seen, and then fade in.
const dawnLoads, dawnBegins, dawnEnds = 3, 16, 30 // ticks

// gloom returns how much of the title's scenery is still hidden, from 1 to 0.
func (t *title) gloom() float64 { return gfx.Ramp(float64(t.cab.clock), dawnEnds, dawnBegins) }

func (t *title) hangPosters() {
	for family, poster := range t.posters {
		if poster == nil && t.cab.clock >= dawnLoads {
			t.cab.backdrop.prepare()
			t.posters[family] = newPoster(t.cab.art, modes.Family(family))
		} else if poster != nil {
			poster.Update()
		}
	}
}

func newPoster(art *gfx.Library, family modes.Family) view.Poster {
	if family == modes.Snake {
		return snakeview.NewPoster(art)
	}
	return koreaview.NewPoster(art)
}

func (*title) name() lang.Text { return nil }

func (t *title) update(in device.State) {
	t.hangPosters()
	t.idle++
	if in.Active() || !in.Focused {
		t.idle = 0
	}
	choices := t.choices()
	switch quit := len(choices) - 1; {
	case t.idle >= attractAfter:
		t.cab.showDemo([...]modes.Mode{modes.KoreaCampaign, modes.SnakeGarden, modes.KoreaClassic, modes.SnakeVersus}[t.demos%4], t)
		t.idle = 0
		t.demos++
	case in.Commands.Has(device.Back) && t.menu.focus == quit:
		t.cab.done = true
	case in.Commands.Has(device.Back): // one press too many, backing out of a menu, should not quit
		t.menu.focus = quit
		t.cab.cue(sound.Back)
	default:
		t.menu.update(t.cab, in, choices)
	}
}

// titleLayout is where the title's parts go on a page.
type titleLayout struct {
	logo, buttons gfx.Rect
	posters       [2]gfx.Rect
}

func layOutTitle(page ui.Page) titleLayout {
	if page.Wide {
		return titleLayout{
			logo: gfx.Around(gfx.V(770, 215), 1330, 399), buttons: gfx.R(170, 864, 1200, 62),
			posters: [...]gfx.Rect{gfx.R(170, 420, 575, 416), gfx.R(795, 420, 575, 416)},
		}
	}
	return titleLayout{
		logo: gfx.Around(gfx.V(400, 122), 840, 252), buttons: gfx.R(40, 884, 720, 56),
		posters: [...]gfx.Rect{gfx.R(150, 244, 500, 304), gfx.R(150, 564, 500, 304)},
	}
}

func (t *title) choices() (choices []choice) {
	cab, layout := t.cab, layOutTitle(t.cab.page())
	for i, box := range layout.posters {
		family := modes.Family(i)
		choices = append(choices, choice{
			box:  box,
			draw: func(c gfx.Canvas, focused bool) { t.drawPoster(c, box, family, focused) },
			do:   func() { cab.showLobby(family, 0) },
		})
	}
	buttons := layout.buttons
	if games := cab.data.Suspended(); len(games) > 0 {
		game, wide := games[0], buttons
		name := gameName(game.Mode)
		if game.Assisted {
			name = lang.GameAssisted.With(name)
		}
		wide.W = buttons.W*.5 - 25
		choices = append(choices, action{lang.Continue, name, func() { cab.resume(game.Name) }}.at(wide))
		buttons.X, buttons.W = buttons.Right()-wide.W, wide.W
	} else {
		buttons = gfx.Around(buttons.Centre(), 720, buttons.H)
	}
	return append(choices, row(buttons,
		action{label: lang.Replays, do: func() { cab.showArchive(t) }},
		action{label: lang.Options, do: func() { cab.showOptions(func() { cab.cut(t) }) }},
		action{label: lang.Quit, do: func() { cab.done = true }},
	)...)
}

func (t *title) draw(c gfx.Canvas) {
	page := t.cab.page()
	logo := layOutTitle(page).logo
	if t.gloom() < 1 {
		t.cab.backdrop.draw(c, logo)
	}
	if t.gloom() > 0 {
		c.Fade(t.gloom()).Shade(c.Bounds(), ui.Navy, ui.Night)
		page.Canvas(c).Cover(t.cab.art.Sprite("logo"), logo, gfx.White)
	}
	c = page.Canvas(c)
	t.ampersand.Draw(c.Shift(logo.Centre()).Zoom(logo.W/1400), t.cab.clock)
	t.menu.draw(c, t.choices())
	ui.HintRow(c, page.Foot(), t.cab.menuHints(lang.Quit, t.cab.hint(lang.FullScreen, device.Fullscreen))...)
}

// best returns the highest score in any of a game's modes, as they are now set.
func (t *title) best(family modes.Family) (best int) {
	for _, mode := range family.Modes() {
		if top := t.cab.data.TopTen(t.cab.chosen(mode).Table()); len(top) > 0 {
			best = max(best, top[0].Score)
		}
	}
	return best
}

func (t *title) drawPoster(c gfx.Canvas, box gfx.Rect, family modes.Family, focused bool) {
	zoom := box.W / view.PosterWidth
	c, box = c.Shift(box.At(0, 0)).Zoom(zoom), gfx.R(0, 0, box.W/zoom, box.H/zoom)
	picture, foot := gfx.R(4, 4, box.W-8, box.H-102), gfx.R(0, box.H-98, box.W, 98)
	rim, rimWidth := ui.Steel, 2.0
	if focused {
		rim, rimWidth = ui.Gold.Mix(ui.Cream, .35+.35*math.Sin(float64(t.cab.clock)/12)), 4
		c.Halo(ui.Chamfer(box, 16), 24, ui.Gold.Alpha(.75))
	}
	veil := t.gloom()
	if veil < 1 {
		t.posters[family].Draw(c.Window(picture, view.PosterWidth))
	}
	if !focused {
		veil = max(veil, .1)
	}
	if veil > 0 {
		c.Fill(picture, ui.Night.Alpha(veil))
	}
	c.Polygon(append(ui.Chamfer(foot, 16)[2:], foot.At(0, 0)), ui.Navy, ui.Night)
	c.Fill(gfx.R(0, foot.Y, box.W, 2), rim)
	bill := billingOf(family)
	c.Draw(t.cab.art.Sprite(bill.wordmark), foot.At(0, 0).Plus(20+200*.9, 36), gfx.Pose{Scale: .9})
	c.Text(bill.tagline, foot.At(0, 0).Plus(24, 75), ui.Body(19))
	if best := t.best(family); best > 0 {
		c.Text(lang.Best, foot.At(1, 0).Plus(-24, 34), ui.Label().Aligned(gfx.Right))
		c.Text(ui.Number(best), foot.At(1, 0).Plus(-24, 66), ui.Strong(27).Aligned(gfx.Right).Within(140))
	}
	ui.Frame(c, box, rimWidth, rim)
}
