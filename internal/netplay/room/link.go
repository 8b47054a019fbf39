package room

import (
	"encoding/binary"
	"encoding/json"
	"slices"
	"time"

	"eaglesnake/internal/netplay/socket"
	"eaglesnake/internal/netplay/wire"
	"eaglesnake/internal/text/message"
)

const (
	pingEvery   = time.Second / 2
	redialEvery = time.Second / 2
	silence     = 3 * time.Second  // after which a connection counts as lost
	firstWait   = 10 * time.Second // for the relay to answer at all
)

// link is a stream of numbered messages to and from a relay, which outlasts any one connection.
type link struct {
	dial  func() socket.Socket
	hello wire.Hello
	lanes [wire.Lanes]lane

	me      wire.Member // 0 until the relay has first answered
	taken   wire.Tally
	backlog wire.Backlog

	born    time.Time
	lost    time.Time // when a lane last went down
	ping    time.Duration
	refusal wire.Refusal // if that is how it ended
}

// lane is one of a link's connections.
type lane struct {
	socket        socket.Socket // nil between tries
	up            bool          // the relay has answered on it
	heard, pinged time.Time
}

func (l *link) up() bool { return slices.ContainsFunc(l.lanes[:], func(c lane) bool { return c.up }) }

func (l *link) send(m wire.Message) {
	data := l.backlog.Add(m)
	for _, c := range l.lanes {
		if c.up {
			c.socket.Send(data)
		}
	}
}

// update hands on the numbered messages that have come. Its error is the end of the link.
func (l *link) update(now time.Time, take func(wire.Message)) error {
	if l.born.IsZero() {
		l.born = now
	}
	if l.me != 0 && !l.up() && now.Sub(l.lost) > wire.Grace+silence {
		return wire.Expired.Reason()
	}
	for number := range uint(wire.Lanes) {
		c := &l.lanes[number]
		if c.socket == nil && now.Sub(c.heard) >= redialEvery && (number == 0 || l.me != 0) { // the others resume what the first has begun
			l.hello.Lane = number
			hello, _ := json.Marshal(l.hello) // it is plain data
			c.socket, c.heard = l.dial(), now
			c.socket.Send(wire.Message{Kind: wire.Greet, Count: uint32(l.taken), Body: hello}.Encode())
		}
		if err := l.listen(c, now, take); err != nil {
			return err
		}
	}
	return nil
}

func (l *link) listen(c *lane, now time.Time, take func(wire.Message)) error {
	const mostAtOnce = 1024 // so that no flood can hold a tick up for good
	for range mostAtOnce {
		if c.socket == nil {
			return nil
		}
		data, err := c.socket.Receive()
		if err != nil {
			return l.drop(c, now, err)
		}
		if data == nil {
			return l.keepAlive(c, now)
		}
		c.heard = now
		if err := l.receive(c, now, data, take); err != nil {
			return err
		}
	}
	return nil
}

func (l *link) keepAlive(c *lane, now time.Time) error {
	if quiet := now.Sub(c.heard); quiet > firstWait || l.me != 0 && quiet > silence {
		return l.drop(c, now, message.New("it does not answer"))
	}
	if c.up && now.Sub(c.pinged) >= pingEvery {
		c.pinged = now
		c.socket.Send(wire.Message{Kind: wire.Ping, Count: uint32(l.taken), Body: binary.BigEndian.AppendUint64(nil, uint64(now.Sub(l.born)))}.Encode())
	}
	return nil
}

func (l *link) drop(c *lane, now time.Time, cause error) error {
	c.socket.Abandon()
	if c.up {
		l.lost = now
	}
	*c = lane{heard: now}
	if l.me == 0 {
		return message.New("the relay cannot be reached (%.80s)", cause)
	}
	return nil
}

func (l *link) receive(c *lane, now time.Time, data []byte, take func(wire.Message)) error {
	switch m, err := wire.Decode(data); {
	case err != nil:
		return wire.Malformed.Reason()
	case m.Kind == wire.Refused && !c.up && l.up(): // one lane will do, and if this is the end it will be told why
		return l.drop(c, now, nil)
	case m.Kind == wire.Refused:
		l.refusal = wire.Refusal(m.Body)
		return l.refusal.Reason()
	case !c.up:
		return l.open(c, m)
	case m.Kind == wire.Pong && len(m.Body) == 8 && l.backlog.Trim(m.Count):
		trip := max(0, min(now.Sub(l.born)-time.Duration(binary.BigEndian.Uint64(m.Body)), silence))
		l.ping += (trip - l.ping) / 2
	case m.Kind.Numbered():
		if fresh, err := l.taken.Take(m); err != nil {
			return wire.Malformed.Reason()
		} else if fresh {
			take(m)
		}
	default:
		return wire.Malformed.Reason()
	}
	return nil
}

// open takes the first message on a lane, and sends all that the relay may have missed.
func (l *link) open(c *lane, m wire.Message) error {
	if m.Kind != wire.Welcome || m.Member == 0 || l.me != 0 && l.me != m.Member || !l.backlog.Trim(m.Count) {
		return wire.Malformed.Reason()
	}
	l.me, c.up, l.hello.Wish = m.Member, true, wire.ToResume
	for _, unsent := range l.backlog.Messages {
		c.socket.Send(unsent)
	}
	return nil
}

func (l *link) close() {
	if l.up() {
		l.send(wire.Message{Kind: wire.Leave})
	}
	for number, c := range l.lanes {
		if c.up {
			c.socket.Finish()
		} else if c.socket != nil {
			c.socket.Abandon()
		}
		l.lanes[number] = lane{heard: c.heard}
	}
}
