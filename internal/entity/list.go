package entity

import (
	"slices"

	"eaglesnake/internal/collide"
)

// Entity is anything that has a Body.
type Entity interface{ Bounds() collide.Box }

// List holds entities in order of arrival. An index stays good until Sweep.
// The zero List is empty and ready to use.
type List[T Entity] struct {
	Items []T

	marked []int
	boxes  []collide.Box
	pairs  []collide.Pair
	finder collide.Finder
}

// Add appends an entity.
func (l *List[T]) Add(item T) { l.Items = append(l.Items, item) }

// MarkForRemoval has the next Sweep remove the entity at index i. Marking it twice is harmless.
func (l *List[T]) MarkForRemoval(i int) { l.marked = append(l.marked, i) }

// Sweep removes the marked entities, highest index first.
func (l *List[T]) Sweep() {
	l.Items = collide.Remove(l.Items, l.marked)
	l.marked = l.marked[:0]
}

// Clone returns a list of the same entities that shares no memory with l.
// Lists are cloned between ticks, when nothing is marked.
func (l *List[T]) Clone() List[T] { return List[T]{Items: slices.Clone(l.Items)} }

// Hits returns every overlap between a and b, ordered by a's index and then by
// b's. The result is good until a is next the first argument.
func Hits[A, B Entity](a *List[A], b *List[B], inset int) []collide.Pair {
	a.pairs = a.finder.AppendPairs(a.pairs[:0], a.bounds(), b.bounds(), inset)
	return a.pairs
}

func (l *List[T]) bounds() []collide.Box {
	l.boxes = l.boxes[:0]
	for _, item := range l.Items {
		l.boxes = append(l.boxes, item.Bounds())
	}
	return l.boxes
}
