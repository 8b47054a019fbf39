package snake

import (
	"cmp"
	"slices"

	"eaglesnake/internal/text/message"
)

// CheckTask returns an error if the board lacks what its task needs, or has a piece that only another
// task uses. The cell is that piece's, or is off the board.
func (l *Level) CheckTask() (Cell, error) {
	for i, tile := range l.Tiles {
		if tasks := usedBy(tile); tasks != nil && !slices.Contains(tasks, l.Task) {
			return l.CellAt(i), message.New("sign %c needs a line such as task: %s", tile, tasks[0])
		}
	}
	if err := cmp.Or(l.checkNeeds(), l.checkPuzzle()); err != nil {
		return Cell{-1, -1}, err
	}
	if lair := l.CellAt(max(0, slices.Index(l.Tiles, Lair))); l.Task.Boss() {
		for c := range Around(lair, 1).Cells() {
			if _, start := l.At(c).Start(); start || l.At(c).Solid(0) || l.count(Lair) > 1 {
				return lair, message.New("a boss needs one sign !, with floor all round it")
			}
		}
	}
	return Cell{}, nil
}

// usedBy returns the tasks that have a use for a tile, or nil if any has.
func usedBy(tile Tile) []Task {
	switch _, mark := tile.Mark(); {
	case mark:
		return []Task{Cover, Eagle}
	case tile == Burrow:
		return []Task{Exit, Puzzle}
	case tile == Stone:
		return []Task{Puzzle}
	case tile == Lair:
		return Bosses()
	}
	return nil
}

func (l *Level) checkNeeds() error {
	marked := slices.ContainsFunc(l.Tiles, func(t Tile) bool { _, mark := t.Mark(); return mark })
	lacks := func(tile Tile) error { return message.New("task %s needs the sign %c on the board", l.Task, tile) }
	switch task := l.Task; {
	case slices.Contains(usedBy(Burrow), task) && l.count(Burrow) == 0:
		return lacks(Burrow)
	case slices.Contains(usedBy(MarkTile(0)), task) && !marked:
		return lacks(MarkTile(0))
	case task.Boss() && l.count(Lair) == 0:
		return lacks(Lair)
	case task == Boar && l.count(Lantern) == 0:
		return lacks(Lantern)
	case task == Eagle && Phases*l.count(Lantern) < l.Goal:
		return message.New("task eagle needs a lantern @ for every three of its goal")
	case task == Ring && l.count(Lantern) == 0 && l.Length < SmallestRing:
		return message.New("a ring round a firefly needs a length of %d or more", SmallestRing)
	case task == Exit && l.Goal < first.Tuning.Shortest:
		return message.New("no snake is shorter than %d, so none fits this goal", first.Tuning.Shortest)
	case task == Trap && l.CountStarts() < 2:
		return message.New("task trap needs a second start, for a rival")
	}
	return nil
}

func (l *Level) checkPuzzle() error {
	switch {
	case l.Task != Puzzle:
		return nil
	case l.CountStarts() > 1 || l.Switches != 0 || slices.ContainsFunc(l.Tiles, func(t Tile) bool { return t.Hornet() || t.Thorny() }):
		return message.New("a puzzle has no clock, so it cannot have rivals, hornets, thorns or switches")
	case l.count(Stone) > MaxStones:
		return message.New("too many stones: a puzzle has at most %d", MaxStones)
	case l.Length+l.Grow*l.count(Bed) > MaxPuzzleLength:
		return message.New("too much fruit: a puzzle's snake grows to at most %d cells", MaxPuzzleLength)
	}
	return nil
}

func (l *Level) count(tile Tile) (n int) {
	for _, t := range l.Tiles {
		if t == tile {
			n++
		}
	}
	return n
}
