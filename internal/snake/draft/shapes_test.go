package draft

import (
	"strings"
	"testing"

	"eaglesnake/internal/snake"
)

func TestAShapeFollowsItsDragAndIsOneStep(t *testing.T) {
	walls := func(d *Draft) int { return strings.Count(d.Text(), "#") }
	from, far, near := snake.Cell{X: 8, Y: 3}, snake.Cell{X: 18, Y: 14}, snake.Cell{X: 12, Y: 6}
	for shape, want := range map[Shape]int{Line: 8, Rectangle: 14, Fill: 20*16 - 1} {
		d := Blank("")
		before, text := walls(d), d.Text()
		for _, to := range []snake.Cell{from, far, {X: 99, Y: -5}, near} {
			d.Stretch(Brush{Tile: snake.Wall}, NoMirror, shape, from, to)
		}
		d.Finish()
		if got := walls(d) - before; got != want {
			t.Errorf("shape %d painted %d cells, want %d", shape, got, want)
		}
		if d.Undo(); d.Text() != text || d.CanUndo() {
			t.Errorf("shape %d takes more than one undo", shape)
		}
	}
}

func TestAFillKeepsInsideARectangle(t *testing.T) {
	d := Blank("")
	d.Stretch(Brush{Tile: snake.Wall}, NoMirror, Rectangle, snake.Cell{X: 7, Y: 2}, snake.Cell{X: 10, Y: 6})
	d.Finish()
	inside := snake.Cell{X: 8, Y: 3}
	d.Stretch(Brush{Tile: snake.Water}, NoMirror, Fill, inside, inside)
	if got := strings.Count(d.Text(), "~"); got != 2*3 {
		t.Errorf("it filled %d cells", got)
	}
}
