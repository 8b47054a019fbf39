package solver

import "slices"

// A search spreads breadth first from the head, knowing that the tail moves on meanwhile.
type search struct {
	steps []int32 // by spot: one more than the steps from the head, or zero if not reached
	from  []spot
	queue []spot
}

func newSearch(cells int) *search {
	return &search{steps: make([]int32, cells+1), from: make([]spot, cells), queue: make([]spot, 0, cells)}
}

// spread searches until it reaches a goal, which it returns, or has reached all it can.
func (s *search) spread(t *trail, goals []bool, side int) (spot, bool) {
	clear(s.steps)
	s.steps[t.head] = 1
	s.queue = append(s.queue[:0], t.head)
	for i := 0; i < len(s.queue); i++ {
		at := s.queue[i]
		if goals[at] {
			return at, true
		}
		j, steps := &t.junctions[at], s.steps[at]
		tail := t.tail() + steps - 1
		for k := range 2 {
			e := j.exits[k^side]
			if s.steps[e.to] != 0 || t.entered[e.to] > tail {
				continue
			}
			// A twin that the search has passed stands for the route's own body.
			if t.allows(j, e, tail) || s.steps[j.twin] != 0 && s.steps[j.twin] < steps {
				s.steps[e.to], s.from[e.to] = steps+1, at
				s.queue = append(s.queue, e.to)
			}
		}
	}
	return 0, false
}

// appendPath appends the cells that lead from the head to a cell that was reached.
func (s *search) appendPath(route []spot, to spot) []spot {
	start := len(route)
	for at := to; s.steps[at] > 1; at = s.from[at] {
		route = append(route, at)
	}
	slices.Reverse(route[start:])
	return route
}
