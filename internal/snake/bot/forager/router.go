package forager

import (
	"slices"

	"eaglesnake/internal/input"
	"eaglesnake/internal/snake"
)

const stepCost, cutCost = 4, 120

// turnCost returns what a turn adds to a step, after so many turns running. Fingers dislike staircases.
func turnCost(running uint8) int32 { return [...]int32{3, 5, 16, 32}[min(running, 3)] }

// router finds the cheapest way to a goal, by A* over poses.
type router struct {
	goal     spot
	open     snake.Gates
	distance []int32 // by spot: steps to the goal with those gates open, if only walls were in the way

	cheapest []int32 // by spot and direction
	earliest []int32 // by spot: the first step of any leg there
	legs     []leg
	frontier frontier
	route    []snake.Direction
}

// leg is the last step of a way.
type leg struct {
	visit
	cost    int32
	from    int32 // the leg before
	running uint8 // turns on end
}

func newRouter(c *chart) router {
	return router{goal: c.wall, distance: c.table(), earliest: c.table(), cheapest: make([]int32, 4*len(c.sites))}
}

// aim sets the goal.
func (r *router) aim(o *outlook, goal spot) {
	if goal == r.goal && o.open == r.open {
		return
	}
	r.goal, r.open = goal, o.open
	o.measure(r.distance, goal, o.backward)
}

// measure fills a table with the steps from a spot along some links, heeding only walls and gates.
func (o *outlook) measure(steps []int32, from spot, links [][4]spot) {
	forget(steps)
	steps[o.wall] = 0 // so that no search enters these
	for _, at := range o.gates {
		if o.sites[at].gate&^o.open != 0 {
			steps[at] = 0
		}
	}
	steps[from] = 0
	o.spots = append(o.spots[:0], from)
	queue := o.spots
	for i := 0; i < len(queue); i++ { //nolint:intrange // the queue grows as it is walked
		further := steps[queue[i]] + 1
		for _, at := range &links[queue[i]] {
			if steps[at] == never {
				steps[at], queue = further, append(queue, at)
			}
		}
	}
	for _, at := range o.gates {
		if steps[at] == 0 {
			steps[at] = never
		}
	}
	steps[o.wall] = never
	steps[from], o.spots = 0, queue
}

// find returns a way to the goal that sets off in one of the first directions, or nil. It holds until the next call.
func (r *router) find(o *outlook, first input.Buttons) []snake.Direction {
	o.imagine(nil)
	forget(r.cheapest)
	forget(r.earliest)
	r.legs, r.frontier = append(r.legs[:0], leg{visit: o.start(), running: turnsRunning(o.me)}), r.frontier[:0]
	r.extend(o, 0, first)
	for len(r.frontier) > 0 {
		i := r.frontier.pop()
		if l := &r.legs[i]; l.at == r.goal {
			return r.retrace(i)
		} else if l.cost == r.cheapest[4*int(l.at)+int(l.in)] {
			r.extend(o, i, input.Directions)
		}
	}
	return nil
}

func turnsRunning(s *snake.Snake) (n uint8) {
	for i := 1; i < min(len(s.Body), 4) && s.Body[i].In != s.Body[i-1].In; i++ {
		n++
	}
	return n
}

func (r *router) extend(o *outlook, i int32, allowed input.Buttons) {
	from := r.legs[i]
	for _, d := range from.ways() {
		to, ok := o.enter(from.visit, d)
		if !ok || !allowed.Has(d.Button()) || r.distance[to.at] == never {
			continue
		}
		l := leg{visit: to, cost: from.cost + stepCost, from: i}
		if d != from.in {
			l.cost, l.running = l.cost+turnCost(from.running), min(from.running+1, 3)
		}
		if o.cuts(to) {
			l.cost += cutCost
		}
		if best := &r.cheapest[4*int(to.at)+int(d)]; l.cost < *best && !r.crossesItself(o, l) {
			*best = l.cost
			o.mark(r.earliest, to.at, min(r.earliest[to.at], to.step))
			r.frontier.push(l.cost+stepCost*r.distance[to.at], int32(len(r.legs)))
			r.legs = append(r.legs, l)
		}
	}
}

// crossesItself reports whether a leg ends where its own way has laid the body.
func (r *router) crossesItself(o *outlook, l leg) bool {
	since := max(r.earliest[l.at], l.step-o.self.span()-l.growth+1)
	for i := l.from; i > 0 && r.legs[i].step >= since; i = r.legs[i].from {
		if at := r.legs[i].at; at == l.at || at == o.sites[l.at].twin {
			return true
		}
	}
	return false
}

func (r *router) retrace(i int32) []snake.Direction {
	for r.route = r.route[:0]; i > 0; i = r.legs[i].from {
		r.route = append(r.route, r.legs[i].in)
	}
	slices.Reverse(r.route)
	return r.route
}
