//go:build !js

package socket

import (
	"context"
	"errors"
	"net"
	"os"
	"time"

	"github.com/coder/websocket"

	"eaglesnake/internal/netplay/wire"
)

type desktop struct {
	*Outbox
	inbox   chan []byte
	failure error // set before the inbox is closed
	cancel  context.CancelFunc
	ended   chan struct{}
}

// Dial starts connecting to a URL.
func Dial(url string) Socket {
	ctx, cancel := context.WithCancel(context.Background())
	s := &desktop{Outbox: NewOutbox(), inbox: make(chan []byte, 256), cancel: cancel, ended: make(chan struct{})}
	go func() {
		defer close(s.ended)
		defer close(s.inbox)
		s.failure = plainly(s.run(ctx, url))
	}()
	return s
}

func (s *desktop) run(ctx context.Context, url string) error {
	conn, _, err := websocket.Dial(ctx, url, nil)
	if err != nil {
		return err
	}
	defer func() { _ = conn.CloseNow() }()
	conn.SetReadLimit(wire.MaxSize)
	go s.Drain(conn)
	defer s.Close()
	for {
		_, data, err := conn.Read(ctx)
		if err != nil {
			return err
		}
		select {
		case s.inbox <- data:
		case <-ctx.Done():
		}
	}
}

// plainly strips an error of the layers that it has come through.
func plainly(err error) error {
	if system, ok := errors.AsType[*os.SyscallError](err); ok {
		return system.Err
	}
	if lookup, ok := errors.AsType[*net.DNSError](err); ok {
		return errors.New(lookup.Err)
	}
	return err
}

func (s *desktop) Receive() ([]byte, error) {
	select {
	case data, open := <-s.inbox:
		if !open {
			return nil, s.failure
		}
		return data, nil
	default:
		return nil, nil
	}
}

func (s *desktop) Finish() {
	s.Close()
	select {
	case <-s.ended:
	case <-time.After(400 * time.Millisecond):
	}
	s.cancel()
}

func (s *desktop) Abandon() { s.cancel() }
