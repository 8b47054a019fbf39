package scene

import (
	"eaglesnake/game/internal/lang"
	"eaglesnake/internal/controls"
)

func ownerName(owner controls.Owner) lang.Text {
	if owner == controls.Everyone {
		return lang.Everyone
	}
	return lang.PlayerNumber.With(lang.Int(owner + 1))
}

func aboutOwner(owner controls.Owner) lang.Text {
	switch {
	case owner == controls.Everyone:
		return lang.AboutEveryone
	case owner < controls.Pilots:
		return lang.AboutPilots
	}
	return lang.AboutGuests
}

func actionName(action controls.Action) lang.Text {
	return [...]lang.Phrase{
		controls.Left: lang.Left, controls.Right: lang.Right, controls.Up: lang.Up, controls.Down: lang.Down,
		controls.Fire: lang.Fire, controls.Bomb: lang.Bomb, controls.Loop: lang.Loop, controls.Focus: lang.Focus, controls.Continue: lang.Continue,
		controls.Pause: lang.Pause, controls.Retry: lang.Retry, controls.Rewind: lang.Rewind,
		controls.Fullscreen: lang.FullScreen, controls.Mute: lang.Mute, controls.Screenshot: lang.Screenshot,
	}[action]
}

func aboutAction(action controls.Action) lang.Text {
	if action.Steers() {
		return lang.AboutSteering
	}
	return [...]lang.Phrase{
		controls.Fire:       lang.AboutFire,
		controls.Bomb:       lang.AboutBomb,
		controls.Loop:       lang.AboutLoop,
		controls.Focus:      lang.AboutFocus,
		controls.Continue:   lang.AboutContinue,
		controls.Pause:      lang.AboutPause,
		controls.Retry:      lang.AboutRetry,
		controls.Rewind:     lang.AboutRewind,
		controls.Fullscreen: lang.AboutFullScreenKey,
		controls.Mute:       lang.AboutMuteKey,
		controls.Screenshot: lang.AboutScreenshot,
	}[action]
}

// bindingName says whose action a binding is.
func bindingName(b controls.Binding) lang.Text {
	if b.Owner == controls.Everyone {
		return actionName(b.Action)
	}
	return lang.PlayersAction.With(lang.Int(b.Owner+1), actionName(b.Action))
}
