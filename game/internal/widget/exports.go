package widget

import (
	"path/filepath"

	"eaglesnake/game/internal/cabinet"
	"eaglesnake/game/internal/lang"
	"eaglesnake/internal/platform"
)

// ShowInFolder returns the action that opens a folder, or none in a browser.
func ShowInFolder(cab *cabinet.Cabinet, folder string, about lang.Text) []Action {
	if platform.Browser {
		return nil
	}
	return []Action{{Label: lang.ShowInFolder, About: about, Do: func() {
		whole, err := filepath.Abs(folder)
		if err == nil {
			err = platform.Reveal(whole)
		}
		if err != nil {
			cab.Complain(err)
		}
	}}}
}

// Exported says where a file has gone and offers its folder, or says why it could not be written.
func Exported(cab *cabinet.Cabinet, path string, err error) {
	if err != nil {
		cab.Complain(err)
		return
	}
	cab.Tell(lang.SavedAs.With(lang.Plain(path)))
	if actions := ShowInFolder(cab, filepath.Dir(path), nil); len(actions) > 0 {
		Offer(cab, lang.Plain(filepath.Base(path)), actions...)
	}
}
