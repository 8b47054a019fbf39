package wire

import "eaglesnake/internal/text/message"

// Refusal is why a member is turned away or put out.
type Refusal string

// The refusals.
const (
	OtherProtocol Refusal = "protocol"
	NoSuchRoom    Refusal = "no-room"
	RoomTaken     Refusal = "taken"
	RoomFull      Refusal = "full"
	Busy          Refusal = "busy"
	Guessing      Refusal = "guessing"
	TooMuch       Refusal = "too-much"
	Malformed     Refusal = "malformed"
	Expired       Refusal = "expired"
	Removed       Refusal = "removed"
	UnderWay      Refusal = "under-way"
	HostLeft      Refusal = "host-left"
)

// Reason puts it into words. Those of one that is unknown are not the sender's.
func (r Refusal) Reason() error {
	if reason, known := map[Refusal]error{
		OtherProtocol: message.New("the relay is of another version of the game, and cannot be used with this one"),
		NoSuchRoom:    message.New("there is no room with that code"),
		RoomTaken:     message.New("a room with that code is open already"),
		RoomFull:      message.New("the room is full"),
		Busy:          message.New("the relay has no room for more"),
		Guessing:      message.New("too many codes have been tried; wait a minute"),
		TooMuch:       message.New("the relay's limit on messages was passed"),
		Expired:       message.New("the connection was lost for too long"),
		Removed:       message.New("the host has not let you stay"),
		UnderWay:      message.New("a game is under way in that room"),
		HostLeft:      message.New("the host has left"),
	}[r]; known {
		return reason
	}
	return message.New("the relay and the game do not understand each other")
}
