package cabinet

// Task is work that would stall the game loop, done on a goroutine that ends with it.
type Task[T any] struct{ done chan T }

// Start forgets any work that is still under way.
func (t *Task[T]) Start(work func() T) {
	done := make(chan T, 1)
	t.done = done
	go func() { done <- work() }()
}

// Busy reports whether work has been started and not collected.
func (t *Task[T]) Busy() bool { return t.done != nil }

// Collect returns the work's result, once, if it is ready.
func (t *Task[T]) Collect() (result T, ready bool) {
	select {
	case result = <-t.done:
		t.done = nil
		return result, true
	default:
		return result, false
	}
}
