package scene

import (
	"slices"

	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/sound"
	"eaglesnake/game/internal/view/snakeview"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/draft"
	"eaglesnake/internal/store"
)

// zone is the part of the editor that the keys work.
type zone uint8

const (
	onBoard zone = iota
	onTools
	onTerms
	zones
)

// editor paints, tests and saves a level.
type editor struct {
	cab   *Cabinet
	draft *draft.Draft
	plan  *snakeview.Plan
	back  func(file string) // given the level's file, if it has been saved

	zone   zone
	sheet  bool // on an upright page, the terms cover the board
	tools  menu
	term   int // the one with the focus
	dialog dialog

	cursor snake.Cell
	tool   int // in the palette
	mirror draft.Mirror
	stroke *stroke
	held   int // ticks for which the mouse has held a term's arrow

	reviewed *snake.Level
	review   draft.Review
	remark   remark
	timing   timing
	filing
}

// remark is news that takes the review's place for a while.
type remark struct {
	text  lang.Text
	good  bool
	until int // on the cabinet's clock
}

// showEditor opens a draft, which was read from a file unless that is nil.
func (cab *Cabinet) showEditor(d *draft.Draft, file *store.LevelFile, back func(file string)) {
	level := d.Level()
	e := &editor{cab: cab, draft: d, plan: snakeview.NewPlan(cab.art), back: back, filing: filingOf(d, file)}
	e.cursor = snake.Cell{X: level.Width / 2, Y: level.Height / 2}
	e.takeStock()
	if file != nil && file.Problem != nil && e.review.Playable() {
		e.say(lang.FileMended, true)
	}
	cab.cut(e)
}

func (*editor) name() lang.Text { return lang.LevelEditor }

func (e *editor) update(in device.State) {
	e.sheet = !e.cab.page().Wide && (e.sheet || e.zone == onTerms) // the window may have changed shape
	e.collectSave()
	e.collectTiming()
	switch {
	case e.cab.scene != e:
	case e.dialog != nil:
		e.dialog.update(in)
	case e.stroke != nil:
		e.sweep(in)
	case !e.obey(in.Commands):
		e.work(in)
	}
	if e.stroke == nil && e.dialog == nil && e.held == 0 {
		e.draft.Finish()
	}
	if e.stroke == nil {
		e.takeStock()
	}
}

// takeStock follows up any change to the level.
func (e *editor) takeStock() {
	if level := e.draft.Level(); level != e.reviewed {
		e.reviewed, e.review, e.remark = level, draft.Judge(level), remark{}
		e.moveCursor(e.cursor)
		e.keepSpare()
	}
}

func (e *editor) say(text lang.Text, good bool) {
	e.takeStock()
	e.remark = remark{text, good, e.cab.clock + 5*sim.TicksPerSecond}
	if !good {
		e.cab.cue(sound.Notice)
	}
}

// obey carries out a command that means the same in every zone, and reports whether there was one.
func (e *editor) obey(commands device.Command) bool {
	cue := sound.Move
	switch {
	case commands.Has(device.Back) && (e.zone != onBoard || e.sheet):
		e.enter(onBoard)
	case commands.Has(device.Back):
		cue = sound.Back
		e.leave()
	case commands.Has(device.Switch):
		e.enter((e.zone + 1) % zones)
	case commands.Has(device.Undo):
		e.draft.Undo()
	case commands.Has(device.Redo):
		e.draft.Redo()
	case commands.Has(device.NextTool):
		e.pick(e.tool + 1)
	case commands.Has(device.LastTool):
		e.pick(e.tool - 1)
	case commands.Has(device.Mirror):
		e.nextMirror()
	case commands.Has(device.Save):
		e.save()
	case commands.Has(device.Test):
		e.test()
	default:
		return false
	}
	e.cab.cue(cue)
	return true
}

func (e *editor) enter(z zone) {
	e.zone, e.sheet = z, z == onTerms && !e.cab.page().Wide
	if z == onTools {
		e.tools.focus = e.tool
	}
}

func (e *editor) nextMirror() { e.mirror = (e.mirror + 1) % draft.Mirrors }

// work gives the input to the zone that the mouse has moved into, or else to the one that has the keys.
func (e *editor) work(in device.State) {
	layout, pointer := e.layout(), e.cab.page().Locate(in.At)
	if in.Moved || in.Clicked || in.RightClicked || in.Scroll != 0 {
		switch {
		case layout.terms.Contains(pointer):
			e.zone = onTerms
		case layout.board.Contains(pointer):
			e.zone = onBoard
		case slices.ContainsFunc(e.choices(), func(ch choice) bool { return ch.box.Contains(pointer) }):
			e.zone = onTools
		}
	}
	if e.zone != onTerms {
		e.pick(e.tool + in.Scroll)
		e.held = 0
	}
	switch e.zone {
	case onBoard:
		e.paint(in)
	case onTools:
		e.tools.update(e.cab, in, e.choices())
	default:
		e.adjust(in)
	}
}

// playable reports whether the level can be played, and draws attention to the reason if not.
func (e *editor) playable() bool {
	if !e.review.Playable() {
		e.say(flawText(e.review), false)
	}
	return e.review.Playable()
}

func (e *editor) test() {
	if e.playable() {
		back := action{label: lang.Editor, do: func() {
			e.cab.Suspend()
			e.cab.cut(e)
		}}
		e.enter(onBoard)
		e.cab.playOwnLevel(venue{trial: true, leave: back}, modes.LevelOf(e.draft.Level()))
	}
}
