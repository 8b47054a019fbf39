// Package snake is the rules of Greedy Snake.
package snake

import (
	"slices"

	"eaglesnake/internal/input"
	"eaglesnake/internal/sim"
)

const pointsPerFruit = 10

// Rules is how a game is set up.
type Rules struct {
	Board     Board
	StepTicks int    // ticks from one step to the next
	Start     []Cell // the body, head first, heading left
	NoFruit   bool   // as in the original program, which describes food but has none
}

// Classic returns the rules of the original game, with its missing fruit.
func Classic() Rules {
	return Rules{Board: Board{64, 48}, StepTicks: 6, Start: []Cell{{20, 20}, {21, 20}, {22, 20}}}
}

// Game is one game of snake.
type Game struct {
	Rules    *Rules // shared between clones and never changed
	Body     []Cell // head first; a fatal step leaves it where it was
	Fruit    Cell
	HasFruit bool

	steering steering
	occupied []bool // by Board.Index
	ticks    int
	score    int
	outcome  sim.Outcome
	rand     sim.Rand
}

// New starts a game.
func New(rules Rules, seed uint64) *Game {
	g := &Game{
		Rules:    &rules,
		Body:     slices.Clone(rules.Start),
		steering: steering{heading: Left},
		occupied: make([]bool, rules.Board.Cells()),
		rand:     sim.NewRand(seed),
	}
	for _, c := range g.Body {
		g.occupied[rules.Board.Index(c)] = true
	}
	if !rules.NoFruit {
		g.placeFruit()
	}
	return g
}

// Heading returns the direction of the last step, or of the one that killed.
func (g *Game) Heading() Direction { return g.steering.heading }

// NextHeading returns the direction of the coming step, as things stand.
func (g *Game) NextHeading() Direction { return g.steering.next() }

// SinceStep returns how many ticks have passed since the last step.
func (g *Game) SinceStep() int { return g.ticks % g.Rules.StepTicks }

// Step implements sim.Game.
func (g *Game) Step(in input.Frame, events *sim.Events) {
	if g.outcome != sim.Playing {
		return
	}
	g.ticks++
	if g.steering.press(in[0].Pressed) {
		events.Add(event(sim.SnakeTurned, g.Body[0], 0))
	}
	if g.SinceStep() == 0 {
		g.steering.advance()
		g.move(events)
	}
}

func (g *Game) move(events *sim.Events) {
	board := g.Rules.Board
	head, tail := g.Body[0].Next(g.Heading()), g.Body[len(g.Body)-1]
	// The tail leaves as the head arrives, so its cell is safe.
	if !board.Contains(head) || g.occupied[board.Index(head)] && head != tail {
		g.outcome = sim.Lost
		events.Add(event(sim.SnakeDied, head, 0))
		return
	}
	eats := g.HasFruit && head == g.Fruit
	if !eats {
		g.Body = g.Body[:len(g.Body)-1]
		g.occupied[board.Index(tail)] = false
	}
	g.Body = slices.Insert(g.Body, 0, head)
	g.occupied[board.Index(head)] = true
	if eats {
		g.score += pointsPerFruit
		events.Add(event(sim.FruitEaten, head, pointsPerFruit))
		g.placeFruit()
	}
}

// placeFruit picks evenly among the free cells. With none left, the game is won.
func (g *Game) placeFruit() {
	board := g.Rules.Board
	free := board.Cells() - len(g.Body)
	if g.HasFruit = free > 0; !g.HasFruit {
		g.outcome = sim.Won
		return
	}
	skip := g.rand.Below(free)
	for i, taken := range g.occupied {
		if taken {
			continue
		}
		if skip == 0 {
			g.Fruit = Cell{i % board.Width, i / board.Width}
			return
		}
		skip--
	}
}

func event(kind sim.EventKind, at Cell, points int) sim.Event {
	return sim.Event{Kind: kind, X: at.X, Y: at.Y, Points: points}
}
