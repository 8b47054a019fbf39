// Package relay passes messages among the members of rooms, in one order for all. It knows nothing of the games, and keeps nothing on disk.
package relay

import (
	"encoding/json"
	"maps"
	"sync"
	"time"

	"eaglesnake/internal/netplay/wire"
)

// Peer is the far end of a connection. Its methods must not block, nor call the Hub.
type Peer interface {
	Send(message []byte)
	// Close ends the connection once what has been sent has gone.
	Close()
}

// Hub is a relay's rooms. It is told the time, and is safe for concurrent use.
type Hub struct {
	mu          sync.Mutex
	rooms       map[wire.Code]*room
	members     map[string]*member // by token
	connections map[*Connection]bool
	visits      map[Visitor]int // connections
	guesses     map[Visitor]guesses
}

// NewHub returns one with no rooms.
func NewHub() *Hub {
	return &Hub{rooms: map[wire.Code]*room{}, members: map[string]*member{}, connections: map[*Connection]bool{}, visits: map[Visitor]int{}, guesses: map[Visitor]guesses{}}
}

// Connection is the hub's end of one.
type Connection struct {
	hub     *Hub
	peer    Peer
	visitor Visitor
	member  *member // nil until it has been welcomed
	lane    uint
	heard   time.Time
}

// Connect takes a new connection, or refuses it if there are too many.
func (h *Hub) Connect(now time.Time, peer Peer, visitor Visitor) *Connection {
	h.mu.Lock()
	defer h.mu.Unlock()
	c := &Connection{hub: h, peer: peer, visitor: visitor, heard: now}
	h.connections[c] = true
	h.visits[visitor]++
	if len(h.connections) > MaxConnections || visitor != Local && h.visits[visitor] > connectionsEach {
		c.refuse(wire.Busy)
	}
	return c
}

// Receive takes a message from the peer.
func (c *Connection) Receive(now time.Time, data []byte) {
	c.hub.mu.Lock()
	defer c.hub.mu.Unlock()
	if !c.hub.connections[c] {
		return
	}
	c.heard = now
	var refusal wire.Refusal
	switch m, err := wire.Decode(data); {
	case err != nil:
		refusal = wire.Malformed
	case c.member == nil:
		refusal = c.greet(now, m)
	case !c.member.allowances[c.lane].spend(now, len(data)):
		refusal = wire.TooMuch
	default:
		refusal = c.member.take(c, m)
	}
	if refusal != "" && c.member != nil {
		c.member.expel(refusal)
	} else if refusal != "" {
		c.refuse(refusal)
	}
}

// Lost says that the peer has gone.
func (c *Connection) Lost(now time.Time) {
	c.hub.mu.Lock()
	defer c.hub.mu.Unlock()
	c.drop(now)
}

func (c *Connection) drop(now time.Time) {
	m := c.member
	c.close()
	switch {
	case m == nil || m.connected():
	case !m.admitted:
		m.expel(wire.Expired)
	default:
		m.awaySince = now
		m.room.tell(wire.Message{Kind: wire.Away, Member: m.number}, m)
	}
}

func (c *Connection) refuse(why wire.Refusal) {
	c.peer.Send(wire.Message{Kind: wire.Refused, Body: []byte(why)}.Encode())
	c.close()
}

func (c *Connection) close() {
	h := c.hub
	if !h.connections[c] {
		return
	}
	delete(h.connections, c)
	if h.visits[c.visitor]--; h.visits[c.visitor] == 0 {
		delete(h.visits, c.visitor)
	}
	if c.member != nil {
		c.member.lanes[c.lane], c.member = nil, nil
	}
	c.peer.Close()
}

func (c *Connection) greet(now time.Time, m wire.Message) wire.Refusal {
	var version struct{ Protocol int }
	var hello wire.Hello
	switch {
	case m.Kind != wire.Greet || len(m.Body) > wire.MaxHello || json.Unmarshal(m.Body, &version) != nil:
		return wire.Malformed
	case version.Protocol != wire.Protocol:
		return wire.OtherProtocol
	case json.Unmarshal(m.Body, &hello) != nil || !hello.Room.Valid() || len(hello.Token) < 16 || hello.Lane >= wire.Lanes:
		return wire.Malformed
	case hello.Wish == wire.ToResume:
		return c.resume(now, c.hub.members[hello.Token], hello.Lane, m.Count)
	case c.hub.members[hello.Token] != nil:
		return wire.Malformed
	case !c.hub.mayGuess(c.visitor):
		return wire.Guessing
	case hello.Wish == wire.ToHost:
		return c.host(now, hello)
	case hello.Wish == wire.ToJoin:
		return c.join(now, hello)
	}
	return wire.Malformed
}

func (c *Connection) host(now time.Time, hello wire.Hello) wire.Refusal {
	h, own := c.hub, 0
	for _, r := range h.rooms {
		if r.opener == c.visitor && c.visitor != Local {
			own++
		}
	}
	taken := h.rooms[hello.Room] != nil
	if taken || c.visitor != Local { // opening a room shows that its code was free
		h.noteGuess(now, c.visitor, hello.Room)
	}
	switch {
	case taken:
		return wire.RoomTaken
	case len(h.rooms) >= MaxRooms || own >= roomsEach:
		return wire.Busy
	}
	r := &room{hub: h, code: hello.Room, opener: c.visitor}
	h.rooms[r.code] = r
	r.enter(c, hello).admit()
	return ""
}

func (c *Connection) join(now time.Time, hello wire.Hello) wire.Refusal {
	r := c.hub.rooms[hello.Room]
	switch {
	case r == nil:
		c.hub.noteGuess(now, c.visitor, hello.Room)
		return wire.NoSuchRoom
	case !r.hasSpace():
		return wire.RoomFull
	}
	m := r.enter(c, hello)
	r.members[0].post(wire.Message{Kind: wire.Knock, Member: m.number, Body: m.card})
	return ""
}

func (c *Connection) resume(now time.Time, m *member, lane uint, has uint32) wire.Refusal {
	if m == nil || !m.backlog.Trim(has) {
		return wire.Expired
	}
	if !m.allowances[lane].spend(now, m.backlog.Bytes/8) { // so that coming back over and over is a flood too
		m.expel(wire.TooMuch)
		return wire.TooMuch
	}
	if !m.connected() {
		m.room.tell(wire.Message{Kind: wire.Back, Member: m.number}, m)
	}
	if old := m.lanes[lane]; old != nil { // the relay had not noticed it go
		old.close()
	}
	m.attach(c, lane)
	return ""
}

// Sweep drops the silent, and lets go of those who have been away too long. Call it about once a second.
func (h *Hub) Sweep(now time.Time) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for c := range h.connections {
		if now.Sub(c.heard) > silence {
			c.drop(now)
		}
	}
	for _, m := range h.members {
		if m.overwhelmed || !m.connected() && now.Sub(m.awaySince) > wire.Grace {
			m.expel(wire.Expired)
		}
	}
	maps.DeleteFunc(h.guesses, func(_ Visitor, tried guesses) bool { return now.Sub(tried.since) > guessWindow })
}

// Empty reports whether nobody is connected.
func (h *Hub) Empty() bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return len(h.connections) == 0
}
