package snakeview

import (
	"eaglesnake/game/internal/gfx"
	"eaglesnake/internal/snake"
)

// ghost is the best run on a level, racing beside the player.
type ghost struct {
	snake    *animation
	game     *snake.Game
	splits   []int // the tick of each of its bites
	gap      int   // ticks by which the player's last bite came later than the ghost's
	sinceEnd int
}

func (p *picture) Race(best *snake.Game, splits []int) {
	p.ghost = &ghost{snake: newAnimation(p.art, "ghost"), game: best, splits: splits}
	p.ghost.snake.flat = true
	p.ghost.snake.jump(best, 0)
}

func (g *ghost) update() {
	g.snake.update(g.game, 0)
	if g.game.Status().Over() {
		g.sinceEnd++
	}
}

// split notes the player's nth bite, from 1.
func (g *ghost) split(n, tick int) {
	if n <= len(g.splits) {
		g.gap = tick - g.splits[n-1]
	}
}

func (g *ghost) draw(c gfx.Canvas, court gfx.Rect, lead float64, clock int) {
	if opacity := .66 * gfx.Ramp(float64(g.sinceEnd), 60, 10); opacity > 0 {
		g.snake.pose(g.game, 0, court, stride(g.game, lead), clock)
		g.snake.draw(c.Fade(opacity), g.game.Rules.Level)
	}
}
