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

// rules say which exits the head may take.
type rules struct {
	tail  int32 // the body is taken to reach back to this step
	grace int32 // free cells may be cut off if the tail frees them within this many steps
}

// open reports whether an exit leads to a free cell or to the tail, which leaves in time.
func (t *trail) open(e exit, r rules) bool { return t.entered[e.to] <= r.tail }

// tidy reports whether an exit of j cuts nothing off. Meeting a post that the body touches closes
// a loop, unless the head is going back alongside the body, as it is when the body is on the twin.
//
// Some exit is always open and tidy: loops through the posts on both hands would cross just once.
func (t *trail) tidy(j *junction, e exit, r rules) bool {
	return t.touched[e.meets] < r.tail+r.grace || t.entered[j.twin] >= r.tail
}

// steer returns the cell beyond the head's exit of the given turn if the rules allow it, or else the other.
func (t *trail) steer(want turn, r rules) spot {
	j := &t.junctions[t.head]
	if e := j.exits[want]; t.open(e, r) && t.tidy(j, e, r) {
		return e.to
	}
	return j.exits[want.other()].to
}

// allows reports whether the rules let the head step to a cell beyond one of its exits.
func (t *trail) allows(to spot, r rules) bool {
	return t.steer(outward, r) == to || t.steer(inward, r) == to
}

// held adds up, over the posts, the steps until the body lets go of each.
// It is low when the body is folded tight and has kept away from its older parts.
func (t *trail) held() int64 {
	var steps int64
	tail := t.tail()
	for _, touched := range t.touched {
		steps += int64(max(0, touched-tail))
	}
	return steps
}
