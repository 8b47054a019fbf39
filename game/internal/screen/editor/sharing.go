package editor

import (
	"path/filepath"

	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/screen/play"
	"eaglesnake/game/internal/widget"
	"eaglesnake/internal/platform"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/levelfile"
	"eaglesnake/internal/snake/sharecode"
)

func (s *shelf) offerSharing() {
	actions := []widget.Action{{Label: lang.PasteCode, About: lang.AboutPaste, Do: s.paste}}
	if level := s.preview.playable; level != nil {
		actions = append([]widget.Action{{Label: lang.CopyCode, About: lang.AboutCopy, Do: func() { s.copy(level) }}}, actions...)
	}
	widget.Offer(s.cab, lang.Share, actions...)
}

// Each of these asks another program, which may be slow, and leaves what to do with its answer to the game loop.

func (s *shelf) copy(level *snake.Level) {
	code := sharecode.Pack(level.Text())
	s.errand.Start(func() func() {
		if platform.Copy(code) == nil {
			return func() { s.cab.Tell(lang.CodeCopied) }
		}
		return func() {
			widget.Offer(s.cab, lang.NoClipboard, widget.Action{Label: lang.SaveCode, Do: func() { s.saveCode(level.Name, code) }})
		}
	})
}

func (s *shelf) saveCode(title, code string) {
	path, err := s.cab.Data.Shelf().Export(title, levelfile.Extension, []byte(code+"\n"))
	if err != nil {
		s.cab.Complain(err)
		return
	}
	s.cab.Tell(lang.SavedAs.With(lang.Plain(path)))
	s.offerFolder(lang.Plain(filepath.Base(path)), filepath.Dir(path))
}

func (s *shelf) offerFolder(heading lang.Text, folder string) {
	widget.Offer(s.cab, heading, widget.Action{Label: lang.ShowInFolder, Do: func() {
		if err := platform.Reveal(folder); err != nil {
			s.cab.Complain(err)
		}
	}})
}

func (s *shelf) paste() {
	s.errand.Start(func() func() {
		pasted, err := platform.Paste()
		if err != nil {
			return func() {
				s.cab.Tell(lang.PasteByFile)
				s.offerFolder(lang.NoClipboard, s.folder)
			}
		}
		return func() { s.keepPasted(pasted) }
	})
}

func (s *shelf) keepPasted(pasted string) {
	text, err := sharecode.Unpack(pasted)
	var level *snake.Level
	if err == nil {
		level, err = levelfile.Parse(s.cab.Words.Say(lang.MyLevel), []byte(text))
	}
	if err != nil {
		s.cab.Complain(err)
		return
	}
	s.wanted = play.KeepLevel(s.cab, level)
	s.rescan(0)
}
