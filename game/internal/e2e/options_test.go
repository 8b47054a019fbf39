package e2e

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/store"
	"eaglesnake/internal/tools/rig"
)

func (f folder) configure(t *testing.T, settings string) {
	t.Helper()
	check(t, os.WriteFile(filepath.Join(string(f), "settings.json"), []byte(settings), 0o666))
}

func (f folder) settings(t *testing.T) store.Settings {
	t.Helper()
	data := store.Open(string(f))
	defer func() { check(t, data.Close()) }()
	return data.Settings()
}

// brightness returns the mean level of a part of a frame, from 0 to 255.
func brightness(frame *image.RGBA, area image.Rectangle) float64 {
	sum := 0
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			c := frame.RGBAAt(x, y)
			sum += int(c.R) + int(c.G) + int(c.B)
		}
	}
	return float64(sum) / float64(3*area.Dx()*area.Dy())
}

// slide returns how many pixels sideways a band of one frame best matches that of another.
func slide(a, b *image.RGBA, band image.Rectangle) (best int) {
	least := 1 << 62
	for by := -6; by <= 6; by++ {
		for down := -6; down <= 6; down++ {
			cost := 0
			for y := band.Min.Y; y < band.Max.Y; y += 2 {
				for x := band.Min.X; x < band.Max.X; x += 2 {
					d := int(a.RGBAAt(x, y).G) - int(b.RGBAAt(x+by, y+down).G)
					cost += min(max(d, -d), 12)
				}
			}
			if cost < least {
				least, best = cost, by
			}
		}
	}
	return best
}

func TestReducedFlashingCalmsABombAndADeath(t *testing.T) {
	field, band := image.Rect(200, 0, 600, 500), image.Rect(220, 10, 580, 130)
	// watch returns the greatest swing in the field's brightness, and the frames in which the ground slid sideways.
	watch := func(settings string, before func(*rig.Puppet), args ...string) (swing float64, shaken int) {
		data := newFolder(t)
		data.configure(t, settings)
		data.drive(t, func(p *rig.Puppet) {
			before(p)
			last := p.Frame()
			darkest, brightest := brightness(last, field), brightness(last, field)
			for range 16 {
				p.Wait(3)
				frame := p.Frame()
				if slide(last, frame, band) != 0 {
					shaken++
				}
				last, darkest, brightest = frame, min(darkest, brightness(frame, field)), max(brightest, brightness(frame, field))
			}
			swing = brightest - darkest
		}, append([]string{"play"}, args...)...)
		return swing, shaken
	}
	fatal := recordedTicks(t, quickDeath)
	for name, scene := range map[string]struct {
		before func(*rig.Puppet)
		args   []string
	}{
		"a bomb":  {func(p *rig.Puppet) { p.Wait(600); p.Tap(ebiten.KeyX) }, []string{"korea-campaign", "-seed", "1"}},
		"a death": {func(p *rig.Puppet) { p.Wait(fatal - 4) }, []string{"korea-classic", "-seed", quickDeath}},
	} {
		swing, shaken := watch(`{}`, scene.before, scene.args...)
		calmSwing, calmShaken := watch(`{"reduced_flashing": true}`, scene.before, scene.args...)
		t.Logf("%s: brightness swings by %.1f and %d frames shake; reduced, %.1f and %d", name, swing, shaken, calmSwing, calmShaken)
		if shaken == 0 || calmShaken != 0 || calmSwing > 255*.05 || calmSwing >= swing {
			t.Errorf("%s is not calmed", name)
		}
	}
}

// recordedTicks returns how long a hero who does nothing lasts in Classic.
func recordedTicks(t *testing.T, seed string) int {
	t.Helper()
	data := newFolder(t)
	data.drive(t, func(p *rig.Puppet) { p.Wait(3000) }, "play", "korea-classic", "-seed", seed)
	game, state := lastGame[sim.Game](t, data)
	if state.Status().Outcome != sim.Lost {
		t.Fatalf("it is still %+v", state.Status())
	}
	return game.Result.Ticks
}

func TestOptionsApplyAtOnceAndASlowedGameHasItsOwnRecords(t *testing.T) {
	data := newFolder(t)
	data.drive(t, func(p *rig.Puppet) {
		p.Wait(100)
		p.Tap(escape, down, down, enter) // Options, from pause
		p.Tap(right, right, down, down, down, down, down, right)
		p.Tap(escape, escape)
		p.Wait(countdownTicks + 200)
		p.Tap(ebiten.KeyF9)
	}, "play", "korea-campaign", "-seed", "1")
	game, _ := lastGame[*shooter.Game](t, data)
	if s := data.settings(t); s.GameSpeed != 50 || !s.Mute || game.Result.Ticks < 199 || game.Result.Ticks > 203 || game.Table() != "korea-campaign/2/normal/craft1/pace50" {
		t.Errorf("the settings are %+v, and %d ticks went into %s", s, game.Result.Ticks, game.Table())
	}
}

func TestARotatedPictureTakesClicksAndSavesUpright(t *testing.T) {
	for rotation, options := range map[string]image.Point{"left": {658, 250}, "right": {142, 250}} {
		data := newFolder(t)
		data.configure(t, `{"rotation": "`+rotation+`"}`)
		var window *image.RGBA
		data.drive(t, func(p *rig.Puppet) {
			p.Wait(20)
			p.Click(float64(options.X), float64(options.Y))
			p.Tap(right, down, down, down, down, right, ebiten.KeyF12)
			p.Wait(20)
			window = p.Frame()
		})
		shots, _ := filepath.Glob(filepath.Join(string(data), "screenshots", "*.png"))
		if s := data.settings(t); s.Quality != store.HighQuality || len(shots) != 1 {
			t.Fatalf("%s: the quality is %s, and the screenshots are %v", rotation, s.Quality, shots)
		}
		file, err := os.ReadFile(shots[0])
		check(t, err)
		shot, err := png.Decode(bytes.NewReader(file))
		check(t, err)
		at := map[string]image.Point{"left": {300, 499 - 100}, "right": {799 - 300, 100}}[rotation]
		if shot.Bounds().Size() != image.Pt(500, 800) || shot.(*image.RGBA).RGBAAt(100, 300) != window.RGBAAt(at.X, at.Y) {
			t.Errorf("%s: the screenshot is %v, with %v where the window has %v", rotation, shot.Bounds(), shot.At(100, 300), window.At(at.X, at.Y))
		}
	}
}

func TestTheWindowKeepsTheSizeThatItWasGiven(t *testing.T) {
	data := newFolder(t)
	p := data.small(t)
	var given image.Rectangle
	p.await("the new size to hold", func() bool { // the engine sets its own once more as it starts
		check(t, p.Resize(image.Pt(600, 400)))
		p.press("Right")
		given, _ = p.Bounds()
		return given.Dx() >= 600
	})
	check(t, p.Close())
	check(t, p.Wait())

	again, err := open(t, data.command()).Bounds()
	check(t, err)
	if again.Size() != given.Size() {
		t.Errorf("it was %v, and came back %v", given.Size(), again.Size())
	}
}
