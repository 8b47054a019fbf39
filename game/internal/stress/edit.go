package main

import (
	"fmt"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view/snakeview"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/draft"
)

// painting changes a cell of a level in every frame, and reviews it, as a click in the editor does. It prints the median frame.
type painting struct {
	painter *gfx.Painter
	plan    *snakeview.Plan
	draft   *draft.Draft
	last    time.Time
	frames  []time.Duration
}

func (*painting) Layout(int, int) (int, int) { return width, height }

func (p *painting) Update() error {
	const enough = 61
	if len(p.frames) < enough {
		return nil
	}
	slices.Sort(p.frames)
	fmt.Printf("%.0f\n", p.frames[enough/2].Seconds()*1000)
	return ebiten.Termination
}

func (p *painting) Draw(screen *ebiten.Image) {
	level, n := p.draft.Level(), len(p.frames)
	p.frames, p.last = append(p.frames, time.Since(p.last)), time.Now()
	cell, brush := snake.Cell{X: 2 + 7*n%(level.Width-4), Y: 2 + 5*n%(level.Height-4)}, draft.Brush{Tile: snake.Water}
	if level.At(cell) == snake.Water {
		brush.Tile = snake.Floor
	}
	var unmirrored draft.Mirror
	p.draft.Paint(brush, unmirrored, cell, cell)
	p.draft.Finish()
	draft.Judge(p.draft.Level())
	c := p.painter.Canvas(screen, ui.Scale(gfx.V(width, height)))
	p.plan.Draw(c, c.Bounds().Inset(100), p.draft.Level(), n)
}
