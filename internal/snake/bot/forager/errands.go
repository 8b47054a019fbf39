package forager

import (
	"cmp"
	"slices"

	"eaglesnake/internal/input"
	"eaglesnake/internal/snake"
)

// errandsTried is how many errands it looks for a way to in one step.
const errandsTried = 10

// errand is cells to be run through in order, so that the body lies on them all at once.
type errand struct {
	cells []spot
	// If by is set, the body must still lie there on that step, with the head clear of it.
	by int32

	begun int   // how many of the cells the snake has just run through
	steps int32 // the fewest in which it could be done
}

// attend returns the step that a level's task calls for, if there is one beyond eating.
func (f *Forager) attend(ways input.Buttons) (snake.Direction, bool) {
	g := f.game
	if f.guest() || f.rules.Task == snake.Eat || g.Boss.Act != snake.Waking && !f.noticed(g.Boss.Since) {
		return 0, false
	}
	f.measure(f.steps, f.head(f.me).at, f.onward)
	switch {
	case g.Marks() != nil:
		return f.runAny(f.coverings(), ways)
	case f.rules.Task == snake.Ring:
		return f.runAny(f.rings(), ways)
	case g.Weakness() == snake.ByRing:
		return f.circle(ways)
	case g.Weakness() == snake.ByBlock:
		return f.bar(ways)
	case g.Weakness() == snake.ByLure:
		return f.lure(ways)
	case g.Weakness() == snake.ByBite:
		return f.chase(ways)
	}
	return 0, false
}

// runAny takes the next step of the quickest errand that the snake is long enough for, and would outlive.
func (f *Forager) runAny(errands []errand, ways input.Buttons) (snake.Direction, bool) {
	errands = slices.DeleteFunc(errands, func(e errand) bool { return len(e.cells) > f.me.Size() || f.steps[e.cells[0]] == never })
	for i := range errands {
		e := &errands[i]
		e.begun = f.begun(e.cells)
		e.steps = int32(len(e.cells) - e.begun)
		if e.begun == 0 {
			e.steps += f.steps[e.cells[0]]
		}
	}
	slices.SortStableFunc(errands, func(a, b errand) int { return cmp.Compare(a.steps, b.steps) })
	for _, e := range errands[:min(len(errands), errandsTried)] {
		if route := f.plan(e, ways); route != nil {
			return route[0], true
		}
	}
	return 0, false
}

func (f *Forager) begun(cells []spot) int {
	n := 1 + slices.Index(cells, f.head(f.me).at)
	for i := range n {
		if i >= len(f.me.Body) || f.spot(f.me.Body[i].Cell) != cells[n-1-i] {
			return 0
		}
	}
	return n
}

// plan returns the whole route of an errand, or nil if it cannot be run now.
func (f *Forager) plan(e errand, ways input.Buttons) (route []snake.Direction) {
	if e.begun == 0 {
		route = f.comeTo(e.cells, ways)
		if route == nil {
			return nil
		}
		e.begun = 1
	}
	for i := e.begun; i < len(e.cells); i++ {
		route = append(route, snake.Direction(slices.Index(f.onward[e.cells[i-1]][:], e.cells[i])))
	}
	steps := int32(len(route))
	if steps == 0 || !ways.Has(route[0].Button()) || e.by > 0 && (steps > e.by || e.by-steps > int32(f.me.Size()-len(e.cells))) || !f.survives(route, e.by > 0) {
		return nil
	}
	if last := e.cells[len(e.cells)-1]; f.rules.Staple() == snake.Firefly {
		f.meal[last] += int32(f.rules.Grow)
		defer func() { f.meal[last] -= int32(f.rules.Grow) }()
	}
	f.imagine(route)
	if wins := e.by == 0 && f.game.Done()+1 == f.rules.Wanted(); !wins && f.lasts(f.temper.foresight, 0) != never {
		return nil
	}
	return route
}

// comeTo returns a way to the first of some cells that keeps off the others.
func (f *Forager) comeTo(cells []spot, ways input.Buttons) []snake.Direction {
	kept := slices.Clone(f.taken)
	defer copy(f.taken, kept)
	for _, at := range cells[1:] {
		f.taken[at] = never
	}
	f.router.aim(&f.outlook, cells[0])
	return slices.Clone(f.router.find(&f.outlook, ways))
}

// survives reports whether the snake lives through every step of a route, and is not cut unless it means to bar a strike's way.
func (f *Forager) survives(route []snake.Direction, bars bool) bool {
	f.imagine(nil)
	at := f.start()
	for _, d := range route {
		next, ok := f.enter(at, d)
		if !ok || d == at.in.Opposite() || !bars && f.cuts(next) && int(f.struck[next.at]) <= len(route) {
			return false
		}
		at = next
		f.mark(f.mine, at.at, at.step+f.self.span())
	}
	return true
}

// rings returns the ways round each firefly, and each island with a lantern still to light.
func (f *Forager) rings() (errands []errand) {
	for _, fruit := range f.game.Fruit {
		if fruit.Kind == snake.Firefly && f.noticed(fruit.Since) {
			errands = append(errands, f.round(snake.Around(fruit.Cell, 0))...)
		}
	}
	var islands []snake.Area
	for _, c := range f.rules.Lanterns {
		if island := f.island(c); !slices.Contains(f.game.Lit, c) && !slices.Contains(islands, island) {
			islands, errands = append(islands, island), append(errands, f.round(island)...)
		}
	}
	return errands
}

// island returns the smallest area that has a cell and has open floor all round it, or one that runs off the board.
func (f *Forager) island(c snake.Cell) snake.Area {
	for area := snake.Around(c, 0); ; {
		wider := area
		for near := range area.Grown(1).Cells() {
			if f.rules.Contains(near) && f.game.Blocked(near) {
				wider = wider.With(near)
			}
		}
		if wider == area {
			return area
		}
		area = wider
	}
}

// round returns the errands that go round an area, from every cell beside it and both ways about.
func (f *Forager) round(area snake.Area) (errands []errand) {
	rim := area.Grown(1)
	var cells []spot
	at := rim.Min
	for _, d := range [...]snake.Direction{snake.Right, snake.Down, snake.Left, snake.Up} {
		for ; rim.Has(at.Next(d)); at = at.Next(d) {
			if f.game.Blocked(at) || f.rules.Twin(at) != at {
				return nil
			}
			cells = append(cells, f.spot(at))
		}
	}
	for range 2 {
		twice := slices.Concat(cells, cells)
		for i := range cells {
			errands = append(errands, errand{cells: twice[i : i+len(cells)]})
		}
		slices.Reverse(cells)
	}
	return errands
}

// coverings returns ways over all the marks: from each, and always on to the nearest that is left.
func (f *Forager) coverings() []errand {
	marks := f.game.Marks()
	if now := (covered{marks[0], f.open}); now != f.covered {
		f.covered, f.covers = now, nil
		for _, first := range marks {
			for _, d := range snake.Directions() {
				if cells := f.thread(first, d, marks); cells != nil {
					f.covers = append(f.covers, errand{cells: cells})
				}
			}
		}
	}
	return slices.Clone(f.covers)
}

// covered is what a list of coverings is for.
type covered struct {
	first snake.Cell
	open  snake.Gates
}

// thread returns a path over all the marks, or nil. Where it has a free choice, it looks in one direction first.
func (f *Forager) thread(first snake.Cell, prefers snake.Direction, marks []snake.Cell) []spot {
	path := []spot{f.spot(first)}
	left := func(at spot) bool { return slices.Contains(marks, f.cell(at)) && !slices.Contains(path, at) }
	for slices.ContainsFunc(marks, func(c snake.Cell) bool { return left(f.spot(c)) }) {
		last := path[len(path)-1]
		before, queue := map[spot]spot{}, []spot{last}
		for ; len(queue) > 0 && !left(queue[0]); queue = queue[1:] {
			for _, d := range [...]snake.Direction{prefers, prefers.Opposite(), prefers.Clockwise(), prefers.Clockwise().Opposite()} {
				at := f.onward[queue[0]][d]
				if _, seen := before[at]; !seen && at != f.wall && !f.game.Blocked(f.cell(at)) && !slices.Contains(path, at) && !slices.Contains(path, f.sites[at].twin) {
					before[at], queue = queue[0], append(queue, at)
				}
			}
		}
		if len(queue) == 0 {
			return nil
		}
		for at, end := queue[0], len(path); at != last; at = before[at] {
			path = slices.Insert(path, end, at)
		}
	}
	return path
}
