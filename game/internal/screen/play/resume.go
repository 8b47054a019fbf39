package play

import (
	"time"

	"eaglesnake/game/internal/cabinet"
	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/sound"
	"eaglesnake/game/internal/ui"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/run"
	"eaglesnake/internal/store"
)

// resuming plays a suspended game through to where it was left, which only a long one is seen to do.
type resuming struct {
	cab      *cabinet.Cabinet
	games    *Games
	file     store.Name
	playback *run.Playback
}

// Resume continues a stored game, from its pause menu.
func (g *Games) Resume(file store.Name) {
	cab := g.cab
	game, err := cab.Data.LoadReplay(file)
	if err != nil {
		cab.Complain(err)
		return
	}
	r := &resuming{cab: cab, games: g, file: file, playback: run.Open(game)}
	cab.Overlay(r)
	r.Update(device.State{})
}

func (*resuming) Music() (track sound.Track, dipped bool) { return sound.Silence, false }
func (r *resuming) Recording() *replay.Replay             { return r.playback.Replay() }

func (r *resuming) Update(in device.State) {
	r.playback.ExtendFor(12 * time.Millisecond)
	switch {
	case in.Commands.Has(device.Back):
		r.cab.Back()
	case r.playback.Err() != nil:
		r.cab.Complain(replay.FileError(string(r.file), r.playback.Err()))
		r.cab.Back()
	case r.playback.Done():
		p := r.games.begin(r.playback.Resume(), r.file)
		r.cab.Overlay(&pause{cab: r.cab, play: p})
	}
}

func (r *resuming) Draw(c gfx.Canvas) {
	r.cab.DrawBackdrop(c)
	centre := c.Bounds().Centre()
	c.Text(lang.FindingYourPlace, centre.Plus(0, -44), r.cab.Page().Heading(38))
	ui.Bar(c, gfx.Around(centre, min(520, c.Bounds().W-40), 14), float64(r.playback.Reach())/float64(max(1, r.playback.Len())), ui.Cream, ui.Gold)
}
