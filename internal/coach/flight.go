package coach

import (
	"context"

	"eaglesnake/internal/input"
	"eaglesnake/internal/korea/bot"
	"eaglesnake/internal/korea/classic"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/sim"
)

// dodging is a depth-first search among moves that each last Hold ticks. It neither bombs nor loops.
type dodging struct {
	Mishap
	seat    int
	calm    bool // it keeps still, or keeps on, while it can, which makes a way that is easy to follow
	adviser *bot.Adviser
	budget  int              // moves that it may still try
	tried   map[station]bool // a hero who comes back to much the same place at the same time fares much the same
	frames  []input.Frame
}

type station struct{ tick, x, y int }

// dodge returns the input of a way through, or nil.
func dodge(ctx context.Context, start sim.Game, seat int, m Mishap) []input.Frame {
	held := m.Tape.At(start.Status().Ticks)[seat] // the player's own move is seen out first
	held.Held, held.Pressed = held.Held&(input.Directions|input.Focus|input.Fire), 0
	for _, d := range []dodging{{calm: true, budget: 300}, {budget: 2500}} {
		d.Mishap, d.seat, d.adviser, d.tried = m, seat, bot.NewAdviser(Hold), map[station]bool{}
		if game, safe := d.play(start, held); safe && d.search(ctx, game) {
			return d.frames
		}
	}
	return nil
}

func (d *dodging) search(ctx context.Context, game sim.Game) bool {
	if game.Status().Ticks >= d.Tick+beyond || settled(game) {
		return true
	}
	depth := len(d.frames)
	for _, move := range d.moves(game) {
		if d.budget == 0 || ctx.Err() != nil {
			break
		}
		d.budget--
		next, safe := d.play(game, input.Player{Held: move | input.Fire})
		if at := d.stationOf(next); safe && !d.tried[at] {
			d.tried[at] = true
			if d.search(ctx, next) {
				return true
			}
		}
		d.frames = d.frames[:depth]
	}
	return false
}

func (d *dodging) moves(game sim.Game) []input.Buttons {
	moves := []input.Buttons{0, input.Left, input.Right, input.Down, input.Up}
	if g, ok := game.(*shooter.Game); ok {
		moves = d.adviser.Moves(g, d.seat)
	}
	if !d.calm {
		return moves
	}
	if d.lasts(game, 0, 7) {
		return append([]input.Buttons{0}, moves...)
	}
	if last := d.frames[len(d.frames)-1][d.seat].Held &^ input.Fire; last.Has(input.Directions) && d.lasts(game, last, 3) {
		return append([]input.Buttons{last}, moves...)
	}
	return moves
}

// lasts reports whether a move would be safe so many times in a row.
func (d *dodging) lasts(game sim.Game, move input.Buttons, times int) bool {
	depth, safe := len(d.frames), true
	for ; times > 0 && safe; times-- {
		game, safe = d.play(game, input.Player{Held: move | input.Fire})
	}
	d.frames = d.frames[:depth]
	return safe
}

func (d *dodging) stationOf(game sim.Game) station {
	const grain = 12 // pixels
	x, y := Aircraft(game, d.seat)
	return station{game.Status().Ticks, x / grain, y / grain}
}

// Aircraft returns where a seat's is, in pixels, in any game of the shooter.
func Aircraft(game sim.Game, seat int) (x, y int) {
	if g, ok := game.(*shooter.Game); ok {
		return g.Heroes.Items[seat].Pos.InPixels()
	}
	hero := game.(*classic.Game).Hero()
	return hero.X + hero.W/2, hero.Y + hero.H/2
}

// play returns the game after a move, and whether that was safe. A partner does as they did, without their bombs.
func (d *dodging) play(from sim.Game, move input.Player) (game sim.Game, safe bool) {
	game, before := from.Clone(), harms(from)[d.seat]
	for range Hold {
		frame := d.Tape.At(min(game.Status().Ticks+1, d.Tape.Len()))
		for seat := range frame {
			frame[seat].Pressed &^= input.Bomb
		}
		frame[d.seat] = move
		d.frames = append(d.frames, frame)
		game.Step(frame, nil)
		if harms(game)[d.seat] > before || doomed(game, d.seat) {
			return game, false
		}
	}
	return game, true
}
