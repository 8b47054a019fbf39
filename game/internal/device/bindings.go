package device

import (
	"github.com/hajimehoshi/ebiten/v2"

	"eaglesnake/internal/input"
)

// Command is a set of things asked of the cabinet rather than of a game.
type Command uint32

// The commands.
const (
	Left Command = 1 << iota
	Right
	Up
	Down
	Confirm
	Back
	Pause
	Retry
	Fullscreen
	Erase

	PlayPause
	StepBack
	StepOn
	First
	Last
	PageUp
	PageDown
	TakeOver
	Pin
	Continue

	repeating = Left | Right | Up | Down | Erase | StepBack | StepOn | PageUp | PageDown
)

// Has reports whether any of the commands in want is in the set.
func (c Command) Has(want Command) bool { return c&want != 0 }

// binding is what one key does in play and what it does elsewhere. Keys are
// physical positions, named as on a US keyboard.
type binding struct {
	key      ebiten.Key
	buttons  input.Buttons
	commands Command
}

func defaultBindings() []binding {
	return []binding{
		{ebiten.KeyArrowLeft, input.Left, Left},
		{ebiten.KeyArrowRight, input.Right, Right},
		{ebiten.KeyArrowUp, input.Up, Up},
		{ebiten.KeyArrowDown, input.Down, Down},
		{ebiten.KeyA, input.Left, Left},
		{ebiten.KeyD, input.Right, Right},
		{ebiten.KeyW, input.Up, Up},
		{ebiten.KeyS, input.Down, Down},
		{ebiten.KeySpace, input.Fire, Confirm | PlayPause},
		{ebiten.KeyK, input.Fire, 0},
		{ebiten.KeyZ, input.Fire, 0},
		{ebiten.KeyEnter, 0, Confirm},
		{ebiten.KeyNumpadEnter, 0, Confirm},
		{ebiten.KeyEscape, 0, Back | Pause},
		{ebiten.KeyP, 0, Pause | PlayPause | Pin},
		{ebiten.KeyR, 0, Retry},
		{ebiten.KeyF11, 0, Fullscreen},
		{ebiten.KeyBackspace, 0, Erase},
		{ebiten.KeyComma, 0, StepBack},
		{ebiten.KeyPeriod, 0, StepOn},
		{ebiten.KeyHome, 0, First},
		{ebiten.KeyEnd, 0, Last},
		{ebiten.KeyPageUp, 0, PageUp},
		{ebiten.KeyPageDown, 0, PageDown},
		{ebiten.KeyT, 0, TakeOver},
		{ebiten.KeyC, 0, Continue},
	}
}
