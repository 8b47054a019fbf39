package solver

import (
	"math"
	"math/rand/v2"
)

const (
	// drafts is how many variations of the best route are tried for each fruit.
	drafts = 40
	// foresight is what a step to the next fruit costs, in steps to this one.
	foresight = 2
	// longestHug is the most steps that a variation follows an edge before it makes for the fruit.
	longestHug = 16
)

// A planner chooses routes to fruit.
type planner struct {
	search      *search
	dice        *rand.Rand
	ahead       *trail // the snake at the end of draft
	fruit, none []bool // by spot
	best, draft []spot
}

func newPlanner(junctions []junction) *planner {
	cells := len(junctions)
	return &planner{
		search: newSearch(cells),
		dice:   rand.New(rand.NewPCG(1, 1)),
		ahead:  newTrail(junctions),
		fruit:  make([]bool, cells),
		none:   make([]bool, cells),
	}
}

// plan returns a route that ends on the first fruit it meets. It is good until the next call.
func (p *planner) plan(t *trail, fruit []spot) []spot {
	clear(p.fruit)
	for _, at := range fruit {
		p.fruit[at] = true
	}
	// With the tail held still, a walk that cuts nothing off must pass every free cell.
	p.begin(t, nil)
	for !p.arrived() {
		p.extend(p.ahead.hug(0, t.tail()))
	}
	lowest := math.MaxInt
	for i := -1; i < drafts; i++ {
		if i >= 0 && !p.vary(t, i < 2) {
			continue
		}
		if cost := p.cost(); cost < lowest {
			lowest = cost
			p.best, p.draft = p.draft, p.best
		}
	}
	return p.best
}

func (p *planner) begin(t *trail, route []spot) {
	p.ahead.copyFrom(t)
	p.draft = p.draft[:0]
	for _, at := range route {
		p.extend(at)
	}
}

func (p *planner) extend(to spot) {
	p.draft = append(p.draft, to)
	p.ahead.advance(to)
}

func (p *planner) arrived() bool { return p.fruit[p.ahead.head] }

// vary drafts a route that leaves the best one somewhere, and reports whether it reached fruit.
func (p *planner) vary(t *trail, direct bool) bool {
	keep, hug, side := p.dice.IntN(len(p.best)), p.dice.IntN(longestHug), p.dice.IntN(2)
	if direct {
		keep, hug = 0, 0
	}
	p.begin(t, p.best[:keep])
	for ; hug > 0 && !p.arrived(); hug-- {
		p.extend(p.ahead.hug(side, p.ahead.tail()))
	}
	return p.finish(p.dice.IntN(2))
}

// finish extends the draft by the shortest way to fruit, searching again wherever that way runs into itself.
func (p *planner) finish(side int) bool {
	for !p.arrived() {
		goal, ok := p.search.spread(p.ahead, p.fruit, side)
		if !ok || len(p.draft) > len(p.fruit) {
			return false
		}
		start := len(p.draft)
		p.draft = p.search.appendPath(p.draft, goal)
		for i := start; i < len(p.draft); i++ {
			way := 0
			if p.ahead.junctions[p.ahead.head].exits[1].to == p.draft[i] {
				way = 1
			}
			if p.ahead.hug(way, p.ahead.tail()) != p.draft[i] {
				p.draft = p.draft[:i]
				break
			}
			p.ahead.advance(p.draft[i])
		}
	}
	return true
}

// cost weighs the draft's length and the mean distance from its end to the next fruit.
func (p *planner) cost() int {
	t := p.ahead
	t.length++
	p.search.spread(t, p.none, 0)
	free := len(p.none) - int(t.length)
	total := len(p.draft) * free
	for at, steps := range p.search.steps {
		if t.entered[at] < t.tail() {
			if steps == 0 {
				steps = int32(free)
			}
			total += foresight * int(steps)
		}
	}
	return total
}
