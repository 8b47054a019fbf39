package menus

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/screen/screentest"
	"eaglesnake/internal/cli"
	"eaglesnake/internal/input"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/netplay/room"
	"eaglesnake/internal/netplay/wire"
	"eaglesnake/internal/run"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/store"
	"eaglesnake/internal/testkit/loopback"
	"eaglesnake/internal/text/language"
)

// The longest names that there can be, or nearly.
const hostName, guestName = "Wildflower", "%d<b>/../W"

// party is cabinets that run side by side.
type party []booth

func openParty(t *testing.T, relay wire.Relay) (p party, host, guest booth) {
	t.Helper()
	for _, name := range []string{hostName, guestName} {
		b := openBooth(t, cli.Launch{})
		b.ChangeSettings(func(s *store.Settings) { s.Name, s.Relay = name, string(relay) })
		b.choose("Online")
		p = append(p, b)
	}
	return p, p[0], p[1]
}

// await ticks them all, no faster than a relay allows. None has the focus.
func (p party) await(what string, so func() bool) {
	p[0].T.Helper()
	for deadline := time.Now().Add(time.Minute); !so(); time.Sleep(8 * time.Millisecond) {
		for _, b := range p {
			b.Update(device.State{}, b.Bounds.At(1, 1))
		}
		if time.Now().After(deadline) {
			p[0].T.Fatalf("gave up waiting for %s; the first shows %q", what, p[0].Written())
		}
	}
}

func (p party) wait(ticks int) {
	p.await("some ticks", func() bool {
		ticks--
		return ticks < 0
	})
}

// reads waits for words to be on a cabinet's screen, and proofreads it.
func (p party) reads(b booth, words string) {
	b.T.Helper()
	p.await(words, func() bool { return strings.Contains(strings.Join(b.Written(), " "), words) })
	screentest.NewTour(b.Booth).Stop(words)
	b.Speak(language.English)
}

func (b booth) choose(label string) {
	b.T.Helper()
	b.Wait(1)
	b.Click(b.Where(label))
}

func (b booth) room() *room.Room { return b.menus.games.Room() }

func (p party) knock(guest booth, typed string) {
	guest.choose("Join by code or address")
	guest.Tick(device.State{Typed: []rune(typed)})
	guest.Press(device.Confirm)
	p.reads(guest, "Waiting for the host")
}

func (p party) admit(host, guest booth) {
	p.reads(host, "At the door")
	host.Wait(1)
	host.Press(device.Confirm)
	p.reads(host, "Let them in")
	host.Press(device.Confirm)
	p.reads(guest, "Input delay")
}

func (p party) start(game modes.Spec) {
	p[0].room().SetTerms(game)
	for _, b := range p {
		p.await("the terms", func() bool { return b.room().Terms == game })
		b.choose("Ready")
	}
	p.await("the game", func() bool { return !slices.ContainsFunc(p, func(b booth) bool { return b.Recording() == nil }) })
}

func meet(t *testing.T) (p party, host, guest booth) {
	t.Helper()
	p, host, guest = openParty(t, loopback.Relay(t))
	host.choose("Host on the relay")
	p.reads(host, "Open seat")
	p.knock(guest, strings.ToLower(string(host.room().Address.Room)))
	p.admit(host, guest)
	return p, host, guest
}

func TestARoomAtHomeIsFoundAndItsHostKeepsTheDoor(t *testing.T) {
	p, host, guest := openParty(t, "")
	screen := screentest.Showing[*online](host.Booth)
	screentest.NewTour(host.Booth).ByFocus("online", &screen.menu, screen.choices)
	host.Speak(language.English)
	host.choose("Host at home")
	p.reads(guest, "Join "+hostName)
	guest.choose("Join " + hostName)
	p.reads(host, "At the door")
	host.choose(guestName)
	host.choose("Turn them away")
	p.await("the refusal", func() bool { return guest.room() == nil && len(guest.Notices) == 1 })

	guest.Notices = nil
	p.knock(guest, host.menus.shownAt[0].String())
	p.admit(host, guest)
	for _, mode := range room.Modes() {
		p.await(string(mode), func() bool { return guest.room().Terms.Mode == mode })
		for _, b := range p {
			lobby := screentest.Showing[*roomScreen](b.Booth)
			screentest.NewTour(b.Booth).ByFocus(string(mode), &lobby.menu, lobby.choices)
			b.Speak(language.English)
		}
		host.choose("Mode")
	}
	host.Press(device.Back)
	p.reads(host, "The room closes")
	host.choose("Leave the room")
	p.await("the room to close", func() bool { return guest.room() == nil && len(guest.Notices) == 1 })
}

func TestPlayersWithNoNameAreNotAllCalledYou(t *testing.T) {
	b := openBooth(t, cli.Launch{})
	if name := b.menus.playerName(); !strings.HasPrefix(name, "Player ") || len(name) > snake.MaxGuestName {
		t.Errorf("the name is %q", name)
	}
	b.ChangeSettings(func(s *store.Settings) { s.Initials = "KIM" })
	if name := b.menus.playerName(); name != "KIM" {
		t.Errorf("with initials, the name is %q", name)
	}
}

func TestAMatchEndsInTheSameReplayAndARematchIsOnePress(t *testing.T) {
	p, host, guest := meet(t)
	game := host.menus.termsFor(modes.SnakeVersus)
	game.Options.Party.Rounds = 1
	p.start(game)
	p.reads(guest, "You are")
	first := host.room().Match
	p.await("the result", func() bool {
		if host.result().Ticks%60 == 0 { // or they would crash together for ever
			guest.Steer(input.Up)
		}
		return strings.Contains(host.WindowTitle(), "game over") && strings.Contains(guest.WindowTitle(), "game over")
	})
	if a, b := host.Recording(), guest.Recording(); !reflect.DeepEqual(a, b) || a.Unfinished() || run.Verify(a) != nil {
		t.Errorf("the host has %+v, and the guest %+v", a.Header, b.Header)
	}
	p.wait(120)
	guest.Press(device.Confirm)
	p.reads(host, guestName+" wants a rematch")
	p.reads(guest, "Waiting")
	host.Press(device.Confirm)
	p.await("the rematch", func() bool { return host.room().Match != first && guest.room().Match.Running() })
}

func TestAFlightIsPausedForAllAndGoesOnWithoutOneWhoLeaves(t *testing.T) {
	p, host, guest := meet(t)
	guest.choose("Aircraft")
	p.start(host.menus.termsFor(modes.KoreaEndless))
	p.await("take-off", func() bool { return guest.result().Ticks > 100 })
	if o := host.Recording().Options; o.Craft != 1 || o.Partner != 2 {
		t.Errorf("they fly aircraft %d and %d", o.Craft, o.Partner)
	}
	flying := func() *shooter.Game { return guest.room().Match.Shown().(*shooter.Game) }
	before := flying().Clone().(*shooter.Game)
	for range 3 {
		guest.Steer(input.Left)
	}
	if now := flying(); now.Heroes.Items[1].Pos.X >= before.Heroes.Items[1].Pos.X || now.Heroes.Items[0].Pos != before.Heroes.Items[0].Pos {
		t.Error("two ticks after the guest's key, its own aircraft and no other should have moved")
	}

	p[:1].reads(host, "Waiting for "+guestName)
	p.wait(30)
	guest.Press(device.Pause)
	p.reads(host, guestName+" has paused it")
	p.reads(guest, "You have paused it")
	guest.choose("Save and leave")
	p.reads(host, guestName+" has gone")
	p.wait(60)
	stopped := host.result().Ticks
	host.Press(device.Confirm)
	p.await("the game to go on", func() bool { return host.result().Ticks > stopped+30 })
	guest.Await("the replay", func() bool { return len(guest.Data.Replays()) == 1 })
}

func TestAGuestKeepsTheReplayWhenTheHostGoes(t *testing.T) {
	p, host, guest := meet(t)
	p.start(host.menus.termsFor(modes.SnakeVersus))
	p.await("some play", func() bool { return guest.result().Ticks > 60 })
	host.Close()
	p[1:].reads(guest, "among your replays")
	guest.Await("the replay", func() bool { return len(guest.Data.Replays()) == 1 })
	kept, err := guest.Data.LoadReplay(guest.Data.Replays()[0].Name)
	if err != nil || kept.Result.Ticks <= 60 || run.Verify(kept) != nil {
		t.Errorf("kept %+v: %v", kept, err)
	}
}
