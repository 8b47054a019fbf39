package lang

import "golang.org/x/sys/windows"

func preferred() []string {
	locales, err := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
	if err != nil {
		return fromEnvironment()
	}
	return locales
}
