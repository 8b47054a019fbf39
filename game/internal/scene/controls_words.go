package scene

import (
	"fmt"

	"eaglesnake/internal/controls"
)

func ownerName(owner controls.Owner) string {
	if owner == controls.Everyone {
		return "Everyone"
	}
	return fmt.Sprintf("Player %d", owner+1)
}

func aboutOwner(owner controls.Owner) string {
	switch {
	case owner == controls.Everyone:
		return "These work from any seat. Esc always pauses too."
	case owner < controls.Pilots:
		return "Alone, you have the keys of both Player 1 and Player 2."
	}
	return "Players 3 and 4 join the snake's Versus, so their keys only steer."
}

func actionName(action controls.Action) string {
	return [...]string{
		controls.Left: "Left", controls.Right: "Right", controls.Up: "Up", controls.Down: "Down",
		controls.Fire: "Fire", controls.Bomb: "Bomb", controls.Loop: "Loop", controls.Focus: "Focus", controls.Continue: "Continue",
		controls.Pause: "Pause", controls.Retry: "Retry", controls.Rewind: "Rewind",
		controls.Fullscreen: "Full screen", controls.Mute: "Mute", controls.Screenshot: "Screenshot",
	}[action]
}

func aboutAction(action controls.Action) string {
	if action.Steers() {
		return "Flies the aircraft, and turns the snake."
	}
	return [...]string{
		controls.Fire:       "Fires the guns for as long as it is held.",
		controls.Bomb:       "Clears every bullet, and saves you even just after a hit.",
		controls.Loop:       "Loops over bullets and turns them to medals.",
		controls.Focus:      "Slows the aircraft and shows the dot that can be hit.",
		controls.Continue:   "Takes another credit when you are shot down.",
		controls.Pause:      "Pauses a game, and resumes it.",
		controls.Retry:      "Starts again: in the gardens, in practice, when paused and after a game.",
		controls.Rewind:     "Winds the game back, in practice.",
		controls.Fullscreen: "Fills the screen, or goes back to a window.",
		controls.Mute:       "Turns all sound off, or on again.",
		controls.Screenshot: "Saves a picture of the window in the data folder.",
	}[action]
}

// bindingName says whose action a binding is.
func bindingName(b controls.Binding) string {
	if b.Owner == controls.Everyone {
		return actionName(b.Action)
	}
	return fmt.Sprintf("Player %d: %s", b.Owner+1, actionName(b.Action))
}
