package puzzle

import (
	"eaglesnake/internal/input"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
)

// What the buttons do, besides the directions.
const (
	Undo    = input.Fire // held, it repeats
	Hint    = input.Bomb
	Restart = input.Loop // which can be undone too
)

// Moment is a position and the way to it. It never changes, so clones of a game share theirs.
type Moment struct {
	Position
	Moves  int
	Before *Moment // what Undo goes back to, if anything
}

// Game is one attempt at a puzzle, which cannot be lost.
type Game struct {
	Board   *Board
	Now     *Moment
	Hints   int  // asked for so far
	Hinting bool // one has been asked for since the position last changed

	undoing int // ticks for which Undo has been held
	ticks   int
}

// New starts a game.
func New(board *Board) *Game { return &Game{Board: board, Now: &Moment{Position: board.Start}} }

// Step implements sim.Game.
func (g *Game) Step(in input.Frame, events *sim.Events) {
	const repeatAfter, repeatEvery = 24, 6
	if g.Board.Solved(&g.Now.Position) {
		return
	}
	g.ticks++
	pressed := in[0].Pressed
	g.undoing++
	if !in[0].Held.Has(Undo) {
		g.undoing = 0
	}
	switch repeats := g.undoing >= repeatAfter && g.undoing%repeatEvery == 0; {
	case (pressed.Has(Undo) || repeats) && g.Now.Before != nil:
		g.goTo(g.Now.Before, sim.MoveUndone, events)
	case pressed.Has(Restart) && g.Now.Moves > 0:
		g.goTo(&Moment{Position: g.Board.Start, Before: g.Now}, sim.MoveUndone, events)
	case pressed.Has(Hint) && !g.Hinting:
		g.Hints, g.Hinting = g.Hints+1, true
		events.Add(g.event(sim.FruitRipened))
	}
	for _, d := range snake.Directions() {
		if pressed.Has(d.Button()) && !g.Board.Solved(&g.Now.Position) {
			g.move(d, events)
		}
	}
}

func (g *Game) event(kind sim.EventKind) sim.Event {
	head := g.Board.Head(&g.Now.Position)
	return sim.Event{Kind: kind, X: head.X, Y: head.Y}
}

func (g *Game) goTo(moment *Moment, why sim.EventKind, events *sim.Events) {
	g.Now, g.Hinting = moment, false
	events.Add(g.event(why))
}

func (g *Game) move(d snake.Direction, events *sim.Events) {
	b, was := g.Board, &g.Now.Position
	next, ok := b.Try(was, d)
	if !ok {
		refused := g.event(sim.MoveRefused)
		refused.What = int(d)
		events.Add(refused)
		return
	}
	g.goTo(&Moment{next, g.Now.Moves + 1, g.Now}, sim.Crept, events)
	head := b.Head(&next).Cell
	tell := func(happened bool, kind sim.EventKind) {
		if happened {
			events.Add(g.event(kind))
		}
	}
	tell(next.stones != was.stones, sim.StonePushed)
	tell(next.eaten != was.eaten, sim.FruitEaten)
	tell(b.Fed(&next) && !b.Fed(was), sim.BurrowOpened)
	tell(b.Twin(head) != head, sim.PortalCrossed)
	for lock := range snake.Locks {
		tell(b.Pressed(&next, lock) && !b.Pressed(was, lock), sim.PlatePressed)
		tell(!b.Pressed(&next, lock) && b.Pressed(was, lock), sim.GatesShut)
	}
	tell(b.Solved(&next), sim.SnakeWon)
}

// Par returns the fewest moves, which a puzzle's file gives as its goal.
func (b *Board) Par() int { return b.Goal }

// Stars returns what the game earns if it is won now: three for par with no hint, two for no more than half as much again, or one.
func (g *Game) Stars() int {
	switch par := g.Board.Par(); {
	case g.Now.Moves <= par && g.Hints == 0:
		return 3
	case 2*g.Now.Moves <= 3*par:
		return 2
	}
	return 1
}

// Status implements sim.Game. A win scores 1,000 at par and in proportion beyond it, less for each hint.
func (g *Game) Status() sim.Status {
	const atPar, hintCost = 1000, 25
	status := sim.Status{Ticks: g.ticks, Steps: g.Now.Moves, Length: int(g.Now.length)}
	if g.Board.Solved(&g.Now.Position) {
		status.Outcome, status.Score = sim.Won, max(1, atPar*g.Board.Par()/g.Now.Moves-hintCost*g.Hints)
	}
	return status
}

// Clone implements sim.Game.
func (g *Game) Clone() sim.Game {
	clone := *g
	return &clone
}

// Checksum implements sim.Game.
func (g *Game) Checksum() (sum sim.Checksum) {
	sum.Add("ticks", g.ticks)
	sum.Add("moves", g.Now.Moves)
	sum.Add("hints", g.Hints)
	sum.Add("undoing", g.undoing)
	sum.Add("eaten", int(g.Now.eaten))
	for _, segment := range g.Now.body[:g.Now.length] {
		sum.Add("body", int(segment)+1)
	}
	for _, stone := range g.Now.stones[:g.Board.stones] {
		sum.Add("stone", int(stone)+1)
	}
	return sum
}
