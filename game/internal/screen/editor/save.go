package editor

import (
	"errors"

	"eaglesnake/game/internal/cabinet"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/sound"
	"eaglesnake/game/internal/widget"
	"eaglesnake/internal/snake/draft"
	"eaglesnake/internal/store"
)

// saveState is how a draft stands with the disk.
type saveState struct {
	file    string // empty until the level has one
	onDisk  []byte // what that holds, as far as is known
	backup  bool   // it was written by hand, so the first save keeps a copy
	saved   string // the draft's text when it had nothing to lose
	unsaved bool
	spare   *store.Spare
	saving  cabinet.Task[saveResult]
	leaving bool // once the save is done
}

type saveResult struct {
	file, text string
	err        error
}

func saveStateOf(d *draft.Draft, file *store.LevelFile) saveState {
	switch {
	case file == nil:
		return saveState{saved: d.Text(), spare: &store.Spare{}}
	case file.Spare() != nil:
		return saveState{spare: file.Spare()}
	}
	return saveState{file: file.Name, onDisk: file.Data, backup: string(file.Data) != d.Text(), saved: d.Text(), spare: &store.Spare{}}
}

// keepSpare has unsaved work on disk at all times, so that no way of ending the game loses it.
func (e *editor) keepSpare() {
	text := e.draft.Text()
	if text != e.saved {
		e.cab.Data.KeepSpare(e.spare, e.draft.Level().Name, []byte(text))
	} else if e.unsaved {
		e.cab.Data.DropSpare(e.spare)
	}
	e.unsaved = text != e.saved
}

func (e *editor) save() { e.write(store.LevelSave{File: e.file, Was: e.onDisk, Backup: e.backup}) }

func (e *editor) write(save store.LevelSave) {
	if e.saving.Busy() {
		return
	}
	folder, text := e.cab.Data.Shelf(), e.draft.Text()
	save.Title, save.Data = e.draft.Level().Name, []byte(text)
	e.saving.Start(func() saveResult {
		file, err := folder.Save(save)
		return saveResult{file, text, err}
	})
}

func (e *editor) collectSave() {
	if e.dialog != nil || e.stroke != nil {
		return
	}
	result, ready := e.saving.Collect()
	if !ready {
		return
	}
	leaving := e.leaving
	e.leaving = false
	switch {
	case errors.Is(result.err, store.ErrChanged):
		e.askAboutClash(leaving)
	case result.err != nil:
		e.cab.Complain(result.err)
	default:
		e.file, e.onDisk, e.backup, e.saved = result.file, []byte(result.text), false, result.text
		e.keepSpare()
		e.cab.Cue(sound.Confirm)
		if e.review.Playable() {
			e.say(lang.SavedAs.With(lang.Plain(e.file)), true)
		} else {
			e.say(lang.SavedUnplayable.With(lang.Plain(e.file)), true)
		}
		if leaving {
			e.leave()
		}
	}
}

func (e *editor) askAboutClash(leaving bool) {
	write := func(save store.LevelSave) func() {
		return func() {
			e.leaving = leaving
			e.write(save)
		}
	}
	e.ask(lang.FileChanged, lang.AboutFileChanged.With(lang.Plain(e.file)),
		widget.Action{Label: lang.SaveAsNew, Do: write(store.LevelSave{})},
		widget.Action{Label: lang.ReplaceIt, Do: write(store.LevelSave{File: e.file, Was: e.onDisk, Force: true, Backup: true})},
	)
}

// leave goes back to the shelf, once there is nothing to lose.
func (e *editor) leave() {
	switch {
	case e.saving.Busy():
		e.leaving = true
	case e.unsaved:
		e.ask(lang.AskToSave, lang.AboutUnsaved,
			widget.Action{Label: lang.Save, Do: func() {
				e.leaving = true
				e.save()
			}},
			widget.Action{Label: lang.Discard, Do: func() {
				e.cab.Data.DropSpare(e.spare)
				e.exit()
			}},
		)
	default:
		e.exit()
	}
}

func (e *editor) exit() {
	e.away = true
	e.timing.stop()
	e.back(e.file)
}

// Close keeps the work if something else has taken the screen.
func (e *editor) Close() {
	if e.away {
		return
	}
	e.timing.stop()
	e.refresh()
	if e.unsaved {
		e.cab.Tell(lang.WorkKept)
	}
}
