package forager

import (
	"cmp"
	"math/bits"
	"slices"

	"eaglesnake/internal/snake"
)

const (
	keyDetour  = 4  // steps out of its way that it goes for a key that it does not need yet
	peachPull  = 4  // steps nearer that a peach seems
	lostCause  = 40 // steps further that a fruit seems when another will reach it first
	roamBeats  = 16 // for which a snake with nothing to fetch keeps to one goal
	leadBeats  = 45 // the furthest ahead that it follows a moving fruit's course
	courtesy   = 2  // steps by which a garden rival must be nearer a fruit than anyone else
	headStart  = 2  // fruit that a garden rival credits the player with
	shareOutOf = 4
)

// goal is a fruit or a key, and how far away it seems.
type goal struct {
	at    spot
	steps int32
}

// listGoals returns what is worth fetching, best first.
func (f *Forager) listGoals() []goal {
	f.goals = f.goals[:0]
	if f.sated() {
		return nil
	}
	f.measure(f.steps, f.head(f.me).at, f.onward)
	for _, fruit := range f.game.Fruit {
		if f.game.Tempting(fruit) && f.noticed(fruit.Since) {
			f.weigh(fruit)
		}
	}
	if f.game.Fits() && !f.guest() {
		f.goals = f.goals[:0]
		f.want(f.burrows, func(spot) bool { return true })
	}
	if needed := f.locksNeeded(); !f.guest() {
		f.want(f.keys, func(at spot) bool { return f.sites[at].key&needed != 0 })
	}
	slices.SortStableFunc(f.goals, func(a, b goal) int { return cmp.Compare(a.steps, b.steps) })
	return f.goals
}

// want makes goals of the spots that suit and can be reached.
func (f *Forager) want(spots []spot, suits func(spot) bool) {
	for _, at := range spots {
		if suits(at) && f.steps[at] != never {
			f.goals = append(f.goals, goal{at, f.steps[at]})
		}
	}
}

// locksNeeded returns those whose keys it should fetch: for the next fruit, or for whatever else the task has out of reach.
func (f *Forager) locksNeeded() snake.Gates {
	if f.known.budding {
		return f.locksToBud()
	}
	far := func(c snake.Cell) bool { return f.steps[f.spot(c)] == never }
	if f.game.Fits() && len(f.goals) == 0 || slices.ContainsFunc(f.game.Marks(), far) || f.rules.Task == snake.Ring && len(f.rules.Lanterns) > 0 {
		return ^f.open
	}
	return 0
}

// sated reports whether a garden rival has had its share.
func (f *Forager) sated() bool {
	return f.guest() && shareOutOf*f.me.Eaten >= f.temper.share*(f.game.Snakes[0].Eaten+headStart)
}

func (f *Forager) weigh(fruit snake.Fruit) {
	at := f.intercept(fruit)
	steps := f.steps[at]
	switch {
	case steps == never, fruit.Left > 0 && int(steps) > fruit.Left, int32(f.game.Beat)+steps >= f.sites[at].floods,
		f.guest() && f.theirs[at] < steps+courtesy:
		return
	case f.temper.shrewd && f.theirs[at] < steps:
		steps += lostCause
	case fruit.Kind == snake.Peach:
		steps -= peachPull
	}
	f.goals = append(f.goals, goal{at, steps})
}

// intercept returns where the snake can first meet a fruit, which may be moving.
func (f *Forager) intercept(fruit snake.Fruit) spot {
	at, d := fruit.Cell, fruit.Drift
	for step := 1; d != (snake.Cell{}) && step < leadBeats && int(f.steps[f.spot(at)]) > step; step++ {
		if (f.game.Beat+step)%f.rules.DriftBeats != 0 {
			continue
		}
		for _, way := range [...]snake.Cell{d, {X: -d.X, Y: d.Y}, {X: d.X, Y: -d.Y}, {X: -d.X, Y: -d.Y}} {
			if to := (snake.Cell{X: at.X + way.X, Y: at.Y + way.Y}); f.rules.Fertile(to, f.open) && f.stillFree(f.spot(to), step) {
				at, d = to, way
				break
			}
		}
	}
	return f.spot(at)
}

func (f *Forager) stillFree(at spot, step int) bool { return int(max(f.taken[at], f.mine[at])) <= step }

// locksToBud returns the locks of the smallest sets that would bring the bud within reach.
func (f *Forager) locksToBud() (needed snake.Gates) {
	fewest := snake.Locks
	for open := range snake.Gates(1 << snake.Locks) {
		if open&f.open != f.open || !f.rules.Fertile(f.known.bud, open) {
			continue
		}
		if n := bits.OnesCount8(uint8(open)); n < fewest {
			fewest, needed = n, open
		} else if n == fewest {
			needed |= open
		}
	}
	return needed &^ f.open
}

// keyOnTheWay returns a key that costs little to take on the way to the router's goal.
func (f *Forager) keyOnTheWay() (spot, bool) {
	for _, at := range f.keys {
		if f.sites[at].key&^f.game.Open != 0 && at != f.router.goal &&
			f.steps[at]+f.router.distance[at] <= f.steps[f.router.goal]+keyDetour {
			return at, true
		}
	}
	return 0, false
}

// roamingGoal returns somewhere to go for a while, for the sake of going. It may be out of reach.
func (f *Forager) roamingGoal() spot {
	const tries = 8
	rand := f.dice(f.game.Beat / roamBeats)
	for range tries {
		if c := f.rules.CellAt(rand.Below(f.rules.Cells())); f.rules.Fertile(c, f.open) {
			return f.spot(c)
		}
	}
	return f.spot(f.rules.Homes[f.seat].Cell)
}
