package settings

import (
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/present"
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
		return present.ActionName(b.Action)
	}
	return lang.PlayersAction.With(lang.Int(b.Owner+1), present.ActionName(b.Action))
}
