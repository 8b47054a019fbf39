package snakeview

import (
	"math"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/view"
	"eaglesnake/game/internal/view/scenery"
	"eaglesnake/internal/snake"
)

// Tableau is a garden at peace, in which the snake goes round the bosses that it has beaten.
type Tableau struct {
	stage
	skin  skin
	spine []gfx.Vec
}

// NewTableau returns one.
func NewTableau(art *gfx.Library, garden snake.Garden) *Tableau {
	level := snake.NewLevel(snake.Board{Width: 26, Height: 10})
	level.Garden, level.Walled = garden, true
	for _, corner := range []snake.Cell{{}, {X: 24}, {Y: 8}, {X: 24, Y: 8}} {
		for c := range (snake.Area{Min: corner, Max: snake.Cell{X: corner.X + 1, Y: corner.Y + 1}}).Cells() {
			level.Set(c, snake.Water)
		}
	}
	return &Tableau{stage: newStage(art, level), skin: newSkin(art, BreedOf(0).art)}
}

// Draw fits it into an area, and returns the part that it takes.
func (t *Tableau) Draw(c gfx.Canvas, area gfx.Rect, bosses []snake.Task, clock int) gfx.Rect {
	const apart = 4.1 * scenery.Cell
	area = area.Fit(t.Size())
	c = c.Window(area, t.Size().X)
	t.scenery.Draw(c, t.level, clock)
	middle, reach := t.court.Centre(), apart*float64(len(bosses)-1)/2
	for i, task := range bosses {
		at, frames := middle.Plus(apart*float64(i)-reach, 0), t.art.Frames(foeOf(task).art)
		pose := gfx.Pose{Scale: 1.4 - reach/700, Turn: math.Pi/2 + .1*math.Sin(float64(clock)/30+float64(i))}
		if task == snake.Centipede { // it has curled up
			for n := 9; n > 0; n-- {
				angle := float64(n) * .62
				c.Draw(t.art.Frames("centipede_segment")[(n+clock/20)%2], at.Add(gfx.Polar(46*pose.Scale, -angle)), gfx.Pose{Scale: pose.Scale, Turn: math.Pi/2 - angle})
			}
			at.X += 46 * pose.Scale
		}
		c.Draw(frames[0], at.Plus(7, 10), gfx.Pose{Scale: pose.Scale, Turn: pose.Turn, Tint: view.Shade.Alpha(.5)})
		c.Draw(frames[0], at, pose)
	}
	t.spine = t.spine[:0]
	for behind := 0.0; behind < 4.4; behind += .03 {
		angle := float64(clock)/70 - behind
		round := gfx.Polar(1+.03*math.Sin(9*angle), angle)
		t.spine = append(t.spine, middle.Plus((reach+125+60*gfx.Ramp(reach, 100, 0))*round.X, 160*round.Y))
	}
	t.skin.draw(c, posture{spine: t.spine, girth: scenery.Cell, clock: clock})
	t.scenery.DrawAir(c, t.level, clock)
	return area
}
