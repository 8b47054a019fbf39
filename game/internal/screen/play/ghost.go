package play

import (
	"errors"
	"io/fs"

	"eaglesnake/game/internal/view/snakeview"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
)

// ghost is the fastest win on a level, played again beside a live game.
type ghost struct {
	game *snake.Game
	tape *replay.Tape
}

// loadGhost has a person on a level race their best run, if its replay is still there.
func (p *Screen) loadGhost() {
	game := p.session.Header()
	records := p.cab.Data.TopTen(game.Table())
	if !p.mode.TimeTrial || game.Bot != "" || len(records) == 0 {
		return
	}
	best, err := p.cab.Data.LoadReplay(records[0].Replay)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		p.cab.Complain(err)
	}
	if err != nil || best.Table() != game.Table() {
		return
	}
	p.ghost = &ghost{best.New().(*snake.Game), &best.Tape}
	p.ghost.keepUp(p.session.Game())
	p.view.Picture.(snakeview.Board).Race(p.ghost.game, splitsOf(best))
}

// keepUp brings the ghost, if there is one, to the live game's tick.
func (g *ghost) keepUp(live sim.Game) {
	for g != nil && !g.game.Status().Over() && g.game.Status().Ticks < min(live.Status().Ticks, g.tape.Len()) {
		g.game.Step(g.tape.At(g.game.Status().Ticks+1), nil)
	}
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
