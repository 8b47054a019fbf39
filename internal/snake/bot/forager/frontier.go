package forager

// frontier is a heap of legs: the lowest estimate first, and of equals the newest.
// It is not a container/heap, which would allocate for each.
type frontier []int64

func (f *frontier) push(estimate, leg int32) {
	heap := append(*f, int64(estimate)<<32|int64(^uint32(leg)))
	for i := len(heap) - 1; i > 0 && heap[i] < heap[(i-1)/2]; i = (i - 1) / 2 {
		heap[i], heap[(i-1)/2] = heap[(i-1)/2], heap[i]
	}
	*f = heap
}

func (f *frontier) pop() (leg int32) {
	heap, last := *f, len(*f)-1
	leg, heap[0], heap = ^int32(heap[0]), heap[last], heap[:last]
	for i, child := 0, 1; child < last; i, child = child, 2*child+1 {
		if child+1 < last && heap[child+1] < heap[child] {
			child++
		}
		if heap[i] <= heap[child] {
			break
		}
		heap[i], heap[child] = heap[child], heap[i]
	}
	*f = heap
	return leg
}
