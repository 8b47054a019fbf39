package forager

import (
	"eaglesnake/internal/input"
	"eaglesnake/internal/snake"
)

// A step's safety is the steps that the snake can last after it, or if it sees no end, one of these.
const (
	chancy    = never - 3 + iota // another head may come there too, and survive or draw
	contested                    // others could shut the way on
	rude                         // it crowds the player of a garden
	secure
)

// elbowRoom is the steps that a garden rival keeps from other heads.
const elbowRoom = 3

// safest returns the directions that are as safe as any.
func (f *Forager) safest() (ways input.Buttons) {
	best := int32(-1)
	for _, d := range f.head(f.me).ways() {
		if safety := f.safety(d); safety > best {
			best, ways = safety, d.Button()
		} else if safety == best {
			ways |= d.Button()
		}
	}
	return ways
}

func (f *Forager) safety(d snake.Direction) int32 {
	f.imagine(nil)
	to, ok := f.enter(f.start(), d)
	if !ok {
		return 0
	}
	f.imagine([]snake.Direction{d})
	lasts, threatened := f.lasts(f.temper.foresight, 0), f.threatened(to.at)
	switch {
	case threatened && f.guest(): // it would rather die than take the player with it
		return -1
	case lasts != never && threatened:
		return (lasts + 1) / 2
	case lasts != never:
		return lasts
	case threatened:
		return chancy
	case len(f.game.Snakes) > 1 && f.temper.wariness > 0 && f.lasts(f.temper.foresight, f.temper.wariness) != never:
		return contested
	case f.guest() && f.theirs[to.at] <= elbowRoom:
		return rude
	}
	return secure
}

// threatened reports whether it fears meeting a head on a spot. The unwary expect others to go straight on.
func (f *Forager) threatened(at spot) bool {
	for seat := range f.game.Snakes {
		switch s := &f.game.Snakes[seat]; {
		case !f.other(s) || !f.meets(s, at):
		case f.guest() && seat == 0:
			return true
		case f.fights() && len(s.Body) < len(f.me.Body):
		case f.temper.wariness > 0 || f.step(f.head(s), s.Heading()).at == at:
			return true
		}
	}
	return false
}
