package replays

import (
	"slices"

	"eaglesnake/game/internal/cabinet"
	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/present"
	"eaglesnake/game/internal/screen/play"
	"eaglesnake/game/internal/sound"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/widget"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/store"
)

// listRows is how many a page shows, unless it is a phone's.
const listRows = 13

// replayList is the list of stored replays.
type replayList struct {
	cab      *cabinet.Cabinet
	games    *play.Games
	selected int
	top      int // the first entry showing
	filter   int
	pointer  gfx.Vec
}

// OpenList shows the stored replays.
func OpenList(cab *cabinet.Cabinet, games *play.Games) {
	cab.Data.Refresh()
	cab.Open(&replayList{cab: cab, games: games})
}

func (*replayList) Name() lang.Text { return lang.Replays }

// phoneRow is the height of a replay on a phone, where it takes two lines.
const phoneRow = 72

func (*replayList) Length() float64 { return 0 }

func (l *replayList) rows() int {
	if l.cab.Page().Phone {
		return int((l.card().H - 92) / phoneRow)
	}
	return listRows
}

func (l *replayList) card() gfx.Rect {
	page := l.cab.Page()
	if page.Phone {
		return gfx.R(4, 76, page.W-8, page.H-84)
	}
	return gfx.Around(page.At(.5, .535), min(page.W-40, 1160), 800)
}

func (l *replayList) row(index int) gfx.Rect {
	card := l.card()
	if l.cab.Page().Phone {
		return gfx.R(card.X+4, card.Y+12+float64(index-l.top)*phoneRow, card.W-26, phoneRow)
	}
	return gfx.R(card.X+14, card.Y+58+float64(index-l.top)*50, card.W-40, 50)
}

func (l *replayList) backButton() gfx.Rect {
	if l.cab.Page().Phone { // its bar has it
		return gfx.R(l.card().X, l.card().Bottom()-68, 0, 56)
	}
	return gfx.R(l.card().X+24, l.card().Bottom()-72, 150, 52)
}

func (l *replayList) filterButton() gfx.Rect {
	return gfx.R(l.backButton().Right()+12, l.backButton().Y, 330, l.backButton().H)
}

func (l *replayList) moreButton() gfx.Rect {
	if l.cab.Page().Phone {
		return gfx.R(l.filterButton().Right()+10, l.backButton().Y, 108, 56)
	}
	return gfx.R(l.card().Right()-174, l.backButton().Y, 150, 52)
}

// filter is a kind of replay that the list can be narrowed to.
type filter struct {
	name  lang.Text
	keeps func(store.Entry) bool
}

func filters() []filter {
	all := []filter{
		{lang.AllReplays, func(store.Entry) bool { return true }},
		{lang.Pinned, func(e store.Entry) bool { return e.Pinned }},
		{lang.Won, func(e store.Entry) bool { return e.Result.Outcome == sim.Won }},
		{lang.Unfinished, store.Entry.Continuable},
	}
	for _, mode := range modes.All() {
		all = append(all, filter{lang.GameAndMode.With(present.GameName(mode), present.Of(mode).Name), func(e store.Entry) bool { return e.Mode == mode }})
	}
	return all
}

func (l *replayList) offerFilters() {
	var actions []widget.Action
	for i, f := range filters() {
		actions = append(actions, widget.Action{Label: f.name, Do: func() { l.filter, l.selected, l.top = i, 0, 0 }})
	}
	widget.Offer(l.cab, lang.Replays, actions...)
}

func (l *replayList) entries() []store.Entry {
	keeps := filters()[l.filter].keeps
	return slices.DeleteFunc(slices.Clone(l.cab.Data.Replays()), func(e store.Entry) bool { return !keeps(e) })
}

func pinBox(row gfx.Rect) gfx.Rect  { return gfx.R(row.X, row.Y, 56, row.H) }
func noteBox(row gfx.Rect) gfx.Rect { return gfx.R(row.Right()-140, row.Y+7, 130, row.H-14) }

func (l *replayList) Update(in device.State) {
	entries, before := l.entries(), l.selected
	commands := in.Commands | l.point(in, entries)
	if commands.Has(device.Back) {
		l.cab.Cue(sound.Back)
		l.cab.Back()
		return
	}
	if commands == device.Switch {
		l.offerFilters()
		return
	}
	if by := int(widget.Direction(commands).X); by != 0 {
		l.cab.Cue(sound.Move)
		l.filter, l.selected, l.top = widget.Wrap(0, len(filters())-1, l.filter, by), 0, 0
		return
	}
	if len(entries) == 0 {
		return
	}
	l.move(commands, in.Scroll+in.Rolled, len(entries))
	if l.selected != before {
		l.cab.Cue(sound.Move)
	}
	switch entry := entries[l.selected]; {
	case commands.Has(device.Continue) && entry.Continuable():
		l.games.Resume(entry.Name)
	case commands.Has(device.Confirm):
		l.cab.Cue(sound.Confirm)
		Watch(l.cab, l.games, entry.Name)
	case commands.Has(device.More):
		l.offerMore(entry)
	case commands.Has(device.Pin):
		l.cab.Cue(sound.Confirm)
		l.cab.Data.Pin(entry.Name, !entry.Pinned)
	}
}

// point selects the row under a moving mouse, and returns the command that a click there stands for.
func (l *replayList) point(in device.State, entries []store.Entry) (command device.Command) {
	l.pointer = l.cab.Page().Locate(in.At)
	switch {
	case l.backButton().Contains(l.pointer):
		command = device.Back
	case l.moreButton().Contains(l.pointer):
		command = device.More
	case l.filterButton().Contains(l.pointer) && l.cab.Page().Phone:
		command = device.Switch
	case ui.StepperDown(l.filterButton()).Contains(l.pointer):
		command = device.Left
	case l.filterButton().Contains(l.pointer):
		command = device.Right
	}
	if in.RightClicked {
		return device.More
	}
	for i := l.top; i < min(l.top+l.rows(), len(entries)) && (in.Moved && !in.Touched || in.Clicked); i++ {
		switch row := l.row(i); {
		case pinBox(row).Contains(l.pointer):
			l.selected, command = i, device.Pin
		case row.Contains(l.pointer) && in.Touched && i != l.selected: // so that More can be had for it
			l.selected = i
		case noteBox(row).Contains(l.pointer) && entries[i].Continuable():
			l.selected, command = i, device.Continue
		case row.Contains(l.pointer):
			l.selected, command = i, device.Confirm
		}
	}
	if !in.Clicked {
		return 0
	}
	return command
}

func (l *replayList) move(commands device.Command, scroll, count int) {
	switch {
	case commands.Has(device.First):
		l.selected = 0
	case commands.Has(device.Last):
		l.selected = count
	case commands.Has(device.PageUp):
		l.selected -= l.rows()
	case commands.Has(device.PageDown):
		l.selected += l.rows()
	}
	l.selected = max(0, min(l.selected+scroll+int(widget.Direction(commands).Y), count-1))
	l.top = max(0, l.selected-l.rows()+1, min(l.top+scroll, l.selected, count-l.rows()))
}

func (l *replayList) Draw(c gfx.Canvas) {
	page, card, entries := l.cab.Page(), l.card(), l.entries()
	l.cab.DrawBackdrop(c)
	c = page.Canvas(c)
	ui.PageTitle(c, page, lang.Replays, .06, 64)
	ui.Card(c, card, nil)
	if len(entries) == 0 {
		ui.Paragraph(c, lang.NoReplays, gfx.Around(card.At(.5, .43), card.W-40, 0), ui.Body(26).Aligned(gfx.Centre))
	} else if !page.Phone {
		head := l.row(l.top - 1)
		drawColumns(c, head, ui.Label(), ui.Label(), lang.Game, lang.Played, lang.Time, lang.Score)
	}
	for i := l.top; i < min(l.top+l.rows(), len(entries)); i++ {
		l.drawEntry(c, l.row(i), entries[i], i == l.selected)
	}
	if count, rows := float64(len(entries)), float64(l.rows()); count > rows {
		track := gfx.R(card.Right()-18, l.row(l.top).Y, 5, l.row(0).H*rows)
		c.Fill(track, ui.Slate)
		c.Fill(gfx.R(track.X, track.Y+track.H*float64(l.top)/count, track.W, track.H*rows/count), ui.Gold)
	}
	if back := l.backButton(); !page.Phone {
		ui.Button(c, back, lang.Back, nil, back.Contains(l.pointer))
		ui.Stepper(c, l.filterButton(), nil, filters()[l.filter].name, l.filterButton().Contains(l.pointer))
		c.Text(lang.ReplaysKept.With(lang.Int(store.KeptReplays)), card.At(.5, 0).Plus(0, -16), ui.Edged(ui.Body(19).In(ui.Paper)).Aligned(gfx.Centre).Within(card.W))
	} else {
		ui.Button(c, l.filterButton(), filters()[l.filter].name, nil, false)
	}
	ui.Button(c, l.moreButton(), lang.More, nil, l.moreButton().Contains(l.pointer))
	ui.HintRow(c, page.Foot(),
		l.cab.Hint(lang.More, device.More), l.cab.Hint(lang.Watch, device.Confirm), l.cab.Hint(lang.Pin, device.Pin), l.cab.Hint(lang.Continue, device.Continue), l.cab.Hint(lang.Back, device.Back))
}

func drawColumns(c gfx.Canvas, row gfx.Rect, strong, faint gfx.Font, game, played, time, score lang.Text) {
	r := gfx.R(row.X+56, row.Y, row.W-256, row.H)
	c.Text(game, r.At(0, .5), strong.Within(r.W*.36))
	c.Text(played, r.At(.39, .5), faint.Within(r.W*.28))
	c.Text(time, r.At(.79, .5), faint.Aligned(gfx.Right).Within(r.W*.11))
	c.Text(score, r.At(1, .5), strong.Aligned(gfx.Right).Within(r.W*.19))
}

func (l *replayList) drawEntry(c gfx.Canvas, row gfx.Rect, entry store.Entry, selected bool) {
	c.Fill(gfx.R(row.X+8, row.Y, row.W-16, 1), ui.Slate)
	if selected {
		ui.Highlight(c, row)
	}
	ui.Star(c, pinBox(row).Centre(), 13, entry.Pinned)
	switch room := row.W - 200; {
	case entry.Problem != nil:
		c.Text(ui.KeepStart(c, lang.Plain(entry.Name), ui.Body(20), 1.3*(room-16)), row.At(0, .5).Plus(56, 0), ui.Body(20).In(ui.Mist).Within(room-16))
	case l.cab.Page().Phone:
		c.Text(ui.KeepStart(c, present.Describe(entry.Spec), ui.Strong(20), 1.25*room), row.At(0, .3).Plus(56, 0), ui.Strong(20).Within(room))
		taken := 12 + c.Text(ui.Date(entry.Played), row.At(0, .72).Plus(56, 0), ui.Body(17))
		c.Text(ui.Number(entry.Result.Score), row.At(0, .72).Plus(56+room, 0), ui.Strong(18).In(ui.Gold).Aligned(gfx.Right).Within(room-taken))
	default:
		drawColumns(c, row, ui.Strong(22), ui.Body(19), present.Describe(entry.Spec), ui.Date(entry.Played), ui.Clock(entry.Result.Ticks), ui.Number(entry.Result.Score))
		c.Text(lang.Plain(entry.Player), row.At(1, .5).Plus(-146, 0), ui.Body(17).In(ui.Mist).Aligned(gfx.Right).Within(46))
	}
	box := noteBox(row)
	if note, color := l.note(entry); selected && entry.Continuable() {
		ui.Button(c, box, lang.Continue, nil, box.Contains(l.pointer))
	} else {
		c.Text(note, box.Centre(), ui.Strong(18).In(color).Aligned(gfx.Centre).Within(box.W))
	}
}

// note returns the one thing most worth knowing about a replay.
func (l *replayList) note(entry store.Entry) (lang.Text, gfx.Color) {
	place := slices.IndexFunc(l.cab.Data.TopTen(entry.Table()), func(r store.Record) bool { return r.Replay == entry.Name })
	switch {
	case entry.Problem != nil:
		return lang.Unreadable, ui.Coral
	case place >= 0:
		return lang.Place.With(lang.Int(place + 1)), ui.Gold
	case entry.Bot != "":
		return lang.Bot, ui.Mist
	case entry.Options.Practising():
		return lang.Practice, ui.Mist
	case entry.Assisted:
		return lang.Assisted, ui.Mist
	case entry.GivenUp && entry.Unfinished():
		return lang.GivenUp, ui.Mist
	case entry.Continuable():
		return lang.Unfinished, ui.Jade
	case entry.Result.Outcome == sim.Won:
		return lang.Won, ui.Jade
	}
	return nil, 0
}
