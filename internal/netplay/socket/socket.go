// Package socket is a WebSocket that a game's loop can use without ever waiting.
package socket

// Socket is a connection to a relay. What is sent before it has opened waits for that.
type Socket interface {
	Send(message []byte)
	// Receive returns the next message, or nil if none has come. Its error says why none ever will.
	Receive() ([]byte, error)
	// Finish closes it once what has been sent has gone, and waits a moment at most for that.
	Finish()
	// Abandon closes it at once.
	Abandon()
}
