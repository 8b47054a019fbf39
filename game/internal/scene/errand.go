package scene

// errand is work that would stall the game loop, done on a goroutine that ends with it.
type errand[T any] struct{ done chan T }

// start forgets any work that is still under way.
func (e *errand[T]) start(work func() T) {
	done := make(chan T, 1)
	e.done = done
	go func() { done <- work() }()
}

func (e *errand[T]) busy() bool { return e.done != nil }

// collect returns the work's result, once, if it is ready.
func (e *errand[T]) collect() (result T, ready bool) {
	select {
	case result = <-e.done:
		e.done = nil
		return result, true
	default:
		return result, false
	}
}
