package scene

import (
	"time"

	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/run"
	"eaglesnake/internal/store"
)

// extendIndex indexes for about this long, which leaves the rest of the tick for drawing.
func extendIndex(index *run.Index, budget time.Duration) {
	for start := time.Now(); !index.Done() && time.Since(start) < budget; {
		index.Extend(200)
	}
}

// resuming plays a suspended game through to where it was left, which only a long one is seen to do.
type resuming struct {
	cab      *Cabinet
	file     store.Name
	playback *run.Playback
	back     scene
}

func (cab *Cabinet) resume(file store.Name) {
	game, err := cab.data.LoadReplay(file)
	if err != nil {
		cab.complain(err)
		return
	}
	r := &resuming{cab: cab, file: file, playback: run.Open(game), back: cab.scene}
	cab.show(r)
	r.update(device.State{})
}

func (*resuming) name() lang.Text { return nil }

func (r *resuming) update(in device.State) {
	extendIndex(r.playback.Index, 12*time.Millisecond)
	switch {
	case in.Commands.Has(device.Back):
		r.cab.show(r.back)
	case r.playback.Err() != nil:
		r.cab.complain(replay.FileError(string(r.file), r.playback.Err()))
		r.cab.show(r.back)
	case r.playback.Done():
		r.cab.cut(&pause{cab: r.cab, play: r.cab.begin(r.playback.Resume(), r.file)})
	}
}

func (r *resuming) draw(c gfx.Canvas) {
	r.cab.backdrop.draw(c, gfx.Rect{})
	centre := c.Bounds().Centre()
	c.Text(lang.FindingYourPlace, centre.Plus(0, -44), ui.Heading(38))
	ui.Bar(c, gfx.Around(centre, 520, 14), float64(r.playback.Reach())/float64(max(1, r.playback.Len())), ui.Cream, ui.Gold)
}
