package scene

import (
	"slices"

	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/internal/korea/revisions"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/modes"
)

// drill is how practice is set up. It lasts as long as the cabinet is open.
type drill struct {
	from     shooter.Checkpoint
	power    int
	immortal bool
	slowBy   speed // taken off the game's speed
	hitboxes bool
}

// practice is the screen that sets a drill up.
type practice struct {
	cab     *Cabinet
	menu    menu
	tables  shooter.Tables
	reached []shooter.Checkpoint // never empty
}

const practiceTop = 290

func (cab *Cabinet) showPractice() {
	cab.Suspend()
	p := &practice{cab: cab, tables: revisions.Newest().Tables()}
	all := p.tables.Checkpoints()
	first := all[0]
	p.reached = slices.DeleteFunc(all, func(c shooter.Checkpoint) bool { return c != first && c.Compare(cab.data.Reached()) > 0 })
	if cab.drill.power == 0 {
		cab.drill = drill{from: p.reached[len(p.reached)-1], power: p.tables.WingmanPower}
	}
	cab.cut(p)
}

func (*practice) name() lang.Text { return nil }

func (p *practice) update(in device.State) {
	if p.cab.backsOut(in) {
		p.cab.showTitle()
		return
	}
	p.menu.update(p.cab, in, p.choices())
}

func (p *practice) start() {
	d, options := p.cab.drill, p.cab.data.Settings().Options(modes.KoreaCampaign)
	options.Partner, options.Stage = 0, d.from.Stage
	options.Practice = modes.Practice{Section: d.from.Section, Phase: d.from.Phase, Power: d.power, Immortal: d.immortal}
	p.cab.start(modes.KoreaCampaign, options, "")
}

// next returns the first reached checkpoint after the present one that fits, coming round to the start.
func (p *practice) next(fits func(shooter.Checkpoint) bool) shooter.Checkpoint {
	here := slices.Index(p.reached, p.cab.drill.from)
	round := slices.Concat(p.reached[here+1:], p.reached[:here+1])
	if i := slices.IndexFunc(round, fits); i >= 0 {
		return round[i]
	}
	return p.cab.drill.from
}

func (p *practice) choices() []choice {
	d := &p.cab.drill
	stage := p.tables.Stages[d.from.Stage-1]
	var place lang.Text = lang.Term(stage.Sections[d.from.Section-1].Name)
	if stage.Sections[d.from.Section-1].To == 0 {
		place = lang.BossPhase.With(place, lang.Int(d.from.Phase))
	}
	either := func(on bool, yes, no lang.Phrase) lang.Phrase { return map[bool]lang.Phrase{true: yes, false: no}[on] }
	left, right := p.cab.page().Leaves(practiceTop)
	first := func(card gfx.Rect) gfx.Rect { return gfx.R(card.X+24, card.Y+58, card.W-48, (card.H-70)/6-buttonGap) }
	flight := p.cab.flightActions(p.tables.Aircraft)
	return slices.Concat(column(first(left),
		action{label: lang.Start, do: p.start},
		action{lang.Stage, lang.NumberedStage.With(lang.Int(d.from.Stage), lang.Term(stage.Name)), func() { d.from = p.next(func(c shooter.Checkpoint) bool { return c.Stage != d.from.Stage }) }},
		action{lang.From, place, func() { d.from = p.next(func(c shooter.Checkpoint) bool { return c.Stage == d.from.Stage }) }},
		flight.difficulty, flight.aircraft,
		action{lang.Power, lang.Int(d.power), func() { d.power = d.power%shooter.MaxPower + 1 }},
	), column(first(right),
		action{lang.Speed, percent(int(100 * (normal - d.slowBy) / normal)), func() { d.slowBy = cycle([]speed{0, normal / 4, normal / 2}, d.slowBy, 1) }},
		action{lang.Hitboxes, either(d.hitboxes, lang.Shown, lang.Hidden), func() { d.hitboxes = !d.hitboxes }},
		action{lang.Hits, either(d.immortal, lang.OnlyCounted, lang.CostArmour), func() { d.immortal = !d.immortal }},
		action{label: lang.Back, do: p.cab.showTitle},
	))
}

func (p *practice) draw(c gfx.Canvas) {
	page := p.cab.page()
	p.cab.backdrop.draw(c, gfx.Rect{})
	c = page.Canvas(c)
	if page.Wide {
		c.Text(lang.Practice, page.At(.5, .15), ui.Heading(84))
		c.Text(lang.PracticeIntro, page.At(.5, .235), ui.Edged(ui.Body(24).In(ui.Paper)).Aligned(gfx.Centre))
	}
	left, right := page.Leaves(practiceTop)
	ui.Card(c, left, lang.Flight)
	ui.Card(c, right, lang.Aids)
	ui.HintList(c, gfx.R(right.X+28, right.Bottom()-112, right.W-56, 2*ui.HintLine),
		p.cab.rewindHint(lang.HoldToRewind), p.cab.hint(lang.StartAgain, device.Retry))
	p.menu.draw(c, p.choices())
	ui.HintRow(c, page.Foot(), p.cab.menuHints(lang.Title)...)
}
