package gardens_test

import (
	"slices"
	"testing"

	"eaglesnake/internal/snake"
)

func TestEverySeatInAnArenaIsEqual(t *testing.T) {
	for i, g := range arenas() {
		if g.Garden != snake.Gardens()[i%len(snake.Gardens())] || g.Width != g.Height || len(g.Starts) != snake.MaxStarts {
			t.Fatalf("%s: it is %v in the %s garden, with %d starts", g.Name, g.Board, g.Garden, len(g.Starts))
		}
		turn := func(c snake.Cell) snake.Cell { return snake.Cell{X: g.Width - 1 - c.Y, Y: c.X} }
		for i, tile := range g.Tiles {
			c := g.CellAt(i)
			if d, start := tile.Start(); start {
				tile = snake.StartTile(d.Clockwise())
			}
			if _, portal := tile.Portal(); !portal && g.At(turn(c)) != tile || g.Twin(turn(c)) != turn(g.Twin(c)) {
				t.Errorf("%s: a quarter turn changes %v", g.Name, c)
			}
		}
		for _, hornet := range g.Hornets {
			turned := func(other snake.Hornet) bool {
				return slices.EqualFunc(hornet, other, func(a, b snake.Cell) bool { return turn(a) == b })
			}
			if !slices.ContainsFunc(g.Hornets, turned) {
				t.Errorf("%s: a quarter turn changes the hornet from %v", g.Name, hornet[0])
			}
		}
		if pair := snake.NewestRevision().MatchOn(g.Level, []snake.Seat{snake.Person, snake.Person}, snake.Party{}).Homes; turn(turn(pair[0].Cell)) != pair[1].Cell {
			t.Errorf("%s: two players start at %v, which are not opposite", g.Name, pair)
		}
	}
}

func TestAnArenaStaysInOnePieceAsTheWaterRises(t *testing.T) {
	for _, g := range arenas() {
		centre := snake.Cell{X: g.Width / 2, Y: g.Height / 2}
		if g.At(centre) != snake.Floor {
			t.Fatalf("%s: the centre is %c", g.Name, g.At(centre))
		}
		for flooded := range g.Ring(centre) {
			dry := func(c snake.Cell) bool { return !g.At(c).Solid(0) && g.Ring(c) >= flooded }
			for i, reached := range reach(g, centre, dry) {
				if c := g.CellAt(i); dry(c) && !reached {
					t.Errorf("%s: %d rings of water cut off %v", g.Name, flooded, c)
				}
			}
		}
	}
}
