package scene

import (
	"io/fs"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"

	"eaglesnake/assets"
	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/internal/cli"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/snake/gardens"
	"eaglesnake/internal/text/language"
)

// written returns the lines on the screen.
func (b booth) written() (lines []string) {
	for _, mark := range newPainter(b.t).Proof(ebiten.NewImage(1600, 1000), 1, func(c gfx.Canvas) { b.Draw(c, Timing{}) }) {
		lines = append(lines, mark.Text)
	}
	return lines
}

func TestEveryLetterHasAGlyph(t *testing.T) {
	painter := newPainter(t)
	for _, spoken := range language.Spoken() {
		file, err := fs.ReadFile(assets.Files(), "lang/"+string(spoken)+".txt")
		if err != nil {
			t.Fatal(err)
		}
		for _, r := range slices.Compact(slices.Sorted(slices.Values([]rune(string(file))))) {
			if !painter.HasGlyph(r) || !painter.HasGlyph(unicode.ToUpper(r)) {
				t.Errorf("%s: there is no glyph for %q", spoken, r)
			}
		}
	}
	if painter.HasGlyph('🐍') {
		t.Error("a letter that no font has passes for present")
	}
}

func TestAChangeOfLanguageReachesAPausedGameAndIsSaved(t *testing.T) {
	dir, options := t.TempDir(), modes.Options{Level: modes.LevelOf(gardens.Level(14))}
	b := openBooth(t, cli.Launch{Mode: modes.SnakeGarden, Options: options, DataDir: dir})
	b.press(device.Pause, device.Down, device.Down, device.Confirm, device.Down, device.Right)
	if title := b.WindowTitle(); title != "옵션 - Eagle & Snake" {
		t.Errorf("the window is called %q", title)
	}
	b.press(device.Back)
	for _, want := range []string{"일시 정지", "레벨 14", "석탑", "재도전"} {
		if !slices.Contains(b.written(), want) {
			t.Errorf("%q is not on the screen", want)
		}
	}
	if level := b.session.Header().Options.Level; level != options.Level {
		t.Errorf("the level has become %q", level)
	}
	b.close()

	b = openBooth(t, cli.Launch{DataDir: dir, Language: language.Chinese})
	b.wait(1)
	if b.words.Language != language.Chinese || b.data.Settings().Language != language.Korean {
		t.Errorf("the flag gives %s, and leaves %s in the settings", b.words.Language, b.data.Settings().Language)
	}
}

func TestALayerIsPaintedAgainInAnotherLanguage(t *testing.T) {
	painter, screen := newPainter(t), ebiten.NewImage(8, 8)
	var layer gfx.Layer[int]
	var painted []string
	for _, words := range []*lang.Words{lang.Load(language.English), lang.Load(language.Chinese)} {
		painter.Speak(words)
		for range 2 {
			c := painter.Canvas(screen, 1)
			layer.Draw(c, c.Bounds(), 0, func(c gfx.Canvas) { painted = append(painted, c.Say(lang.Back)) })
		}
	}
	if !slices.Equal(painted, []string{"Back", "返回"}) {
		t.Errorf("painted %q", painted)
	}
}

// Any other letter would have the bitmap font unpacked, which would slow the start.
func TestTheEnglishTitleIsAllInASCII(t *testing.T) {
	b := openBooth(t, cli.Launch{})
	b.wait(1)
	if all := strings.Join(b.written(), " "); !strings.Contains(all, "Options") || strings.ContainsFunc(all, func(r rune) bool { return r > unicode.MaxASCII }) {
		t.Errorf("the title reads %q", all)
	}
}
