package play

import (
	"testing"

	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/internal/cli"
	"eaglesnake/internal/input"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/puzzle"
)

func TestAPuzzleTakesClicksAndTheRetryKeyAsMoves(t *testing.T) {
	b := openBooth(t, cli.Launch{Mode: modes.SnakePuzzle, Options: modes.SnakePuzzle.Defaults()})
	b.Wait(1)
	p := b.game()
	game := p.session.Game().(*puzzle.Game)
	b.Click(p.view.Field(b.Bounds).At(.9, .62))
	b.Press(device.Pause, device.Back)
	b.Steer(input.Right)
	if head := game.Board.Head(&game.Now.Position); head.Cell != (snake.Cell{X: 4, Y: 3}) {
		t.Fatalf("the head is at %v", head)
	}
	b.Press(device.Retry)
	restarted := game.Now.Moves
	b.Tick(device.State{Focused: true, Pointer: device.Pointer{At: gfx.V(1, 1), RightClicked: true}})
	if b.game() != p || restarted != 0 || game.Now.Moves != 2 {
		t.Errorf("%d moves after a restart, and %d after undoing that", restarted, game.Now.Moves)
	}
}

func TestTheTallyRunsUntilTheSeatsChange(t *testing.T) {
	b := openBooth(t, cli.Launch{})
	play := func(seats modes.Seats) Tally {
		spec := modes.SnakeVersus.Spec(1)
		spec.Options.Seats, spec.Options.Party.Rounds = seats, 1
		b.games.Start(spec)
		b.Until(func() bool { return b.game().ended != nil })
		return b.games.Tally
	}
	play(modes.Seats{snake.Person, snake.Hard})
	if tally := play(modes.Seats{snake.Person, snake.Hard}); tally.matches != 2 || tally.wins != [4]int{0, 2} {
		t.Errorf("%+v", tally)
	}
	if tally := play(modes.Seats{snake.Hard, snake.Person}); tally.matches != 1 || tally.wins != [4]int{1} {
		t.Errorf("%+v", tally)
	}
}
