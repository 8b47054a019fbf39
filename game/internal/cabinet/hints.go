package cabinet

import (
	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/internal/controls"
)

// Prompts says how each control looks. It must be asked afresh for each picture, as the device in use may have changed.
func (cab *Cabinet) Prompts() device.Prompts {
	return device.Prompts{Hardware: cab.Hardware, Scheme: cab.Data.Controls()}
}

// HintOf returns a hint that is left out if it has no keys.
func HintOf(does lang.Text, keys []ui.Key) ui.Hint {
	return ui.Hint{Does: does, Keys: keys, Void: len(keys) == 0}
}

// Hint says how to give some commands.
func (cab *Cabinet) Hint(does lang.Text, commands ...device.Command) ui.Hint {
	return HintOf(does, cab.Prompts().Command(commands...))
}

// MenuHints are those of every menu, with any more before the way out.
func (cab *Cabinet) MenuHints(escape lang.Text, more ...ui.Hint) []ui.Hint {
	hints := []ui.Hint{cab.Hint(lang.Choose, device.Directions), cab.Hint(lang.Select, device.Confirm)}
	return append(append(hints, more...), cab.Hint(escape, device.Back))
}

// SpellingHint says how to choose letters.
func (cab *Cabinet) SpellingHint() ui.Hint {
	if cab.Hardware.Used == controls.Keyboard {
		return cab.Hint(lang.SpellOrChoose, device.Directions)
	}
	return cab.Hint(lang.Choose, device.Directions)
}
