package room

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"eaglesnake/internal/input"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/netplay/rollback"
	"eaglesnake/internal/netplay/wire"
	"eaglesnake/internal/run"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
)

var games = flag.Int("games", 24, "how many to play on a simulated link")

func flight(mode modes.Mode, seed uint64) modes.Spec {
	game := mode.Spec(seed)
	game.Options.Partner = 2
	return game
}

func versus(seed uint64, seats ...snake.Seat) modes.Spec {
	game := modes.SnakeVersus.Spec(seed)
	game.Options.Seats, game.Options.Level = modes.Seats{}, game.Mode.Levels().Text(1+int(seed%10))
	copy(game.Options.Seats[:], seats)
	return game
}

func far120() weather { return weather{delay: 25 * time.Millisecond, jitter: 10 * time.Millisecond} }

// party begins a game with an end for each of its people.
func party(t *testing.T, game modes.Spec, ticks int) *world {
	t.Helper()
	w := newWorld(t, game.Seed)
	w.enter(Plan{Terms: game, MaxTicks: ticks, Eager: true}, far120()).Delay = rollback.UsualDelay
	for range game.Options.Players() - 1 {
		w.enter(Plan{Eager: true}, far120()).Delay = rollback.UsualDelay
	}
	w.begin()
	return w
}

// offline plays what the ends were given, with no network. An end that gave nothing for a tick pressed nothing.
func (w *world) offline(ticks int) (live *run.Live, events sim.Events) {
	live = run.Start(w.ends[0].match.terms.Game, "")
	for tick := range ticks {
		var frame input.Frame
		for _, e := range w.ends {
			for person, seat := range e.match.Seats {
				if i := tick - e.match.delay; i >= 0 && i < len(e.given) {
					frame[seat] = e.given[i][person]
				}
			}
		}
		live.Step(frame, &events)
	}
	return live, events
}

func (w *world) wantAgreement(ends ...*end) {
	w.Helper()
	live, _ := w.offline(ends[0].match.terms.Ticks)
	want := live.Replay()
	want.Played = ends[0].match.Replay().Played
	wanted, _ := want.Encode()
	for _, e := range ends {
		if got, _ := e.match.Replay().Encode(); e.match.Stopped != nil || !bytes.Equal(got, wanted) {
			w.Errorf("%s ends with %+v (%v), and offline it is %+v", e.status.Name, e.match.Replay().Result, e.match.Stopped, want.Result)
		}
	}
}

func TestEveryEndAgreesWithTheSameInputPlayedOffline(t *testing.T) {
	for seed := range uint64(*games) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			w := newWorld(t, seed)
			game := flight([...]modes.Mode{modes.KoreaCampaign, modes.KoreaBossRush, modes.KoreaEndless}[seed/2%3], seed)
			if seed%2 == 1 {
				seats := []snake.Seat{snake.Person, snake.Person, snake.Person, snake.Person}[:2+w.dice.IntN(3)]
				for i := 2; i < len(seats); i++ {
					seats[i] = [...]snake.Seat{snake.Person, snake.Person, snake.Easy, snake.Hard}[w.dice.IntN(4)]
				}
				game = versus(seed, seats...)
			}
			for left := game.Options.Players(); left > 0; {
				plan := Plan{Eager: true, Status: Status{People: 1 + w.dice.IntN(left), Craft: w.dice.IntN(7)}}
				if len(w.ends) == 0 {
					plan.Terms, plan.MaxTicks, plan.Status.People = game, 1800, 1+w.dice.IntN(left-1)
				}
				left -= plan.Status.People
				ms := func(most int) time.Duration { return time.Duration(w.dice.IntN(most)) * time.Millisecond }
				w.enter(plan, weather{ms(120), ms(60), w.dice.Float64() / 200, w.dice.Float64() / 400}).Delay = w.dice.IntN(rollback.MaxDelay + 1)
				w.until("the door", w.all(func(e *end) bool { return e.Me() != nil }))
			}
			w.begin()
			w.finish()
			w.wantAgreement(w.ends...)
		})
	}
}

func count(events sim.Events, kind sim.EventKind) int {
	return len(slices.DeleteFunc(slices.Clone(events), func(e sim.Event) bool { return e.Kind != kind }))
}

func TestNoEventIsRepeatedAndNoDeathIsShownUnconfirmed(t *testing.T) {
	for _, game := range []modes.Spec{flight(modes.KoreaBossRush, 1), versus(2, snake.Person, snake.Person, snake.Normal)} {
		w := party(t, game, 3600)
		guest, guessed := w.ends[1], 0
		for guest.match.Running() {
			w.tick()
			shown, confirmed := guest.match.Shown(), guest.match.Live().Game()
			guessed += shown.Status().Ticks - confirmed.Status().Ticks
			if dead(shown) > dead(confirmed) || shown.Status().Over() != confirmed.Status().Over() {
				t.Fatalf("%s: a death shows early, at tick %d", game.Mode, shown.Status().Ticks)
			}
		}
		w.finish()
		_, happened := w.offline(3600)
		if guessed < guest.match.Clock() || count(happened, sim.HeroKilled)+count(happened, sim.SnakeDied) == 0 {
			t.Errorf("%s: only %d ticks were guessed, or nobody died", game.Mode, guessed)
		}
		for kind := range sim.EventKinds {
			got, want := count(guest.shown, kind), count(happened, kind)
			slack := 3 + want/5 // a wrong guess may have been heard
			if kind == sim.HeroKilled || kind == sim.SnakeDied || kind == sim.RivalDied || kind == sim.RoundEnded || kind == sim.CountedDown {
				slack = 0
			}
			if got < want || got > want+slack {
				t.Errorf("%s: event %d was shown %d times, and happened %d", game.Mode, kind, got, want)
			}
		}
	}
}

func dead(game sim.Game) (n int) {
	if flight, ok := game.(*shooter.Game); ok {
		return len(slices.DeleteFunc(slices.Clone(flight.Heroes.Items), func(h shooter.Hero) bool { return !h.Down() }))
	}
	return len(slices.DeleteFunc(slices.Clone(game.(*snake.Game).Snakes), func(s snake.Snake) bool { return s.Alive() }))
}

func TestOwnInputShowsWithinTwoTicksAndTwelveAreGuessedAtMost(t *testing.T) {
	w := party(t, flight(modes.KoreaCampaign, 1), 0)
	guest, pressed := w.ends[1], input.Buttons(0)
	guest.people = func() input.Frame { return input.Frame{{Held: pressed}} }
	w.wait(2 * time.Second)
	x := func() int { return guest.match.Shown().(*shooter.Game).Heroes.Items[1].Pos.X }
	before, from := x(), guest.match.Clock()
	pressed, w.ends[0].frozen = input.Right, true
	w.until("the move", func() bool { return x() != before })
	if late := guest.match.Clock() - from - 1; late != 2 {
		t.Errorf("it showed %d ticks late", late)
	}
	w.wait(time.Second)
	if guessed := guest.match.Clock() - guest.match.Live().Game().Status().Ticks; guessed != rollback.Window || guest.match.Laggard().Number != wire.Host {
		t.Errorf("%d ticks are guessed", guessed)
	}
}

func TestTheClocksComeTogetherAtFullSpeed(t *testing.T) {
	w := party(t, flight(modes.KoreaCampaign, 1), 0)
	host, guest := w.ends[0], w.ends[1]
	for _, e := range w.ends {
		e.people = func() input.Frame { return input.Frame{{Held: input.Fire, Pressed: input.Start}} }
	}
	guest.frozen = true
	w.wait(8 * tickLength)
	guest.frozen = false
	w.wait(5 * time.Second)
	from := host.match.Clock()
	w.wait(20 * time.Second)
	if gap, played := host.match.Clock()-guest.match.Clock(), host.match.Clock()-from; gap < -2 || gap > 2 || played < 1195 || played > 1205 {
		t.Errorf("the clocks are %d apart, after %d ticks of 1200", gap, played)
	}
}

func TestTroubleOnOneLaneAtATimeHoldsNobodyUp(t *testing.T) {
	w := party(t, flight(modes.KoreaCampaign, 1), 2400)
	host, guest := w.ends[0], w.ends[1]
	w.wait(2 * time.Second)
	for round := range 6 {
		troubled, from := guest.link.lanes[round%wire.Lanes].socket.(*line), host.match.Clock()
		if troubled.stalledUntil = w.now.Add(time.Second); round >= 2 {
			troubled.cut()
		}
		w.wait(300 * tickLength)
		if played := host.match.Clock() - from; played < 298 {
			t.Errorf("round %d: %d ticks of 300", round, played)
		}
	}
	w.finish()
	w.wantAgreement(w.ends...)
}

func TestAnyonePausesAndAllSeeWho(t *testing.T) {
	w := party(t, versus(1, snake.Person, snake.Person, snake.Person), 600)
	w.wait(time.Second)
	w.ends[2].match.Pause(true)
	w.wait(time.Second)
	clock := w.ends[0].match.Clock()
	w.wait(2 * wire.Grace)
	for i, e := range w.ends {
		if hold := e.match.Paused; hold == nil || *hold != (Hold{Name: "End2", By: w.ends[2].Me().Number, Own: i == 2}) || w.ends[0].match.Clock() != clock {
			t.Fatalf("end %d has %+v", i, hold)
		}
	}
	w.ends[1].match.Pause(false)
	w.finish()
	w.wantAgreement(w.ends...)
}

func TestADroppedPlayerHasThirtySeconds(t *testing.T) {
	w := party(t, versus(3, snake.Person, snake.Person, snake.Person), 900)
	w.wait(2 * time.Second)
	w.cut(w.ends[2], 28*time.Second)
	w.wait(10 * time.Second)
	if late := w.ends[1].match.Laggard(); late == nil || late.Name != "End2" {
		t.Errorf("the game waits for %v", late)
	}
	w.finish()
	w.wantAgreement(w.ends...)

	for _, hang := range []bool{false, true} {
		w = party(t, versus(3, snake.Person, snake.Person, snake.Person), 900)
		w.wait(2 * time.Second)
		gone, from := w.ends[2], w.now
		gone.frozen = true
		w.wait(time.Second / 2)
		if !hang {
			w.cut(gone, time.Hour)
		}
		w.until("the others to be asked", func() bool { return w.ends[0].match.Paused != nil && w.ends[1].match.Paused != nil })
		if waited := w.now.Sub(from); waited < wire.Grace || waited > wire.Grace+8*time.Second || !w.ends[1].match.Paused.Gone {
			t.Errorf("they waited %v", waited)
		}
		w.ends[1].match.Pause(false)
		w.finish()
		w.wantAgreement(w.ends[:2]...)
		if gone.Ended == nil {
			t.Error("the one who has gone does not know")
		}
	}
}

func TestIfTheHostGoesEveryoneKeepsTheReplay(t *testing.T) {
	w := party(t, versus(4, snake.Person, snake.Person, snake.Person), 0)
	w.wait(5 * time.Second)
	w.ends[0].Leave()
	w.finish()
	for _, e := range w.ends[1:] {
		game := e.match.Replay()
		if _, err := run.Replayed(game); err != nil || game.Result.Ticks < 280 || !strings.Contains(e.match.Stopped.Error(), "host has left") {
			t.Errorf("%d ticks, %v, %v", game.Result.Ticks, err, e.match.Stopped)
		}
	}
}

func TestAMismatchStopsTheGameWithinASecondOrSo(t *testing.T) {
	w := party(t, versus(5, snake.Person, snake.Person), 0)
	w.wait(90 * tickLength)
	w.ends[1].match.Live().Game().(*snake.Game).Snakes[0].Score++
	w.wait(time.Second)
	for _, e := range w.ends {
		if e.match.Running() || !strings.Contains(e.match.Stopped.Error(), "no longer agree, at tick 120") || !strings.Contains(e.match.Evidence, "checksum") {
			t.Errorf("%v: %s", e.match.Stopped, e.match.Evidence)
		}
	}
}

func TestTheHostAdmitsAndRemovesAndARematchIsOnePress(t *testing.T) {
	w := newWorld(t, 1)
	host := w.enter(Plan{Terms: versus(1, snake.Person, snake.Person, snake.Person, snake.Easy), MaxTicks: 60, Status: Status{Breed: 3}}, far120())
	w.wait(time.Second)
	guest := w.enter(Plan{Status: Status{Name: "<b>{1}\n%s../../x", Breed: 3}}, far120())
	w.wait(time.Second)
	old, pest := w.enter(Plan{Version: "0.9"}, far120()), w.enter(Plan{}, far120())
	w.wait(time.Second)
	if len(host.Members) != 4 || guest.Me() != nil {
		t.Fatalf("%d members, and the guest is %v", len(host.Members), guest.Me())
	}
	for _, m := range host.Members[1:] {
		if m.Name == "End3" {
			host.Remove(m, wire.Removed)
		} else {
			host.Admit(m)
		}
	}
	w.wait(2 * time.Second)
	if pest.Ended == nil || !old.Members[0].Mismatched || old.Terms.Mode != "" || guest.Terms != host.Terms || guest.Members[0].Ping < 50 {
		t.Fatalf("pest %v, old %+v, guest %+v", pest.Ended, old.Members[0], guest.Members[0])
	}
	for round := range 2 {
		before := guest.Match
		host.SetReady(true)
		w.wait(2 * time.Second)
		if guest.Match != before {
			t.Fatal("it began before all were ready")
		}
		guest.SetReady(true)
		w.until("the game", func() bool { return guest.Match != before && guest.Match.Over() && !host.Match.Running() })
		o := guest.Match.terms.Game.Options
		if want := (snake.Guests{{Name: "End0", Breed: 3}, {Name: "<b>{1} %s.", Breed: 1}, {Breed: 2}, {Breed: 4}}); o.Party.Guests != want || o.Seats.String() != "person,person,easy" || old.Match != nil {
			t.Errorf("game %d has %v and %v", round, o.Seats, o.Party.Guests)
		}
	}
}

func TestAGuestCannotSpeakForAnotherOrForTheHost(t *testing.T) {
	w := party(t, versus(6, snake.Person, snake.Person, snake.Person), 600)
	rogue := w.ends[2]
	forged := rogue.match.terms
	forged.Serial++
	rogue.say(saying{Start: &forged})
	rogue.say(saying{Terms: &terms{99, flight(modes.KoreaEndless, 1)}})
	rogue.link.send(wire.Message{Kind: wire.Input, Member: wire.Host, Body: append([]byte{byte(rogue.match.terms.Serial), 0}, bytes.Repeat([]byte{1}, 3*playerSize)...)})
	rogue.link.send(wire.Message{Kind: wire.Say, Member: wire.Host, Body: []byte(`{"start": {"owners": [9]}, "x`)})
	w.finish()
	w.wantAgreement(w.ends...)
	rogue.Remove(rogue.Members[1], wire.Removed)
	w.wait(time.Second)
	if rogue.Ended == nil || w.ends[1].Ended != nil || w.ends[1].Terms.Mode != modes.SnakeVersus {
		t.Errorf("the rogue has %v, and its victim %v", rogue.Ended, w.ends[1].Ended)
	}
}

// FuzzDecoder gives an end, in the middle of a game, anything at all from its relay.
func FuzzDecoder(f *testing.F) {
	body := func(s saying) []byte {
		data, _ := json.Marshal(s)
		return data
	}
	game := versus(1, snake.Person, snake.Person)
	game.Options.Level = "\n#########\n#.>.....#\n#.......#\n#.....<.#\n#########\n"
	for _, m := range []wire.Message{
		{Kind: wire.Input, Body: []byte{2, 0, 0, 1, 0, 1, 128, 5}}, {Kind: wire.Left}, {Kind: wire.Joined, Body: []byte(`{"name": "x"}`)}, {Kind: wire.Pong, Body: make([]byte, 8)},
		{Kind: wire.Say, Body: body(saying{Status: &Status{People: 9, Craft: -1, Breed: 7}})}, {Kind: wire.Say, Body: body(saying{Sum: &sum{2, 60, 1}})},
		{Kind: wire.Say, Body: body(saying{Terms: &terms{5, flight(modes.KoreaEndless, 1)}})}, {Kind: wire.Say, Body: body(saying{Pause: &pause{2, true}})},
		{Kind: wire.Say, Body: body(saying{Start: &start{Serial: 3, Game: game, Owners: []wire.Member{1, 2}, Ticks: 50}})},
	} {
		m.Member = wire.Host
		f.Add(m.Encode())
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if m, err := wire.Decode(data); err == nil && !bytes.Equal(m.Encode(), data) {
			t.Fatalf("%v is not encoded as it came", m)
		}
		w := party(t, game, 0)
		guest := w.ends[1]
		if m, err := wire.Decode(data); err == nil && m.Kind.Numbered() {
			m.Count += uint32(guest.link.taken) // so that 0 is the next
			data = m.Encode()
		}
		first := guest.link.lanes[0].socket.(*line)
		first.down = slices.Insert(first.down, 0, packet{data: append([]byte{}, data...)})
		w.wait(20 * tickLength)
		seats, _ := guest.Seats()
		if len(seats) > 0 {
			guest.Lineup(seats)
		}
		if _, err := guest.match.Replay().Encode(); err != nil || guest.match.terms.Game.Check() != nil {
			t.Errorf("its replay cannot be kept: %v", err)
		}
	})
}
