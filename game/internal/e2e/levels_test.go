package e2e

import (
	"image"
	"image/color"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"eaglesnake/internal/replay"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/levelfile"
	"eaglesnake/internal/tools/rig"
)

const openField = "speed: 1\n.........\n.>.......\n.........\n"

// noticeShowing looks for the gilded top edge of the first notice, on a screen of 800×500.
func noticeShowing(p *rig.Puppet) bool {
	edge := p.Frame().SubImage(image.Rect(250, 6, 550, 11)).(*image.RGBA)
	for x := edge.Rect.Min.X; x < edge.Rect.Max.X; x++ {
		gilded := false
		for y := edge.Rect.Min.Y; y < edge.Rect.Max.Y; y++ {
			gilded = gilded || golden(edge.RGBAAt(x, y))
		}
		if !gilded {
			return false
		}
	}
	return true
}

func golden(c color.RGBA) bool { return c.R > 120 && c.R > c.G && c.B < c.R/2+10 }

func awaitTicking(t *testing.T, p *rig.Puppet, what string, so func() bool) {
	t.Helper()
	check(t, rig.Await(what, func() bool {
		p.Wait(2)
		return so()
	}))
}

func TestALevelFilePlaysComplainsAndReloads(t *testing.T) {
	data, path := newFolder(t), filepath.Join(t.TempDir(), "뱀.txt")
	check(t, os.WriteFile(path, []byte(openField), 0o666))
	data.drive(t, func(p *rig.Puppet) {
		p.Tap(up)
		if noticeShowing(p) {
			t.Error("a good file has a notice")
		}
		playing := func(name string) bool {
			return slices.ContainsFunc(data.games(), func(game *replay.Replay) bool { return game.Options.Level.Read().Name == name })
		}
		awaitTicking(t, p, "the first game", func() bool { return playing("뱀") })
		check(t, os.WriteFile(path, []byte(openField+"..?"), 0o666))
		awaitTicking(t, p, "the complaint", func() bool { return noticeShowing(p) })
		check(t, os.WriteFile(path+".new", []byte("name: Mended\n"+openField), 0o666))
		check(t, os.Rename(path+".new", path))
		awaitTicking(t, p, "the reload", func() bool {
			p.Tap(up)
			return playing("Mended")
		})
	}, path)

}

func TestABadLevelOnTheCommandLineIsExplained(t *testing.T) {
	data, path := newFolder(t), filepath.Join(t.TempDir(), "bad.txt")
	check(t, os.WriteFile(path, []byte(".>..\n..7."), 0o666))
	data.drive(t, func(p *rig.Puppet) {
		p.Wait(20)
		if !noticeShowing(p) {
			t.Error("there is no notice")
		}
	}, path)
	window := data.small(t, path)
	check(t, window.Close())
	if err := window.Wait(); err == nil || !strings.Contains(err.Error(), "bad.txt:2:3: lone portal 7") {
		t.Errorf("standard error: %v", err)
	}
}

// edit opens a new level in the editor and runs a script. It returns the one level that is then on the shelf, which must have this file name.
func edit(t *testing.T, file string, script func(*rig.Puppet)) *snake.Level {
	t.Helper()
	data := newFolder(t)
	path := filepath.Join(string(data), "levels", file)
	data.drive(t, func(p *rig.Puppet) {
		p.Tap(right, enter, down, down, down, down, down, enter)
		p.Click(340, 452) // New level
		script(p)
		p.Frame()
		awaitTicking(t, p, "the file alone", func() bool {
			files, _ := filepath.Glob(filepath.Join(filepath.Dir(path), "*"))
			return len(files) == 1 && files[0] == path
		})
	})
	level, err := levelfile.Load(path)
	check(t, err)
	return level
}

func tilesOf(level *snake.Level, tile snake.Tile) int {
	return strings.Count(string(level.Tiles), string(tile))
}

func TestEditingByMouseAndKeyboard(t *testing.T) {
	level := edit(t, "sad-뱀.txt", func(p *rig.Puppet) {
		p.Tap(ebiten.KeyE, ebiten.KeyM) // water, mirrored
		p.MoveCursor(283, 115)
		p.PressMouseButton(ebiten.MouseButtonLeft)
		p.Wait(1)
		p.MoveCursor(339, 115) // three cells on
		p.Wait(1)
		p.ReleaseMouseButton(ebiten.MouseButtonLeft)
		p.Wait(1)
		p.PressMouseButton(ebiten.MouseButtonRight)
		p.Wait(1)
		p.ReleaseMouseButton(ebiten.MouseButtonRight)
		p.Wait(1)
		p.Tap(down, space, ebiten.KeyZ, ebiten.KeyTab, ebiten.KeyTab, enter)
		for i, key := range []ebiten.Key{ebiten.KeyS, ebiten.KeyA, ebiten.KeyD, space, ebiten.KeyQ} {
			p.TypeRune([]rune("Sad 뱀")[i])
			p.Tap(key)
		}
		p.Frame()
		p.Tap(enter)
		p.Hold(1, ebiten.KeyControlLeft, ebiten.KeyS)
	})
	if level.Name != "Sad 뱀" || tilesOf(level, snake.Water) != 6 {
		t.Errorf("saved\n%s", level.Text())
	}
}

func TestAPadPaintsALineAndClosingTheWindowKeepsIt(t *testing.T) {
	level := edit(t, "my-level.unsaved.txt", func(p *rig.Puppet) {
		pad := p.Plug("pad")
		p.Wait(2)
		pad.Tap(padRB)
		pad.Hold(2, padA)
		pad.Tilt(1, 0)
		pad.Hold(120, padA)
		pad.Tilt(0, 0)
		p.Wait(2)
	})
	if tilesOf(level, snake.Water) != level.Width/2 {
		t.Errorf("kept\n%s", level.Text())
	}
}
