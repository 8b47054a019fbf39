package editor

import (
	"path/filepath"
	"testing"

	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/screen/screentest"
	"eaglesnake/internal/cli"
	"eaglesnake/internal/snake/levelfile"
	"eaglesnake/internal/snake/sharecode"
)

func TestAPastedCodeJoinsTheShelfAndACutOneDoesNot(t *testing.T) {
	b := openBooth(t, cli.Launch{})
	s, code := b.openShelf(0), sharecode.Pack("name: 뱀"+screentest.Yard)
	s.keepPasted(code[:len(code)-9])
	if len(b.Notices) != 1 {
		t.Errorf("the notices are %v", b.Notices)
	}
	s.keepPasted("try this!\n```\n" + code[:30] + "\n" + code[30:] + "\n```")
	b.Await("the level", func() bool { return s.preview.playable != nil })
	if len(s.files) != 1 || s.preview.playable.Name != "뱀" {
		t.Errorf("the shelf has %d files, and shows %q", len(s.files), s.preview.playable.Name)
	}
}

func TestWithNoClipboardACodeIsOfferedAsAFile(t *testing.T) {
	t.Setenv("PATH", "")
	dir := t.TempDir()
	b := openBooth(t, cli.Launch{DataDir: dir})
	screentest.WriteText(t, b.LevelPath("m.txt"), "name: Mine"+screentest.Yard)
	s := b.openShelf(1)
	b.Await("the level", func() bool { return s.preview.playable != nil })
	s.offerSharing()
	screentest.NewTour(b.Booth).ByDevice("share")
	b.Click(b.Where(b.Words.Say(lang.CopyCode)))
	b.Await("the offer", func() bool { return b.Top() != s })
	b.Click(b.Where(b.Words.Say(lang.SaveCode)))
	files, _ := filepath.Glob(filepath.Join(dir, "exports", "*"))
	if len(files) != 1 {
		t.Fatalf("exported %v", files)
	}
	if level, err := levelfile.Load(files[0]); err != nil || level.Text() != s.preview.playable.Text() {
		t.Errorf("the file opens as %+v, %v", level, err)
	}
}
