package device

import (
	"eaglesnake/internal/controls"
)

// Command is a set of things asked of the cabinet rather than of a game.
type Command uint64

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
	Shape
	NextTool
	LastTool
	Switch // to another part of the screen
	ShowMe
	More // of what can be done with a replay

	Directions = Left | Right | Up | Down

	navigating = Directions | Confirm | Back
	repeating  = Directions | Erase | StepBack | StepOn | PageUp | PageDown | Undo | Redo
)

// Has reports whether any of the commands in want is in the set.
func (c Command) Has(want Command) bool { return c&want != 0 }

// commandOf returns what a direction, or one of the cabinet's actions, asks of the cabinet.
func commandOf(action controls.Action) Command {
	return [...]Command{
		controls.Left: Left, controls.Right: Right, controls.Up: Up, controls.Down: Down,
		controls.Pause: Pause, controls.Retry: Retry, controls.Rewind: Rewind,
		controls.Fullscreen: Fullscreen, controls.Mute: Mute, controls.Screenshot: Screenshot,
	}[action]
}

// fixture is what a control does whatever is bound, so that no binding can lock a player out of the menus.
type fixture struct {
	control  controls.Control
	commands Command
}

// fixtures returns a device's. Prompts show the first that has a command.
func fixtures(device controls.Device) []fixture {
	switch device {
	case controls.Keyboard:
		return []fixture{
			{"ArrowLeft", Left}, {"ArrowUp", Up}, {"ArrowDown", Down}, {"ArrowRight", Right},
			{"Enter", Confirm}, {"NumpadEnter", Confirm}, {"Space", Confirm | PlayPause}, {controls.Escape, Back | Pause},
			{"Delete", Erase}, {"Backspace", Erase}, {"Tab", Switch | More},
			{"Home", First}, {"End", Last}, {"PageUp", PageUp}, {"PageDown", PageDown},
			{"Comma", StepBack}, {"Period", StepOn}, {"Q", LastTool}, {"E", NextTool},
		}
	case controls.Pad:
		return []fixture{
			{controls.DpadLeft, Left}, {controls.DpadUp, Up}, {controls.DpadDown, Down}, {controls.DpadRight, Right},
			{controls.StickLeft, Left}, {controls.StickUp, Up}, {controls.StickDown, Down}, {controls.StickRight, Right},
			{controls.South, Confirm | PlayPause}, {controls.East, Back},
			{controls.West, Erase | Pin}, {controls.North, Switch | TakeOver | Continue},
			{controls.L1, LastTool | PageUp}, {controls.R1, NextTool | PageDown},
			{controls.L2, Undo | StepBack}, {controls.R2, Redo | StepOn | ShowMe},
			{controls.Select, Mirror | More}, {controls.Menu, Test | PlayPause},
		}
	}
	return nil
}

// shortcuts are the fixtures that are named by a letter, and follow it to wherever the local keyboard has it.
func shortcuts() []fixture {
	return []fixture{{"P", PlayPause | Pin}, {"C", Continue}, {"T", TakeOver | Test}, {"Z", Undo}, {"Y", Redo}, {"M", Mirror}, {"L", Shape}, {"S", Save}, {"V", ShowMe}}
}

// modifiers are those that are down.
type modifiers struct{ control, shift, alt bool }

// chord returns the commands of a key that has a letter on it, given those that it has by its position.
// Save needs Ctrl, and so does a shortcut whose key steers. Shift+Z redoes, and Alt+Tab is the desktop's.
func (m modifiers) chord(commands Command, letter controls.Control) Command {
	for _, s := range shortcuts() {
		if s.control == letter && (m.control || s.commands != Save && !commands.Has(Directions)) {
			commands = commands&^Directions | s.commands
		}
	}
	if commands.Has(Undo) && m.shift {
		commands = commands&^Undo | Redo
	}
	if m.alt {
		commands &^= Switch
	}
	return commands
}
