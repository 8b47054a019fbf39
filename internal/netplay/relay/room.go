package relay

import (
	"iter"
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

	lanes       [wire.Lanes]*Connection // all nil while it is away
	allowances  [wire.Lanes]allowance
	awaySince   time.Time
	taken       wire.Tally
	backlog     wire.Backlog
	overwhelmed bool // its backlog has no room, so it cannot go on
}

func (m *member) connections() iter.Seq[*Connection] {
	return func(yield func(*Connection) bool) {
		for _, c := range m.lanes {
			if c != nil && !yield(c) {
				return
			}
		}
	}
}

func (m *member) connected() bool { return m.lanes != [wire.Lanes]*Connection{} }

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
	m.attach(c, hello.Lane)
	return m
}

// tell posts a message to all who are admitted, but for one.
func (r *room) tell(message wire.Message, but *member) {
	for _, m := range r.members {
		if m.admitted && m != but {
			m.post(message)
		}
	}
}

func (m *member) attach(c *Connection, lane uint) {
	m.lanes[lane], c.member, c.lane = c, m, lane
	c.peer.Send(wire.Message{Kind: wire.Welcome, Member: m.number, Count: uint32(m.taken)}.Encode())
	for _, message := range m.backlog.Messages {
		c.peer.Send(message)
	}
}

func (m *member) post(message wire.Message) {
	m.overwhelmed = m.overwhelmed || len(m.backlog.Messages) >= maxBacklog || m.backlog.Bytes+len(message.Body) > maxBacklogBytes
	if m.overwhelmed {
		return
	}
	data := m.backlog.Add(message)
	for c := range m.connections() {
		c.peer.Send(data)
	}
}

func (m *member) admit() {
	for _, other := range m.room.members {
		if other.admitted {
			m.post(wire.Message{Kind: wire.Joined, Member: other.number, Body: other.card})
		}
	}
	m.admitted = true
	m.room.tell(wire.Message{Kind: wire.Joined, Member: m.number, Body: m.card}, nil)
}

// take acts on a member's message, or says why it must go. Whatever it sends on has its own number on it.
func (m *member) take(by *Connection, message wire.Message) wire.Refusal {
	if message.Kind.Numbered() {
		if fresh, err := m.taken.Take(message); err != nil {
			return wire.Malformed
		} else if !fresh {
			return ""
		}
	}
	switch kind := message.Kind; {
	case kind == wire.Ping && len(message.Body) <= 8 && m.backlog.Trim(message.Count):
		by.peer.Send(wire.Message{Kind: wire.Pong, Count: uint32(m.taken), Body: message.Body}.Encode())
	case kind == wire.Leave:
		for c := range m.connections() {
			c.close()
		}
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
	for c := range m.connections() {
		c.refuse(why)
	}
	delete(r.hub.members, m.token)
	r.members = slices.DeleteFunc(r.members, func(other *member) bool { return other == m })
	left := wire.Message{Kind: wire.Left, Member: m.number}
	if m.admitted {
		r.tell(left, nil)
	} else if r.hub.rooms[r.code] == r {
		r.members[0].post(left)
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
