package play

import (
	"context"
	"errors"
	"io/fs"

	"eaglesnake/game/internal/cabinet"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/present"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view/snakeview"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/platform"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/run"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
)

// ghost is a recorded game, played again beside a live one.
type ghost struct {
	game   sim.Game
	tape   *replay.Tape
	player string
}

// pacer is what another game had scored by each second, which takes a while to work out.
type pacer struct {
	cabinet.Task[[]int]
	scores []int
}

func (p *pacer) scoreAt(tick int) (score int, known bool) {
	if scores, ready := p.Collect(); ready {
		p.scores = scores
	}
	second, part := tick/sim.TicksPerSecond, tick%sim.TicksPerSecond
	if second < 1 || len(p.scores) == 0 {
		return 0, false
	}
	from, to := p.scores[min(second, len(p.scores))-1], p.scores[min(second+1, len(p.scores))-1]
	return from + (to-from)/sim.TicksPerSecond*part, true
}

// best returns the replay of the top record for a person's game, if it is still there.
func (p *Screen) best() *replay.Replay {
	game := p.session.Header()
	records := p.cab.Data.TopTen(game.Table())
	if game.Bot != "" || len(records) == 0 || game.Options.Practising() {
		return nil
	}
	best, err := p.cab.Data.LoadReplay(records[0].Replay)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		p.cab.Complain(err)
	}
	if err != nil || best.Table() != game.Table() {
		return nil
	}
	return best
}

// measureAgainst has the panel compare the score with another game's. That game's ghost races too, if the player asked for it or it is a time trial.
func (p *Screen) measureAgainst(other *replay.Replay, asked bool) {
	if other == nil {
		return
	}
	if p.view.Picture.Scored() {
		pace := &pacer{}
		pace.Start(func() []int {
			playback, turns := run.Open(other), platform.Polite(context.Background())
			for !playback.Done() && turns.Err() == nil {
				playback.Extend(sim.TicksPerSecond)
			}
			return playback.Scores()
		})
		p.view.Best = pace.scoreAt
	}
	if p.mode.Unhurried || !asked && !p.mode.TimeTrial {
		return
	}
	p.ghost = &ghost{other.New(), &other.Tape, other.Player}
	p.ghost.keepUp(p.session.Game())
	if game, ok := p.ghost.game.(*snake.Game); ok {
		p.view.Picture.(snakeview.Board).Race(game, splitsOf(other))
	}
}

// keepUp brings the ghost, if there is one, to the live game's tick.
func (g *ghost) keepUp(live sim.Game) {
	for g != nil && !g.game.Status().Over() && g.game.Status().Ticks < min(live.Status().Ticks, g.tape.Len()) {
		g.game.Step(g.tape.At(g.game.Status().Ticks+1), nil)
	}
}

// drawGhost draws a ghost's aircraft. A snake's picture draws its own.
func (p *Screen) drawGhost(c gfx.Canvas) {
	g := p.ghost
	if g == nil || !p.family.Piloted || g.game.Status().Ticks >= g.tape.Len() {
		return
	}
	art := "hero"
	if flight, ok := g.game.(*shooter.Game); ok {
		art = flight.AircraftOf(&flight.Heroes.Items[0]).Art
	}
	at := present.OnScreen(p.view, c.Bounds(), present.Whereabouts(g.game, 0))
	c.Draw(p.cab.Art.Frames(art)[2], at, gfx.Pose{Scale: p.view.Field(c.Bounds()).W / p.view.Picture.Size().X, Tint: 0x70c0ff90, Light: true})
	c.Text(lang.Plain(g.player), at.Plus(0, 52), ui.Edged(ui.Strong(17).In(0xa0d8ffff)).Aligned(gfx.Centre).Within(80))
}

// splitsOf returns the tick on which a run had done each part of its task.
func splitsOf(run *replay.Replay) (splits []int) {
	game := run.New().(*snake.Game)
	for tick := 1; tick <= run.Tape.Len(); tick++ {
		game.Step(run.Tape.At(tick), nil)
		for game.Done() > len(splits) {
			splits = append(splits, tick)
		}
	}
	return splits
}
