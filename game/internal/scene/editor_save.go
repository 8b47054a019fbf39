package scene

import (
	"errors"

	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/sound"
	"eaglesnake/internal/snake/draft"
	"eaglesnake/internal/store"
)

// filing is how a draft stands with the disk.
type filing struct {
	file    string // empty until the level has one
	onDisk  []byte // what that holds, as far as is known
	backup  bool   // it was written by hand, so the first save keeps a copy
	saved   string // the draft's text when it had nothing to lose
	unsaved bool
	spare   *store.Spare
	saving  errand[saveResult]
	leaving bool // once the save is done
}

type saveResult struct {
	file, text string
	err        error
}

func filingOf(d *draft.Draft, file *store.LevelFile) filing {
	switch {
	case file == nil:
		return filing{saved: d.Text(), spare: &store.Spare{}}
	case file.Spare() != nil:
		return filing{spare: file.Spare()}
	}
	return filing{file: file.Name, onDisk: file.Data, backup: string(file.Data) != d.Text(), saved: d.Text(), spare: &store.Spare{}}
}

// keepSpare has unsaved work on disk at all times, so that no way of ending the game loses it.
func (e *editor) keepSpare() {
	text := e.draft.Text()
	if text != e.saved {
		e.cab.data.KeepSpare(e.spare, e.draft.Level().Name, []byte(text))
	} else if e.unsaved {
		e.cab.data.DropSpare(e.spare)
	}
	e.unsaved = text != e.saved
}

func (e *editor) save() { e.write(store.LevelSave{File: e.file, Was: e.onDisk, Backup: e.backup}) }

func (e *editor) write(save store.LevelSave) {
	if e.saving.busy() {
		return
	}
	folder, text := e.cab.data.Shelf(), e.draft.Text()
	save.Title, save.Data = e.draft.Level().Name, []byte(text)
	e.saving.start(func() saveResult {
		file, err := folder.Save(save)
		return saveResult{file, text, err}
	})
}

func (e *editor) collectSave() {
	if e.dialog != nil || e.stroke != nil {
		return
	}
	result, ready := e.saving.collect()
	if !ready {
		return
	}
	leaving := e.leaving
	e.leaving = false
	switch {
	case errors.Is(result.err, store.ErrChanged):
		e.askAboutClash(leaving)
	case result.err != nil:
		e.cab.complain(result.err)
	default:
		e.file, e.onDisk, e.backup, e.saved = result.file, []byte(result.text), false, result.text
		e.keepSpare()
		e.cab.cue(sound.Confirm)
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
		action{label: lang.SaveAsNew, do: write(store.LevelSave{})},
		action{label: lang.ReplaceIt, do: write(store.LevelSave{File: e.file, Was: e.onDisk, Force: true, Backup: true})},
	)
}

// leave goes back to the shelf, once there is nothing to lose.
func (e *editor) leave() {
	switch {
	case e.saving.busy():
		e.leaving = true
	case e.unsaved:
		e.ask(lang.AskToSave, lang.AboutUnsaved,
			action{label: lang.Save, do: func() {
				e.leaving = true
				e.save()
			}},
			action{label: lang.Discard, do: func() {
				e.cab.data.DropSpare(e.spare)
				e.close()
			}},
		)
	default:
		e.close()
	}
}

func (e *editor) close() {
	e.timing.stop()
	e.back(e.file)
}

// abandon is for when something else has taken the screen.
func (e *editor) abandon() {
	e.timing.stop()
	e.takeStock()
	if e.unsaved {
		e.cab.tell(lang.WorkKept)
	}
}
