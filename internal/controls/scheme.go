// Package controls is which key or button does what for each player, and the rules that keep those choices apart.
package controls

import "eaglesnake/internal/input"

// Action is something that can be bound.
type Action uint8

// A player's actions, in the order of their input.Buttons, and then the cabinet's.
const (
	Left Action = iota
	Right
	Up
	Down
	Fire
	Bomb
	Loop
	Focus
	Continue

	Pause
	Retry
	Rewind
	Fullscreen
	Mute
	Screenshot

	actions
)

// String returns the action's name in controls.json.
func (a Action) String() string {
	return [actions]string{
		"left", "right", "up", "down", "fire", "bomb", "loop", "focus", "continue",
		"pause", "retry", "rewind", "fullscreen", "mute", "screenshot",
	}[a]
}

// Button returns what a player's action is to a game.
func (a Action) Button() input.Buttons { return input.Left << a }

// Steers reports whether the action is a direction.
func (a Action) Steers() bool { return a <= Down }

// Anywhere reports whether the action works on every screen.
func (a Action) Anywhere() bool { return a >= Fullscreen }

// Owner is a player, from 0, or Everyone.
type Owner int

// Everyone owns the cabinet's actions.
const Everyone Owner = input.MaxPlayers

// Pilots is how many players the shooter has room for. The others have keys only to steer.
const Pilots = 2

// Actions returns those that the owner has.
func (o Owner) Actions() []Action {
	if o == Everyone {
		return []Action{Pause, Retry, Rewind, Fullscreen, Mute, Screenshot}
	}
	return []Action{Up, Left, Down, Right, Fire, Focus, Loop, Bomb, Continue}
}

// The range of the dead zone, in hundredths of a stick's travel.
const (
	MinDeadZone = 5
	MaxDeadZone = 50
)

// Scheme is all of the players' choices about their controls.
type Scheme struct {
	Players     [input.MaxPlayers]Player
	DeadZone    int
	Rumble      bool
	MouseFlight bool

	bound [Everyone + 1][actions][Mouse + 1]Pair
}

// Player is one player's choices besides the bindings.
type Player struct {
	Pad         int // from 0, in the order that they were plugged in
	AlwaysFire  bool
	FocusToggle bool
}

// Pair is the controls of one binding. If there is only one, it is the first.
type Pair [2]Control

// GivePad gives a player a pad, and that player's old one to whoever had it.
func (s *Scheme) GivePad(player Owner, pad int) {
	for i := range s.Players {
		if s.Players[i].Pad == pad {
			s.Players[i].Pad = s.Players[player].Pad
		}
	}
	s.Players[player].Pad = pad
}

// Default returns the scheme that the game comes with.
func Default() Scheme {
	s := Scheme{DeadZone: 25, Rumble: true}
	set := func(owner Owner, device Device, first Action, pairs ...Pair) {
		for i, pair := range pairs {
			s.bound[owner][first+Action(i)][device] = pair
		}
	}
	enter := Pair{"Enter", "NumpadEnter"}
	set(0, Keyboard, Left, []Pair{{"A"}, {"D"}, {"W"}, {"S"}, {"Space", "Z"}, {"X"}, {"C"}, {"ShiftLeft"}, enter}...)
	set(1, Keyboard, Left, []Pair{{"ArrowLeft"}, {"ArrowRight"}, {"ArrowUp"}, {"ArrowDown"}, {"K"}, {"J"}, {"L"}, {"ShiftRight"}, enter}...)
	set(2, Keyboard, Left, []Pair{{"J"}, {"L"}, {"I"}, {"K"}}...)
	set(3, Keyboard, Left, []Pair{{"F", "Numpad4"}, {"H", "Numpad6"}, {"T", "Numpad8"}, {"G", "Numpad5"}}...)
	for player := range Everyone {
		s.Players[player].Pad = int(player)
		set(player, Pad, Left, []Pair{{StickLeft, DpadLeft}, {StickRight, DpadRight}, {StickUp, DpadUp}, {StickDown, DpadDown}}...)
		set(player, Pad, Fire, []Pair{{South}, {East}, {West}, {R1, L1}, {North}}...)
	}
	set(0, Mouse, Fire, []Pair{{MouseLeft}, {MouseRight}, {MouseMiddle}, {WheelDown}}...)
	set(Everyone, Keyboard, Pause, []Pair{{"P"}, {"R"}, {"Q", "Backspace"}, {"F11"}, {"F9"}, {"F12"}}...)
	set(Everyone, Pad, Pause, []Pair{{Menu}, {Select}, {L2}}...)
	set(Everyone, Mouse, Pause, []Pair{{MouseBack}, {}, {WheelUp}}...)
	return s
}
