package editor

import (
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/screen/play"
	"eaglesnake/game/internal/widget"
	"eaglesnake/internal/platform"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/levelfile"
	"eaglesnake/internal/snake/sharecode"
)

func (s *shelf) offerSharing() {
	var actions []widget.Action
	if level := s.preview.playable; level != nil {
		code := sharecode.Pack(level.Text())
		if link := platform.Link(code); link != "" {
			actions = append(actions, widget.Action{Label: lang.CopyLink, About: lang.AboutCopyLink, Do: func() { s.copy(level.Name, link, lang.LinkCopied) }})
		}
		actions = append(actions, widget.Action{Label: lang.CopyCode, About: lang.AboutCopy, Do: func() { s.copy(level.Name, code, lang.CodeCopied) }})
	}
	widget.Offer(s.cab, lang.Share, append(actions, widget.Action{Label: lang.PasteCode, About: lang.AboutPaste, Do: s.paste})...)
}

// Each of these asks another program, which may be slow, and leaves what to do with its answer to the game loop.

func (s *shelf) copy(title, code string, copied lang.Text) {
	s.errand.Start(func() func() {
		if platform.Copy(code) == nil {
			return func() { s.cab.Tell(copied) }
		}
		return func() {
			widget.Offer(s.cab, lang.NoClipboard, widget.Action{Label: lang.SaveCode, Do: func() { s.saveCode(title, code) }})
		}
	})
}

func (s *shelf) saveCode(title, code string) {
	path, err := s.cab.Data.Shelf().Export(title, levelfile.Extension, []byte(code+"\n"))
	widget.Exported(s.cab, path, err)
}

func (s *shelf) paste() {
	s.errand.Start(func() func() {
		pasted, err := platform.Paste()
		if err != nil {
			return func() {
				s.offerFileInstead()
			}
		}
		return func() { s.keepPasted(pasted) }
	})
}

func (s *shelf) offerFileInstead() {
	if platform.Browser {
		widget.Offer(s.cab, lang.NoClipboard, widget.Action{Label: lang.OpenFile, About: lang.AboutOpenFile, Do: platform.Pick})
		return
	}
	s.cab.Tell(lang.PasteByFile)
	widget.Offer(s.cab, lang.NoClipboard, widget.ShowInFolder(s.cab, s.folder, nil)...)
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
