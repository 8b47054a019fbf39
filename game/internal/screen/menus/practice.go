package menus

import (
	"slices"

	"eaglesnake/game/internal/cabinet"
	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/present"
	"eaglesnake/game/internal/screen/play"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/widget"
	"eaglesnake/internal/korea/revisions"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/modes"
)

// practiceSetup is how practice is set up.
type practiceSetup struct {
	from     shooter.Checkpoint
	power    int
	immortal bool
}

// practiceScreen is the screen that sets practice up.
type practiceScreen struct {
	cab     *cabinet.Cabinet
	menus   *Menus
	mode    modes.Mode
	menu    widget.Menu
	tables  shooter.Tables
	reached []shooter.Checkpoint // never empty
}

const practiceTop = 290

// Practice shows the screen that sets up practice.
func (m *Menus) Practice(last modes.Spec) {
	cab := m.cab
	p := &practiceScreen{cab: cab, menus: m, mode: last.Mode, tables: revisions.Newest().Tables()}
	all := p.tables.Checkpoints()
	first := all[0]
	p.reached = slices.DeleteFunc(all, func(c shooter.Checkpoint) bool { return c != first && !p.open(c) })
	if m.practice.power == 0 {
		m.practice = practiceSetup{from: p.reached[len(p.reached)-1], power: p.tables.WingmanPower}
	}
	cab.Switch(p)
}

// open reports whether the player has been to a place. The first revision's sections were others, so there a stage counts whole.
func (p *practiceScreen) open(place shooter.Checkpoint) bool {
	encore := p.tables.Stages[place.Stage-1].Sections[place.Section-1].Encore
	return p.cab.Settings().UnlockAll || place.Compare(p.cab.Data.ReachedIn(place.Stage)) <= 0 || place.Stage <= p.cab.Data.Reached().Stage && !encore
}

func (p *practiceScreen) Update(in device.State) {
	if p.cab.BacksOut(in) {
		p.menus.Title()
		return
	}
	p.menu.Update(p.cab, in, p.choices())
}

func (p *practiceScreen) start() {
	d, options := p.menus.practice, p.cab.Settings().Options(p.mode)
	options.Partner, options.Stage = 0, d.from.Stage
	options.Practice = modes.Practice{Section: d.from.Section, Phase: d.from.Phase, Power: d.power, Immortal: d.immortal}
	p.menus.games.Start(p.mode.With(options))
}

// next returns the first reached checkpoint after the present one that fits, coming round to the start.
func (p *practiceScreen) next(fits func(shooter.Checkpoint) bool) shooter.Checkpoint {
	here := slices.Index(p.reached, p.menus.practice.from)
	round := slices.Concat(p.reached[here+1:], p.reached[:here+1])
	if i := slices.IndexFunc(round, fits); i >= 0 {
		return round[i]
	}
	return p.menus.practice.from
}

func (*practiceScreen) Length() float64 { return 976 }

func (p *practiceScreen) leaves() (flight, aids gfx.Rect) {
	page := p.cab.Page()
	if page.Phone {
		return page.Band(12, 470), page.Band(494, 470)
	}
	return page.Leaves(practiceTop)
}

func (p *practiceScreen) choices() []widget.Choice {
	d, aids := &p.menus.practice, p.menus.games
	stage := p.tables.Stages[d.from.Stage-1]
	from := widget.Action{Label: lang.From, About: lang.AboutFrom, Value: present.PlaceName(&stage, d.from), Do: func() {
		d.from = p.next(func(c shooter.Checkpoint) bool { return c.Stage == d.from.Stage })
	}}
	if p.cab.Page().Phone { // a place's name takes the whole line
		from.Label, from.Value = from.Value, nil
	}

	left, right := p.leaves()
	first := func(card gfx.Rect) gfx.Rect {
		return gfx.R(card.X+24, card.Y+58, card.W-48, (card.H-70)/6-widget.ButtonGap)
	}
	flight := p.menus.flightActions(p.tables.Aircraft)
	return slices.Concat(widget.Column(first(left),
		widget.Action{Label: lang.Start, Do: p.start},
		widget.Action{Label: lang.Stage, About: lang.AboutPracticeStage, Value: lang.NumberedStage.With(lang.Int(d.from.Stage), lang.Term(stage.Name)), Do: func() { d.from = p.next(func(c shooter.Checkpoint) bool { return c.Stage != d.from.Stage }) }},
		from,
		flight.difficulty, flight.aircraft,
		widget.Action{Label: lang.Power, About: lang.AboutPower, Value: lang.Int(d.power), Do: func() { d.power = d.power%shooter.MaxPower + 1 }},
	), widget.Column(first(right), widget.AndBack(p.cab.Page(), p.menus.Title,
		widget.Action{Label: lang.Speed, About: lang.AboutPracticeSpeed, Value: lang.Percent.With(lang.Int(100 * (play.NormalSpeed - aids.SlowBy) / play.NormalSpeed)), Do: func() {
			aids.SlowBy = widget.Cycle([]play.Speed{0, play.NormalSpeed / 4, play.NormalSpeed / 2}, aids.SlowBy, 1)
		}},
		widget.Action{Label: lang.Hitboxes, About: lang.AboutHitboxes, Value: widget.Either(aids.Hitboxes, lang.Shown, lang.Hidden), Do: func() { aids.Hitboxes = !aids.Hitboxes }},
		widget.Action{Label: lang.Hits, About: lang.AboutHits, Value: widget.Either(d.immortal, lang.OnlyCounted, lang.CostArmour), Do: func() { d.immortal = !d.immortal }},
		widget.Action{Label: lang.RetryOnHit, About: lang.AboutRetryOnHit, Value: widget.Either(aids.RetryOnHit, lang.On, lang.Off), Do: func() { aids.RetryOnHit = !aids.RetryOnHit }},
	)...))
}

func (p *practiceScreen) Draw(c gfx.Canvas) {
	page := p.cab.Page()
	p.cab.DrawBackdrop(c)
	c = page.Canvas(c)
	if page.Wide {
		c.Text(lang.Practice, page.At(.5, .15), ui.Heading(84))
		c.Text(lang.PracticeIntro, page.At(.5, .235), ui.Edged(ui.Body(24).In(ui.Paper)).Aligned(gfx.Centre))
	}
	left, right := p.leaves()
	ui.Card(c, left, lang.Flight)
	ui.Card(c, right, lang.Aids)
	ui.HintList(c, gfx.R(right.X+28, right.Bottom()-84, right.W-56, 2*ui.HintLine),
		present.RewindHint(p.cab, lang.HoldToRewind), p.cab.Hint(lang.StartAgain, device.Retry))
	p.menu.Draw(c, p.choices())
	p.menu.DrawFoot(c, page.Foot(), p.choices(), p.cab.MenuHints(lang.Title)...)
}
