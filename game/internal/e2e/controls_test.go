package e2e

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"eaglesnake/internal/controls"
	"eaglesnake/internal/fixed"
	"eaglesnake/internal/korea/classic"
	"eaglesnake/internal/korea/revisions"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/store"
	"eaglesnake/internal/testkit/prereq"
	"eaglesnake/internal/tools/rig"
)

func (f folder) bind(t *testing.T, file string) {
	t.Helper()
	check(t, os.WriteFile(filepath.Join(string(f), "controls.json"), []byte(file), 0o666))
}

func (f folder) scheme(t *testing.T) controls.Scheme {
	t.Helper()
	data := store.Open(string(f))
	check(t, data.Close())
	return data.Controls()
}

func openControls(p *rig.Puppet) { p.Tap(down, right, right, enter, up, enter) }

func TestAClashIsSwappedAndTheNewKeysFly(t *testing.T) {
	data := newFolder(t)
	data.drive(t, func(p *rig.Puppet) {
		openControls(p)
		p.Tap(down, enter, ebiten.KeyD, escape) // Up, declined
		p.Tap(down, enter, ebiten.KeyD, enter)  // Left, swapped with Right
		p.Tap(down, enter, escape, enter)       // Down, cancelled and then left to time out
		p.Wait(5 * sim.TicksPerSecond)
		p.Tap(ebiten.KeyB)
	})
	data.drive(t, func(p *rig.Puppet) {
		for i, key := range []ebiten.Key{ebiten.KeyA, ebiten.KeyD, ebiten.KeyS, ebiten.KeyW, ebiten.KeyB} {
			p.Hold(1+i, key)
		}
	}, "play", "korea-classic", "-seed", "1")
	if _, g := lastGame[*classic.Game](t, data); g.Hero().X != 380+10-20 || g.Hero().Y != 880+30-40 {
		t.Errorf("hero at %v", g.Hero().Box)
	}
}

func TestTheResetCannotBeLockedOut(t *testing.T) {
	const muddle = `{"player1.continue.keys": "", "player2.continue.keys": "", "player1.left.keys": "Enter",
		"player2.up.keys": "ArrowRight", "player2.right.keys": "", "player2.down.keys": "", "everyone.pause.keys": "ArrowUp",
		"everyone.retry.keys": "ArrowDown", "everyone.pause.mouse": "mouse-left", "player1.fire.mouse": "",
		"player1.fire.pad": "dpad-up", "player1.up.pad": "south", "player1.down.pad": ""}`
	for name, reset := range map[string]func(*rig.Puppet){
		"keys": func(p *rig.Puppet) {
			openControls(p)
			p.Tap(left, up, enter, enter)
		},
		"pad": func(p *rig.Puppet) {
			p.Plug("pad").Tap(padDown, padRight, padRight, padA, padUp, padA, padLeft, padUp, padA, padA)
		},
		"mouse": func(p *rig.Puppet) {
			for _, at := range []image.Point{{400, 452}, {290, 432}, {578, 440}, {325, 283}} {
				p.Click(float64(at.X), float64(at.Y))
			}
		},
	} {
		data := newFolder(t)
		data.bind(t, muddle)
		if scheme := data.scheme(t); !scheme.Bound(controls.Binding{Action: controls.Left}).Has("Enter") {
			t.Fatal("the file was not taken")
		}
		data.drive(t, reset)
		if data.scheme(t) != controls.Default() {
			t.Errorf("the %s did not reset the controls", name)
		}
	}
}

func TestAlwaysFireAndTheFocusToggleAreRecordedAsPlainInput(t *testing.T) {
	data := newFolder(t)
	data.bind(t, `{"player1.always_fire": true, "player1.focus_toggle": true}`)
	for presses, focused := range []bool{false, true, false} {
		data.drive(t, func(p *rig.Puppet) {
			for range presses {
				p.Tap(ebiten.KeyShiftLeft)
			}
			p.Wait(900)
		}, "play", "korea-campaign", "-seed", "1")
		if _, g := lastGame[*shooter.Game](t, data); g.Heroes.Items[0].Focused != focused || g.Status().Kills == 0 {
			t.Errorf("after %d presses focus is %v, with %d kills", presses, g.Heroes.Items[0].Focused, g.Status().Kills)
		}
	}
}

func TestAlwaysFireLeavesTheResultToThePlayer(t *testing.T) {
	data := newFolder(t)
	data.bind(t, `{"player1.always_fire": true}`)
	data.drive(t, func(p *rig.Puppet) {
		p.Hold(90, up) // at the top its shots hit nothing, so it is soon rammed
		p.Wait(5000)
		p.Tap(space)
		p.Wait(30)
	}, "play", "korea-classic", "-seed", "1")
	if len(data.games()) != 2 || data.ticks() != 31 {
		t.Errorf("%d games, the last of %d ticks", len(data.games()), data.ticks())
	}
}

// flyTo flies by mouse towards a point on the field, which is half size and 200 pixels from the left.
func flyTo[G sim.Game](t *testing.T, mode string, to image.Point, ticks int) G {
	t.Helper()
	data := newFolder(t)
	data.bind(t, `{"mouse_flight": true}`)
	data.drive(t, func(p *rig.Puppet) {
		p.Wait(1)
		p.MoveCursor(200+float64(to.X)/2, float64(to.Y)/2)
		p.Wait(ticks)
	}, "play", mode, "-seed", "1")
	_, game := lastGame[G](t, data)
	return game
}

func TestTheMouseFliesAtTheSpeedOfTheKeysAndSettles(t *testing.T) {
	byKeys := playCampaign(t, func(p *rig.Puppet) { p.Hold(20, up) })[0]
	target := image.Pt(124, 316)
	if hero := flyTo[*shooter.Game](t, "korea-campaign", target, 20).Heroes.Items[0]; hero.Vel.Len() > byKeys.Vel.Len() || hero.Vel.Len() < byKeys.Vel.Len()*98/100 {
		t.Errorf("it flies at %d, and by keys at %d", hero.Vel.Len(), byKeys.Vel.Len())
	}
	if hero := flyTo[*shooter.Game](t, "korea-campaign", target, 150).Heroes.Items[0]; hero.Vel != (fixed.Vec{}) || hero.Pos.Sub(fixed.Pixels(target.X, target.Y)).Len() > fixed.Pixel {
		t.Errorf("it is at %v, moving by %v", hero.Pos, hero.Vel)
	}
	for _, ticks := range []int{80, 81} {
		if x, y := flyTo[*classic.Game](t, "korea-classic", target, ticks).Hero().Centre(); x != 120 || y != 315 {
			t.Errorf("after %d ticks Classic's hero is at %d, %d", ticks, x, y)
		}
	}
}

func TestTheMouseAloneContinuesPausesAndLeaves(t *testing.T) {
	downAt := recorded(t, modes.KoreaCampaign, modes.Idle, func(s sim.Status) bool { return s.Hits == revisions.Newest().Tuning.Armour }).Result.Ticks
	data := newFolder(t)
	data.drive(t, func(p *rig.Puppet) {
		p.Wait(downAt + 10)
		p.Click(340, 320) // too soon to be meant
		p.Wait(100)
		p.Click(340, 320)
		p.Click(785, 12)
		p.Wait(500)
		p.Click(400, 333)
		p.Tap(escape, escape) // which quits, from the title
		p.Wait(1)
		if p.Err() == nil {
			t.Error("the game was not left")
		}
	}, "play", "korea-campaign", "-seed", "1")
	if game, _ := lastGame[*shooter.Game](t, data); game.Result.Continues != 1 || game.Result.Ticks != downAt+113 {
		t.Errorf("down at %d, and then %+v", downAt, game.Result)
	}
}

func TestClicksTurnTheSnakeTowardsThePointer(t *testing.T) {
	g := playSnake(t, func(p *rig.Puppet) {
		p.Wait(30)
		for _, at := range []image.Point{{400, 20}, {780, 100}, {780, 480}} {
			p.Click(float64(at.X), float64(at.Y))
			p.Wait(30)
		}
	})
	if own := g.Snakes[0]; !own.Alive() || own.Heading() != snake.Down || g.Status().Ticks != 96 {
		t.Errorf("after %d ticks it heads %v", g.Status().Ticks, own.Heading())
	}
}

func TestAFrenchLayoutKeepsThePositionsAndShowsItsLetters(t *testing.T) {
	prereq.Met(t, prereq.Missing("setxkbmap"))
	layout := func(name string) { check(t, bench.display.Command("setxkbmap", name).Run()) }
	// play starts a snake with a key, and returns the picture of its panel's hints.
	play := func(data folder, key string) (pixels []byte) {
		p := open(t, data.command("play", "snake-classic", "-seed", "1", "-size", "960x500")) // wide enough for the second panel
		p.sees("Greedy Snake")
		p.press(key)
		p.sees("Greedy Snake (game over)")
		p.press("x")
		p.await("the result to have faded in", func() bool {
			before := pixels
			pixels = hintsIn(p.screenshot(data))
			return bytes.Equal(pixels, before)
		})
		p.leave()
		if _, g := lastGame[*snake.Game](t, data); g.Snakes[0].Heading() != snake.Up {
			t.Errorf("%s turned the snake %v", key, g.Snakes[0].Heading())
		}
		return pixels
	}
	rebound := newFolder(t)
	rebound.bind(t, `{"player1.up.keys": "Z", "player1.left.keys": "Q", "player1.fire.keys": "Space", "everyone.rewind.keys": ""}`)
	zqsd, wasd := play(rebound, "z"), play(newFolder(t), "w")
	layout("fr")
	defer layout("us")
	if french := play(newFolder(t), "z"); !bytes.Equal(french, zqsd) || bytes.Equal(french, wasd) {
		t.Error("the hints do not show Z, Q, S and D")
	}
}

// hintsIn returns the red of the part of a picture where a snake's panel has its keys.
func hintsIn(shot image.Image) (pixels []byte) {
	for i := range 120 * 60 {
		red, _, _, _ := shot.At(828+i%120, 410+i/120).RGBA()
		pixels = append(pixels, byte(red>>8))
	}
	return pixels
}

// screenshot takes a fresh one, however long the machine needs.
func (p player) screenshot(data folder) image.Image {
	p.t.Helper()
	check(p.t, os.RemoveAll(filepath.Join(string(data), "screenshots")))
	check(p.t, bench.display.Input("key", "F12"))
	p.await("a screenshot", func() bool { return data.screenshot() != nil })
	return data.screenshot()
}

// screenshot returns the first that has been saved, or nil.
func (f folder) screenshot() image.Image {
	paths, _ := filepath.Glob(filepath.Join(string(f), "screenshots", "*.png"))
	if len(paths) == 0 {
		return nil
	}
	data, _ := os.ReadFile(paths[0]) // unread, it does not decode
	picture, _ := png.Decode(bytes.NewReader(data))
	return picture
}
