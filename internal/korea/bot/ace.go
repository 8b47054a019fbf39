package bot

import (
	"slices"

	"eaglesnake/internal/input"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/sim"
)

const (
	acePeriod = 4    // ticks that each of its moves lasts
	aceDepth  = 30   // moves that it wants to have proved safe
	aceBudget = 3000 // moves that it may try for each one that it makes
)

// ace plays the campaign with foresight: it tries moves on clones of the game
// and backs out of those that end in a hit. It never bombs, and it flies only the first hero.
type ace struct {
	game    *shooter.Game
	planner planner
	seen    sight
	line    []position // the proved moves; the first is the present
	current input.Buttons
	ticks   int
}

// position is a moment of the game, and the moves from it that have not been ruled out.
type position struct {
	game  *shooter.Game
	moves []input.Buttons // the first is the one taken
}

// Ace returns the bot that proves that a hit can always be avoided.
func Ace(game *shooter.Game) sim.Bot {
	return &ace{game: game, planner: planner{ability: ability{period: acePeriod, adept: true, daring: true}}}
}

func (b *ace) Next() input.Frame {
	if b.ticks%acePeriod == 0 {
		b.current = b.search()
	}
	b.ticks++
	return input.Frame{aceControls(b.current, (b.ticks-1)%acePeriod)}
}

func aceControls(move input.Buttons, tick int) input.Player {
	player := input.Player{Held: move | input.Fire}
	if tick == 0 {
		player.Pressed = move & input.Loop
	}
	return player
}

func (b *ace) search() input.Buttons {
	if len(b.line) == 0 {
		b.line = append(b.line, b.positionAt(b.game.Clone().(*shooter.Game)))
	}
	fallback := b.line[0].moves[0]
	for tries := 0; len(b.line) <= aceDepth && tries < aceBudget; tries++ {
		last := &b.line[len(b.line)-1]
		if next, safe := after(last.game, last.moves[0]); safe {
			b.line = append(b.line, b.positionAt(next))
		} else if !b.backOut() {
			return fallback
		}
	}
	move := b.line[0].moves[0]
	b.line = slices.Delete(b.line, 0, 1)
	return move
}

// backOut rules out the last move, and any position that is left with none. It reports whether a line remains.
func (b *ace) backOut() bool {
	for len(b.line) > 0 {
		last := &b.line[len(b.line)-1]
		last.moves = last.moves[1:]
		if len(last.moves) > 0 {
			return true
		}
		b.line = b.line[:len(b.line)-1]
	}
	return false
}

// positionAt keeps only a few unlike moves, since trying them all would spend the budget on one moment.
func (b *ace) positionAt(game *shooter.Game) position {
	const breadth = 4
	hero, p := &game.Heroes.Items[0], position{game: game}
	b.seen.look(game)
	for _, m := range b.planner.rank(game.AircraftOf(hero), hero, &b.seen) {
		if len(p.moves) < breadth && !slices.Contains(p.moves, m.buttons^input.Focus) {
			p.moves = append(p.moves, m.buttons)
		}
	}
	if hero.Charge == shooter.FullCharge {
		p.moves = append(p.moves, p.moves[0]|input.Loop)
	}
	return p
}

func after(game *shooter.Game, move input.Buttons) (next *shooter.Game, safe bool) {
	next = game.Clone().(*shooter.Game)
	for tick := range acePeriod {
		next.Step(input.Frame{aceControls(move, tick)}, nil)
		if next.Heroes.Items[0].Struck > game.Heroes.Items[0].Struck {
			return nil, false
		}
	}
	return next, true
}

// Adviser ranks a hero's moves by eye, for a search that tries them on the game itself.
type Adviser struct {
	planner planner
	seen    sight
}

// NewAdviser returns one for moves that last so many ticks.
func NewAdviser(ticks int) *Adviser {
	return &Adviser{planner: planner{ability: ability{period: ticks, adept: true}}}
}

// Moves returns every way of steering, with and without focus, the most promising first.
func (a *Adviser) Moves(game *shooter.Game, seat int) (moves []input.Buttons) {
	hero := &game.Heroes.Items[seat]
	a.seen.look(game)
	for _, m := range a.planner.rank(game.AircraftOf(hero), hero, &a.seen) {
		moves = append(moves, m.buttons)
	}
	return moves
}
