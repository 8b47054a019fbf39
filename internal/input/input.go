// Package input is what players do in one tick. Keys, bots and replays all
// produce it, and the rules see nothing else.
package input

// Buttons is a set of actions. Replays store the bits, so new ones go at the end.
type Buttons uint16

// The actions.
const (
	Left Buttons = 1 << iota
	Right
	Up
	Down
	Fire
	Bomb
	Loop
	Focus
	Start // begins another credit

	Directions = Left | Right | Up | Down
)

// Has reports whether any of the actions in want is in the set.
func (b Buttons) Has(want Buttons) bool { return b&want != 0 }

// Player is one player's controls.
type Player struct {
	Held    Buttons // down during this tick
	Pressed Buttons // went down since the last tick, even if another key already held it
	X, Y    int8    // a stick's tilt, from -127 (left, up) to 127
}

// Hold returns the controls one tick after p, with exactly these buttons down.
func (p Player) Hold(buttons Buttons) Player {
	return Player{Held: buttons, Pressed: buttons &^ p.Held}
}

// MaxPlayers is how many players a Frame has room for.
const MaxPlayers = 4

// Frame is every player's controls in one tick.
type Frame [MaxPlayers]Player
