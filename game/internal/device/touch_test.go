package device

import (
	"slices"
	"testing"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/internal/input"
)

// stroke gives a touch screen one finger's path, so many of its points a tick, and returns each tick's state.
func stroke(perTick int, path ...gfx.Vec) (states []State) {
	all := []contact{{landing, 7, path[0]}}
	for i, to := range path[1:] {
		for step := 1.0; step <= 8; step++ {
			all = append(all, contact{moving, 7, path[i].Lerp(to, step/8)})
		}
	}
	all = append(all, contact{lifting, 7, path[len(path)-1]})
	var screen touchScreen
	for _, contacts := range append(slices.Collect(slices.Chunk(all, perTick)), nil, nil, nil) {
		s := State{Hardware: Hardware{Touched: true}}
		screen.read(&s, contacts, 2)
		states = append(states, s)
	}
	return states
}

func TestSwipesAreTheSameAtAnyFrameRate(t *testing.T) {
	for name, c := range map[string]struct {
		path []gfx.Vec
		want []input.Buttons
	}{
		"a tap":             {[]gfx.Vec{{}, {X: 5, Y: 5}}, nil},
		"a long swipe":      {[]gfx.Vec{{}, {X: 300, Y: 40}}, []input.Buttons{input.Right}},
		"a corner":          {[]gfx.Vec{{}, {Y: -50}, {X: -50, Y: -50}}, []input.Buttons{input.Up, input.Left}},
		"a U":               {[]gfx.Vec{{}, {Y: 50}, {X: 50, Y: 50}, {X: 50}}, []input.Buttons{input.Down, input.Right, input.Up}},
		"a hook at the end": {[]gfx.Vec{{}, {X: 80}, {X: 86, Y: 20}}, []input.Buttons{input.Right}},
		"a thumb's arc":     {[]gfx.Vec{{}, {X: 50, Y: 10}, {X: 100, Y: 50}, {X: 140, Y: 100}}, []input.Buttons{input.Right}},
	} {
		for _, perTick := range []int{1, 3, 100} {
			var got []input.Buttons
			clicks := 0
			for _, s := range stroke(perTick, c.path...) {
				if s.Swiped != 0 {
					got = append(got, s.Swiped)
				}
				if s.Clicked {
					clicks++
				}
			}
			if !slices.Equal(got, c.want) || (clicks == 1) != (c.want == nil) {
				t.Errorf("%s, %d contacts a tick: swipes %v and %d clicks, want %v", name, perTick, got, clicks, c.want)
			}
		}
	}
}

func TestASecondFingerTapsWhileTheFirstDrags(t *testing.T) {
	var screen touchScreen
	var s State
	screen.read(&s, []contact{{landing, 1, gfx.V(10, 10)}, {moving, 1, gfx.V(10, 110)}, {landing, 2, gfx.V(200, 300)}, {lifting, 2, gfx.V(200, 300)}}, 2)
	if !s.Clicked || s.At != gfx.V(400, 600) || s.Dragged != gfx.V(0, 200) || s.Rolled != -2 || !s.Touched {
		t.Errorf("%+v %+v", s.Pointer, s.Touch)
	}
	s = State{Hardware: s.Hardware}
	screen.read(&s, []contact{{landing, 3, gfx.V(50, 50)}, {cancelling, 3, gfx.V(50, 50)}}, 2)
	if s.Clicked {
		t.Error("a touch that the system took was a click")
	}
}
