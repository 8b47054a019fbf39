package play

import (
	"testing"

	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/screen/screentest"
	"eaglesnake/internal/cli"
	"eaglesnake/internal/input"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/store"
)

func TestTurnsInTheCountdownAreTakenInOrder(t *testing.T) {
	for _, mode := range []modes.Mode{modes.SnakeClassic, modes.SnakeFree} {
		b := openBooth(t, cli.Launch{Mode: mode, Options: mode.Defaults()})
		g := b.snake()
		s := &g.Snakes[0]
		ahead, back := s.Heading().Button(), s.Heading().Opposite().Button()
		b.Steer(ahead)
		b.Until(func() bool { return g.Blocked(s.Head().Next(s.Heading())) && g.Due() })
		want, beat := s.Head().Next(snake.Up).Next(s.Heading().Opposite()), g.Beat
		before := g.Clone().(*snake.Game)
		for _, presses := range [][]input.Buttons{{input.Up, back}, {ahead, input.Down, input.Up, input.Up, back}, {input.Up | back}} {
			*g = *before.Clone().(*snake.Game)
			b.Press(device.Pause, device.Pause)
			for _, pressed := range presses {
				b.Steer(pressed)
			}
			b.Until(func() bool { return g.Beat == beat+2 || g.Status().Over() })
			if s := g.Snakes[0]; !s.Alive() || s.Head() != want {
				t.Fatalf("%s, pressing %b: the head is at %v, not %v", mode, presses, s.Head(), want)
			}
		}
	}
}

func TestTheWayBackDoesNotStartASnake(t *testing.T) {
	for _, mode := range []modes.Mode{modes.SnakeClassic, modes.SnakeFree, modes.SnakeGarden} {
		b := openBooth(t, cli.Launch{Mode: mode, Options: mode.Defaults()})
		b.Steer(b.snake().Snakes[0].Heading().Opposite().Button())
		b.Wait(5)
		if ticks := b.snake().Status().Ticks; ticks != 0 {
			t.Errorf("%s has played %d ticks", mode, ticks)
		}
	}
}

func flying(t *testing.T, ticks int) booth {
	t.Helper()
	b := openBooth(t, cli.Launch{Mode: modes.KoreaCampaign, Options: modes.KoreaCampaign.Defaults()})
	b.Wait(ticks)
	return b
}

func TestAControlHeldFromPlayDoesNotWorkTheMenu(t *testing.T) {
	b := flying(t, 10)
	repeat := device.State{Commands: device.Down, Repeated: device.Down, Holding: device.Down}
	b.Tick(device.State{Commands: device.Pause, Holding: device.Down | device.Pause})
	b.Tick(repeat)
	menu := &screentest.Showing[*pause](b.Booth).menu
	if menu.Focus != 0 {
		t.Error("it has moved the focus")
	}
	b.Wait(1)
	b.Tick(device.State{Commands: device.Down, Holding: device.Down})
	b.Tick(repeat)
	if menu.Focus != 2 {
		t.Errorf("pressed afresh and held, it has moved the focus to %d", menu.Focus)
	}
}

func TestAPartnerWhoIsStillFlyingCannotThrowTheGameAway(t *testing.T) {
	b := flying(t, store.BriefTicks)
	game := b.game()
	b.Press(device.Pause, device.Down)
	for range 20 {
		b.Tick(device.State{Commands: device.Confirm, Frame: input.Frame{{Pressed: input.Fire, Held: input.Fire}}})
		b.Press(device.Right)
		b.Wait(10)
	}
	screentest.Showing[*question](b.Booth)
	b.Press(device.Back, device.Back)
	if screentest.Showing[*Screen](b.Booth) != game {
		t.Error("the game has gone")
	}
}

func TestWhatRetryLeavesBehind(t *testing.T) {
	b := flying(t, store.BriefTicks)
	b.Press(device.Pause, device.Retry, device.Retry)
	for range 14 {
		b.Wait(30)
		b.Press(device.Pause, device.Retry)
	}
	if all := b.Data.Replays(); len(all) != 1 || !all[0].GivenUp || len(b.Data.Suspended()) != 0 {
		t.Errorf("the replays are %+v", all)
	}

	b.Wait(store.BriefTicks)
	b.Clear()
	b.Overlay(screentest.Blank{})
	b.games.Resume(b.Data.Suspended()[0].Name)
	b.Until(func() bool { return b.game() != nil })
	b.Press(device.Retry, device.Retry)
	if offered := b.Data.Suspended(); len(offered) != 0 {
		t.Errorf("a game that was continued and given up at once is offered: %+v", offered)
	}
}

func TestAHeldKeyEntersOneInitial(t *testing.T) {
	b := openBooth(t, cli.Launch{Mode: modes.SnakeClassic})
	b.LoseASnake()
	screentest.Showing[*result](b.Booth).askInitials()
	held := device.State{Commands: device.Down, Holding: device.Down, Lettered: device.Down, Typed: []rune("s"), AnyKey: true}
	b.Tick(held)
	held.AnyKey, held.Echoed, held.Repeated = false, true, device.Down
	b.Tick(held)
	held.Typed = nil
	b.Tick(held)
	b.Press(device.Confirm)
	if got := b.Settings().Initials; got != "S" {
		t.Errorf("saved %q", got)
	}
}
