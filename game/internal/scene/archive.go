package scene

import (
	"slices"

	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/sound"
	"eaglesnake/game/internal/ui"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/store"
)

const archiveRows = 13

// archive is the list of stored replays.
type archive struct {
	cab      *Cabinet
	back     scene
	selected int
	top      int // the first entry showing
	pointer  gfx.Vec
}

func (cab *Cabinet) showArchive(back scene) {
	cab.data.Refresh()
	cab.cut(&archive{cab: cab, back: back})
}

func (*archive) name() lang.Text { return lang.Replays }

func (a *archive) card() gfx.Rect {
	page := a.cab.page()
	return gfx.Around(page.At(.5, .535), min(page.W-40, 1160), 800)
}

func (a *archive) row(index int) gfx.Rect {
	card := a.card()
	return gfx.R(card.X+14, card.Y+58+float64(index-a.top)*50, card.W-40, 50)
}

func (a *archive) backButton() gfx.Rect { return gfx.R(a.card().X+24, a.card().Bottom()-72, 150, 52) }

func pinBox(row gfx.Rect) gfx.Rect  { return gfx.R(row.X, row.Y, 52, row.H) }
func noteBox(row gfx.Rect) gfx.Rect { return gfx.R(row.Right()-140, row.Y+7, 130, row.H-14) }

func (a *archive) update(in device.State) {
	entries, before := a.cab.data.Replays(), a.selected
	commands := in.Commands | a.point(in, entries)
	if commands.Has(device.Back) {
		a.cab.cue(sound.Back)
		a.cab.cut(a.back)
	}
	if len(entries) == 0 {
		return
	}
	a.move(commands, in.Scroll, len(entries))
	if a.selected != before {
		a.cab.cue(sound.Move)
	}
	switch entry := entries[a.selected]; {
	case commands.Has(device.Continue) && entry.Unfinished():
		a.cab.resume(entry.Name)
	case commands.Has(device.Confirm):
		a.cab.cue(sound.Confirm)
		a.cab.watchStored(entry.Name, a)
	case commands.Has(device.Pin):
		a.cab.cue(sound.Confirm)
		a.cab.data.Pin(entry.Name, !entry.Pinned)
	}
}

// point selects the row under a moving mouse, and returns the command that a click there stands for.
func (a *archive) point(in device.State, entries []store.Entry) (command device.Command) {
	a.pointer = a.cab.page().Locate(in.At)
	if a.backButton().Contains(a.pointer) {
		command = device.Back
	}
	for i := a.top; i < min(a.top+archiveRows, len(entries)) && (in.Moved || in.Clicked); i++ {
		switch row := a.row(i); {
		case pinBox(row).Contains(a.pointer):
			a.selected, command = i, device.Pin
		case noteBox(row).Contains(a.pointer) && entries[i].Unfinished():
			a.selected, command = i, device.Continue
		case row.Contains(a.pointer):
			a.selected, command = i, device.Confirm
		}
	}
	if !in.Clicked {
		return 0
	}
	return command
}

func (a *archive) move(commands device.Command, scroll, count int) {
	switch {
	case commands.Has(device.First):
		a.selected = 0
	case commands.Has(device.Last):
		a.selected = count
	case commands.Has(device.PageUp):
		a.selected -= archiveRows
	case commands.Has(device.PageDown):
		a.selected += archiveRows
	}
	a.selected = max(0, min(a.selected+scroll+int(direction(commands).Y), count-1))
	a.top = max(0, a.selected-archiveRows+1, min(a.top+scroll, a.selected, count-archiveRows))
}

func (a *archive) draw(c gfx.Canvas) {
	page, card, entries := a.cab.page(), a.card(), a.cab.data.Replays()
	a.cab.backdrop.draw(c, gfx.Rect{})
	c = page.Canvas(c)
	c.Text(lang.Replays, page.At(.5, .075), ui.Heading(64))
	ui.Card(c, card, nil)
	if len(entries) == 0 {
		c.Text(lang.NoReplays, card.At(.5, .45), ui.Body(26).Aligned(gfx.Centre))
	} else {
		head := a.row(a.top - 1)
		drawColumns(c, head, ui.Label(), ui.Label(), lang.Game, lang.Played, lang.Time, lang.Score)
	}
	for i := a.top; i < min(a.top+archiveRows, len(entries)); i++ {
		a.drawEntry(c, a.row(i), entries[i], i == a.selected)
	}
	if count := float64(len(entries)); count > archiveRows {
		track := gfx.R(card.Right()-18, a.row(a.top).Y, 5, 50*archiveRows)
		c.Fill(track, ui.Slate)
		c.Fill(gfx.R(track.X, track.Y+track.H*float64(a.top)/count, track.W, track.H*archiveRows/count), ui.Gold)
	}
	back := a.backButton()
	ui.Button(c, back, lang.Back, nil, back.Contains(a.pointer))
	c.Text(lang.ReplaysKept.With(lang.Int(store.KeptReplays)),
		gfx.V(card.Right()-26, back.Centre().Y), ui.Body(19).In(ui.Mist).Aligned(gfx.Right).Within(card.W-back.W-70))
	ui.HintRow(c, page.Foot(),
		a.cab.hint(lang.Choose, device.Up, device.Down), a.cab.hint(lang.Watch, device.Confirm), a.cab.hint(lang.Pin, device.Pin), a.cab.hint(lang.Continue, device.Continue), a.cab.hint(lang.Back, device.Back))
}

func drawColumns(c gfx.Canvas, row gfx.Rect, strong, faint gfx.Font, game, played, time, score lang.Text) {
	r := gfx.R(row.X+56, row.Y, row.W-216, row.H)
	c.Text(game, r.At(0, .5), strong.Within(r.W*.36))
	c.Text(played, r.At(.39, .5), faint.Within(r.W*.28))
	c.Text(time, r.At(.79, .5), faint.Aligned(gfx.Right).Within(r.W*.11))
	c.Text(score, r.At(1, .5), strong.Aligned(gfx.Right).Within(r.W*.19))
}

func (a *archive) drawEntry(c gfx.Canvas, row gfx.Rect, entry store.Entry, selected bool) {
	c.Fill(gfx.R(row.X+8, row.Y, row.W-16, 1), ui.Slate)
	if selected {
		ui.Highlight(c, row)
	}
	ui.Star(c, pinBox(row).Centre(), 13, entry.Pinned)
	if entry.Problem != nil {
		c.Text(lang.Plain(entry.Name), row.At(0, .5).Plus(56, 0), ui.Body(20).In(ui.Mist).Within(row.W-216))
	} else {
		drawColumns(c, row, ui.Strong(22), ui.Body(19), describe(entry.Spec), ui.Date(entry.Played), ui.Clock(entry.Result.Ticks), ui.Number(entry.Result.Score))
	}
	box := noteBox(row)
	if note, color := a.note(entry); selected && entry.Unfinished() {
		ui.Button(c, box, lang.Continue, nil, box.Contains(a.pointer))
	} else {
		c.Text(note, box.Centre(), ui.Strong(18).In(color).Aligned(gfx.Centre).Within(box.W))
	}
}

// note returns the one thing most worth knowing about a replay.
func (a *archive) note(entry store.Entry) (lang.Text, gfx.Color) {
	place := slices.IndexFunc(a.cab.data.TopTen(entry.Table()), func(r store.Record) bool { return r.Replay == entry.Name })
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
	case entry.Unfinished():
		return lang.Unfinished, ui.Jade
	case entry.Result.Outcome == sim.Won:
		return lang.Won, ui.Jade
	}
	return nil, 0
}
