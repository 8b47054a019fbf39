package editor

import (
	"cmp"
	"path/filepath"
	"slices"
	"time"

	"eaglesnake/game/internal/cabinet"
	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/screen/play"
	"eaglesnake/game/internal/sound"
	"eaglesnake/game/internal/view/snakeview"
	"eaglesnake/game/internal/widget"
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
	cab     *cabinet.Cabinet
	games   *play.Games
	back    func()
	errand  cabinet.Task[func()] // to the clipboard
	own     *shelf               // for the built-in list, the player's
	files   []*store.LevelFile
	scan    cabinet.Task[[]*store.LevelFile]
	scanned bool
	folder  string // in full
	wanted  string // a file to select at the next scan

	selected, top int
	preview       preview
	plan          *snakeview.Plan
	menu          widget.Menu
}

// preview is what is known of the selected file.
type preview struct {
	name     string
	problem  lang.Text
	playable *snake.Level // nil if it cannot be played
	level    *snake.Level // to draw; nil if the file holds nothing like one
	table    modes.Table
}

// OpenShelf shows the player's own levels. Its way out is to call back.
func OpenShelf(cab *cabinet.Cabinet, games *play.Games, back func()) {
	folder, _ := filepath.Abs(cab.Data.Shelf().Path())
	(&shelf{cab: cab, games: games, back: back, folder: cmp.Or(folder, cab.Data.Shelf().Path()), plan: snakeview.NewPlan(cab.Art)}).reopen("")
}

// reopen shows the shelf as it is now on disk, with a file selected if one is named.
func (s *shelf) reopen(file string) {
	s.wanted = file
	s.rescan(0)
	s.cab.Switch(s)
}

func (s *shelf) showBuiltIn() {
	say := s.cab.Words.Say
	list := &shelf{cab: s.cab, back: func() { s.reopen("") }, own: s, folder: s.folder, plan: s.plan, scanned: true}
	for n := 1; n <= gardens.Levels; n++ {
		list.files = append(list.files, &store.LevelFile{Name: say(lang.LevelNumber.With(lang.Int(n))), Level: gardens.Level(n)})
	}
	for n := 1; n <= gardens.Puzzles; n++ {
		list.files = append(list.files, &store.LevelFile{Name: say(lang.PuzzleNumber.With(lang.Int(n))), Level: gardens.Puzzle(n)})
	}
	for n := 1; n <= gardens.Arenas; n++ {
		list.files = append(list.files, &store.LevelFile{Name: say(lang.ArenaNumber.With(lang.Int(n))), Level: gardens.Arena(n)})
	}
	list.choose(0)
	s.cab.Switch(list)
}

func (*shelf) Music() (track sound.Track, dipped bool) { return sound.MoonGarden, false }

func (*shelf) Name() lang.Text { return lang.YourLevels }

func (s *shelf) rescan(after time.Duration) {
	folder, earlier := s.cab.Data.Shelf(), s.files
	s.scan.Start(func() []*store.LevelFile {
		time.Sleep(after)
		return folder.Scan(earlier)
	})
}

// setFiles takes a new list of files, and keeps the selection on the same one.
func (s *shelf) setFiles(files []*store.LevelFile) {
	for _, name := range []string{s.preview.name, s.wanted} {
		if i := slices.IndexFunc(files, func(f *store.LevelFile) bool { return f.Name == name }); i >= 0 {
			s.selected = i
		}
	}
	if !s.scanned && len(files) == 0 {
		s.menu.Focus = newLevelButton
	} else if s.wanted != "" {
		s.menu.Focus = 0
	}
	s.files, s.scanned, s.wanted = files, true, ""
	s.choose(s.selected)
	s.rescan(scanEvery)
	s.cab.Redraw()
}

func (s *shelf) Update(in device.State) {
	if answer, ready := s.errand.Collect(); ready {
		answer()
		return
	}
	if files, ready := s.scan.Collect(); ready {
		s.setFiles(files)
	}
	if s.cab.BacksOut(in) {
		s.back()
		return
	}
	before := s.selected
	again := s.browse(in)
	if again {
		s.menu.Focus, in.Commands = 0, device.Confirm
	} else if s.selected != before {
		s.cab.Cue(sound.Move)
	}
	in.Commands &^= device.Up | device.Down
	s.menu.Update(s.cab, in, s.choices())
}

// browse moves the selection, and reports whether the selected level was clicked again.
func (s *shelf) browse(in device.State) (again bool) {
	layout := layOutShelf(s.cab.Page())
	if from, _ := in.Grabbed(); len(s.files) > layout.rows && in.Held && layout.list.Contains(s.cab.Page().Locate(from)) {
		s.cab.HoldPage()
		in.Scroll += in.Rolled
	}
	index := s.selected + in.Scroll + int(widget.Direction(in.Commands).Y)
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
		if layout.row(i - s.top).Contains(s.cab.Page().Locate(in.At)) {
			index, again = i, i == s.selected
		}
	}
	s.top += in.Scroll
	s.choose(index)
	return again
}

// choose selects the file nearest to an index, and scrolls to it.
func (s *shelf) choose(index int) {
	rows := layOutShelf(s.cab.Page()).rows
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
		now.table = play.OwnLevel(modes.LevelOf(file.Level)).Table()
	} else if d := draftOf(file); d != nil {
		now.level = d.Level()
	}
	s.preview = now
}

func draftOf(file *store.LevelFile) *draft.Draft {
	if _, err := snake.Parse(file.Data); err != nil && file.Level != nil { // it is a code
		return draft.New(file.Level.Clone())
	}
	return draft.Read(file.Data, levelfile.Title(file.Name))
}

const newLevelButton = 2

func (s *shelf) choices() []widget.Choice {
	page, across := s.cab.Page(), 6
	box := layOutShelf(page).buttons
	if page.Phone {
		across = 3
	}
	if s.own != nil {
		return widget.Row(box, widget.AndBack(page, s.back, widget.Action{Label: lang.EditACopy, Do: s.editCopy})...)
	}
	choices := widget.Grid(box, across, widget.AndBack(page, s.back,
		widget.Action{Label: lang.Play, Do: s.play},
		widget.Action{Label: lang.Edit, Do: s.edit},
		widget.Action{Label: lang.NewLevel, Do: func() { s.openEditor(draft.Blank(s.cab.Words.Say(lang.MyLevel)), nil) }},
		widget.Action{Label: lang.CopyALevel, Do: s.showBuiltIn},
		widget.Action{Label: lang.Share, Do: s.offerSharing},
	)...)
	choices[0], choices[1] = choices[0].OnlyIf(s.preview.playable != nil), choices[1].OnlyIf(s.preview.level != nil)
	return choices
}

func (s *shelf) play() {
	file := s.files[s.selected]
	from := play.SourceAt(filepath.Join(s.folder, file.Name))
	from.Shown = file.Name
	s.games.StartAt(play.Origin{
		Leave:   widget.Action{Label: lang.YourLevels, Do: func() { s.reopen("") }},
		Changed: play.WatchLevel(s.cab, from, file.Level, nil).Changed,
	}, play.OwnLevel(modes.LevelOf(file.Level)), "")
}

func (s *shelf) edit() {
	file := s.files[s.selected]
	if d := draftOf(file); d != nil {
		s.openEditor(d, file)
	} else {
		s.cab.Tell(lang.TooLargeToEdit.With(lang.Plain(file.Name)))
	}
}

func (s *shelf) editCopy() {
	level := s.preview.playable.Clone()
	say := s.cab.Words.Say
	level.Name, level.Hint = say(lang.CopyOf.With(lang.NameOf(level))), say(lang.HintOf(level))
	s.own.openEditor(draft.New(level), nil)
}
