package device

import (
	"math"
	"slices"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/internal/controls"
	"eaglesnake/internal/input"
)

// These are in points, of which a fingertip covers about 40.
const (
	tapSlop    = 10 // a finger that strays further is dragging
	firstSwipe = 16
	laterSwipe = 26 // longer, or the hook as a thumb lifts would be a turn
	rollLength = 44 // of a drag, for each line of a list
)

// Touch is what fingers did in a tick. The first of them also works the Pointer, and a tap by any is a click.
type Touch struct {
	Fingers []Finger
	Swiped  input.Buttons // one direction at most; a stroke that turns a corner gives another in a later tick
	Dragged gfx.Vec       // by the first finger
	Rolled  int           // that drag as lines of a list, towards its end
}

// Finger is one that is on the screen, or has just left it.
type Finger struct {
	ID             int
	At, From       gfx.Vec
	By             gfx.Vec // in this tick
	Landed, Lifted bool
}

type phase uint8

const (
	landing phase = iota
	moving
	lifting
	cancelling // the system has taken the touch for itself
)

// contact is an event of the touch screen, at a place in points.
type contact struct {
	phase phase
	id    int
	at    gfx.Vec
}

// trail is a finger, in points.
type trail struct {
	Finger
	dragging bool
	corner   gfx.Vec       // where the swipe that it is making began
	heading  input.Buttons // of its last
}

// touchScreen makes gestures of contacts.
type touchScreen struct {
	trails  []trail
	swipes  []input.Buttons
	rolling float64
	pointer gfx.Vec
}

// read takes a tick's contacts, on a screen with so many units a point.
func (t *touchScreen) read(s *State, contacts []contact, unit float64) {
	t.trails = slices.DeleteFunc(t.trails, func(f trail) bool { return f.Lifted })
	for i := range t.trails {
		t.trails[i].By, t.trails[i].Landed = gfx.Vec{}, false
	}
	for _, c := range contacts {
		t.follow(c)
		s.Used, s.Touched = controls.Mouse, true
	}
	if !s.Touched {
		return
	}
	s.Pointer = Pointer{}
	for i, f := range t.trails {
		s.Fingers = append(s.Fingers, Finger{f.ID, f.At.Mul(unit), f.From.Mul(unit), f.By.Mul(unit), f.Landed, f.Lifted})
		if tapped := f.Lifted && !f.dragging; tapped || i == 0 {
			t.pointer, s.Clicked = f.At, s.Clicked || tapped
		}
	}
	s.At = t.pointer.Mul(unit)
	if len(t.trails) > 0 {
		t.point(s, t.trails[0], unit)
	}
	if len(t.swipes) > 0 {
		s.Swiped, t.swipes = t.swipes[0], t.swipes[1:]
	}
}

func (t *touchScreen) point(s *State, first trail, unit float64) {
	s.Moved, s.Held = first.Landed && !first.dragging, !first.Lifted
	if first.Landed {
		t.rolling = 0
	}
	if first.dragging {
		t.rolling -= first.By.Y / rollLength
		s.Dragged, s.Rolled = first.By.Mul(unit), int(t.rolling)
		t.rolling -= float64(s.Rolled)
	}
}

func (t *touchScreen) follow(c contact) {
	if c.phase == landing {
		t.trails = append(t.trails, trail{Finger: Finger{ID: c.id, At: c.at, From: c.at, Landed: true}, corner: c.at})
		return
	}
	i := slices.IndexFunc(t.trails, func(f trail) bool { return f.ID == c.id && !f.Lifted })
	if i < 0 {
		return
	}
	f := &t.trails[i]
	f.By, f.At, f.Lifted = f.By.Add(c.at.Sub(f.At)), c.at, c.phase >= lifting
	f.dragging = f.dragging || c.phase == cancelling || f.At.Sub(f.From).Len() > tapSlop
	if way := f.swipe(); way != 0 && c.phase != cancelling {
		t.swipes = append(t.swipes, way)
	}
}

// swipe returns the direction that the finger has just taken, if it is a new one. Along a diagonal it keeps to the old.
func (f *trail) swipe() input.Buttons {
	gap, least, plainly := f.At.Sub(f.corner), float64(laterSwipe), 1.8
	if f.heading == 0 {
		least, plainly = firstSwipe, 1
	}
	along, aside, way := gap.X, gap.Y, input.Left
	if math.Abs(gap.Y) > math.Abs(gap.X) {
		along, aside, way = gap.Y, gap.X, input.Up
	}
	if along > 0 {
		way <<= 1
	}
	switch {
	case way == f.heading:
		f.corner = f.At
	case math.Abs(along) < least:
	case math.Abs(along) < plainly*math.Abs(aside):
		f.corner = f.At
	default:
		f.corner, f.heading = f.At, way
		return way
	}
	return 0
}

// Grabbed reports whether the mouse's button or the first finger has just come down, and where.
func (s State) Grabbed() (at gfx.Vec, grabbed bool) {
	if len(s.Fingers) > 0 {
		return s.Fingers[0].From, s.Fingers[0].Landed
	}
	return s.At, s.Clicked
}
