package solver

import "math"

// A trail is the snake, kept as the step on which its head last passed each cell and post.
// The body is whatever the head passed in the last length steps, so the tail needs no moving,
// and the trail also tells when each cell will come free.
type trail struct {
	junctions []junction
	head      spot
	now       int32
	length    int32
	entered   []int32 // by spot
	touched   []int32 // by post
}

func newTrail(junctions []junction) *trail {
	cells := len(junctions)
	t := &trail{junctions: junctions, entered: make([]int32, cells+1), touched: make([]int32, cells/2+1)}
	t.entered[cells] = math.MaxInt32 // the wall never comes free
	return t
}

func (t *trail) copyFrom(other *trail) {
	t.head, t.now, t.length = other.head, other.now, other.length
	copy(t.entered, other.entered)
	copy(t.touched, other.touched)
}

// advance moves the head to a cell.
func (t *trail) advance(to spot) {
	t.now++
	t.head = to
	t.entered[to] = t.now
	posts := t.junctions[to].posts
	t.touched[posts[0]], t.touched[posts[1]] = t.now, t.now
}

// tail returns the step on which the head passed the cell where the tail now is.
func (t *trail) tail() int32 { return t.now - t.length + 1 }

// allows reports whether the head may take an exit of j while the body reaches back to step tail.
// Meeting a post that the body touches would close a loop and cut free cells off, unless the head
// is going back alongside the body, as it is when the body lies on the twin.
func (t *trail) allows(j *junction, e exit, tail int32) bool {
	return t.entered[e.to] <= tail && (t.touched[e.meets] < tail || t.entered[j.twin] >= tail)
}

// hug returns the next cell of a walk that takes the given exit wherever it is allowed.
func (t *trail) hug(side int, tail int32) spot {
	j := &t.junctions[t.head]
	if t.allows(j, j.exits[side], tail) {
		return j.exits[side].to
	}
	return j.exits[1-side].to
}
