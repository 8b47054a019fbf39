// Package collide finds the boxes that overlap and removes what they hit.
//
// A tick first lists every pair, then resolves them all, and only then removes
// the dead, so that no index goes stale while it is still in use.
package collide

import "slices"

// Box is an axis-aligned rectangle. X and Y are its top-left corner; y grows downward.
type Box struct{ X, Y, W, H int }

// Centre returns the middle of the box, rounded towards its top-left corner.
func (b Box) Centre() (x, y int) { return b.X + b.W/2, b.Y + b.H/2 }

// Overlap reports whether each box reaches more than inset pixels into the
// other, on both axes. Touching edges never count.
func Overlap(a, b Box, inset int) bool {
	return a.X-b.W+inset < b.X && b.X < a.X+a.W-inset &&
		a.Y-b.H+inset < b.Y && b.Y < a.Y+a.H-inset
}

// Pair is one overlap: an index into the first list and one into the second.
type Pair struct{ A, B int }

// Remove deletes the elements at indices from list, each once and the highest
// first, so that no removal shifts one still to come. Survivors keep their
// order. The indices may be unsorted and may repeat; Remove reorders them.
func Remove[T any](list []T, indices []int) []T {
	slices.Sort(indices)
	indices = slices.Compact(indices)
	if len(indices) == 0 {
		return list
	}
	// The survivors gather at the end as the gaps are passed, and move back once, so many removals cost no more than one.
	gathered, end := len(list), len(list)
	for _, i := range slices.Backward(indices) {
		gathered -= end - i - 1
		copy(list[gathered:], list[i+1:end])
		end = i
	}
	return slices.Delete(list, end, gathered)
}
