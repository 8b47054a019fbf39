package main

import (
	"fmt"
	"os/exec"
	"strings"
	"time"

	"eaglesnake/internal/input"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/netplay/room"
	"eaglesnake/internal/netplay/wire"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
)

// relay prints what one costs with a few busy rooms, and then with ten times as many for ten minutes.
func (b bench) relay() error {
	if err := b.loadRelay(20, 2); err != nil {
		return err
	}
	return b.loadRelay(200, 10)
}

// loadRelay has two ends in each room play one match after another.
func (b bench) loadRelay(rooms, minutes int) error {
	relay := exec.Command(b.game, "relay", "-listen", "127.0.0.1:0")
	listening, err := announced(relay)
	if err != nil {
		return err
	}
	defer stop(relay)
	match := modes.SnakeVersus.Spec(1)
	match.Options.Seats = modes.Seats{snake.Person, snake.Person}
	var ends []*room.Room
	for range rooms {
		plan := room.Plan{Address: wire.Address{Relay: wire.Relay("http://" + strings.TrimPrefix(listening, "listening on ")), Room: wire.NewCode()}, Eager: true}
		host := plan
		host.Terms, host.Seed = match, func(game modes.Spec) modes.Spec { return game }
		ends = append(ends, room.Enter(host))
		if _, err := keepBusy(ends, 0); err != nil {
			return err
		}
		time.Sleep(10 * time.Millisecond) // or its guest's knock would count as a wrong code
		ends = append(ends, room.Enter(plan))
	}
	if _, err := keepBusy(ends, 10*time.Second); err != nil {
		return err
	}
	before, inputs, sizes := cpuTime(relay), 0, ""
	for range minutes {
		sent, err := keepBusy(ends, time.Minute)
		if err != nil {
			return err
		}
		inputs, sizes = inputs+sent, sizes+fmt.Sprintf(" %.0f", memory(relay, resident))
	}
	spent, seconds := cpuTime(relay)-before, float64(60*minutes)
	fmt.Printf("a relay with %d rooms: %.0f inputs a second, %.1f%% of a core, %.1f µs an input; MiB after each minute:%s\n",
		rooms, float64(inputs)/seconds, 100*spent.Seconds()/seconds, 1e6*spent.Seconds()/float64(inputs), sizes)
	return nil
}

// keepBusy runs the ends for a while, and for one tick at least. It returns how many ticks of input they have sent.
func keepBusy(ends []*room.Room, length time.Duration) (inputs int, err error) {
	idle := func() input.Frame {
		inputs++
		return input.Frame{}
	}
	for until, ticks := time.Now().Add(length), time.Tick(time.Second/sim.TicksPerSecond); ; <-ticks {
		for _, end := range ends {
			switch end.Update(time.Now()); {
			case end.Ended != nil:
				return inputs, end.Ended
			case end.Match.Running():
				end.Match.Play(idle, nil)
			case end.Match != nil && !end.Ready(end.Me()):
				end.SetReady(true)
			}
		}
		if time.Now().After(until) {
			return inputs, nil
		}
	}
}
