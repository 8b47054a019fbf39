// Package nearby hosts a room on the local network, and finds those that others host there.
package nearby

import "eaglesnake/internal/netplay/wire"

// Reach is how far a game may listen and ask.
type Reach bool

// The reaches.
const (
	Loopback Reach = false
	Network  Reach = true
)

// Notice is what a host tells anyone who asks.
type Notice struct {
	Name string    `json:"name"`
	Port uint16    `json:"port"`
	Room wire.Code `json:"room"`
}

// Room is one that has answered.
type Room struct {
	Name    string
	Address wire.Address
}

// Home is a relay inside the game.
type Home struct {
	Own   wire.Relay   // its address for the game itself
	Shown []wire.Relay // and for the others, on each of the machine's networks
	Close func()
}
