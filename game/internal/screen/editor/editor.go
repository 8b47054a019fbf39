// Package editor is the shelf of the player's own levels, and the screen that edits one.
package editor

import (
	"slices"

	"eaglesnake/game/internal/cabinet"
	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/screen/play"
	"eaglesnake/game/internal/sound"
	"eaglesnake/game/internal/view/snakeview"
	"eaglesnake/game/internal/widget"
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
	onProperties
	zones
)

// editor paints, tests and saves a level.
type editor struct {
	cab   *cabinet.Cabinet
	games *play.Games
	draft *draft.Draft
	plan  *snakeview.Plan
	back  func(file string) // given the level's file, if it has been saved
	away  bool              // it has left the screen of its own accord

	zone     zone
	sheet    bool // on an upright page, the properties cover the board
	tools    widget.Menu
	property int // the one with the focus
	dialog   dialog

	cursor snake.Cell
	tool   int // in the palette
	mirror draft.Mirror
	shape  draft.Shape
	stroke *stroke
	held   int // ticks for which the mouse has held a property's arrow

	reviewed *snake.Level
	review   draft.Review
	remark   remark
	timing   timing
	solving  solving
	saveState
}

// remark is news that takes the review's place for a while.
type remark struct {
	text  lang.Text
	good  bool
	until int // on the cabinet's clock
}

// openEditor opens a draft, which was read from a file unless that is nil.
func (s *shelf) openEditor(d *draft.Draft, file *store.LevelFile) {
	cab, level := s.cab, d.Level()
	e := &editor{cab: cab, games: s.games, draft: d, plan: snakeview.NewPlan(cab.Art), back: s.reopen, saveState: saveStateOf(d, file)}
	e.cursor = snake.Cell{X: level.Width / 2, Y: level.Height / 2}
	e.refresh()
	if file != nil && file.Problem != nil && e.review.Playable() {
		e.say(lang.FileMended, true)
	}
	cab.Switch(e)
}

func (*editor) Music() (track sound.Track, dipped bool) { return sound.MoonGarden, false }

func (*editor) Name() lang.Text { return lang.LevelEditor }

func (e *editor) Update(in device.State) {
	e.sheet = !e.cab.Page().Wide && (e.sheet || e.zone == onProperties) // the window may have changed shape
	e.collectSave()
	e.collectTiming()
	e.collectSolution()
	switch {
	case e.away:
	case e.dialog != nil:
		e.dialog.Update(in)
	case e.stroke != nil:
		e.sweep(in)
	default:
		obeyed := e.obey(in.Commands)
		if !obeyed {
			e.work(in)
		}
	}
	if e.stroke == nil && e.dialog == nil && e.held == 0 {
		e.draft.Finish()
	}
	if e.stroke == nil {
		e.refresh()
	} else {
		e.cab.HoldPage()
	}
	if e.dialog == nil {
		e.cab.Explain(widget.Either(e.zone == onProperties, e.properties()[e.property].about, e.palette()[e.tool].about))
	}
}

// refresh follows up any change to the level.
func (e *editor) refresh() {
	if level := e.draft.Level(); level != e.reviewed {
		e.reviewed, e.review, e.remark = level, draft.Judge(level), remark{}
		e.moveCursor(e.cursor)
		e.pick(e.tool)
		e.startSolving()
		e.keepSpare()
	}
}

func (e *editor) say(text lang.Text, good bool) {
	e.refresh()
	e.remark = remark{text, good, e.cab.Clock + 5*sim.TicksPerSecond}
	if !good {
		e.cab.Cue(sound.Notice)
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
	case commands.Has(device.Shape):
		e.nextShape()
	case commands.Has(device.Save):
		e.save()
	case commands.Has(device.Test):
		e.test()
	default:
		return false
	}
	e.cab.Cue(cue)
	return true
}

func (e *editor) enter(z zone) {
	e.zone, e.sheet = z, z == onProperties && !e.cab.Page().Wide
	if z == onTools {
		e.tools.Focus = e.tool
	}
}

func (e *editor) nextMirror() { e.mirror = (e.mirror + 1) % draft.Mirrors }

func (e *editor) nextShape() { e.shape = (e.shape + 1) % draft.Shapes }

// work gives the input to the zone that the mouse has moved into, or else to the one that has the keys.
func (e *editor) work(in device.State) {
	layout, pointer := e.layout(), e.cab.Page().Locate(in.At)
	if from, grabbed := in.Grabbed(); grabbed {
		in.Moved, pointer = true, e.cab.Page().Locate(from)
	}
	if in.Moved || in.Clicked || in.RightClicked || in.Scroll != 0 {
		switch {
		case layout.properties.Contains(pointer):
			e.zone = onProperties
		case layout.board.Contains(pointer):
			e.zone = onBoard
		case slices.ContainsFunc(e.choices(), func(ch widget.Choice) bool { return ch.Box.Contains(pointer) }):
			e.zone = onTools
		}
	}
	if e.zone != onProperties {
		e.pick(e.tool + in.Scroll)
		e.held = 0
	}
	switch e.zone {
	case onBoard:
		e.paint(in)
	case onTools:
		e.tools.Update(e.cab, in, e.choices())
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
		back := widget.Action{Label: lang.Editor, Do: func() {
			e.cab.Switch(e)
			e.away = false
		}}
		e.enter(onBoard)
		e.away = true
		e.games.StartAt(play.Origin{Trial: true, Leave: back}, play.OwnLevel(modes.LevelOf(e.draft.Level())), "")
	}
}
