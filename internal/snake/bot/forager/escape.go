package forager

import "eaglesnake/internal/snake"

const (
	// clearSteps is how far a way must run even if it joins the snake's own trail, where hazards may yet cross.
	clearSteps = 12
	// longSteps is the least that counts as a way out with no trail to follow: a dead end may be deep.
	longSteps = 32
	// windingBudget is the steps that a search for a winding way may try.
	windingBudget = 300
)

// escape is the question of whether the imagined self can stay alive.
type escape struct {
	*outlook
	wariness int32 // spots that another head can reach first, within so many steps, are out of bounds
	clear    int32 // the step that a way along its own trail must last until
	horizon  int32 // the step that any other must
	budget   int
}

// lasts returns for how many steps the imagined self can go on, or never if it sees no end.
func (o *outlook) lasts(foresight, wariness int) int32 {
	steps := min(max(o.self.span()+1, longSteps), int32(foresight))
	if o.rules.Task == snake.Survive { // the tail is no guide, so it looks a fixed way ahead, or as far as the clock has to run
		steps = min(int32(foresight), 2*longSteps, int32((o.rules.Goal-o.game.Done())*o.rules.Speed))
	}
	e := escape{o, int32(wariness), o.self.step + min(steps, clearSteps), o.self.step + steps, windingBudget}
	if e.direct() {
		return never
	}
	return e.winding(o.start(), o.rules.Switch.Has(snake.Immortal))
}

func (e *escape) try(from visit, d snake.Direction) (visit, bool) {
	to, ok := e.enter(from, d)
	swaps := e.meal[to.at] > 0 && e.rules.Switch.Has(snake.Swapping) // so no way leads through a fruit
	return to, ok && !swaps && e.theirs[to.at] > min(to.step, e.wariness)
}

// onTrail reports whether a spot is one that the body has left and that stays dry. From there it can follow its tail.
func (e *escape) onTrail(at spot) bool {
	return e.mine[at] > 0 && e.rules.Task != snake.Survive && e.sites[at].floods > int32(e.game.Beat)+e.horizon
}

// direct looks among the shortest ways, which is quick and nearly always enough.
func (e *escape) direct() bool {
	clear(e.seen)
	e.queue = append(e.queue[:0], e.start())
	trail := e.rules.Switch.Has(snake.Immortal)
	for i := 0; i < len(e.queue); i++ { //nolint:intrange // the queue grows as it is walked
		from := e.queue[i]
		if from.step >= e.horizon || trail && from.step >= e.clear {
			return true
		}
		for _, d := range from.ways() {
			if e.seen[e.onward[from.at][d]] != 0 {
				continue
			}
			if to, ok := e.try(from, d); ok {
				e.mark(e.seen, to.at, 1)
				e.queue, trail = append(e.queue, to), trail || e.onTrail(to.at)
			}
		}
	}
	return false
}

// winding looks for a way that uses up time until something opens, and returns the last step of the longest.
// It tries the tightest spot first, which packs a body well.
func (e *escape) winding(from visit, trail bool) int32 {
	if from.step >= e.horizon || trail && from.step >= e.clear {
		return never
	}
	longest := from.step
	options, n := e.tightestFirst(from)
	for _, to := range options[:n] {
		e.budget--
		if e.budget < 0 || longest == never {
			break
		}
		was, joins := e.mine[to.at], e.onTrail(to.at)
		e.mark(e.mine, to.at, to.step+e.self.span())
		longest = max(longest, e.winding(to, trail || joins))
		e.mark(e.mine, to.at, was)
	}
	return longest
}

func (e *escape) tightestFirst(from visit) (options [3]visit, n int) {
	var exits [3]int
	for _, d := range from.ways() {
		to, ok := e.try(from, d)
		if !ok {
			continue
		}
		options[n] = to
		for _, onward := range to.ways() {
			if _, ok := e.try(to, onward); ok {
				exits[n]++
			}
		}
		for i := n; i > 0 && exits[i] < exits[i-1]; i-- {
			options[i], options[i-1], exits[i], exits[i-1] = options[i-1], options[i], exits[i-1], exits[i]
		}
		n++
	}
	return options, n
}
