package room

import (
	"encoding/binary"
	"encoding/json"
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
	dial   func() socket.Socket
	hello  wire.Hello
	socket socket.Socket // nil between tries
	up     bool          // the relay has answered on it

	me      wire.Member // 0 until the relay first has
	taken   uint32
	backlog wire.Backlog

	born, heard, pinged time.Time
	lost                time.Time // when it last went down
	ping                time.Duration
	refusal             wire.Refusal // if that is how it ended
}

func (l *link) send(m wire.Message) {
	data := m.Encode()
	l.backlog.Add(data)
	if l.up {
		l.socket.Send(data)
	}
}

// update hands on the numbered messages that have come. Its error is the end of the link.
func (l *link) update(now time.Time, take func(wire.Message)) error {
	if l.born.IsZero() {
		l.born, l.heard = now, now.Add(-redialEvery)
	}
	if l.me != 0 && !l.up && now.Sub(l.lost) > wire.Grace+silence {
		return wire.Expired.Reason()
	}
	if l.socket == nil && now.Sub(l.heard) >= redialEvery {
		hello, _ := json.Marshal(l.hello) // it is plain data
		l.socket, l.heard = l.dial(), now
		l.socket.Send(wire.Message{Kind: wire.Greet, Count: l.taken, Body: hello}.Encode())
	}
	if l.socket == nil {
		return nil
	}
	const mostAtOnce = 1024 // so that no flood can hold a tick up for good
	for range mostAtOnce {
		data, err := l.socket.Receive()
		if err != nil {
			return l.drop(now, err)
		}
		if data == nil {
			break
		}
		l.heard = now
		if err := l.receive(now, data, take); err != nil {
			return err
		}
	}
	return l.keepAlive(now)
}

func (l *link) keepAlive(now time.Time) error {
	if quiet := now.Sub(l.heard); quiet > firstWait || l.me != 0 && quiet > silence {
		return l.drop(now, message.New("it does not answer"))
	}
	if l.up && now.Sub(l.pinged) >= pingEvery {
		l.pinged = now
		l.socket.Send(wire.Message{Kind: wire.Ping, Count: l.taken, Body: binary.BigEndian.AppendUint64(nil, uint64(now.Sub(l.born)))}.Encode())
	}
	return nil
}

func (l *link) drop(now time.Time, cause error) error {
	l.socket.Abandon()
	if l.up {
		l.lost = now
	}
	l.socket, l.up, l.heard = nil, false, now
	if l.me == 0 {
		return message.New("the relay cannot be reached (%.80s)", cause)
	}
	return nil
}

func (l *link) receive(now time.Time, data []byte, take func(wire.Message)) error {
	switch m, err := wire.Decode(data); {
	case err != nil:
		return wire.Malformed.Reason()
	case m.Kind == wire.Refused:
		l.refusal = wire.Refusal(m.Body)
		return l.refusal.Reason()
	case m.Kind == wire.Welcome && !l.up && m.Member != 0 && (l.me == 0 || l.me == m.Member) && l.backlog.Trim(m.Count):
		l.me, l.up, l.hello.Wish = m.Member, true, wire.ToResume
		for _, unsent := range l.backlog.Messages {
			l.socket.Send(unsent)
		}
	case m.Kind == wire.Pong && l.up && len(m.Body) == 8 && l.backlog.Trim(m.Count):
		trip := max(0, min(now.Sub(l.born)-time.Duration(binary.BigEndian.Uint64(m.Body)), silence))
		l.ping += (trip - l.ping) / 2
	case m.Kind.Numbered() && l.up:
		l.taken++
		take(m)
	default:
		return wire.Malformed.Reason()
	}
	return nil
}

func (l *link) close() {
	if l.up {
		l.send(wire.Message{Kind: wire.Leave})
		l.socket.Finish()
	} else if l.socket != nil {
		l.socket.Abandon()
	}
	l.socket, l.up = nil, false
}
