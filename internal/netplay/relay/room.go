package relay

import (
	"math"
	"slices"
	"time"

	"eaglesnake/internal/netplay/wire"
)

type room struct {
	hub     *Hub
	code    wire.Code
	opener  Visitor
	members []*member // in the order that they came, so the host is first while the room is open
	last    wire.Member
}

type member struct {
	room     *room
	number   wire.Member
	token    string
	card     []byte
	admitted bool

	connection  *Connection // nil while it is away
	awaySince   time.Time
	taken       uint32 // of its numbered messages
	backlog     wire.Backlog
	overwhelmed bool // its backlog has no room, so it cannot go on
	allowance   allowance
}

func (r *room) admitted() (count int) {
	for _, m := range r.members {
		if m.admitted {
			count++
		}
	}
	return count
}

func (r *room) hasSpace() bool {
	return r.admitted() < wire.MaxPlayers && len(r.members)-r.admitted() < maxKnocking && r.last < math.MaxUint16
}

func (r *room) enter(c *Connection, hello wire.Hello) *member {
	r.last++
	m := &member{room: r, number: r.last, token: hello.Token, card: hello.Card}
	r.members, r.hub.members[m.token] = append(r.members, m), m
	m.attach(c)
	return m
}

// tell posts a message to all who are admitted, but for one.
func (r *room) tell(message wire.Message, but *member) {
	data := message.Encode()
	for _, m := range r.members {
		if m.admitted && m != but {
			m.post(data)
		}
	}
}

func (m *member) attach(c *Connection) {
	m.connection, c.member = c, m
	c.peer.Send(wire.Message{Kind: wire.Welcome, Member: m.number, Count: m.taken}.Encode())
	for _, message := range m.backlog.Messages {
		c.peer.Send(message)
	}
}

func (m *member) post(message []byte) {
	m.overwhelmed = m.overwhelmed || len(m.backlog.Messages) >= maxBacklog || m.backlog.Bytes+len(message) > maxBacklogBytes
	if m.overwhelmed {
		return
	}
	m.backlog.Add(message)
	if m.connection != nil {
		m.connection.peer.Send(message)
	}
}

func (m *member) admit() {
	for _, other := range m.room.members {
		if other.admitted {
			m.post(wire.Message{Kind: wire.Joined, Member: other.number, Body: other.card}.Encode())
		}
	}
	m.admitted = true
	m.room.tell(wire.Message{Kind: wire.Joined, Member: m.number, Body: m.card}, nil)
}

// take acts on a member's message, or says why it must go. Whatever it sends on has its own number on it.
func (m *member) take(message wire.Message) wire.Refusal {
	if message.Kind.Numbered() {
		m.taken++
	}
	switch kind := message.Kind; {
	case kind == wire.Ping && len(message.Body) <= 8 && m.backlog.Trim(message.Count):
		m.connection.peer.Send(wire.Message{Kind: wire.Pong, Count: m.taken, Body: message.Body}.Encode())
	case kind == wire.Leave:
		m.connection.close()
		m.expel("")
	case kind == wire.Say && m.admitted:
		m.room.tell(wire.Message{Kind: kind, Member: m.number, Body: message.Body}, nil)
	case kind == wire.Input && m.admitted:
		m.room.tell(wire.Message{Kind: kind, Member: m.number, Body: message.Body}, m)
	case (kind == wire.Admit || kind == wire.Remove) && m.number == wire.Host:
		m.room.obey(message)
	default:
		return wire.Malformed
	}
	return ""
}

// obey does as the host asks, unless the member has gone meanwhile.
func (r *room) obey(order wire.Message) {
	i := slices.IndexFunc(r.members, func(m *member) bool { return m.number == order.Member })
	if i < 1 {
		return
	}
	switch m := r.members[i]; {
	case order.Kind == wire.Remove:
		m.expel(wire.Refusal(order.Body[:min(len(order.Body), 16)]))
	case m.admitted:
	case r.admitted() == wire.MaxPlayers:
		m.expel(wire.RoomFull)
	default:
		m.admit()
	}
}

// expel takes a member out for good. With the host goes the room's code, but the others may still fetch what they have missed.
func (m *member) expel(why wire.Refusal) {
	r := m.room
	if m.connection != nil {
		m.connection.refuse(why)
	}
	delete(r.hub.members, m.token)
	r.members = slices.DeleteFunc(r.members, func(other *member) bool { return other == m })
	left := wire.Message{Kind: wire.Left, Member: m.number}
	if m.admitted {
		r.tell(left, nil)
	} else if r.hub.rooms[r.code] == r {
		r.members[0].post(left.Encode())
	}
	if m.number != wire.Host {
		return
	}
	delete(r.hub.rooms, r.code)
	for _, other := range slices.Clone(r.members) {
		if !other.admitted {
			other.expel(wire.HostLeft)
		}
	}
}
