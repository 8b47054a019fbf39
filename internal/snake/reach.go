package snake

import "slices"

// A snake cannot turn on the spot, so what it can reach is a matter of poses: a cell and the way it was entered.
func (g *Ground) pose(s Segment) int { return g.Index(s.Cell)*4 + int(s.In) }

// explore marks the soil that is fertile while these gates are open.
func (g *Ground) explore(start Segment, open Gates) {
	reached, exits := g.walk(start, open)
	lasting := g.dropWaysIn(g.dropDeadEnds(reached, exits))
	if len(lasting) == 0 { // every way is a dead end, so the game is to eat on the way down one
		lasting = reached[1:]
	}
	for _, s := range lasting {
		if g.At(s.Cell).soil() {
			g.fertile[g.Index(s.Cell)] |= 1 << open
		}
	}
}

func (g *Ground) keysInReach(start Segment, open Gates) (keys Gates) {
	if !slices.ContainsFunc(g.Tiles, func(t Tile) bool { _, key := t.Key(); return key }) {
		return 0
	}
	reached, _ := g.walk(start, open)
	for _, s := range reached {
		if lock, ok := g.At(s.Cell).Key(); ok {
			keys = keys.With(lock)
		}
	}
	return keys
}

// walk returns the poses that can be reached, the start first, and by pose how many steps lead on from it.
func (g *Ground) walk(start Segment, open Gates) (reached []Segment, exits []int8) {
	seen, exits := make([]bool, 4*g.Cells()), make([]int8, 4*g.Cells())
	reached, seen[g.pose(start)] = []Segment{start}, true
	for i := 0; i < len(reached); i++ { //nolint:intrange // the list grows as it is walked
		from := reached[i]
		for _, d := range Directions() {
			to := Segment{Cell: g.Next(from.Cell, d), In: d}
			if d == from.In.Opposite() || g.At(to.Cell).Solid(open) {
				continue
			}
			exits[g.pose(from)]++
			if !seen[g.pose(to)] {
				reached, seen[g.pose(to)] = append(reached, to), true
			}
		}
	}
	return reached, exits
}

// dropDeadEnds returns the poses from which a snake can go on for ever. It uses up exits.
func (g *Ground) dropDeadEnds(reached []Segment, exits []int8) []Segment {
	stuck := func(s Segment) bool { return exits[g.pose(s)] == 0 }
	queue := slices.DeleteFunc(slices.Clone(reached), func(s Segment) bool { return !stuck(s) })
	for ; len(queue) > 0; queue = queue[1:] {
		end := queue[0]
		before := g.behind(end)
		for _, d := range Directions() {
			from := Segment{Cell: before, In: d}
			if d == end.In.Opposite() || !g.Contains(before) || stuck(from) {
				continue
			}
			exits[g.pose(from)]--
			if stuck(from) {
				queue = append(queue, from)
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(reached), stuck)
}

// dropWaysIn leaves out the poses that a snake passes only once, as in a lane that it starts in: to go back there is a dead end.
func (g *Ground) dropWaysIn(poses []Segment) []Segment {
	entries := make([]int8, 4*g.Cells())
	onward := func(from Segment, by int8, visit func(Segment)) {
		for _, d := range Directions() {
			if to := (Segment{Cell: g.Next(from.Cell, d), In: d}); d != from.In.Opposite() && g.Contains(to.Cell) {
				entries[g.pose(to)] += by
				visit(to)
			}
		}
	}
	among := make([]bool, len(entries))
	for _, s := range poses {
		among[g.pose(s)] = true
		onward(s, 1, func(Segment) {})
	}
	passed := func(s Segment) bool { return entries[g.pose(s)] == 0 }
	for queue := slices.DeleteFunc(slices.Clone(poses), func(s Segment) bool { return !passed(s) }); len(queue) > 0; queue = queue[1:] {
		onward(queue[0], -1, func(to Segment) {
			if among[g.pose(to)] && passed(to) {
				queue = append(queue, to)
			}
		})
	}
	return slices.DeleteFunc(poses, passed)
}

// behind returns the cell that a segment was entered from.
func (g *Ground) behind(s Segment) Cell { return g.Beside(g.Twin(s.Cell), s.In.Opposite()) }
