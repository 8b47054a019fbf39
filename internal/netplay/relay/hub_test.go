package relay

import (
	"encoding/json"
	"fmt"
	"net/http"
	"testing"
	"time"

	"eaglesnake/internal/netplay/wire"
)

// client is a peer that keeps what it is sent.
type client struct {
	*Connection
	got    []wire.Message
	closed bool
	said   uint32 // numbered messages
}

func (c *client) Send(data []byte) {
	m, _ := wire.Decode(data)
	c.got = append(c.got, m)
}

func (c *client) Close() { c.closed = true }

func (c *client) refusal() wire.Refusal {
	if last := c.got[len(c.got)-1]; last.Kind == wire.Refused && c.closed {
		return wire.Refusal(last.Body)
	}
	return ""
}

func (c *client) say(at time.Duration, m wire.Message) {
	if m.Kind.Numbered() {
		m.Count += c.said
		c.said++
	}
	c.Receive(after(at), m.Encode())
}

// lane opens another connection for the same member.
func (c *client) lane(number uint) *client {
	other := connect(c.hub, Local)
	hello, _ := json.Marshal(wire.Hello{Protocol: wire.Protocol, Wish: wire.ToResume, Room: code(0), Token: fmt.Sprintf("%20p", c), Lane: number})
	other.say(0, wire.Message{Kind: wire.Greet, Body: hello})
	return other
}

func (c *client) count(kind wire.Kind) (n int) {
	for _, m := range c.got {
		if m.Kind == kind {
			n++
		}
	}
	return n
}

func after(length time.Duration) time.Time { return time.Unix(1e9, 0).Add(length) }

func code(n int) wire.Code {
	return wire.Code([]byte{'A', 'A', 'A', 'A', byte('A' + n/26), byte('A' + n%26)})
}

func greet(h *Hub, from Visitor, wish wire.Wish, room wire.Code) *client {
	c := &client{}
	c.Connection = h.Connect(after(0), c, from)
	hello, _ := json.Marshal(wire.Hello{Protocol: wire.Protocol, Wish: wish, Room: room, Token: fmt.Sprintf("%20p", c)})
	c.say(0, wire.Message{Kind: wire.Greet, Body: hello})
	return c
}

func pair(h *Hub, room wire.Code) (host, guest *client) {
	host, guest = greet(h, Local, wire.ToHost, room), greet(h, Local, wire.ToJoin, room)
	host.say(0, wire.Message{Kind: wire.Admit, Member: 2})
	return host, guest
}

func TestBeyondEachLimitItRefusesAtOnce(t *testing.T) {
	for name, c := range map[string]struct {
		allowed int
		want    wire.Refusal
		try     func(h *Hub, n int) *client
	}{
		"rooms":           {MaxRooms - 1, wire.Busy, func(h *Hub, n int) *client { return greet(h, Local, wire.ToHost, code(n)) }},
		"one's own rooms": {roomsEach, wire.Busy, func(h *Hub, n int) *client { return greet(h, "a", wire.ToHost, code(n)) }},
		"knocks":          {maxKnocking, wire.RoomFull, func(h *Hub, _ int) *client { return greet(h, "a", wire.ToJoin, "ZZZZZZ") }},
		"a taken code":    {0, wire.RoomTaken, func(h *Hub, _ int) *client { return greet(h, "a", wire.ToHost, "ZZZZZZ") }},
		"connections":     {MaxConnections - 1, wire.Busy, func(h *Hub, _ int) *client { return connect(h, Local) }},
		"one's own":       {connectionsEach, wire.Busy, func(h *Hub, _ int) *client { return connect(h, "a") }},
	} {
		h := NewHub()
		greet(h, Local, wire.ToHost, "ZZZZZZ")
		for n := range c.allowed {
			if c.try(h, n).closed {
				t.Fatalf("%s: number %d is refused", name, n+1)
			}
		}
		if got := c.try(h, c.allowed).refusal(); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func connect(h *Hub, from Visitor) *client {
	c := &client{}
	c.Connection = h.Connect(after(0), c, from)
	return c
}

func TestWrongCodesLockOutOnlyTheirSenderAndOnlyForAMinute(t *testing.T) {
	h := NewHub()
	host := greet(h, Local, wire.ToHost, "ZZZZZZ")
	for n := range maxGuesses {
		if got := greet(h, "a", wire.ToJoin, code(n)).refusal(); got != wire.NoSuchRoom {
			t.Fatal(got)
		}
	}
	if got := greet(h, "a", wire.ToJoin, "ZZZZZZ").refusal(); got != wire.Guessing || greet(h, "b", wire.ToJoin, "ZZZZZZ").closed {
		t.Errorf("the guesser got %q", got)
	}
	host.say(guessWindow, wire.Message{Kind: wire.Ping})
	h.Sweep(after(guessWindow + time.Second))
	if greet(h, "a", wire.ToJoin, "ZZZZZZ").closed {
		t.Error("it is still locked out")
	}
}

func TestOneWhoFloodsOrTalksNonsenseIsPutOutAndTheRoomIsTold(t *testing.T) {
	for name, c := range map[string]struct {
		times int
		m     wire.Message
		want  wire.Refusal
	}{
		"messages": {messageBurst + 1, wire.Message{Kind: wire.Input}, wire.TooMuch},
		"bytes":    {5, wire.Message{Kind: wire.Say, Body: make([]byte, 60<<10)}, wire.TooMuch},
		"size":     {1, wire.Message{Kind: wire.Say, Body: make([]byte, wire.MaxSize)}, wire.Malformed},
		"an order": {1, wire.Message{Kind: wire.Remove, Member: wire.Host}, wire.Malformed},
		"news":     {1, wire.Message{Kind: wire.Left, Member: wire.Host}, wire.Malformed},
		"a gap":    {1, wire.Message{Kind: wire.Input, Count: 1}, wire.Malformed},
		"a count":  {1, wire.Message{Kind: wire.Ping, Count: 99}, wire.Malformed},
	} {
		host, guest := pair(NewHub(), code(0))
		for range c.times {
			guest.say(0, c.m)
		}
		if last := host.got[len(host.got)-1]; guest.refusal() != c.want || last.Kind != wire.Left || last.Member != 2 || host.closed {
			t.Errorf("%s: the guest got %q, and the host %v", name, guest.refusal(), last.Kind)
		}
	}
}

func TestTheFirstCopyIsPassedOnAndAMemberIsAwayOnlyWithNoLaneLeft(t *testing.T) {
	host, guest := pair(NewHub(), code(0))
	second := guest.lane(1)
	for _, by := range []*client{guest, second, second, second, guest} {
		by.say(0, wire.Message{Kind: wire.Input})
	}
	host.say(0, wire.Message{Kind: wire.Input})
	if host.count(wire.Input) != 3 || guest.count(wire.Input) != 1 || second.count(wire.Input) != 1 {
		t.Errorf("the host got %v, and the guest %v and %v", host.got, guest.got, second.got)
	}
	if got := guest.lane(wire.Lanes).refusal(); got != wire.Malformed {
		t.Errorf("a lane too many got %q", got)
	}
	for aways, lost := range []*client{guest, second} {
		if lost.Lost(after(0)); host.count(wire.Away) != aways || host.count(wire.Back) > 0 {
			t.Errorf("with %d lanes lost, the host has %v", aways+1, host.got)
		}
	}
}

func TestOneWhoHasNotBeenAdmittedHearsAndSaysNothing(t *testing.T) {
	h := NewHub()
	host, stranger := greet(h, Local, wire.ToHost, code(0)), greet(h, "a", wire.ToJoin, code(0))
	host.say(0, wire.Message{Kind: wire.Say, Body: []byte("secret")})
	stranger.say(0, wire.Message{Kind: wire.Say})
	if len(stranger.got) != 2 || stranger.refusal() != wire.Malformed {
		t.Errorf("it got %v", stranger.got)
	}
}

func TestASlowReaderIsPutOutAndNothingIsLeftBehind(t *testing.T) {
	h := NewHub()
	host, guest := pair(h, code(0))
	for n := range maxBacklog + 1 { // the guest pings, but never says that it has any
		at := time.Duration(n) * 10 * time.Millisecond
		host.say(at, wire.Message{Kind: wire.Input})
		guest.say(at, wire.Message{Kind: wire.Ping})
	}
	h.Sweep(after(82 * time.Second))
	if guest.refusal() != wire.Expired || host.closed {
		t.Errorf("the guest has %q", guest.refusal())
	}
	connect(h, "silent")
	h.Sweep(after(90 * time.Second))
	h.Sweep(after(91*time.Second + wire.Grace))
	if n := len(h.rooms) + len(h.members) + len(h.connections) + len(h.visits) + len(h.guesses); n > 0 {
		t.Errorf("%d things are left", n)
	}
}

func TestAnotherProtocolIsToldSo(t *testing.T) {
	c := connect(NewHub(), Local)
	c.say(0, wire.Message{Kind: wire.Greet, Body: []byte(`{"protocol": 2, "room": {"shape": "other"}}`)})
	if c.refusal() != wire.OtherProtocol {
		t.Error(c.got)
	}
}

func TestOnlyALocalProxyIsBelieved(t *testing.T) {
	for want, from := range map[Visitor][2]string{
		Local: {"127.0.0.1:1", ""}, "192.0.2.7": {"192.0.2.7:1", "198.51.100.1"}, "192.0.2.8": {"[::1]:1", "198.51.100.1, 192.0.2.8"}, "2001:db8::/64": {"[2001:db8::5]:1", ""},
	} {
		if got := visitorOf(&http.Request{RemoteAddr: from[0], Header: http.Header{"X-Forwarded-For": {from[1]}}}); got != want {
			t.Errorf("%v is %q, want %q", from, got, want)
		}
	}
}

// FuzzDecoder gives the relay anything at all, from a stranger and from a member. Another room must not notice.
func FuzzDecoder(f *testing.F) {
	f.Add(wire.Message{Kind: wire.Greet, Body: []byte(`{"protocol": 1, "wish": "resume", "room": "AAAAAA", "token": "0123456789abcdef"}`)}.Encode())
	for kind := range wire.Left {
		f.Add(wire.Message{Kind: kind, Member: 2}.Encode())
		f.Add(wire.Message{Kind: kind, Member: 2, Count: 1}.Encode())
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		h := NewHub()
		host, guest := pair(h, "QQQQQQ")
		other, _ := pair(h, "XQZJVK")
		heard := len(other.got)
		for _, c := range []*client{connect(h, "a"), guest, host, guest} {
			c.Receive(after(0), data)
		}
		h.Sweep(after(time.Second))
		if len(other.got) != heard || other.closed {
			t.Errorf("the other room got %v", other.got[heard:])
		}
	})
}
