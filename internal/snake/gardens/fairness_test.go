package gardens_test

import (
	"slices"
	"testing"

	"eaglesnake/internal/snake"
)

const allOpen snake.Gates = 1<<snake.Locks - 1

func plain(t snake.Tile) bool {
	_, start := t.Start()
	return t == snake.Floor || t == snake.Bed || t == snake.Lair || t.Hornet() || start
}

// reach returns, by cell, whether it is joined to the first by cells that pass.
func reach(g *snake.Ground, first snake.Cell, passes func(snake.Cell) bool) []bool {
	reached := make([]bool, g.Cells())
	reached[g.Index(first)] = true
	for queue := []snake.Cell{first}; len(queue) > 0; queue = queue[1:] {
		for _, d := range snake.Directions() {
			if c := g.Next(queue[0], d); passes(c) && !reached[g.Index(c)] {
				reached[g.Index(c)], queue = true, append(queue, c)
			}
		}
	}
	return reached
}

func TestEveryKeyAndAllTheFloorCanBeReached(t *testing.T) {
	for _, g := range boards() {
		var open snake.Gates
		for range snake.Locks {
			reached := reach(g, g.Starts[g.Player-1].Cell, func(c snake.Cell) bool { return !g.At(c).Solid(open) })
			for i, tile := range g.Tiles {
				if lock, key := tile.Key(); key && reached[i] {
					open = open.With(lock)
				}
			}
		}
		for i, tile := range g.Tiles {
			if lock, key := tile.Key(); key && !open.Has(lock) || plain(tile) && !g.Fertile(g.CellAt(i), open) {
				t.Errorf("%s: %c at %v is out of reach, or in a dead end", g.Name, tile, g.CellAt(i))
			}
		}
	}
}

func TestNoPassageIsOnlyOneCellWide(t *testing.T) {
	for _, g := range boards() {
		solid := func(c snake.Cell) bool { return g.At(c).Solid(0) }
		corner := func(c snake.Cell, d snake.Direction) snake.Cell { return g.Beside(g.Beside(c, d), d.Clockwise()) }
		for i := range g.Tiles {
			c, roomy, pinched := g.CellAt(i), false, false
			for _, d := range snake.Directions() {
				if !solid(g.Beside(c, d)) && !solid(g.Beside(c, d.Clockwise())) && !solid(corner(c, d)) {
					roomy = true
					pinched = pinched || solid(corner(c, d.Clockwise())) && solid(corner(c, d.Clockwise().Opposite())) &&
						!solid(g.Beside(c, d.Opposite())) && !solid(g.Beside(c, d.Clockwise().Opposite()))
				}
			}
			if !solid(c) && (!roomy || pinched) {
				t.Errorf("%s: the way through %v is one cell wide", g.Name, c)
			}
		}
	}
}

// clearRun returns how many cells in a line from one have no obstacle, portal or thorns, up to most.
func clearRun(g *snake.Ground, from snake.Cell, d snake.Direction, most int) int {
	for run := range most {
		from = g.Beside(from, d)
		_, mark := g.At(from).Mark()
		if _, key := g.At(from).Key(); !key && !mark && !plain(g.At(from)) {
			return run
		}
	}
	return most
}

func TestEveryStartHasAClearRun(t *testing.T) {
	const ahead, coiled = 6, 30
	for _, g := range boards() {
		for _, start := range g.Starts {
			if clearRun(g, start.Cell, start.In, ahead) < ahead || len(snake.New(snake.NewestRevision().RaceOn(g.Level), 0).Snakes[0].Body) < min(g.Length, coiled) ||
				g.Task != snake.Exit && clearRun(g, start.Cell, start.In.Opposite(), g.Length-1) < g.Length-1 {
				t.Errorf("%s: the start at %v is cramped", g.Name, start.Cell)
			}
			at := start.Cell
			for beat := range ahead {
				at = g.Beside(at, start.In)
				if slices.ContainsFunc(g.Hornets, func(h snake.Hornet) bool { return h.At(beat+1).Distance(at) < 3 }) {
					t.Errorf("%s: a hornet meets the snake from %v at %v", g.Name, start.Cell, at)
				}
			}
		}
	}
}

func TestThereIsRoomBeyondEveryPortal(t *testing.T) {
	const beyond = 3
	for _, g := range boards() {
		for i, tile := range g.Tiles {
			if _, portal := tile.Portal(); !portal {
				continue
			}
			for _, d := range snake.Directions() {
				exit := g.CellAt(i)
				enterable := !g.At(g.Beside(g.Twin(exit), d.Opposite())).Solid(allOpen)
				if enterable && clearRun(g, exit, d, beyond) < beyond {
					t.Errorf("%s: portal %c at %v lets a snake out into trouble", g.Name, tile, exit)
				}
				if slices.ContainsFunc(g.Hornets, func(h snake.Hornet) bool { return slices.Contains(h, g.Beside(exit, d)) }) {
					t.Errorf("%s: a hornet passes portal %c at %v", g.Name, tile, exit)
				}
			}
		}
	}
}

func TestThornsNeverBarTheOnlyWay(t *testing.T) {
	for _, g := range boards() {
		reached := reach(g, g.Starts[0].Cell, func(c snake.Cell) bool { return !g.At(c).Solid(allOpen) && !g.At(c).Thorny() })
		for i, tile := range g.Tiles {
			if plain(tile) && !reached[i] {
				t.Fatalf("%s: there is no way round to %v", g.Name, g.CellAt(i))
			}
		}
	}
}
