package present

import (
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view/snakeview"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/puzzle"
)

// starTicks is the time from one star landing to the next.
const starTicks = 18

func snakeVerdict(e Ending) lang.Text {
	switch game := e.Game.(*snake.Game); {
	case e.Result.Outcome == sim.Quit:
		return outcome(e)
	case e.Result.Outcome == sim.Lost:
		return snakeview.CauseOfDeath(game.Snakes[0].Death.Cause)
	case game.Rules.Goal == 0:
		return lang.Perfect
	}
	return lang.GardenClear
}

func matchVerdict(e Ending) lang.Text {
	game := e.Game.(*snake.Game)
	leader := game.Leader()
	switch {
	case e.Result.Outcome == sim.Quit:
		return outcome(e)
	case leader == snake.Nobody:
		return lang.Draw
	}
	return snakeview.Victory(game.Rules, leader)
}

func puzzleVerdict(e Ending) lang.Text {
	if e.Result.Outcome == sim.Won {
		return lang.Solved
	}
	return outcome(e)
}

func puzzleStars(won sim.Game) int { return won.(*puzzle.Game).Stars() }

// raceStars are none on a level with no star times.
func raceStars(won sim.Game) int {
	if level := won.(*snake.Game).Rules.Level; level.ThreeStars > 0 {
		return level.Stars(won.Status().Ticks)
	}
	return 0
}

// stars returns how many the game earned.
func (e Ending) stars() int {
	if e.Course == nil || e.Result.Outcome != sim.Won {
		return 0
	}
	return e.Course.Stars(e.Game)
}

func puzzleFigures(e Ending) []Figure {
	game := e.Game.(*puzzle.Game)
	return []Figure{{lang.Moves, ui.Number(game.Now.Moves)}, {lang.Par, ui.Number(game.Board.Par())}, {lang.Hints, ui.Number(game.Hints)}}
}

func matchFigures(e Ending) []Figure {
	match := e.Game.(*snake.Game)
	return []Figure{{lang.Rounds, ui.Number(match.Round)}, e.time(), {lang.Score, ui.Number(match.Snakes[e.Seat].Score)}}
}

// StarLands reports whether one lands in this tick.
func (e Ending) StarLands() bool { return e.Age%starTicks == 0 && e.Age/starTicks <= e.stars() }

// raceFigures have the time to beat, where there are stars still to win.
func raceFigures(e Ending) []Figure {
	stars, level := e.stars(), e.Game.(*snake.Game).Rules.Level
	if stars == 0 {
		return []Figure{e.score(), e.length(), {lang.Steps, ui.Number(e.Result.Steps)}}
	}
	target := Figure{lang.ThreeStars, ui.Clock(level.ThreeStars * sim.TicksPerSecond)}
	if stars == 1 {
		target = Figure{lang.TwoStars, ui.Clock(level.TwoStars * sim.TicksPerSecond)}
	}
	return []Figure{{lang.Time, ui.Stopwatch(e.Result.Ticks)}, target, e.score()}
}

func drawStars(c gfx.Canvas, area gfx.Rect, e Ending) {
	font := ui.Strong(84).Aligned(gfx.Centre).Within(area.W)
	switch game, race := e.Game.(*snake.Game); {
	case e.Result.Outcome != sim.Won && race:
		have, want := snakeview.Standing(game)
		c.Text(lang.EatenOfGoal.With(lang.Int(have), lang.Int(want)), area.Centre(), font)
	case e.stars() == 0 && race:
		c.Text(ui.Stopwatch(e.Result.Ticks), area.Centre(), font)
	default:
		for i := range 3 {
			at, landing := area.Centre().Plus(float64(i-1)*118, 0), gfx.Ramp(float64(e.Age-(i+1)*starTicks), -9, 0)
			c.Draw(e.Art.Sprite("star_empty"), at, gfx.Pose{Scale: 1.1})
			if i < e.stars() {
				c.Draw(e.Art.Sprite("glow"), at, gfx.Pose{Scale: 3.4, Tint: ui.Gold.Alpha(.4 * landing), Light: true})
				c.Fade(landing).Draw(e.Art.Sprite("star_gold"), at, gfx.Pose{Scale: 2.4 - 1.3*landing, Turn: landing - 1})
			}
		}
	}
}

func drawRounds(c gfx.Canvas, area gfx.Rect, e Ending) {
	game := e.Game.(*snake.Game)
	area = gfx.Around(area.Centre(), min(area.W, 190*float64(len(game.Snakes))), area.H)
	for seat, cell := range ui.Row(area, len(game.Snakes), 10) {
		breed, head := snakeview.BreedIn(game.Rules, seat), cell.Centre().Plus(-28, -6)
		c.Draw(breed.Portrait(e.Art), head, gfx.Pose{Scale: 1.1})
		if game.Rules.Side(seat) == game.Leader() {
			c.Draw(e.Art.Sprite("crown"), head.Plus(-2, -32), gfx.Pose{Scale: .8, Turn: -.15})
		}
		c.Text(lang.Int(game.Snakes[seat].Wins), head.Plus(66, 0), ui.Strong(60).Aligned(gfx.Centre))
		c.Text(snakeview.SeatName(game.Rules.Seats, game.Rules.Guests, seat), cell.At(.5, .86), ui.Strong(20).In(breed.Color).Aligned(gfx.Centre).Within(cell.W))
	}
}
