// Package loopback runs a relay for a test, where nothing else can reach it.
package loopback

import (
	"net"
	"testing"

	"eaglesnake/internal/netplay/relay"
	"eaglesnake/internal/netplay/wire"
)

// Relay starts one that lasts as long as the test.
func Relay(t *testing.T) wire.Relay {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	ended := make(chan error)
	go func() { ended <- relay.Serve(t.Context(), listener, nil) }()
	t.Cleanup(func() {
		if err := <-ended; err != nil {
			t.Error(err)
		}
	})
	return wire.Relay("http://" + listener.Addr().String())
}
