package controls

import (
	"iter"
	"slices"
)

// Binding is one owner's action on one device.
type Binding struct {
	Owner  Owner
	Action Action
	Device Device
}

// Bindings returns every binding that has room for a control.
func Bindings() iter.Seq[Binding] {
	return func(yield func(Binding) bool) {
		for owner := range Everyone + 1 {
			for _, action := range owner.Actions() {
				for device := range Mouse + 1 {
					if b := (Binding{owner, action, device}); b.Room() > 0 && !yield(b) {
						return
					}
				}
			}
		}
	}
}

// Room returns how many controls the binding can have.
func (b Binding) Room() int {
	flies := b.Owner == 0 && !b.Action.Steers() && b.Action != Continue
	switch {
	case b.Device == Mouse && (flies || b.Owner == Everyone && !b.Action.Anywhere()):
		return 1
	case b.Device == Mouse, b.Device == Keyboard && b.snakeOnly() && !b.Action.Steers():
		return 0
	}
	return len(Pair{})
}

func (b Binding) snakeOnly() bool { return b.Owner >= Pilots && b.Owner != Everyone }

// Accepts reports whether one of the device's controls may be bound here.
// What works on every screen needs a control that no screen uses.
func (b Binding) Accepts(c Control) bool { return !b.Action.Anywhere() || c.spare() }

// rivals reports whether two bindings can be needed in the same game, and so cannot share a control.
func (b Binding) rivals(other Binding) bool {
	switch {
	case b.Device != other.Device || b == other:
		return false
	case b.Owner == other.Owner || b.Owner == Everyone || other.Owner == Everyone:
		return true
	case b.Device == Pad: // each player has their own
		return false
	case b.snakeOnly() || other.snakeOnly():
		return b.Action.Steers() && other.Action.Steers()
	}
	return b.Action != Continue || other.Action != Continue
}

// Bound returns a binding's controls.
func (s *Scheme) Bound(b Binding) Pair { return s.bound[b.Owner][b.Action][b.Device] }

// Has reports whether a control is one of the pair.
func (p Pair) Has(c Control) bool { return c != "" && slices.Contains(p[:], c) }

// Set replaces a binding's controls, whatever they clash with.
func (s *Scheme) Set(b Binding, pair Pair) {
	if pair[0] == "" || pair[0] == pair[1] {
		pair = Pair{pair[1]}
	}
	s.bound[b.Owner][b.Action][b.Device] = pair
}

// Clashes returns the bindings that a control would have to be taken from, to be bound to b.
func (s *Scheme) Clashes(b Binding, c Control) (holders []Binding) {
	for other := range Bindings() {
		if b.rivals(other) && s.Bound(other).Has(c) {
			holders = append(holders, other)
		}
	}
	return holders
}

// Bind puts a control, or none, in one of a binding's places. Any binding that it is
// taken from gets the one that it replaces, if that causes no new clash.
func (s *Scheme) Bind(b Binding, place int, c Control) {
	pair, holders := s.Bound(b), s.Clashes(b, c)
	old := pair[place]
	if pair.Has(c) {
		pair[1-place] = old
	}
	pair[place] = c
	s.Set(b, pair)
	for _, holder := range holders {
		theirs, given := s.Bound(holder), old
		if !holder.Accepts(old) || len(s.Clashes(holder, old)) > 0 {
			given = ""
		}
		theirs[slices.Index(theirs[:], c)] = given
		s.Set(holder, theirs)
	}
}
