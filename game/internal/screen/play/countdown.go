package play

import (
	"math"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/sound"
	"eaglesnake/game/internal/ui"
	"eaglesnake/internal/input"
	"eaglesnake/internal/snake"
)

const countBeats, beatTicks = 3, 26

// countDown gives the player a moment before a game in progress goes on.
func (p *Screen) countDown() {
	clear(p.early[:])
	clear(p.turns[:])
	if !p.waiting() && !p.mode.Unhurried {
		p.countdown = countBeats * beatTicks
	}
}

// count keeps the turns pressed meanwhile, or a snake paused beside a wall could not be saved.
func (p *Screen) count(frame input.Frame) {
	if game, ok := p.game().(*snake.Game); ok {
		for seat := range game.Snakes {
			p.turns[seat].press(frame[seat].Pressed, &game.Snakes[seat])
		}
	}
	if p.countdown%beatTicks == 0 {
		p.cab.Cue(sound.Count)
	}
	p.countdown--
	if p.countdown == 0 {
		p.cab.Cue(sound.Go)
	}
}

// turns are those that a snake is to be given, one a tick, once its game goes on: two at most, which make a U-turn.
type turns []snake.Direction

func (t *turns) press(buttons input.Buttons, s *snake.Snake) {
	for range 2 { // of two in one tick, either may be the first
		for _, d := range snake.Directions() {
			if !buttons.Has(d.Button()) {
				continue
			}
			switch last := len(*t) - 1; {
			case last < 0 && (s.Heading().Crosses(d) || s.NextHeading().Crosses(d)), last == 0 && (*t)[0].Crosses(d):
				*t, buttons = append(*t, d), buttons&^d.Button()
			case last >= 0 && (*t)[last] == d.Opposite(): // a change of mind
				(*t)[last], buttons = d, buttons&^d.Button()
			}
		}
	}
}

func (t *turns) next() (pressed input.Buttons) {
	if len(*t) > 0 {
		pressed, *t = (*t)[0].Button(), (*t)[1:]
	}
	return pressed
}

// drawCountdown keeps to the top of the field, and covers little of it.
func (p *Screen) drawCountdown(c gfx.Canvas, field gfx.Rect) {
	at, left := field.At(.5, .22), float64((p.countdown-1)%beatTicks+1)/beatTicks
	c.Polygon(gfx.Circle(at, 54), ui.Night.Alpha(.55), ui.Night.Alpha(.55))
	c.Line(gfx.Arc(at, 54, -math.Pi/2, (2*left-.5)*math.Pi), 5, ui.Gold)
	c.Text(lang.Int((p.countdown-1)/beatTicks+1), at, ui.Heading(70))
}
