package device

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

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
	Mute
	Screenshot
	Erase
	Rewind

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

	Undo
	Redo
	Save
	Test
	Mirror
	NextTool
	LastTool
	Switch // to another part of the screen

	repeating = Left | Right | Up | Down | Erase | StepBack | StepOn | PageUp | PageDown | Undo | Redo
)

// Has reports whether any of the commands in want is in the set.
func (c Command) Has(want Command) bool { return c&want != 0 }

// binding is what one key does in play and what it does elsewhere. Keys are
// physical positions, named as on a US keyboard. When several play, a key serves
// the player whose side of the keyboard it is on.
type binding struct {
	key      ebiten.Key
	seat     int
	buttons  input.Buttons
	commands Command
}

const eitherSeat = -1

func defaultBindings() []binding {
	return slices.Concat(playKeys(), cabinetKeys(), editorKeys())
}

func playKeys() []binding {
	return []binding{
		{ebiten.KeyA, 0, input.Left, Left},
		{ebiten.KeyD, 0, input.Right, Right},
		{ebiten.KeyW, 0, input.Up, Up},
		{ebiten.KeyS, 0, input.Down, Down},
		{ebiten.KeySpace, 0, input.Fire, Confirm | PlayPause},
		{ebiten.KeyZ, 0, input.Fire, 0},
		{ebiten.KeyX, 0, input.Bomb, 0},
		{ebiten.KeyC, 0, input.Loop, Continue},
		{ebiten.KeyShiftLeft, 0, input.Focus, 0},

		{ebiten.KeyArrowLeft, 1, input.Left, Left},
		{ebiten.KeyArrowRight, 1, input.Right, Right},
		{ebiten.KeyArrowUp, 1, input.Up, Up},
		{ebiten.KeyArrowDown, 1, input.Down, Down},
		{ebiten.KeyK, 1, input.Fire, 0},
		{ebiten.KeyJ, 1, input.Bomb, 0},
		{ebiten.KeyL, 1, input.Loop, 0},
		{ebiten.KeyShiftRight, 1, input.Focus, 0},

		{ebiten.KeyJ, 2, input.Left, 0},
		{ebiten.KeyL, 2, input.Right, 0},
		{ebiten.KeyI, 2, input.Up, 0},
		{ebiten.KeyK, 2, input.Down, 0},

		{ebiten.KeyNumpad4, 3, input.Left, 0},
		{ebiten.KeyNumpad6, 3, input.Right, 0},
		{ebiten.KeyNumpad8, 3, input.Up, 0},
		{ebiten.KeyNumpad5, 3, input.Down, 0},

		{ebiten.KeyEnter, eitherSeat, input.Start, Confirm},
		{ebiten.KeyNumpadEnter, eitherSeat, input.Start, Confirm},
	}
}

func cabinetKeys() []binding {
	return []binding{
		{key: ebiten.KeyEscape, commands: Back | Pause},
		{key: ebiten.KeyP, commands: Pause | PlayPause | Pin},
		{key: ebiten.KeyR, commands: Retry},
		{key: ebiten.KeyF11, commands: Fullscreen},
		{key: ebiten.KeyF9, commands: Mute},
		{key: ebiten.KeyF12, commands: Screenshot},
		{key: ebiten.KeyBackspace, commands: Erase | Rewind},
		{key: ebiten.KeyQ, commands: Rewind},
		{key: ebiten.KeyComma, commands: StepBack},
		{key: ebiten.KeyPeriod, commands: StepOn},
		{key: ebiten.KeyHome, commands: First},
		{key: ebiten.KeyEnd, commands: Last},
		{key: ebiten.KeyPageUp, commands: PageUp},
		{key: ebiten.KeyPageDown, commands: PageDown},
		{key: ebiten.KeyT, commands: TakeOver},
	}
}

func editorKeys() []binding {
	return []binding{
		{key: ebiten.KeyDelete, commands: Erase},
		{key: ebiten.KeyZ, commands: Undo},
		{key: ebiten.KeyY, commands: Redo},
		{key: ebiten.KeyT, commands: Test},
		{key: ebiten.KeyM, commands: Mirror},
		{key: ebiten.KeyE, commands: NextTool},
		{key: ebiten.KeyQ, commands: LastTool},
		{key: ebiten.KeyTab, commands: Switch},
	}
}

// chorded returns what commands mean with the modifiers that are down: Ctrl+S saves, Shift+Z redoes, and Alt+Tab is the desktop's.
func chorded(commands Command) Command {
	if (ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta)) && ebiten.IsKeyPressed(ebiten.KeyS) {
		if commands &^= Down; inpututil.IsKeyJustPressed(ebiten.KeyS) {
			commands |= Save
		}
	}
	if commands.Has(Undo) && ebiten.IsKeyPressed(ebiten.KeyShift) {
		commands = commands&^Undo | Redo
	}
	if ebiten.IsKeyPressed(ebiten.KeyAlt) {
		commands &^= Switch
	}
	return commands
}

// types reports whether a key is a letter or the space bar.
func (b binding) types() bool {
	return b.key == ebiten.KeySpace || ebiten.KeyA <= b.key && b.key <= ebiten.KeyZ
}
