package snake

import "slices"

// Rules is how a game is set up. Every mode is a choice of these.
type Rules struct {
	*Ground
	Tuning
	Format
	Seats  []Seat    // who steers each snake; input for the nth comes from the nth player
	Homes  []Segment // where each snake's head starts
	Switch Switches
	Teams  bool
	Guests Guests
}

// Versus reports whether the game is a match.
func (r *Rules) Versus() bool { return r.RoundsToWin > 0 }

// ClassicRules returns the rules of the original game.
func (r Revision) ClassicRules() *Rules {
	level := r.Defaults.level(r.Classic.Board)
	level.Goal, level.Speed, level.Walled = 0, r.Classic.Speed, true
	level.Set(r.Classic.Start, StartTile(Left))
	return r.solo(level, r.Classic.Format)
}

func (r Revision) solo(level *Level, format Format) *Rules {
	ground := Survey(level)
	return &Rules{Ground: ground, Tuning: r.Tuning, Format: format, Seats: []Seat{Person}, Homes: []Segment{ground.Starts[level.Player-1]}}
}

// RaceOn returns the rules for playing a level to its goal, with a rival on each start but the player's.
func (r Revision) RaceOn(level *Level) *Rules {
	rules := r.solo(level, r.Race)
	rules.Switch = level.Switches
	for i, start := range slices.Delete(slices.Clone(rules.Starts), level.Player-1, level.Player) {
		seat := r.Defaults.Rival
		if len(level.Rivals) > 0 {
			seat = level.Rivals[min(i, len(level.Rivals)-1)]
		}
		rules.Seats, rules.Homes = append(rules.Seats, seat), append(rules.Homes, start)
	}
	return rules
}
