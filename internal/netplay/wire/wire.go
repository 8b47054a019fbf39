// Package wire is what passes between a game and a relay, which docs/network.md describes.
package wire

import (
	"encoding/binary"
	"errors"
	"time"
)

// Protocol is the version of all that is described here. The header, Hello and Refused stay the same in every one.
const Protocol = 1

// Limits that both ends keep to.
const (
	MaxSize    = 64 << 10 // of a message
	MaxHello   = 1 << 10
	MaxPlayers = 4 // computers in a room
	// Lanes is how many connections a member has. Each carries every numbered message, and the first copy to come is used,
	// because one lost packet holds a TCP stream up for longer than a game can guess.
	Lanes = 2
	// Grace is how long a member that has dropped keeps its place.
	Grace = 30 * time.Second
)

// Kind says what a message is.
type Kind uint8

// These are about one connection.
const (
	Greet   Kind = iota + 1 // to the relay: a Hello, and in Count how many numbered messages have come before
	Welcome                 // from it: who the Member is, and in Count how many of its numbered messages the relay has
	Refused                 // from it, last of all: a Refusal
	Ping                    // to it: Count as in Greet, and a Body to send back
	Pong                    // from it: Count as in Welcome
)

// These are numbered in each direction, by a Count of those before, so that none is lost or repeated.
const (
	Say    Kind = iota + 16 // to all the members, the sender too
	Input                   // to all the others
	Admit                   // from the host: let the Member in
	Remove                  // from the host: put it out, with a Refusal
	Leave                   // to the relay
	Knock                   // to the host: a Member asks to come in, with its card
	Joined                  // it is in, with its card
	Away                    // it has dropped
	Back                    // it has come back
	Left                    // it has gone for good
	kinds
)

// Numbered reports whether the kind is.
func (k Kind) Numbered() bool { return k >= Say }

// Member is a computer's number in its room.
type Member uint16

// Host is the one that opened the room.
const Host Member = 1

// Message is one WebSocket message. In one from the relay, the Member is whom it is from or about.
type Message struct {
	Kind   Kind
	Member Member
	Count  uint32
	Body   []byte
}

const headerSize = 7

// Encode returns its bytes.
func (m Message) Encode() []byte {
	data := append(make([]byte, 0, headerSize+len(m.Body)), byte(m.Kind))
	data = binary.BigEndian.AppendUint16(data, uint16(m.Member))
	return append(binary.BigEndian.AppendUint32(data, m.Count), m.Body...)
}

// ErrMalformed is why some bytes are no message.
var ErrMalformed = errors.New("a malformed message")

// Decode returns the message in some bytes, which its Body shares.
func Decode(data []byte) (Message, error) {
	if len(data) < headerSize || len(data) > MaxSize {
		return Message{}, ErrMalformed
	}
	m := Message{Kind(data[0]), Member(binary.BigEndian.Uint16(data[1:])), binary.BigEndian.Uint32(data[3:]), data[headerSize:]}
	if m.Kind < Greet || m.Kind > Pong && m.Kind < Say || m.Kind >= kinds {
		return Message{}, ErrMalformed
	}
	return m, nil
}

// Hello is the Body of a Greet, in JSON.
type Hello struct {
	Protocol int    `json:"protocol"`
	Wish     Wish   `json:"wish"`
	Room     Code   `json:"room"`
	Token    string `json:"token"` // a secret of the member's choosing, by which it can come back
	Lane     uint   `json:"lane"`  // which of the member's connections this is
	Card     []byte `json:"card"`  // what the others are told of it, which means nothing to the relay
}

// Wish is what a Hello asks for.
type Wish string

// The wishes.
const (
	ToHost   Wish = "host"
	ToJoin   Wish = "join"
	ToResume Wish = "resume"
)
