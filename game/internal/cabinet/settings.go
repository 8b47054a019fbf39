package cabinet

import (
	"cmp"

	"eaglesnake/game/internal/lang"
	"eaglesnake/internal/store"
	"eaglesnake/internal/text/language"
)

// overrides are the settings that the command line can give for one run, until the player changes them.
type overrides struct {
	language         language.Language // empty for the saved one
	mute, fullscreen bool
}

// Settings returns those in force.
func (cab *Cabinet) Settings() store.Settings {
	s := cab.Data.Settings()
	s.Language, s.Mute, s.Fullscreen = cmp.Or(cab.running.language, s.Language), cab.running.mute, cab.running.fullscreen
	return s
}

// ChangeSettings is store.ChangeSettings, and also changes those in force.
func (cab *Cabinet) ChangeSettings(edit func(*store.Settings)) {
	s := cab.Settings()
	edit(&s)
	if s.Language != cab.running.language {
		cab.running.language = ""
	}
	cab.running.mute, cab.running.fullscreen = s.Mute, s.Fullscreen
	cab.Speaker.SetMuted(s.Mute)
	cab.Data.ChangeSettings(edit)
}

// Speak changes the language without saving it. An empty one stands for the saved one.
func (cab *Cabinet) Speak(spoken language.Language) {
	cab.running.language = spoken
	cab.followLanguage()
}

// followLanguage loads other words if the choice has changed.
func (cab *Cabinet) followLanguage() {
	spoken := cab.Settings().Language
	if spoken == language.Auto {
		spoken = cab.system
	}
	if cab.Words == nil || cab.Words.Language != spoken {
		cab.Words = lang.Load(spoken)
		cab.Redraw()
	}
}

func (cab *Cabinet) toggleMute() {
	mute, notice := !cab.running.mute, lang.SoundOn
	if mute {
		notice = lang.SoundOff
	}
	cab.ChangeSettings(func(s *store.Settings) { s.Mute = mute })
	cab.Tell(notice)
}
