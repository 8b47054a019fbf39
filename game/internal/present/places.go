package present

import (
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/view"
	"eaglesnake/game/internal/view/snakeview"
	"eaglesnake/internal/coach"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
)

// PlaceName names a place in a stage: its section, or its boss and attack.
func PlaceName(stage *shooter.Stage, place shooter.Checkpoint) lang.Text {
	section := &stage.Sections[place.Section-1]
	if section.Fight() {
		return lang.BossPhase.With(lang.Term(section.Name), lang.Term(section.Boss().Phases[place.Phase-1].Name))
	}
	return lang.Term(section.Name)
}

// Whereabouts returns where a seat's aircraft or head is, in its game's own units.
func Whereabouts(game sim.Game, seat int) gfx.Vec {
	if g, ok := game.(*snake.Game); ok {
		return gfx.V(g.Snakes[seat].Head().X, g.Snakes[seat].Head().Y).Plus(.5, .5)
	}
	return gfx.V(coach.Aircraft(game, seat))
}

// OnScreen returns where a view of the game shows such a point.
func OnScreen(v *view.View, screen gfx.Rect, at gfx.Vec) gfx.Vec {
	field := v.Field(screen)
	if board, ok := v.Picture.(snakeview.Pointable); ok {
		return board.OnScreen(field, v.Headroom(screen), at)
	}
	return field.At(0, 0).Add(at.Mul(field.W / v.Picture.Size().X))
}
