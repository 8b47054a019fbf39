package scene

import (
	"cmp"
	"path/filepath"
	"slices"
	"time"

	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/sound"
	"eaglesnake/game/internal/view/snakeview"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/draft"
	"eaglesnake/internal/snake/gardens"
	"eaglesnake/internal/snake/levelfile"
	"eaglesnake/internal/store"
)

const scanEvery = 400 * time.Millisecond

// shelf is a list of levels: the player's own, or the built-in ones to copy.
// Up and Down choose a level, and Left and Right what to do with it.
type shelf struct {
	cab     *Cabinet
	back    func()
	own     *shelf // for the built-in list, the player's
	files   []*store.LevelFile
	scan    errand[[]*store.LevelFile]
	scanned bool
	folder  string // in full
	wanted  string // a file to select at the next scan

	selected, top int
	preview       preview
	plan          *snakeview.Plan
	menu          menu
}

// preview is what is known of the selected file.
type preview struct {
	name     string
	problem  lang.Text
	playable *snake.Level // nil if it cannot be played
	level    *snake.Level // to draw; nil if the file holds nothing like one
	table    modes.Table
}

func (cab *Cabinet) showShelf(back func()) {
	folder, _ := filepath.Abs(cab.data.Shelf().Path())
	(&shelf{cab: cab, back: back, folder: cmp.Or(folder, cab.data.Shelf().Path()), plan: snakeview.NewPlan(cab.art)}).reopen("")
}

// reopen shows the shelf as it is now on disk, with a file selected if one is named.
func (s *shelf) reopen(file string) {
	s.cab.Suspend()
	s.wanted = file
	s.rescan(0)
	s.cab.cut(s)
}

func (s *shelf) showBuiltIn() {
	say := s.cab.words.Say
	list := &shelf{cab: s.cab, back: func() { s.reopen("") }, own: s, folder: s.folder, plan: s.plan, scanned: true}
	for n := 1; n <= gardens.Levels; n++ {
		list.files = append(list.files, &store.LevelFile{Name: say(lang.LevelNumber.With(lang.Int(n))), Level: gardens.Level(n)})
	}
	for n := 1; n <= gardens.Arenas; n++ {
		list.files = append(list.files, &store.LevelFile{Name: say(lang.ArenaNumber.With(lang.Int(n))), Level: gardens.Arena(n)})
	}
	list.choose(0)
	s.cab.cut(list)
}

func (*shelf) name() lang.Text { return lang.YourLevels }

func (s *shelf) rescan(after time.Duration) {
	folder, earlier := s.cab.data.Shelf(), s.files
	s.scan.start(func() []*store.LevelFile {
		time.Sleep(after)
		return folder.Scan(earlier)
	})
}

// restock takes a new list of files, and keeps the selection on the same one.
func (s *shelf) restock(files []*store.LevelFile) {
	for _, name := range []string{s.preview.name, s.wanted} {
		if i := slices.IndexFunc(files, func(f *store.LevelFile) bool { return f.Name == name }); i >= 0 {
			s.selected = i
		}
	}
	if !s.scanned && len(files) == 0 {
		s.menu.focus = newLevelButton
	} else if s.wanted != "" {
		s.menu.focus = 0
	}
	s.files, s.scanned, s.wanted = files, true, ""
	s.choose(s.selected)
	s.rescan(scanEvery)
	s.cab.Redraw()
}

func (s *shelf) update(in device.State) {
	if files, ready := s.scan.collect(); ready {
		s.restock(files)
	}
	if s.cab.backsOut(in) {
		s.back()
		return
	}
	before := s.selected
	if s.browse(in) {
		s.menu.focus, in.Commands = 0, device.Confirm
	} else if s.selected != before {
		s.cab.cue(sound.Move)
	}
	in.Commands &^= device.Up | device.Down
	s.menu.update(s.cab, in, s.choices())
}

// browse moves the selection, and reports whether the selected level was clicked again.
func (s *shelf) browse(in device.State) (again bool) {
	layout, index := layOutShelf(s.cab.page()), s.selected+in.Scroll+int(direction(in.Commands).Y)
	switch {
	case in.Commands.Has(device.First):
		index = 0
	case in.Commands.Has(device.Last):
		index = len(s.files)
	case in.Commands.Has(device.PageUp):
		index -= layout.rows
	case in.Commands.Has(device.PageDown):
		index += layout.rows
	}
	for i := s.top; in.Clicked && i < min(s.top+layout.rows, len(s.files)); i++ {
		if layout.row(i - s.top).Contains(s.cab.page().Locate(in.At)) {
			index, again = i, i == s.selected
		}
	}
	s.top += in.Scroll
	s.choose(index)
	return again
}

// choose selects the file nearest to an index, and scrolls to it.
func (s *shelf) choose(index int) {
	rows := layOutShelf(s.cab.page()).rows
	s.selected = max(0, min(index, len(s.files)-1))
	s.top = max(0, s.selected-rows+1, min(s.top, s.selected, len(s.files)-rows))
	if len(s.files) == 0 {
		s.preview = preview{}
		return
	}
	file := s.files[s.selected]
	now := preview{name: file.Name, playable: file.Level, level: s.preview.level, table: s.preview.table}
	if file.Problem != nil {
		now.problem = lang.Trouble(file.Problem)
	}
	if now == s.preview {
		return
	}
	now.level = file.Level
	if now.level != nil {
		spec := modes.SnakeGarden.Spec(0)
		spec.Options.Level = modes.LevelOf(file.Level)
		now.table = spec.Table()
	} else if d := draftOf(file); d != nil {
		now.level = d.Level()
	}
	s.preview = now
}

func draftOf(file *store.LevelFile) *draft.Draft {
	return draft.Read(file.Data, levelfile.Title(file.Name))
}

const newLevelButton = 2

func (s *shelf) choices() []choice {
	box, back := layOutShelf(s.cab.page()).buttons, action{label: lang.Back, do: s.back}
	if s.own != nil {
		return row(box, action{label: lang.EditACopy, do: s.editCopy}, back)
	}
	choices := row(box,
		action{label: lang.Play, do: s.play},
		action{label: lang.Edit, do: s.edit},
		action{label: lang.NewLevel, do: func() { s.cab.showEditor(draft.Blank(s.cab.words.Say(lang.MyLevel)), nil, s.reopen) }},
		action{label: lang.CopyALevel, do: s.showBuiltIn},
		back,
	)
	choices[0], choices[1] = choices[0].onlyIf(s.preview.playable != nil), choices[1].onlyIf(s.preview.level != nil)
	return choices
}

// onlyIf returns the choice dimmed, and doing nothing, unless it is possible.
func (ch choice) onlyIf(possible bool) choice {
	if draw := ch.draw; !possible {
		ch.draw, ch.do = func(c gfx.Canvas, focused bool) { draw(c.Fade(.4), focused) }, func() {}
	}
	return ch
}

func (s *shelf) play() {
	file := s.files[s.selected]
	from := sourceAt(filepath.Join(s.folder, file.Name))
	from.shown = file.Name
	s.cab.playOwnLevel(venue{
		leave:   action{label: lang.YourLevels, do: func() { s.reopen("") }},
		changed: s.cab.watchLevel(from, file.Level, nil).changed,
	}, modes.LevelOf(file.Level))
}

func (s *shelf) edit() {
	file := s.files[s.selected]
	if d := draftOf(file); d != nil {
		s.cab.showEditor(d, file, s.reopen)
	} else {
		s.cab.tell(lang.TooLargeToEdit.With(lang.Plain(file.Name)))
	}
}

func (s *shelf) editCopy() {
	level := s.preview.playable.Clone()
	say := s.cab.words.Say
	level.Name, level.Hint = say(lang.CopyOf.With(lang.NameOf(level))), say(lang.HintOf(level))
	s.cab.showEditor(draft.New(level), nil, s.own.reopen)
}
