//go:build !js

package socket

import (
	"context"
	"sync"
	"time"

	"github.com/coder/websocket"
)

// Outbox is the messages that wait for a connection, so that a slow one holds up nobody who sends to it.
type Outbox struct {
	mu      sync.Mutex
	waiting [][]byte
	closed  bool
	wake    chan struct{}
}

// NewOutbox returns an empty one.
func NewOutbox() *Outbox { return &Outbox{wake: make(chan struct{}, 1)} }

// Send adds a message.
func (o *Outbox) Send(message []byte) { o.change(func() { o.waiting = append(o.waiting, message) }) }

// Close has the connection closed after those that are waiting.
func (o *Outbox) Close() { o.change(func() { o.closed = true }) }

func (o *Outbox) change(edit func()) {
	o.mu.Lock()
	if !o.closed {
		edit()
	}
	o.mu.Unlock()
	select {
	case o.wake <- struct{}{}:
	default:
	}
}

// Drain writes to a connection until either is closed, or the far end has stopped reading.
func (o *Outbox) Drain(conn *websocket.Conn) {
	const patience = 10 * time.Second
	defer func() { _ = conn.CloseNow() }()
	stuck := time.AfterFunc(patience, func() { _ = conn.CloseNow() })
	defer stuck.Stop()
	var batch [][]byte
	for closed := false; !closed; {
		stuck.Stop()
		<-o.wake
		stuck.Reset(patience)
		clear(batch)
		o.mu.Lock()
		batch, o.waiting, closed = o.waiting, batch[:0], o.closed
		o.mu.Unlock()
		for _, message := range batch {
			if conn.Write(context.Background(), websocket.MessageBinary, message) != nil {
				return
			}
		}
	}
	_ = conn.Close(websocket.StatusNormalClosure, "") // it is closed in any case
}
