package scene

import (
	"slices"
	"strings"

	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/internal/controls"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/modes"
)

// prompts must be asked afresh for each picture, as the device in use may have changed.
func (cab *Cabinet) prompts() device.Prompts {
	return device.Prompts{Hardware: cab.hardware, Scheme: cab.data.Controls()}
}

func hintOf(does lang.Text, keys []ui.Key) ui.Hint {
	return ui.Hint{Does: does, Keys: keys, Void: len(keys) == 0}
}

// hint says how to give some commands.
func (cab *Cabinet) hint(does lang.Text, commands ...device.Command) ui.Hint {
	return hintOf(does, cab.prompts().Command(commands...))
}

func (cab *Cabinet) menuHints(escape lang.Text, more ...ui.Hint) []ui.Hint {
	hints := []ui.Hint{cab.hint(lang.Choose, device.Directions), cab.hint(lang.Select, device.Confirm)}
	return append(append(hints, more...), cab.hint(escape, device.Back))
}

func (cab *Cabinet) spellingHint() ui.Hint {
	if cab.hardware.Used == controls.Keyboard {
		return cab.hint(lang.SpellOrChoose, device.Directions)
	}
	return cab.hint(lang.Choose, device.Directions)
}

func (cab *Cabinet) rewindHint(does lang.Text) ui.Hint {
	if keys := cab.prompts().Bound(controls.Everyone, controls.Mouse, 0, controls.Rewind); len(keys) > 0 && cab.hardware.Used == controls.Mouse {
		return hintOf(does, keys)
	}
	return cab.hint(does, device.Rewind)
}

// deviceOf returns the device that one of a game's people is most likely to be using.
func (cab *Cabinet) deviceOf(spec modes.Spec, person controls.Owner) controls.Device {
	used, alone, pointing := cab.hardware.Used, spec.Options.Players() <= 1, cab.data.Controls().MouseFlight
	if spec.Mode.Family() == modes.Snake {
		pointing = alone
	}
	switch {
	case used == controls.Mouse && person == 0 && pointing:
		return controls.Mouse
	case alone && used == controls.Pad, !alone && cab.hardware.Pads[person].Plugged:
		return controls.Pad
	}
	return controls.Keyboard
}

// actionHint shows an action's control for each pilot, or all that work it for one who flies alone.
func (cab *Cabinet) actionHint(does lang.Text, spec modes.Spec, action controls.Action) ui.Hint {
	p := cab.prompts()
	var keys []ui.Key
	switch using := cab.deviceOf(spec, 0); {
	case spec.Options.Players() > 1:
		keys = append(p.Bound(0, using, 0, action), p.Bound(1, cab.deviceOf(spec, 1), 0, action)...)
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
	return hintOf(does, ui.Gathered(keys))
}

func (cab *Cabinet) steeringKeys(person controls.Owner, using controls.Device) []ui.Key {
	p, ways := cab.prompts(), []controls.Action{controls.Up, controls.Left, controls.Down, controls.Right}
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

// steeringHints show how each of a game's people steers.
func (cab *Cabinet) steeringHints(spec modes.Spec) (hints []ui.Hint) {
	if people := spec.Options.Players(); people != 1 {
		for person := range controls.Owner(people) {
			hints = append(hints, hintOf(lang.PlayerTag.With(lang.Int(person+1)), cab.steeringKeys(person, cab.deviceOf(spec, person))))
		}
		return hints
	}
	does, using := lang.Move, cab.deviceOf(spec, 0)
	if spec.Mode.Family() == modes.Snake {
		does = lang.Turn
	}
	switch {
	case using == controls.Pad:
		return []ui.Hint{hintOf(does, cab.steeringKeys(cab.hardware.Holder, using))}
	case using == controls.Mouse && spec.Mode.Family() == modes.Snake:
		// Many who click through the menus then play by keys.
		return []ui.Hint{hintOf(lang.Or, cab.steeringKeys(0, controls.Keyboard)), ui.Hints(lang.TurnToThePointer, ui.MouseLeft)}
	case using == controls.Mouse:
		return []ui.Hint{hintOf(does, cab.steeringKeys(0, using))}
	}
	hints = ui.Offered([]ui.Hint{hintOf(does, cab.steeringKeys(0, using)), hintOf(does, cab.steeringKeys(1, using))})
	if len(hints) > 1 {
		hints[0].Does = lang.Or
	}
	return hints
}

func (cab *Cabinet) controlsOf(spec modes.Spec) []ui.Hint {
	steering, pause, retry := cab.steeringHints(spec), cab.hint(lang.Pause, device.Pause), cab.hint(lang.Retry, device.Retry)
	fire := cab.actionHint(lang.Fire, spec, controls.Fire)
	switch {
	case spec.Mode.Takes(modes.FlightChoice):
		hints := []ui.Hint{
			fire, cab.actionHint(lang.Focus, spec, controls.Focus), cab.actionHint(lang.Loop, spec, controls.Loop), cab.actionHint(lang.Bomb, spec, controls.Bomb),
		}
		if spec.Options.Practising() {
			return append(hints, cab.rewindHint(lang.Rewind), retry)
		}
		return append(steering, hints...)
	case spec.Mode == modes.SnakeGarden:
		return append(steering, retry, pause)
	case spec.Mode.Family() == modes.Snake:
		return append(steering, pause)
	}
	return append(steering, fire, pause)
}

func (cab *Cabinet) lessonHints(spec modes.Spec, lesson shooter.Lesson) []ui.Hint {
	switch first := cab.data.Controls().Players[0]; {
	case lesson == shooter.LearnToMove:
		return cab.steeringHints(spec)
	case lesson == shooter.LearnToFire && first.AlwaysFire:
		return []ui.Hint{ui.Hints(lang.LearnAlwaysFire)}
	case lesson == shooter.LearnToFire:
		return []ui.Hint{cab.actionHint(lang.LearnFire, spec, controls.Fire)}
	case lesson == shooter.LearnToFocus && (first.FocusToggle || cab.deviceOf(spec, 0) == controls.Mouse):
		return []ui.Hint{cab.actionHint(lang.LearnFocusToggle, spec, controls.Focus)}
	case lesson == shooter.LearnToFocus:
		return []ui.Hint{cab.actionHint(lang.LearnFocus, spec, controls.Focus)}
	case lesson == shooter.LearnToLoop:
		return []ui.Hint{cab.actionHint(lang.LearnLoop, spec, controls.Loop)}
	case lesson == shooter.LearnToBomb:
		return []ui.Hint{cab.actionHint(lang.LearnBomb, spec, controls.Bomb)}
	}
	return []ui.Hint{ui.Hints(lang.LearnChain)}
}
