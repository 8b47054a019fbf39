package solver

import (
	"math/rand/v2"
	"slices"

	"eaglesnake/internal/snake"
)

const (
	// drafts is how many variations of the best route are tried for each fruit.
	drafts = 80
	// longestDetour is the most steps that a variation wanders before it makes for the fruit.
	longestDetour = 32
	// graceSides is how long free cells may stay cut off, in steps for each cell of width and height.
	graceSides = 3
)

// What a route costs.
const (
	stepCost     = 10 // for each step of it
	nextStepCost = 18 // for each step to the next fruit: more, as a poor shape outlasts one fruit
	postCost     = 14 // for each post that the body will hold for its whole length
)

// A planner chooses routes to fruit, by varying the best that it has found so far.
type planner struct {
	search      *search
	dice        *rand.Rand
	grace       int32
	fruit, none []bool // by spot
	best, draft []spot
	ahead       *trail // the snake at the end of draft
}

func newPlanner(board snake.Board, junctions []junction) *planner {
	return &planner{
		search: newSearch(board.Cells()),
		dice:   rand.New(rand.NewPCG(1, 1)),
		grace:  int32(graceSides * (board.Width + board.Height)),
		fruit:  make([]bool, board.Cells()),
		none:   make([]bool, board.Cells()),
		ahead:  newTrail(junctions),
	}
}

// plan returns a route that ends on the first fruit it meets. It is good until the next call.
func (p *planner) plan(t *trail, fruit []spot) []spot {
	clear(p.fruit)
	for _, at := range fruit {
		p.fruit[at] = true
	}
	p.sweep(t)
	lowest := p.cost(len(fruit))
	p.best, p.draft = p.draft, p.best
	for i := range drafts {
		if i < 2 { // the shortest routes, with ties broken either way
			p.begin(t, nil)
		} else {
			p.begin(t, p.best[:p.dice.IntN(len(p.best))])
			p.wander(turn(p.dice.IntN(2)), p.dice.IntN(longestDetour))
		}
		if !p.finish(turn(i%2)) || slices.Equal(p.draft, p.best) {
			continue
		}
		if cost := p.cost(len(fruit)); cost <= lowest {
			lowest = cost
			p.best, p.draft = p.draft, p.best
		}
	}
	return p.best
}

// sweep drafts the route that cannot fail. It walks without grace until the body is all new, and so
// cuts nothing off. From there it holds the tail still, which forces it through every free cell.
func (p *planner) sweep(t *trail) {
	p.begin(t, nil)
	for !p.arrived() {
		p.extend(p.ahead.steer(outward, rules{tail: min(p.ahead.tail(), t.now)}))
	}
}

// begin starts a draft with the first steps of a route.
func (p *planner) begin(t *trail, steps []spot) {
	p.ahead.copyFrom(t)
	p.draft = p.draft[:0]
	for _, to := range steps {
		p.extend(to)
	}
}

// wander extends the draft by taking one turn wherever it can, which hugs the body or the wall.
func (p *planner) wander(want turn, steps int) {
	for ; steps > 0 && !p.arrived(); steps-- {
		p.extend(p.ahead.steer(want, p.rules()))
	}
}

// finish extends the draft by the shortest way to fruit, and reports whether it got there.
func (p *planner) finish(first turn) bool {
	for !p.arrived() {
		goal, ok := p.search.spread(p.ahead, p.fruit, p.grace, first)
		if !ok || len(p.draft) > len(p.fruit) {
			return false
		}
		for _, to := range p.search.pathTo(goal) {
			if !p.ahead.allows(to, p.rules()) {
				break // the path met itself: search again from here
			}
			p.extend(to)
		}
	}
	return true
}

// cost eats the fruit at the end of the draft, and weighs the route and the position that it leaves.
// It is summed over the cells where the next fruit may fall, which matters less among many fruit.
func (p *planner) cost(fruit int) int64 {
	t := p.ahead
	t.length++
	p.search.spread(t, p.none, p.grace, outward)
	free, tail := int64(len(p.fruit))-int64(t.length), t.tail()
	var nextSteps int64
	for at, steps := range p.search.steps {
		switch {
		case t.entered[at] >= tail:
		case steps == 0: // cut off for now
			nextSteps += free
		default:
			nextSteps += int64(steps)
		}
	}
	each := stepCost*int64(len(p.draft)) + postCost*t.held()/int64(t.length)
	return each*max(free, 1) + nextStepCost*nextSteps/int64(fruit)
}

func (p *planner) extend(to spot) {
	p.draft = append(p.draft, to)
	p.ahead.advance(to)
}

func (p *planner) arrived() bool { return p.fruit[p.ahead.head] }

func (p *planner) rules() rules { return rules{tail: p.ahead.tail(), grace: p.grace} }
