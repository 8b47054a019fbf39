package snake

import (
	"testing"

	"eaglesnake/internal/input"
	"eaglesnake/internal/sim"
)

func mustParse(t *testing.T, text string) *Level {
	t.Helper()
	level, err := Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return level
}

func (g *Game) head() Cell { return g.Snakes[0].Head() }

// put replaces a snake with one on these cells, head first.
func (g *Game) put(seat int, heading Direction, cells ...Cell) {
	s := &g.Snakes[seat]
	g.clearAway(s)
	*s = Snake{steering: steering{heading: heading}}
	for _, c := range cells {
		s.Body = append(s.Body, Segment{Cell: c, In: heading})
		g.cover[g.Rules.Index(c)]++
	}
}

// playStep plays the ticks of one step, pressing the given buttons in the first of them.
func (g *Game) playStep(presses ...input.Buttons) {
	for tick, from := 0, g.steps; g.steps == from && !g.Status().Over() && tick < 300; tick++ {
		var in input.Frame
		if tick < len(presses) {
			in[0] = input.Player{Held: presses[tick], Pressed: presses[tick]}
		}
		g.Step(in, nil)
	}
}

// begun returns a game that is past any countdown.
func begun(rules *Rules, seed uint64) *Game {
	g := New(rules, seed)
	for g.Halt != Moving {
		g.Step(input.Frame{}, nil)
	}
	return g
}

// bare returns a race on a level, with no fruit but what the test lays.
func bare(t *testing.T, text string) *Game {
	t.Helper()
	level := mustParse(t, text)
	level.Fruit = 0
	return New(first.RaceOn(level), 0)
}

// wander returns a press for each snake: a random one, that is not fatal if any is not.
func (g *Game) wander(rand *sim.Rand) (in input.Frame) {
	for seat := range g.Snakes {
		first := rand.Below(4)
		for i := range 4 {
			h := g.headings()
			h[seat] = Direction((first + i) % 4)
			if g.Due() && h[seat] != g.Snakes[seat].Heading().Opposite() && g.judge(h)[seat].cause == Unhurt {
				in[seat].Pressed = h[seat].Button()
			}
		}
	}
	return in
}
