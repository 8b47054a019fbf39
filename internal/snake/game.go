// Package snake is the rules of Greedy Snake, one set for every mode, and its level files.
package snake

import (
	"slices"

	"eaglesnake/internal/entity"
	"eaglesnake/internal/input"
	"eaglesnake/internal/sim"
)

// Stride is the progress that makes a step: six units a tick at one step a second.
const Stride = 6 * sim.TicksPerSecond

// Game is one game of snake.
type Game struct {
	Rules    *Rules // shared between clones and never changed
	Snakes   []Snake
	Fruit    []Fruit
	Boulders []Cell // the walls that have grown, oldest first
	Open     Gates
	Bud      Cell // where the next fruit waits for a gate to open, if Budding
	Budding  bool
	Lit      []Cell // the lanterns that have been ringed
	Rubble   []Cell // those that have been smashed
	Boss     Boss
	Strikes  []Strike
	Seed     uint64 // for a bot's chances; the rules do not read it

	Beat      int // steps since the round began
	Progress  int // towards the next step, of Stride
	Slowed    int // steps still to take at the SlowPace
	Teetering int // ticks for which a fatal step has waited
	Halt      Halt
	HaltLeft  int // ticks
	Round     int // of a match, from 1
	Winner    int // the Side that took the last round, or Nobody

	cover   []uint16               // by cell: the segments on it
	rocky   []bool                 // by cell: it has a boulder
	places  int                    // how many of the level's sequence have been used or passed over
	feats   int                    // towards a task that has a count of its own
	extras  int                    // how many extras have had their turn
	frosts  [input.MaxPlayers]bool // by seat: it has taken a frost in this step
	ticks   int
	steps   int
	outcome sim.Outcome
	rand    sim.Rand
}

// New starts a game.
func New(rules *Rules, seed uint64) *Game {
	g := &Game{
		Rules: rules, Seed: seed, Snakes: make([]Snake, len(rules.Seats)),
		cover: make([]uint16, rules.Cells()), rocky: make([]bool, rules.Cells()),
	}
	if !rules.FixedFruit {
		g.rand = sim.NewRand(seed)
	}
	g.beginRound(nil)
	return g
}

// Step implements sim.Game.
func (g *Game) Step(in input.Frame, events *sim.Events) {
	if g.outcome != sim.Playing {
		return
	}
	g.ticks++
	if g.Rules.Switch.Has(Immortal) && in[0].Pressed.Has(input.Start) {
		g.Snakes[0].Death, g.outcome = Death{Retired, g.Snakes[0].Head()}, sim.Lost
		return
	}
	for seat := range g.Snakes {
		g.steer(seat, in[seat].Pressed, events)
	}
	if g.Halt != Moving {
		g.wait(events)
		return
	}
	if before := g.Progress; before < Stride {
		g.Progress += g.Pace()
		if g.Rules.PickupEvery > 0 && before < Stride/2 && g.Progress >= Stride/2 {
			g.bolt()
		}
	}
	if g.Progress >= Stride && !g.teeters() {
		g.Progress -= Stride
		g.move(events)
	}
}

// Pace returns the Progress that a tick makes.
func (g *Game) Pace() int {
	if g.Slowed > 0 {
		return g.Rules.SlowPace * g.Rules.Speed
	}
	return 6 * g.Rules.Speed
}

// Due reports whether the next tick tries a step.
func (g *Game) Due() bool { return g.Halt == Moving && g.Progress+g.Pace() >= Stride }

func (g *Game) steer(seat int, pressed input.Buttons, events *sim.Events) {
	s := &g.Snakes[seat]
	s.Spirit.steer(pressed)
	if !pressed.Has(input.Directions) || !s.Alive() || g.Halt == Interval {
		return
	}
	for _, d := range Directions() {
		if !pressed.Has(d.Button()) || d == s.Heading().Opposite() {
			continue
		}
		if g.Halt == Countdown { // a player may change their mind
			s.steering.insist(d)
			return
		}
		if seat == 0 && g.Teetering > 0 && g.saves(d) {
			s.steering.insist(d)
			s.steering.press(pressed &^ d.Button())
			events.Add(event(sim.SnakeSaved, seat, s.Head()))
			return
		}
	}
	if s.steering.press(pressed) && g.Rules.Seats[seat] == Person {
		events.Add(event(sim.SnakeTurned, seat, s.Head()))
	}
}

// saves reports whether the player would live through a step in a direction.
func (g *Game) saves(d Direction) bool {
	headings := g.headings()
	headings[0] = d
	return g.judge(headings)[0].cause == Unhurt
}

// teeters reports whether the step must wait because it would kill the player. An immortal snake waits for ever.
func (g *Game) teeters() bool {
	s, immortal := &g.Snakes[0], g.Rules.Switch.Has(Immortal)
	if immortal && !g.saves(s.NextHeading()) {
		s.steering.insist(s.Heading())
	}
	if g.Rules.GraceTicks == 0 || g.saves(s.NextHeading()) || g.Teetering == g.Rules.GraceTicks && !immortal {
		g.Teetering = 0
		return false
	}
	g.Teetering = min(g.Teetering+1, g.Rules.GraceTicks)
	return true
}

// Blocked reports whether a cell is wall, water, a shut gate, a standing lantern or a boulder, or is off the board.
func (g *Game) Blocked(c Cell) bool {
	if tile := g.Rules.At(c); tile.Solid(g.Open) {
		return tile != Lantern || !slices.Contains(g.Rubble, c)
	}
	return g.rocky[g.Rules.Index(c)]
}

// Covered reports whether a snake lies on a cell of the board.
func (g *Game) Covered(c Cell) bool { return g.cover[g.Rules.Index(c)] > 0 }

// Vacant reports whether a cell is open and has no snake, fruit or boss on it.
func (g *Game) Vacant(c Cell) bool {
	return !g.Blocked(c) && !g.Covered(c) && g.fruitAt(c) < 0 && !g.Struck(c, g.Beat)
}

func event(kind sim.EventKind, seat int, at Cell) sim.Event {
	return sim.Event{Kind: kind, X: at.X, Y: at.Y, Who: entity.ID(seat)}
}
