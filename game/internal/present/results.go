package present

import (
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view/koreaview"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/sim"
)

// Result is what a mode shows of a game that has ended.
type Result struct {
	Verdict  func(Ending) lang.Text
	Headline func(gfx.Canvas, gfx.Rect, Ending)
	Figures  func(Ending) []Figure
}

// Ending is a game that has ended, as its result is shown.
type Ending struct {
	replay.Header
	Game   sim.Game
	Course *Course // its mode's, if any
	Seat   int     // whose score a match shows
	Age    int     // ticks for which it has been shown
	Art    *gfx.Library
}

// Figure is a number and what it counts.
type Figure struct{ Label, Value lang.Text }

func outcome(e Ending) lang.Text {
	switch e.Result.Outcome {
	case sim.Won:
		return lang.YouWin
	case sim.Lost:
		return lang.GameOver
	}
	return lang.TimeIsUp
}

func drawScore(c gfx.Canvas, area gfx.Rect, e Ending) {
	counted := float64(e.Result.Score) * gfx.Ramp(float64(e.Age), 4, 36)
	c.Text(ui.Number(int(counted)), area.Centre(), ui.Strong(96).Aligned(gfx.Centre).Within(area.W))
}

func (e Ending) time() Figure   { return Figure{lang.Time, ui.Clock(e.Result.Ticks)} }
func (e Ending) seed() Figure   { return Figure{lang.Seed, ui.Figures("%d", e.Seed)} }
func (e Ending) score() Figure  { return Figure{lang.Score, ui.Number(e.Result.Score)} }
func (e Ending) kills() Figure  { return Figure{lang.ShotDown, ui.Number(e.Result.Kills)} }
func (e Ending) length() Figure { return Figure{lang.Length, ui.Number(e.Result.Length)} }

func flightFigures(e Ending) []Figure {
	return []Figure{{lang.Stage, ui.Number(e.Result.Stage)}, e.kills(), {lang.Hits, ui.Number(e.Result.Hits)}, e.time()}
}

func classicFigures(e Ending) []Figure { return []Figure{e.kills(), e.time(), e.seed()} }
func lengthFigures(e Ending) []Figure  { return []Figure{e.length(), e.time(), e.seed()} }

func missionStars(won sim.Game) int { return won.(*shooter.Game).MissionGrade() }

func missionVerdict(e Ending) lang.Text {
	switch game := e.Game.(*shooter.Game); {
	case e.Result.Outcome == sim.Won:
		return lang.MissionPassed
	case game.Heroes.Items[0].Down():
		return lang.ShotDown
	}
	return lang.NotEnough
}

// missionFigures have the figure for the next grade, or for the last.
func missionFigures(e Ending) []Figure {
	game := e.Game.(*shooter.Game)
	m, next := game.Rules.Mission, min(e.stars(), 2)
	target := [...]lang.Phrase{lang.ToPass, lang.TwoStars, lang.ThreeStars}[next]
	return []Figure{{koreaview.AimName(m.Aim), ui.Number(game.Measure())}, {target, ui.Number(m.Grades[next])}, e.score()}
}
