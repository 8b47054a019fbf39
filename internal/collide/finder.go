package collide

import "slices"

// Finder lists overlaps. It keeps its scratch space, so it allocates nothing once warm. The zero Finder is ready to use.
type Finder struct {
	shift  int     // a cell's side is 1<<shift pixels
	starts []int32 // by cell, row by row: where its boxes begin in sorted
	sorted []int32 // indices of the second list, by the cell of each box's top-left corner
	cells  []int32 // by box
	found  []int32
}

// span is the side of the square that the grid covers. A box beyond it counts as in the nearest cell.
const span = 1024

// AppendPairs appends every overlap between as and bs to pairs, ordered by A and then by B.
func (f *Finder) AppendPairs(pairs []Pair, as, bs []Box, inset int) []Pair {
	if len(as) < 8 || len(as)*len(bs) < 2000 { // sorting would cost more than it saves
		return appendAllPairs(pairs, as, bs, inset)
	}
	widest, tallest := f.sort(bs)
	for i, a := range as {
		left, right := f.line(a.X-widest+inset), f.line(a.X+a.W-inset)
		found := f.found[:0]
		for row := f.line(a.Y - tallest + inset); row <= f.line(a.Y+a.H-inset) && left <= right; row++ {
			first := row * span >> f.shift
			for _, j := range f.sorted[f.starts[first+left]:f.starts[first+right+1]] {
				if overlapEvenly(a, bs[j], inset) {
					found = append(found, j)
				}
			}
		}
		slices.Sort(found)
		for _, j := range found {
			pairs = append(pairs, Pair{i, int(j)})
		}
		f.found = found
	}
	return pairs
}

func appendAllPairs(pairs []Pair, as, bs []Box, inset int) []Pair {
	for i, a := range as {
		for j, b := range bs {
			if Overlap(a, b, inset) {
				pairs = append(pairs, Pair{i, j})
			}
		}
	}
	return pairs
}

// overlapEvenly is Overlap with one branch instead of four, for near neighbours, whose outcome cannot be predicted.
func overlapEvenly(a, b Box, inset int) bool {
	return (a.X-b.W+inset-b.X)&(b.X-a.X-a.W+inset)&(a.Y-b.H+inset-b.Y)&(b.Y-a.Y-a.H+inset) < 0
}

// line returns the column or row of the grid that a coordinate is in.
func (f *Finder) line(at int) int { return max(0, min(at, span-1)) >> (f.shift & 7) }

// sort files the boxes by cell, with a counting sort, and returns their greatest width and height.
func (f *Finder) sort(boxes []Box) (widest, tallest int) {
	f.shift = 5
	if len(boxes) > 4000 {
		f.shift = 4
	}
	side := span >> f.shift
	resize := func(s []int32, n int) []int32 { return slices.Grow(s[:0], n)[:n] }
	f.starts, f.sorted, f.cells = resize(f.starts, side*side+1), resize(f.sorted, len(boxes)), resize(f.cells, len(boxes))
	starts, cells := f.starts, f.cells
	clear(starts)
	for j, b := range boxes {
		cell := f.line(b.Y)*side + f.line(b.X)
		cells[j] = int32(cell)
		starts[cell]++
		widest, tallest = max(widest, b.W), max(tallest, b.H)
	}
	var total int32
	for cell, count := range starts {
		total += count
		starts[cell] = total
	}
	for j, cell := range slices.Backward(cells) {
		starts[cell]--
		f.sorted[starts[cell]] = int32(j)
	}
	return widest, tallest
}
