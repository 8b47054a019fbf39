package solver

import "slices"

// A search spreads breadth first from the head, knowing that the tail moves on meanwhile.
type search struct {
	steps []int32 // by spot: one more than the steps from the head, or zero if not reached
	from  []spot
	queue []spot // empty, with room for every cell
}

func newSearch(cells int) *search {
	return &search{steps: make([]int32, cells+1), from: make([]spot, cells), queue: make([]spot, 0, cells)}
}

// spread searches until it reaches a goal, which it returns, or has reached all it can.
// Ties go to the first turn. It does not see a path cut cells off by meeting itself.
func (s *search) spread(t *trail, goals []bool, grace int32, first turn) (spot, bool) {
	clear(s.steps)
	s.steps[t.head] = 1
	queue := s.queue[:1]
	queue[0] = t.head
	for i := 0; i < len(queue); i++ {
		at := queue[i]
		if goals[at] {
			return at, true
		}
		j, steps := &t.junctions[at], s.steps[at]
		then := rules{tail: t.tail() + steps - 1, grace: grace}
		for _, turn := range [...]turn{first, first.other()} {
			e := j.exits[turn]
			if s.steps[e.to] != 0 || !t.open(e, then) {
				continue
			}
			// A twin that the search has passed is taken to be on the path, and so under the body.
			if twin := s.steps[j.twin]; t.tidy(j, e, then) || 0 < twin && twin < steps {
				s.steps[e.to], s.from[e.to] = steps+1, at
				queue = append(queue, e.to)
			}
		}
	}
	return 0, false
}

// pathTo returns the cells that lead from the head to one that was reached.
// They are good until the next search.
func (s *search) pathTo(goal spot) []spot {
	path := s.queue[:s.steps[goal]-1]
	for i := range slices.Backward(path) {
		path[i], goal = goal, s.from[goal]
	}
	return path
}
