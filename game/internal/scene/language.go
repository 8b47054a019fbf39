package scene

import (
	"cmp"

	"eaglesnake/game/internal/lang"
	"eaglesnake/internal/store"
	"eaglesnake/internal/text/language"
)

// language returns the choice in force: the command line's, until the player makes another.
func (cab *Cabinet) language() language.Language {
	return cmp.Or(cab.launch.Language, cab.data.Settings().Language)
}

func (cab *Cabinet) stepLanguage(by int) {
	next := cycle(language.Choices(), cab.language(), by)
	cab.launch.Language = ""
	cab.data.ChangeSettings(func(s *store.Settings) { s.Language = next })
}

// followLanguage loads other words if the choice has changed.
func (cab *Cabinet) followLanguage() {
	spoken := cab.language()
	if spoken == language.Auto {
		spoken = cab.system
	}
	if cab.words == nil || cab.words.Language != spoken {
		cab.words = lang.Load(spoken)
		cab.Redraw()
	}
}

// languageName gives each language in its own script.
func languageName(choice language.Language) lang.Text {
	return map[language.Language]lang.Phrase{
		language.Auto: lang.Auto, language.English: lang.InEnglish, language.Korean: lang.InKorean, language.Chinese: lang.InChinese,
	}[choice]
}
