package cabinet

import "slices"

// layer is a screen on the stack.
type layer struct {
	Screen
	faded  bool // it came in through black, and goes out so
	scroll scroll
}

// Top returns the screen that is showing.
func (cab *Cabinet) Top() Screen { return cab.stack[len(cab.stack)-1].Screen }

// Empty reports whether no screen has been opened.
func (cab *Cabinet) Empty() bool { return len(cab.stack) == 0 }

// Find returns the highest screen on the stack that is an S.
func Find[S any](cab *Cabinet) (found S, ok bool) {
	for _, l := range slices.Backward(cab.stack) {
		if screen, is := l.Screen.(S); is {
			return screen, true
		}
	}
	return found, false
}

// Open puts a screen on top, through black.
func (cab *Cabinet) Open(screen Screen) {
	cab.stack = append(cab.stack, layer{Screen: screen, faded: true})
	cab.fade = fadeTicks
	cab.Redraw()
}

// Overlay puts a screen on top at once, as when a menu opens over a game. It draws whatever it wants to show of those below.
func (cab *Cabinet) Overlay(screen Screen) {
	cab.stack = append(cab.stack, layer{Screen: screen})
	cab.Redraw()
}

// Back closes the top screen, and shows the one below.
func (cab *Cabinet) Back() {
	if cab.pop().faded {
		cab.fade = fadeTicks
	}
	cab.Redraw()
}

// Switch closes every screen, and opens another.
func (cab *Cabinet) Switch(screen Screen) {
	cab.Clear()
	cab.Open(screen)
}

// Clear closes every screen. Another must be opened before the tick ends.
func (cab *Cabinet) Clear() {
	for len(cab.stack) > 0 {
		cab.pop()
	}
}

// SkipFade shows the top screen in full at once.
func (cab *Cabinet) SkipFade() { cab.fade, cab.intact = 0, false }

func (cab *Cabinet) pop() layer {
	last := len(cab.stack) - 1
	top := cab.stack[last]
	cab.stack = slices.Delete(cab.stack, last, last+1)
	if closer, ok := top.Screen.(Closer); ok {
		closer.Close()
	}
	return top
}
