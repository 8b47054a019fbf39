package lang

import (
	"cmp"
	"os"
	"slices"
	"strings"

	"eaglesnake/internal/text/language"
)

// System returns the language that the system asks for.
func System() language.Language { return firstSpoken(preferred()) }

// firstSpoken takes names such as ko_KR.UTF-8 and zh-Hans-CN, the most wanted first.
func firstSpoken(locales []string) language.Language {
	for _, locale := range locales {
		if end := strings.IndexAny(locale, "_-.@"); end >= 0 {
			locale = locale[:end]
		}
		if spoken := language.Language(strings.ToLower(locale)); slices.Contains(language.Spoken(), spoken) {
			return spoken
		}
	}
	return language.English
}

// fromEnvironment follows gettext, for which the C locale overrules LANGUAGE.
func fromEnvironment() []string {
	locale := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	if locale == "C" || locale == "POSIX" {
		return nil
	}
	return append(strings.Split(os.Getenv("LANGUAGE"), ":"), locale)
}
