package snakeview

import (
	"eaglesnake/game/internal/gfx"
	"eaglesnake/internal/snake"
)

// ghost is the best run on a level, racing beside the player.
type ghost struct {
	snake    *animation
	game     *snake.Game
	splits   []int // the tick on which it had done each part of the task
	done     int   // by the player
	gap      int   // ticks by which the player did the last part later than the ghost
	sinceEnd int
}

func (p *picture) Race(best *snake.Game, splits []int) {
	p.ghost = &ghost{snake: newAnimation(p.art, "ghost"), game: best, splits: splits}
	p.ghost.snake.flat = true
	p.ghost.snake.jump(best, 0)
}

func (g *ghost) update(live *snake.Game) {
	if done := live.Done(); done > g.done && done <= len(g.splits) {
		g.done, g.gap = done, live.Status().Ticks-g.splits[done-1]
	}
	g.snake.update(g.game, 0)
	if g.game.Status().Over() {
		g.sinceEnd++
	}
}

func (g *ghost) draw(c gfx.Canvas, court gfx.Rect, lead float64, clock int) {
	if opacity := .66 * gfx.Ramp(float64(g.sinceEnd), 60, 10); opacity > 0 {
		g.snake.pose(g.game, 0, court, stride(g.game, lead), clock)
		g.snake.draw(c.Fade(opacity), g.game.Rules.Level)
	}
}
