package present

import (
	"cmp"
	"slices"
	"strings"

	"eaglesnake/game/internal/cabinet"
	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/internal/controls"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/modes"
)

// RewindHint shows the control that rewinds.
func RewindHint(cab *cabinet.Cabinet, does lang.Text) ui.Hint {
	if keys := cab.Prompts().Bound(controls.Everyone, controls.Mouse, 0, controls.Rewind); len(keys) > 0 && cab.Hardware.Used == controls.Mouse && !cab.Hardware.Touched {
		return cabinet.HintOf(does, keys)
	}
	return cab.Hint(does, device.Rewind)
}

// deviceOf returns the device that one of a game's people is most likely to be using.
func deviceOf(cab *cabinet.Cabinet, spec modes.Spec, person controls.Owner) controls.Device {
	used, alone, pointing := cab.Hardware.Used, spec.Options.Players() <= 1, cab.Data.Controls().MouseFlight
	if !OfFamily(spec.Mode.Family()).Piloted {
		pointing = alone
	}
	switch {
	case used == controls.Mouse && person == 0 && pointing:
		return controls.Mouse
	case alone && used == controls.Pad, !alone && cab.Hardware.Pads[person].Plugged:
		return controls.Pad
	}
	return controls.Keyboard
}

// ActionHint shows an action's control for each pilot, or all that work it for one who flies alone.
func ActionHint(cab *cabinet.Cabinet, does lang.Text, spec modes.Spec, action controls.Action) ui.Hint {
	p := cab.Prompts()
	var keys []ui.Key
	switch using := deviceOf(cab, spec, 0); {
	case cab.Hardware.Touched: // its buttons have their names on them
		return ui.Hint{Does: does, Void: true}
	case using == controls.Mouse && !OfFamily(spec.Mode.Family()).Piloted: // it has buttons on the screen instead
	case spec.Options.Players() > 1:
		keys = append(p.Bound(0, using, 0, action), p.Bound(1, deviceOf(cab, spec, 1), 0, action)...)
	case using == controls.Pad:
		keys = append(p.Bound(p.Holder, using, 0, action), p.Bound(p.Holder, using, 1, action)...)
	default:
		keys = append(p.Bound(0, using, 0, action), p.Bound(1, using, 0, action)...)
		if slices.Equal(keys, []ui.Key{"L Shift", "R Shift"}) {
			keys = []ui.Key{"Shift"}
		}
	}
	if len(keys) == 0 { // the keyboard is still there
		keys = p.Bound(0, controls.Keyboard, 0, action)
	}
	return cabinet.HintOf(does, ui.Gathered(keys))
}

func steeringKeys(cab *cabinet.Cabinet, person controls.Owner, using controls.Device) []ui.Key {
	p, ways := cab.Prompts(), []controls.Action{controls.Up, controls.Left, controls.Down, controls.Right}
	switch using {
	case controls.Mouse:
		return []ui.Key{ui.MouseMove}
	case controls.Pad:
		return append(p.Bound(person, using, 0, ways...), p.Bound(person, using, 1, ways...)...)
	}
	keys := p.Bound(person, using, 0, ways...)
	for i := 1; i < len(keys) && strings.HasPrefix(string(keys[0]), "Num "); i++ { // once is enough
		keys[i] = ui.Key(strings.TrimPrefix(string(keys[i]), "Num "))
	}
	return keys
}

// Steerers returns whose controls each of a game's people has.
func Steerers(o modes.Options) (owners []controls.Owner) {
	for person := range o.Players() {
		owners = append(owners, controls.Owner(person))
	}
	for person, seat := range o.Seats.People() {
		owners[person] = controls.Owner(cmp.Or(o.Party.Guests[seat].Controls, person+1) - 1)
	}
	return owners
}

// SteeringHints show how each of a game's people steers.
func SteeringHints(cab *cabinet.Cabinet, spec modes.Spec) (hints []ui.Hint) {
	if people := spec.Options.Players(); people != 1 {
		for _, person := range Steerers(spec.Options) {
			hints = append(hints, cabinet.HintOf(lang.PlayerTag.With(lang.Int(person+1)), steeringKeys(cab, person, deviceOf(cab, spec, person))))
		}
		return hints
	}
	family, using := OfFamily(spec.Mode.Family()), deviceOf(cab, spec, 0)
	does := cmp.Or(Of(spec.Mode).Labels[controls.Up], family.Steering)
	switch {
	case cab.Hardware.Touched && family.Piloted:
		return []ui.Hint{ui.Hints(lang.DragToFly)}
	case cab.Hardware.Touched:
		return []ui.Hint{ui.Hints(lang.SwipeToTurn)}
	case using == controls.Pad:
		return []ui.Hint{cabinet.HintOf(does, steeringKeys(cab, cab.Hardware.Holder, using))}
	case using == controls.Mouse && !family.Piloted:
		// Many who click through the menus then play by keys.
		return []ui.Hint{cabinet.HintOf(lang.Or, steeringKeys(cab, 0, controls.Keyboard)), ui.Hints(lang.TurnToThePointer, ui.MouseLeft)}
	case using == controls.Mouse:
		return []ui.Hint{cabinet.HintOf(does, steeringKeys(cab, 0, using))}
	}
	hints = ui.Offered([]ui.Hint{cabinet.HintOf(does, steeringKeys(cab, 0, using)), cabinet.HintOf(does, steeringKeys(cab, 1, using))})
	if len(hints) > 1 {
		hints[0].Does = lang.Or
	}
	return hints
}

// JoiningHints show a player's keys, and their pad if it is plugged in.
func JoiningHints(cab *cabinet.Cabinet, player controls.Owner) []ui.Hint {
	keys := steeringKeys(cab, player, controls.Keyboard)
	if cab.Hardware.Pads[player].Plugged {
		keys = append(keys, steeringKeys(cab, player, controls.Pad)...)
	}
	return []ui.Hint{cabinet.HintOf(lang.Turn, keys)}
}

// ControlsOf returns the hints that a game's panel lists.
func ControlsOf(cab *cabinet.Cabinet, spec modes.Spec) (hints []ui.Hint) {
	mode, retry := Of(spec.Mode), cab.Hint(lang.Retry, device.Retry)
	for _, action := range mode.Actions {
		name := ActionName(action)
		if label, ok := mode.Labels[action]; ok {
			name = label
		}
		hints = append(hints, ActionHint(cab, name, spec, action))
	}
	if spec.Options.Practising() {
		return append(hints, RewindHint(cab, lang.Rewind), retry)
	}
	hints = append(SteeringHints(cab, spec), hints...)
	if mode.Course != nil {
		hints = append(hints, retry)
	}
	if !mode.Coached {
		hints = append(hints, cab.Hint(lang.Pause, device.Pause))
	}
	return hints
}

// LessonHints returns the prompt for one of the campaign's lessons.
func LessonHints(cab *cabinet.Cabinet, spec modes.Spec, lesson shooter.Lesson) []ui.Hint {
	teach := func(words lang.Text, action controls.Action) []ui.Hint {
		if cab.Hardware.Touched {
			return []ui.Hint{ui.Hints(words, ui.Key(cab.Words.Say(ActionName(action))))}
		}
		return []ui.Hint{ActionHint(cab, words, spec, action)}
	}
	switch first := cab.Data.Controls().Players[0]; {
	case lesson == shooter.LearnToMove:
		return SteeringHints(cab, spec)
	case lesson == shooter.LearnToFire && (first.AlwaysFire || cab.Hardware.Touched):
		return []ui.Hint{ui.Hints(lang.LearnAlwaysFire)}
	case lesson == shooter.LearnToFire:
		return teach(lang.LearnFire, controls.Fire)
	case lesson == shooter.LearnToFocus && (first.FocusToggle || deviceOf(cab, spec, 0) == controls.Mouse):
		return teach(lang.LearnFocusToggle, controls.Focus)
	case lesson == shooter.LearnToFocus:
		return teach(lang.LearnFocus, controls.Focus)
	case lesson == shooter.LearnToLoop:
		return teach(lang.LearnLoop, controls.Loop)
	case lesson == shooter.LearnToBomb:
		return teach(lang.LearnBomb, controls.Bomb)
	}
	return []ui.Hint{ui.Hints(lang.LearnChain)}
}

// ActionName returns what an action is called.
func ActionName(action controls.Action) lang.Text {
	return [...]lang.Phrase{
		controls.Left: lang.Left, controls.Right: lang.Right, controls.Up: lang.Up, controls.Down: lang.Down,
		controls.Fire: lang.Fire, controls.Bomb: lang.Bomb, controls.Loop: lang.Loop, controls.Focus: lang.Focus, controls.Continue: lang.Continue,
		controls.Pause: lang.Pause, controls.Retry: lang.Retry, controls.Rewind: lang.Rewind,
		controls.Fullscreen: lang.FullScreen, controls.Mute: lang.Mute, controls.Screenshot: lang.Screenshot,
	}[action]
}
