package snake

import "eaglesnake/internal/input"

// steering is a heading and the turns that wait for their step. Two may wait:
// enough for a U-turn, and few enough that turning stops when the player does.
type steering struct {
	heading Direction
	turns   [2]Direction
	waiting int
}

// press queues the turns among the buttons, and reports whether there were any.
// Nobody knows the order of presses within a tick, so the legal one goes first.
func (s *steering) press(buttons input.Buttons) (turned bool) {
	for s.waiting < len(s.turns) {
		turn, ok := s.legalTurn(buttons)
		if !ok {
			break
		}
		s.turns[s.waiting] = turn
		s.waiting++
		buttons &^= turn.Button()
		turned = true
	}
	return turned
}

func (s *steering) legalTurn(buttons input.Buttons) (Direction, bool) {
	last := s.heading
	if s.waiting > 0 {
		last = s.turns[s.waiting-1]
	}
	for _, d := range Directions() {
		if buttons.Has(d.Button()) && last.Crosses(d) {
			return d, true
		}
	}
	return last, false
}

// insist drops the waiting turns, and makes d the direction of the coming step.
func (s *steering) insist(d Direction) {
	s.waiting = 0
	s.press(d.Button())
}

// next returns the direction of the coming step.
func (s *steering) next() Direction {
	if s.waiting > 0 {
		return s.turns[0]
	}
	return s.heading
}

// advance uses up one waiting turn.
func (s *steering) advance() {
	s.heading = s.next()
	s.turns[0] = s.turns[1]
	s.waiting = max(s.waiting-1, 0)
}
