package e2e

import (
	"bytes"
	"image"
	"image/color"
	"os"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"eaglesnake/internal/korea/classic"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/run"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/tools/rig"
)

const (
	left, right, up, down = ebiten.KeyArrowLeft, ebiten.KeyArrowRight, ebiten.KeyArrowUp, ebiten.KeyArrowDown
	enter, escape, space  = ebiten.KeyEnter, ebiten.KeyEscape, ebiten.KeySpace

	countdownTicks = 78
)

// drive runs the game tick by tick through a script, on a screen of 800×500, and closes it.
func (f folder) drive(t *testing.T, script func(*rig.Puppet), args ...string) {
	t.Helper()
	p, err := bench.display.StartPuppet(bench.puppet, image.Pt(800, 500), append(args, "-data", string(f))...)
	check(t, err)
	defer func() { check(t, p.Close()) }()
	script(p)
}

func playKorea(t *testing.T, script func(*rig.Puppet)) *classic.Game {
	t.Helper()
	data := newFolder(t)
	data.drive(t, script, "play", "korea-classic", "-seed", "1")
	_, state := lastGame[*classic.Game](t, data)
	return state
}

func playSnake(t *testing.T, script func(*rig.Puppet)) *snake.Game {
	t.Helper()
	data := newFolder(t)
	data.drive(t, script, "play", "snake-classic", "-seed", "1")
	_, state := lastGame[*snake.Game](t, data)
	return state
}

// recorded returns a bot's game, passed off as a person's, up to the moment that enough says.
func recorded(t *testing.T, mode modes.Mode, name modes.BotName, enough func(sim.Status) bool) *replay.Replay {
	t.Helper()
	live := run.Start(mode.Spec(1), "")
	player, err := mode.NewBot(name, live.Game())
	check(t, err)
	for !live.Over() && !enough(live.Game().Status()) {
		live.Step(player.Next(), nil)
	}
	return live.Replay()
}

func TestEveryKeyActsInTheTickThatSeesIt(t *testing.T) {
	g := playKorea(t, func(p *rig.Puppet) {
		for i, key := range []ebiten.Key{ebiten.KeyD, right, ebiten.KeyA, left, ebiten.KeyS, down, ebiten.KeyW, up} {
			p.Hold(1<<(i%4), key)
		}
		p.Tap(space, ebiten.KeyK)
		p.Hold(1, ebiten.KeyZ)
	})
	if hero := g.Hero(); hero.X != 380+30-120 || hero.Y != 880+30-120 || len(g.Bullets.Items) != 3 {
		t.Errorf("hero at %v with %d bullets", hero.Box, len(g.Bullets.Items))
	}
}

func TestAKeyShowsInTheNextFrame(t *testing.T) {
	for mode, aircraft := range map[string]image.Rectangle{"korea-classic": image.Rect(392, 445, 412, 475), "korea-campaign": image.Rect(392, 420, 410, 456)} {
		var frames [2]*image.RGBA
		for i, key := range []ebiten.Key{ebiten.KeyF1, right} {
			newFolder(t).drive(t, func(p *rig.Puppet) {
				p.Wait(260)
				p.Hold(1, key)
				frames[i] = p.Frame()
			}, "play", mode, "-seed", "1")
		}
		if by := slide(frames[0], frames[1], aircraft); by < 3 {
			t.Errorf("%s: a tick after the key, the aircraft is drawn %d pixels to the right", mode, by)
		}
	}
}

func TestLettingGoOfOneOfTwoKeysKeepsMoving(t *testing.T) {
	g := playKorea(t, func(p *rig.Puppet) {
		p.PressKey(left)
		p.Hold(5, ebiten.KeyA)
		p.Wait(5)
	})
	if g.Hero().X != 280 {
		t.Errorf("x is %d after ten ticks to the left", g.Hero().X)
	}
}

func TestFireDoesNotSkipTheResult(t *testing.T) {
	lostAt := recorded(t, modes.KoreaClassic, modes.Idle, sim.Status.Over).Result.Ticks
	for name, c := range map[string]struct {
		fire    func(*rig.Puppet)
		retries bool
	}{
		"held": {func(p *rig.Puppet) { p.Hold(600, space) }, false},
		"hammered": {func(p *rig.Puppet) {
			for i := range 60 {
				p.Hold(3, space, []ebiten.Key{left, right}[i%2])
				p.Wait(2 + i/2)
			}
		}, false},
		"after a rest": {func(p *rig.Puppet) {
			p.Wait(300)
			p.Tap(space)
		}, true},
	} {
		data := newFolder(t)
		data.drive(t, func(p *rig.Puppet) {
			p.Wait(lostAt - 1)
			c.fire(p)
			p.Wait(30)
			p.Tap(ebiten.KeyR) // only the result screen starts a game on R
			p.Wait(30)
		}, "play", "korea-classic", "-seed", "1")
		// Still on the result, R gives a game of 31 ticks. Had fire retried, the game would be longer.
		games := data.games()
		if retriedByFire := games[len(games)-1].Result.Ticks > 31; len(games) != 2 || retriedByFire != c.retries {
			t.Errorf("%s: %d games, the last of %d ticks", name, len(games), games[len(games)-1].Result.Ticks)
		}
	}
}

func TestTheSnakeWaitsAtEachStart(t *testing.T) {
	g := playSnake(t, func(p *rig.Puppet) {
		p.Wait(500)
		p.Hold(12, ebiten.KeyW)
		p.Tap(ebiten.KeyP, ebiten.KeyR)
		p.Wait(500)
		p.Hold(18, ebiten.KeyS)
	})
	if g.Status().Ticks != 18 || g.Snakes[0].Head() != (snake.Cell{X: 20, Y: 23}) {
		t.Errorf("head at %v after %d ticks", g.Snakes[0].Head(), g.Status().Ticks)
	}
}

func TestSteeringTheSnake(t *testing.T) {
	for name, c := range map[string]struct {
		presses func(*rig.Puppet) // twelve ticks' worth
		head    snake.Cell
	}{
		"a U-turn within one step": {func(p *rig.Puppet) { p.Tap(up, left); p.Wait(8) }, snake.Cell{X: 20, Y: 22}},
		"a U-turn within one tick": {func(p *rig.Puppet) { p.Hold(12, left, up) }, snake.Cell{X: 20, Y: 22}},
		"the opposite direction":   {func(p *rig.Puppet) { p.Hold(12, left) }, snake.Cell{X: 27, Y: 23}},
		"ten turns hammered": {func(p *rig.Puppet) {
			for i := range 10 {
				p.Hold(1, []ebiten.Key{down, right, up, ebiten.KeyD}[i%4])
			}
			p.Wait(2)
		}, snake.Cell{X: 24, Y: 22}}, // down, right, and then straight up
	} {
		g := playSnake(t, func(p *rig.Puppet) {
			p.Hold(18, down)
			p.Hold(18, ebiten.KeyD) // heading right, at (23, 23)
			c.presses(p)
			p.Wait(12)
		})
		if g.Status().Over() || g.Snakes[0].Head() != c.head {
			t.Errorf("%s: head at %v, want %v; %+v", name, g.Snakes[0].Head(), c.head, g.Status())
		}
	}
}

func TestCirclingASquareAfterContinue(t *testing.T) {
	for length, want := range map[int]sim.Outcome{4: sim.Playing, 5: sim.Lost} {
		data := newFolder(t)
		data.plant(t, recorded(t, modes.SnakeClassic, modes.Skilled, func(s sim.Status) bool { return s.Length == length }))
		_, start := lastGame[*snake.Game](t, data)
		round := []ebiten.Key{up, right, down, left}
		first := slices.Index([]snake.Direction{snake.Left, snake.Up, snake.Right, snake.Down}, start.Snakes[0].Heading())
		data.drive(t, func(p *rig.Puppet) {
			p.Tap(enter)
			p.Wait(5)
			p.Hold(1+countdownTicks, enter)
			for i := range 12 {
				p.Hold(6, round[(first+i)%4])
			}
		})
		if _, g := lastGame[*snake.Game](t, data); g.Status().Outcome != want || g.Status().Steps < start.Status().Steps+3 {
			t.Errorf("length %d: from %+v to %+v", length, start.Status(), g.Status())
		}
	}
}

func TestPausingBesideAWall(t *testing.T) {
	toTheWall := func(p *rig.Puppet) {
		p.Hold(125, left) // one tick from death
		p.Tap(escape, up, right, down)
		p.Hold(1, escape)
	}
	g := playSnake(t, func(p *rig.Puppet) { toTheWall(p); p.Wait(countdownTicks) })
	if g.Status().Ticks != 125 {
		t.Errorf("%d ticks were played by the end of the countdown", g.Status().Ticks)
	}
	g = playSnake(t, func(p *rig.Puppet) { toTheWall(p); p.Wait(countdownTicks + 1) })
	if g.Snakes[0].Heading() != snake.Left || g.Status().Outcome != sim.Lost {
		t.Errorf("directions pressed in the pause menu steered: %+v", g.Status())
	}
	g = playSnake(t, func(p *rig.Puppet) { toTheWall(p); p.Tap(up); p.Wait(countdownTicks + 5) })
	if g.Snakes[0].Head() != (snake.Cell{X: 0, Y: 18}) {
		t.Errorf("a turn during the countdown left the head at %v", g.Snakes[0].Head())
	}
}

func count(frame *image.RGBA, want color.RGBA) (n int) {
	for pixel := range slices.Chunk(frame.Pix, 4) {
		if (color.RGBA{pixel[0], pixel[1], pixel[2], pixel[3]}) == want {
			n++
		}
	}
	return n
}

func TestTheRetroLookIsChosenByMouseAndRemembered(t *testing.T) {
	data := newFolder(t)
	grey, red, black := color.RGBA{80, 80, 80, 255}, color.RGBA{255, 0, 0, 255}, color.RGBA{0, 0, 0, 255}
	data.drive(t, func(p *rig.Puppet) {
		p.Click(240, 300) // the Korea 1942 poster
		p.Click(100, 353) // Classic
		p.Wait(30)
		modern := count(p.Frame(), grey)
		p.Tap(escape)
		p.Click(400, 242) // Look
		p.Click(400, 172) // Resume
		p.Wait(400)
		if retro := count(p.Frame(), grey); modern > 100 || retro < 400*500*8/10 {
			t.Errorf("%d grey pixels before, and %d after", modern, retro)
		}
	})
	data.drive(t, func(p *rig.Puppet) {
		p.Hold(20, up)
		if frame := p.Frame(); count(frame, red) < 150 || count(frame, black) < 600*450 {
			t.Errorf("%d red pixels and %d black", count(frame, red), count(frame, black))
		}
	}, "play", "snake-classic")
}

func TestTheSnakesHeadAnswersATurnBeforeItsStep(t *testing.T) {
	var frames [2]*image.RGBA
	for i, key := range []ebiten.Key{ebiten.KeyF1, up} {
		playSnake(t, func(p *rig.Puppet) {
			p.Hold(31, left)
			p.Hold(1, key)
			frames[i] = p.Frame()
		})
	}
	if bytes.Equal(frames[0].Pix, frames[1].Pix) {
		t.Error("the frame after a turn is pressed looks as if it had not been")
	}
}

func TestSearchingAReplayChangesNothingAndTakingOverIsAssisted(t *testing.T) {
	data := newFolder(t)
	original := recorded(t, modes.KoreaClassic, modes.Idle, sim.Status.Over)
	path := data.plant(t, original)
	before, err := os.ReadFile(path)
	check(t, err)
	data.drive(t, func(p *rig.Puppet) {
		p.Tap(up, up, up, up)
		p.Wait(200)
		p.Tap(space, space, ebiten.KeyEnd, left, ebiten.KeyHome, right, right, right, left)
		p.Click(400, 456) // the middle of the timeline
		p.Tap(ebiten.KeyPeriod, ebiten.KeyHome, right, right, ebiten.KeyPeriod, ebiten.KeyPeriod, ebiten.KeyComma)
		p.Hold(1+countdownTicks, ebiten.KeyT)
		p.Wait(original.Result.Ticks) // pressing nothing, as the original did
	}, path, "-mute")

	after, err := os.ReadFile(path)
	check(t, err)
	game, _ := lastGame[*classic.Game](t, data)
	if !bytes.Equal(before, after) || len(data.records(t)) != 0 {
		t.Errorf("the file changed, or records appeared: %v", data.records(t))
	}
	if !game.Assisted || game.Result != original.Result {
		t.Errorf("the game taken over is %+v, and the original ended with %+v", game.Header, original.Result)
	}
}

func TestEveryScreenDrawsAtEveryShape(t *testing.T) {
	for _, size := range []image.Point{{320, 320}, {400, 900}, {520, 900}, {640, 512}, {1300, 330}} {
		data := newFolder(t)
		p, err := bench.display.StartPuppet(bench.puppet, size, "-data", string(data), "-seed", quickDeath)
		check(t, err)
		var last []byte
		right := right
		if size.X == 400 { // a phone's posters have nothing beside them
			right = down
		}
		for i, keys := range [][]ebiten.Key{{}, {enter}, {down, down, down, down, enter}, {escape}, {escape}, {}, {right, enter}, {escape, right, enter}, {escape, escape}} {
			p.Tap(keys...)
			p.Wait(20)
			if i == 5 {
				p.Wait(1500)
			}
			frame := p.Frame()
			if bare := count(frame, color.RGBA{}); bare > 0 || bytes.Equal(frame.Pix, last) {
				t.Errorf("%v, screen %d: it is the same as the last, or %d pixels were never drawn", size, i, bare)
			}
			last = frame.Pix
		}
		check(t, p.Close())
	}
}

func TestFourPeopleShareTheKeyboard(t *testing.T) {
	data := newFolder(t)
	data.drive(t, func(p *rig.Puppet) {
		p.Wait(3*snake.NewestRevision().Match.CountTicks + 5)
		p.Tap(ebiten.KeyS, up, ebiten.KeyJ, ebiten.KeyNumpad6)
		p.Wait(20)
	}, "play", "snake-versus", "-rivals", "person,person,person", "-seed", "1")
	_, g := lastGame[*snake.Game](t, data)
	for seat, want := range []snake.Direction{snake.Down, snake.Up, snake.Left, snake.Right} {
		if got := g.Snakes[seat].Heading(); got != want || got == g.Rules.Homes[seat].In {
			t.Errorf("player %d heads %d, want a turn to %d", seat+1, got, want)
		}
	}
}
