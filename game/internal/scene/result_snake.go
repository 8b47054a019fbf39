package scene

import (
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/sound"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view/snakeview"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/gardens"
)

// starTicks is the time from one star landing to the next.
const starTicks = 18

func snakeVerdict(game *snake.Game, usual lang.Text) lang.Text {
	switch outcome, leader := game.Status().Outcome, game.Leader(); {
	case outcome == sim.Playing:
		return usual
	case game.Rules.Versus() && leader == snake.Nobody:
		return lang.Draw
	case game.Rules.Versus():
		return lang.SnakeWins.With(snakeview.BreedOf(leader).Name)
	case outcome == sim.Lost:
		return snakeview.CauseOfDeath(game.Snakes[0].Death.Cause)
	case game.Rules.Goal == 0:
		return lang.Perfect
	}
	return lang.GardenClear
}

// nextLevel returns the built-in level that a win leads on to, or 0.
func (r *result) nextLevel() int {
	if number := r.play.levelNumber(); r.game.Ranked() && number > 0 && number < gardens.Levels {
		return number + 1
	}
	return 0
}

// stars returns how many the game earned. A level with no star times gives none.
func (r *result) stars() int {
	game, ok := r.play.session.Game().(*snake.Game)
	if !ok || r.game.Mode != modes.SnakeGarden || r.game.Result.Outcome != sim.Won || game.Rules.ThreeStars == 0 {
		return 0
	}
	return game.Rules.Stars(r.game.Result.Ticks)
}

func (r *result) ringStars() {
	if landed := r.age / starTicks; r.age%starTicks == 0 && landed <= r.stars() {
		r.cab.cue(sound.Count)
	}
}

func (r *result) drawStars(c gfx.Canvas, area gfx.Rect) {
	game, font := r.play.session.Game().(*snake.Game), ui.Strong(84).Aligned(gfx.Centre).Within(area.W)
	switch {
	case r.game.Result.Outcome != sim.Won:
		c.Text(lang.EatenOfGoal.With(lang.Int(game.Snakes[0].Eaten), lang.Int(game.Rules.Goal)), area.Centre(), font)
	case r.stars() == 0:
		c.Text(ui.Stopwatch(r.game.Result.Ticks), area.Centre(), font)
	default:
		for i := range 3 {
			at, landing := area.Centre().Plus(float64(i-1)*118, 0), gfx.Ramp(float64(r.age-(i+1)*starTicks), -9, 0)
			c.Draw(r.cab.art.Sprite("star_empty"), at, gfx.Pose{Scale: 1.1})
			if i < r.stars() {
				c.Draw(r.cab.art.Sprite("glow"), at, gfx.Pose{Scale: 3.4, Tint: ui.Gold.Alpha(.4 * landing), Light: true})
				c.Fade(landing).Draw(r.cab.art.Sprite("star_gold"), at, gfx.Pose{Scale: 2.4 - 1.3*landing, Turn: landing - 1})
			}
		}
	}
}

func (r *result) drawRounds(c gfx.Canvas, area gfx.Rect) {
	game := r.play.session.Game().(*snake.Game)
	area = gfx.Around(area.Centre(), min(area.W, 190*float64(len(game.Snakes))), area.H)
	for seat, cell := range ui.Row(area, len(game.Snakes), 10) {
		breed, head := snakeview.BreedOf(seat), cell.Centre().Plus(-28, -6)
		c.Draw(breed.Portrait(r.cab.art), head, gfx.Pose{Scale: 1.1})
		if seat == game.Leader() {
			c.Draw(r.cab.art.Sprite("crown"), head.Plus(-2, -32), gfx.Pose{Scale: .8, Turn: -.15})
		}
		c.Text(lang.Int(game.Snakes[seat].Wins), head.Plus(66, 0), ui.Strong(60).Aligned(gfx.Centre))
		c.Text(snakeview.SeatName(game.Rules.Seats, seat), cell.At(.5, .86), ui.Strong(20).In(breed.Color).Aligned(gfx.Centre).Within(cell.W))
	}
}

// figures are the game's, with the time to beat where there are stars still to win.
func (r *result) figures() []figure {
	stars := r.stars()
	if stars == 0 {
		return figuresOf(r.game.Header)
	}
	level := r.play.session.Game().(*snake.Game).Rules.Level
	target := figure{lang.ThreeStars, ui.Clock(level.ThreeStars * sim.TicksPerSecond)}
	if stars == 1 {
		target = figure{lang.TwoStars, ui.Clock(level.TwoStars * sim.TicksPerSecond)}
	}
	return []figure{{lang.Time, ui.Stopwatch(r.game.Result.Ticks)}, target, {lang.Score, ui.Number(r.game.Result.Score)}}
}
