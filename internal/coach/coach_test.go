package coach

import (
	"flag"
	"slices"
	"testing"
	"time"

	"eaglesnake/internal/input"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/run"
	"eaglesnake/internal/sim"
)

var each = flag.Int("mishaps", 20, "how many to try in each game; make coaching asks for more")

// mishaps returns those of a weak bot's games, with a few from each.
func mishaps(t *testing.T, games func(seed uint64) (modes.Spec, modes.BotName)) (all []Mishap) {
	t.Helper()
	const patience = 4 * 60 * sim.TicksPerSecond
	for seed := uint64(1); len(all) < *each; seed++ {
		spec, name := games(seed)
		live := run.Start(spec, "")
		player, err := spec.Mode.NewBot(name, live.Game())
		if err != nil {
			t.Fatal(err)
		}
		for tick := 1; tick < patience && !live.Over() && len(all) < *each; tick++ {
			var events sim.Events
			live.Step(player.Next(), &events)
			if Befell(events) {
				all = append(all, Mishap{&live.Replay().Tape, tick, live.Before(tick - Furthest)})
			}
		}
	}
	return all
}

func flights(seed uint64) (modes.Spec, modes.BotName) {
	spec := modes.KoreaCampaign.Spec(seed)
	spec.Options.Stage, spec.Options.Craft = 1+int(seed%8), 1+int(seed%6)
	spec.Options.Difficulty = shooter.Difficulties()[1+seed%3]
	return spec, [...]modes.BotName{modes.Beginner, modes.Novice}[seed/2%2]
}

func crawls(seed uint64) (modes.Spec, modes.BotName) {
	spec := modes.SnakeGarden.Numbered(1 + int(seed*7%60))
	spec.Seed = seed
	return spec, modes.Clumsy
}

// humanly reports whether a way has no bomb or loop, and rests between changes of direction.
func humanly(way Way, snake bool) bool {
	last, held := -Hold, way.Frames[0][way.Seat].Held&input.Directions
	for tick, frame := range way.Frames {
		player := frame[way.Seat]
		if changes := snake && player.Pressed != 0 || !snake && player.Held&input.Directions != held; changes {
			if tick-last < Hold {
				return false
			}
			last, held = tick, player.Held&input.Directions
		}
		if (player.Held | player.Pressed).Has(input.Bomb | input.Loop) {
			return false
		}
	}
	return true
}

func TestItFindsAWayThroughNineteenMishapsInTwenty(t *testing.T) {
	for name, games := range map[string]func(uint64) (modes.Spec, modes.BotName){"shooter": flights, "snake": crawls} {
		var times []time.Duration
		found := 0
		for _, m := range mishaps(t, games) {
			began := time.Now()
			way, ok := Find(t.Context(), m)
			times = append(times, time.Since(began))
			if !ok {
				continue
			}
			found++
			own := Way{Start: way.Start, Seat: way.Seat}
			for tick := way.Start.Status().Ticks + 1; tick <= m.Tick; tick++ {
				own.Frames = append(own.Frames, m.Tape.At(tick))
			}
			if !way.Holds(m.Tick+beyond) || own.Holds(m.Tick) || !humanly(way, name == "snake") {
				t.Errorf("%s, tick %d: the way fails, is not one that a person could take, or the player's own passes", name, m.Tick)
			}
		}
		slices.Sort(times)
		t.Logf("%s: %d of %d, in a median of %v and at most %v", name, found, len(times), times[len(times)/2], times[len(times)-1])
		if 20*found < 19*len(times) {
			t.Errorf("%s: it found %d of %d", name, found, len(times))
		}
	}
}

func TestItSaysWhenThereIsNoWay(t *testing.T) {
	live := run.Start(modes.KoreaMission.Numbered(10), "") // a wall with no gap
	for live.Game().Status().Hits == 0 {
		live.Step(input.Frame{}, nil)
	}
	tick := live.Game().Status().Ticks
	if way, ok := Find(t.Context(), Mishap{&live.Replay().Tape, tick, live.Before(tick - Furthest)}); ok {
		x, y := Aircraft(way.Start, 0)
		t.Errorf("it finds one from %d,%d", x, y)
	}
}
