package e2e

import (
	"bytes"
	"fmt"
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"eaglesnake/internal/input"
	"eaglesnake/internal/korea/classic"
	"eaglesnake/internal/korea/revisions"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/testkit/prereq"
	"eaglesnake/internal/tools/rig"
)

const (
	padA, padB        = ebiten.StandardGamepadButtonRightBottom, ebiten.StandardGamepadButtonRightRight
	padX, padY        = ebiten.StandardGamepadButtonRightLeft, ebiten.StandardGamepadButtonRightTop
	padLeft, padRight = ebiten.StandardGamepadButtonLeftLeft, ebiten.StandardGamepadButtonLeftRight
	padUp, padDown    = ebiten.StandardGamepadButtonLeftTop, ebiten.StandardGamepadButtonLeftBottom
	padView, padStart = ebiten.StandardGamepadButtonCenterLeft, ebiten.StandardGamepadButtonCenterRight
	padRB, padRT      = ebiten.StandardGamepadButtonFrontTopRight, ebiten.StandardGamepadButtonFrontBottomRight
)

func TestAStickAtRestMovesNothing(t *testing.T) {
	home := playCampaign(t, func(p *rig.Puppet) { p.Wait(1) })[0].Pos
	for zone, drifts := range map[string]bool{`{}`: false, `{"dead_zone": 5}`: true} {
		data := newFolder(t)
		data.bind(t, zone)
		data.drive(t, func(p *rig.Puppet) {
			pad := p.Plug("pad")
			pad.Tilt(.11, -.11)
			for range 2 { // the title and the lobby
				p.Wait(90)
				pad.Tap(padA)
			}
			p.Wait(120)
		})
		if game, state := lastGame[*shooter.Game](t, data); game.Mode != modes.KoreaCampaign || (state.Heroes.Items[0].Pos != home) != drifts {
			t.Errorf("with %s it played %s, and went from %v to %v", zone, game.Mode, home, state.Heroes.Items[0].Pos)
		}
	}
}

func TestAHeldStickRepeatsInMenus(t *testing.T) {
	data := newFolder(t)
	data.drive(t, func(p *rig.Puppet) {
		pad := p.Plug("pad")
		pad.Tap(padRight, padA)
		pad.Tilt(0, 1)
		p.Wait(33) // once at first, and three times more
		pad.Tilt(0, 0)
		pad.Tap(padA, padUp)
	})
	if games := data.games(); len(games) != 1 || games[0].Mode != modes.SnakeClassic {
		t.Errorf("played %v", games)
	}
}

func TestUnpluggingPausesAndThePadWorksAgain(t *testing.T) {
	g := playKorea(t, func(p *rig.Puppet) {
		pad := p.Plug("pad")
		pad.Hold(3, padLeft)
		pad.Unplug()
		p.Wait(200)
		if !noticeShowing(p) {
			t.Error("no notice is showing")
		}
		pad = p.Plug("pad")
		p.Wait(2)
		if noticeShowing(p) {
			t.Error("the notice has stayed")
		}
		pad.Hold(1, padStart)
		p.Wait(countdownTicks)
		pad.Hold(4, padLeft)
		pad.Tap(padStart)
		p.Wait(50)
	})
	if g.Status().Ticks != 7 || g.Hero().X != 380-70 {
		t.Errorf("%d ticks were played, and x is %d", g.Status().Ticks, g.Hero().X)
	}
}

func TestPadsKeepTheirSeatsAndFeelOnlyTheirOwnBombs(t *testing.T) {
	for file, want := range map[string]int{`{}`: 1, `{"rumble": false}`: 0} {
		data := newFolder(t)
		data.bind(t, file)
		data.drive(t, func(p *rig.Puppet) {
			first, second := p.Plug("one"), p.Plug("two")
			p.Wait(200)
			first.Unplug()
			second.Unplug()
			p.Wait(5)
			second, first = p.Plug("two"), p.Plug("one")
			first.Tap(padStart)
			p.Wait(countdownTicks)
			second.Tap(padB)
			p.Wait(5)
			if first.Shaken() != 0 || second.Shaken() != want {
				t.Errorf("with %s the pads shook %d and %d times", file, first.Shaken(), second.Shaken())
			}
		}, "play", "korea-campaign", "-seed", "1", "-partner", "1")
		if _, g := lastGame[*shooter.Game](t, data); g.Heroes.Items[0].Bombs != 3 || g.Heroes.Items[1].Bombs != 2 {
			t.Errorf("%d and %d bombs are left", g.Heroes.Items[0].Bombs, g.Heroes.Items[1].Bombs)
		}
	}
}

func TestAPadWithNoStandardLayoutPlaysAndIsRebound(t *testing.T) {
	const first, second, hatUp, hatRight, hatDown, trigger = 0, 1, 12, 13, 14, 4
	data := newFolder(t)
	plug := func(p *rig.Puppet) *rig.Pad {
		pad := p.PlugRaw("arcade stick", 5, 16)
		pad.SetAxis(trigger, -1)
		return pad
	}
	data.drive(t, func(p *rig.Puppet) {
		pad := plug(p)
		pad.Tap(hatDown, hatRight, hatRight, first, hatUp, first)
		pad.Tap(hatDown, hatDown, hatDown, hatDown, hatDown, hatRight, hatRight, first) // the pad's Fire
		p.Wait(10)
		pad.SetAxis(trigger, 1)
		p.Wait(2)
		pad.Tap(second)
	})
	data.drive(t, func(p *rig.Puppet) {
		pad := plug(p)
		pad.Hold(2, hatUp)
		pad.Tap(first)
		pad.SetAxis(0, -1)
		pad.SetAxis(trigger, 1)
		p.Wait(3)
	}, "play", "korea-classic", "-seed", "1")
	if _, g := lastGame[*classic.Game](t, data); g.Hero().X != 350 || g.Hero().Y != 860 || len(g.Bullets.Items) != 1 || g.Bullets.Items[0].X != 375 {
		t.Errorf("hero at %v with bullets %v", g.Hero().Box, g.Bullets.Items)
	}
}

func TestNoWeaponSkipsTheResult(t *testing.T) {
	lostAt := recorded(t, modes.KoreaClassic, modes.Idle, sim.Status.Over).Result.Ticks
	for name, hammer := range map[string]func(*rig.Puppet, *rig.Pad){
		"fire":  func(_ *rig.Puppet, pad *rig.Pad) { pad.Tap(padA) },
		"bomb":  func(_ *rig.Puppet, pad *rig.Pad) { pad.Tap(padB) },
		"click": func(p *rig.Puppet, _ *rig.Pad) { p.Click(340, 340) },
	} {
		data := newFolder(t)
		data.bind(t, `{"mouse_flight": true}`)
		data.drive(t, func(p *rig.Puppet) {
			pad := p.Plug("pad")
			p.Wait(lostAt - 1)
			p.Click(0, 0)
			for i := range 50 {
				hammer(p, pad)
				p.Wait(2 + i/2)
			}
			pad.Tap(padView) // only the result screen starts a game on it
			p.Wait(30)
		}, "play", "korea-classic", "-seed", "1")
		if len(data.games()) != 2 || data.ticks() != 31 {
			t.Errorf("%s: %d games, the last of %d ticks", name, len(data.games()), data.ticks())
		}
	}
}

func TestAPadAloneSignsWatchesAndTakesOver(t *testing.T) {
	data := newFolder(t)
	data.drive(t, func(p *rig.Puppet) {
		pad := p.Plug("pad")
		pad.Tap(padUp)
		p.Wait(600)
		pad.Tap(padRight, padRight, padA, padUp, padA, padDown, padA, padA)
		pad.Tap(padRight, padA, padA, padRT, padRT, padY) // a tick plays, and two are stepped
		p.Wait(countdownTicks + 4)
	}, "play", "snake-classic", "-seed", "1")
	if records := data.records(t); len(records) != 1 || records[0].Initials != "ZNU" {
		t.Errorf("the records are %v", records)
	}
	if game := data.games()[len(data.games())-1]; !game.Assisted || game.Result.Ticks != 3+5 {
		t.Errorf("the last game is %+v", game.Header)
	}
}

func TestAPadTakesTheOfferToContinue(t *testing.T) {
	downAt := recorded(t, modes.KoreaCampaign, modes.Idle, func(s sim.Status) bool { return s.Hits == revisions.Newest().Tuning.Armour }).Result.Ticks
	hero := playCampaign(t, func(p *rig.Puppet) {
		pad := p.Plug("pad")
		pad.Tap(padRB)
		p.Wait(downAt + 100)
		pad.Tap(padY)
		if pad.Shaken() < revisions.Newest().Tuning.Armour {
			t.Errorf("the pad shook %d times", pad.Shaken())
		}
	})[0]
	if hero.Down() {
		t.Error("the hero is still down")
	}
}

func TestThePanelsPromptsFollowTheDeviceEvenWhenPaused(t *testing.T) {
	playCampaign(t, func(p *rig.Puppet) {
		card := func() (pixels []byte) {
			p.Wait(40)
			area := p.Frame().SubImage(image.Rect(620, 350, 780, 480)).(*image.RGBA)
			for y := range area.Rect.Dy() {
				pixels = append(pixels, area.Pix[y*area.Stride:][:4*area.Rect.Dx()]...)
			}
			return pixels
		}
		pad := p.Plug("pad")
		p.Wait(30)
		p.Tap(escape)
		byKeys := card()
		pad.Tap(padX)
		byPad := card()
		p.Tap(ebiten.KeyX)
		if bytes.Equal(byKeys, byPad) || !bytes.Equal(byKeys, card()) {
			t.Error("the card did not change to the pad's buttons and back")
		}
	})
}

func TestAPadsTouchpadAndSensorsTakeNoSeat(t *testing.T) {
	data := newFolder(t)
	data.drive(t, func(p *rig.Puppet) {
		const name = "Sony Interactive Entertainment Wireless Controller"
		p.Plug(name + " Touchpad")
		p.Plug(name)
		p.Plug(name + " Motion Sensors")
		p.PlugRaw("lis3lv02d", 3, 0)
		second := p.Plug("Xbox Wireless Controller")
		p.Wait(5)
		second.Hold(5, ebiten.StandardGamepadButtonLeftLeft)
	}, "play", "korea-campaign", "-partner", "2")
	if game := data.games()[0]; !game.Tape.At(game.Tape.Len())[1].Held.Has(input.Left) {
		t.Errorf("the second pad gave %+v", game.Tape.At(game.Tape.Len()))
	}
}

func TestAPadKeepsTheScreenSaverOff(t *testing.T) {
	prereq.Met(t, prereq.Missing("xprintidle"))
	idle := func() (ms int) {
		out, err := bench.display.Command("xprintidle").Output()
		check(t, err)
		_, err = fmt.Sscan(string(out), &ms)
		check(t, err)
		return ms
	}
	newFolder(t).drive(t, func(p *rig.Puppet) {
		check(t, rig.Await("a rest", func() bool { return idle() > 1500 }))
		before := idle()
		p.Plug("Pad").Hold(2, ebiten.StandardGamepadButtonLeftLeft)
		check(t, rig.Await("the server to count the pad", func() bool { return idle() < before }))
	}, "play", "korea-classic")
}
