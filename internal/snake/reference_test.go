package snake

import (
	"testing"

	"eaglesnake/internal/input"
	"eaglesnake/internal/testkit/reference"
)

type trace struct {
	Body  [][2]int
	Turns []reference.Key
	Heads [][2]int
	Over  bool
}

// presses uses up the trace's turns for one step.
func (tr *trace) presses(step int) (buttons []input.Buttons) {
	for ; len(tr.Turns) > 0 && tr.Turns[0].Before == step; tr.Turns = tr.Turns[1:] {
		buttons = append(buttons, tr.Turns[0].Button)
	}
	return buttons
}

func TestReferenceSnake(t *testing.T) { reference.Each(t, "snake", checkTrace) }

func checkTrace(t *testing.T, tr trace) {
	t.Helper()
	rules := first.ClassicRules()
	rules.Fruit = 0 // the original describes food, but has none
	var body []Cell
	for _, c := range tr.Body {
		body = append(body, Cell{c[0], c[1]})
	}
	g := New(rules, 0)
	g.put(0, Left, body...)
	for i, head := range tr.Heads {
		g.playStep(tr.presses(i + 1)...)
		if want := (Cell{head[0], head[1]}); g.Status().Over() || g.head() != want || g.Status().Length != len(tr.Body) {
			t.Fatalf("step %d: head at %v with %+v, want it alive at %v", i+1, g.head(), g.Status(), want)
		}
	}
	g.playStep(tr.presses(len(tr.Heads) + 1)...)
	if over := g.Status().Over(); over != tr.Over {
		t.Errorf("over is %v after the next step, want %v", over, tr.Over)
	}
}
