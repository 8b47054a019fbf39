package forager

import (
	"eaglesnake/internal/input"
	"eaglesnake/internal/snake"
)

// A step's safety is the steps that the snake can last after it, or if it sees no end, one of these.
const (
	chancy    = never / 2  // another head may come there too, and survive or draw
	cramping  = chancy + 1 // it may wall in the player of a garden; the room that it leaves them is added
	contested = never - 2  // others could shut the way on
	rude      = never - 1  // a garden rival comes close to another head
	secure    = never
)

const (
	elbowRoom   = 3 // the steps that a garden rival keeps from other heads
	roomPerCell = 3 // the spots that it leaves the player, for each cell of their body
)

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
	}
	if room, short := f.playersRoom(to); short {
		return cramping + room
	}
	switch {
	case len(f.game.Snakes) > 1 && f.temper.wariness > 0 && f.lasts(f.temper.foresight, f.temper.wariness) != never:
		return contested
	case f.guest() && f.theirs[to.at] <= elbowRoom:
		return rude
	}
	return secure
}

// playersRoom returns how many spots the player reaches before a garden rival that takes a step, and whether that is too few.
func (f *Forager) playersRoom(step visit) (room int32, short bool) {
	if !f.guest() {
		return 0, false
	}
	player := &f.game.Snakes[0]
	step.seat = uint8(f.seat)
	f.queue = append(f.queue[:0], step, visit{pose: f.head(player)}) // the rival's step first, so as to err on the player's side
	ample := roomPerCell * len(player.Body)
	f.spread(f.seen, func(v visit) bool {
		if v.seat == 0 {
			room++
		}
		return int(room) < ample
	})
	return room, int(room) < ample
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
