package web_test

import (
	"image"
	"slices"
	"testing"

	"eaglesnake/internal/fixed"
	"eaglesnake/internal/input"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/tools/chromium"
)

func of(mode modes.Mode, leastTicks int) func(*replay.Replay) bool {
	return func(game *replay.Replay) bool { return game.Mode == mode && game.Result.Ticks >= leastTicks }
}

// presses returns the first player's, in order.
func presses(game *replay.Replay) (all []input.Buttons) {
	for tick := 1; tick <= game.Tape.Len(); tick++ {
		if pressed := game.Tape.At(tick)[0].Pressed; pressed != 0 {
			all = append(all, pressed)
		}
	}
	return all
}

func lastHero(game *replay.Replay) shooter.Hero {
	flight := game.New().(*shooter.Game)
	for tick := 1; tick <= game.Tape.Len(); tick++ {
		flight.Step(game.Tape.At(tick), nil)
	}
	return flight.Heroes.Items[0]
}

func TestBothGamesArePlayedByKeysAndAReloadOffersContinue(t *testing.T) {
	v := newHost(t).visit(laptop())
	v.press("ArrowRight", "Enter", "Enter", "Enter")
	v.showing("Greedy Snake -")
	v.press("ArrowUp")
	v.showing("Greedy Snake (game over)")
	if got := presses(v.stored(of(modes.SnakeGarden, 1))); !slices.Equal(got, []input.Buttons{input.Up}) {
		t.Errorf("the snake was given %v", got)
	}

	v.load(v.url())
	v.press("Enter", "Enter")
	v.showing("Korea 1942 -")
	v.Key("Space", true)
	v.Key("ArrowLeft", true)
	left := v.stored(of(modes.KoreaCampaign, 240))
	if hero := lastHero(left); hero.Pos.X > 200*fixed.Pixel || left.Tape.At(left.Tape.Len())[0].Held != input.Fire|input.Left {
		t.Errorf("the aircraft is at %v, with %v", hero.Pos, left.Tape.At(left.Tape.Len())[0])
	}

	v.load(v.url())
	v.press("Enter")
	v.showing("Korea 1942 (paused)")
	v.press("Enter")
	v.stored(func(game *replay.Replay) bool {
		return game.Result.Ticks > left.Result.Ticks+240 && game.Seed == left.Seed && game.Tape.Extends(&left.Tape)
	})
}

func TestBothGamesArePlayedByTouchOnAPhone(t *testing.T) {
	v := newHost(t).visit(phone())
	v.tap(195, 270) // the poster
	v.tap(195, 382) // Start
	v.showing("Korea 1942 -")
	v.wait(240)
	v.Fingers("touchStart", image.Pt(300, 660)) // below the field
	v.Fingers("touchMove", image.Pt(240, 640))
	v.wait(30)
	v.Fingers("touchStart", image.Pt(240, 640), image.Pt(270, 800)) // Bomb, by the other thumb
	v.wait(2)
	v.Fingers("touchEnd")
	v.tap(355, 812)
	v.showing("Korea 1942 (paused)")
	flight := v.stored(func(game *replay.Replay) bool { return slices.Contains(presses(game), input.Bomb) })
	const want = shooter.Width/2 - 60*shooter.Width/390*5/4
	if x := lastHero(flight).Pos.X / fixed.Pixel; x < want-4 || x > want+4 || !flight.Tape.At(100)[0].Held.Has(input.Fire) {
		t.Errorf("dragged to %d, want %d, and with %v at first", x, want, flight.Tape.At(100)[0])
	}

	v.tap(195, 525) // Save and leave
	v.showing("Eagle & Snake")
	v.tap(195, 520)
	v.tap(195, 382)
	v.tap(195, 250)
	v.showing("Greedy Snake -")
	v.Stroke(image.Pt(100, 700), image.Pt(102, 670), image.Pt(103, 640), image.Pt(120, 637), image.Pt(170, 636))
	v.showing("Greedy Snake (game over)")
	if got := presses(v.stored(of(modes.SnakeGarden, 1))); !slices.Equal(got, []input.Buttons{snake.Up.Button(), snake.Right.Button()}) {
		t.Errorf("one stroke gave %v", got)
	}
}

func TestThePageIsAGoodGuest(t *testing.T) {
	h := newHost(t)
	v := h.blank(laptop())
	v.Prepare(`{
		const { start } = AudioBufferSourceNode.prototype;
		globalThis.loudest = -1;
		globalThis.listening = true;
		AudioBufferSourceNode.prototype.start = function (when) { loudest = Math.max(loudest, ...this.buffer.getChannelData(0)); start.call(this, when) };
		globalThis.pad = { id: "Pad", index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })) };
		navigator.getGamepads = () => [pad];
	}`)
	v.load(h.url())
	if chromium.Eval[float64](v.Tab, "loudest") >= 0 {
		t.Error("sound was played before any gesture")
	}
	for keys, stopped := range map[string]bool{
		`code: "Space", key: " "`: true, `code: "ArrowDown", key: "ArrowDown"`: true, `code: "PageDown", key: "PageDown"`: true, `code: "KeyZ", key: "z", ctrlKey: true`: true,
		`code: "KeyR", key: "r", ctrlKey: true`: false, `code: "KeyL", key: "l", metaKey: true`: false, `code: "F5", key: "F5"`: false, `code: "ArrowLeft", key: "ArrowLeft", altKey: true`: false,
	} {
		if got := chromium.Eval[bool](v.Tab, `["keydown", "keyup"].map(type => !document.querySelector("canvas").dispatchEvent(new KeyboardEvent(type, { bubbles: true, cancelable: true, `+keys+` })))[0]`); got != stopped {
			t.Errorf("%s is kept from the browser: %t", keys, got)
		}
	}

	v.load(h.url())
	v.press("Escape", "Escape", "KeyB") // the first two would quit on the desktop, and are no gesture to a browser
	v.Await("loudest > 0.02")
	for range 2 {
		for _, button := range []string{"{ pressed: true, value: 1 }", "{ pressed: false, value: 0 }"} {
			chromium.Eval[struct{}](v.Tab, "pad.buttons[0] = "+button)
			v.wait(6)
		}
	}
	v.showing("Korea 1942 -")
	v.Send("Input.dispatchKeyEvent", chromium.Params{"type": "rawKeyDown", "code": "AltLeft", "key": "Alt", "modifiers": 1})
	v.press("Enter")
	v.Key("AltLeft", false)
	v.Await("document.fullscreenElement")

	h.blank(laptop()).Front()
	v.Await("document.hidden")
	v.showing("Korea 1942 (paused)")
	v.stored(of(modes.KoreaCampaign, 1))
}

func TestTheBrowsersLanguageIsSpoken(t *testing.T) {
	h := newHost(t, "--accept-lang=fr,ko-KR")
	v := h.visit(laptop(), "play", "snake-classic")
	v.showing("먹보 뱀")
}

func TestWithoutWebGLThereIsAPlainMessage(t *testing.T) {
	h := newHost(t, "--disable-3d-apis")
	v := h.blank(laptop())
	v.Go(h.url())
	v.says("The game needs WebGL 2")
}
