package snake

import "slices"

// RoundsToWin is the length of a match.
const RoundsToWin = 3

// Rules is how a game is set up. Every mode is a choice of these.
type Rules struct {
	*Ground
	Seats  []Seat    // who steers each snake; input for the nth comes from the nth player
	Homes  []Segment // where each snake's head starts
	Kind   Kind
	Switch Switches
}

// Kind is a family of rules.
type Kind uint8

// The kinds.
const (
	Plain Kind = iota // the original's: no chains, and no grace before a fatal step
	Free              // until the board is full
	Race              // to the level's goal, over a fixed sequence of fruit
	Match             // rounds that the last snake alive wins
)

// Versus reports whether the game is a match.
func (r *Rules) Versus() bool { return r.Kind == Match }

// Forgiving reports whether a fatal step waits for a saving turn.
func (r *Rules) Forgiving() bool { return r.Kind == Free || r.Kind == Race }

// Classic returns the rules of the original game, with its missing fruit.
func Classic() *Rules {
	level := NewLevel(Board{64, 48})
	level.Goal, level.Speed, level.Walled = 0, 10, true
	level.Set(Cell{20, 20}, StartTile(Left))
	return solo(level, Plain)
}

func solo(level *Level, kind Kind) *Rules {
	ground := Survey(level)
	return &Rules{Ground: ground, Seats: []Seat{Person}, Homes: []Segment{ground.Starts[level.Player-1]}, Kind: kind}
}

// RaceOn returns the rules for playing a level to its goal, with a rival on each start but the player's.
func RaceOn(level *Level) *Rules {
	r := solo(level, Race)
	for i, start := range slices.Delete(slices.Clone(r.Starts), level.Player-1, level.Player) {
		seat := Normal
		if len(level.Rivals) > 0 {
			seat = level.Rivals[min(i, len(level.Rivals)-1)]
		}
		r.Seats, r.Homes = append(r.Seats, seat), append(r.Homes, start)
	}
	return r
}

// MatchOn returns the rules for a match. The level must have a start for each of two or more seats.
func MatchOn(level *Level, seats []Seat) *Rules {
	ground := Survey(level)
	// On a symmetrical board the first start and the last are opposite, so they go first.
	last := len(ground.Starts) - 1
	homes := slices.Insert(slices.Clone(ground.Starts[:last]), 1, ground.Starts[last])
	return &Rules{Ground: ground, Seats: seats, Homes: homes[:len(seats)], Kind: Match}
}
