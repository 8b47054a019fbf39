//go:build !js

package relay

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"log"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"eaglesnake/internal/netplay/socket"
	"eaglesnake/internal/netplay/wire"
)

// Serve runs a relay until the context ends, and then gives those who are connected a moment to take their last messages.
// It serves the files of a site too, unless that is nil.
func Serve(ctx context.Context, listener net.Listener, site fs.FS) error {
	hub, routes := NewHub(), http.NewServeMux()
	living, kill := context.WithCancel(context.Background())
	defer kill()
	routes.HandleFunc("GET "+wire.Path, func(w http.ResponseWriter, r *http.Request) { hub.serve(living, w, r) })
	if site != nil {
		routes.Handle("GET /", http.FileServerFS(site))
	}
	var plain atomic.Int32 // connections that are not WebSockets
	server := &http.Server{
		Handler: routes, ReadTimeout: silence, WriteTimeout: 5 * time.Minute, IdleTimeout: silence, MaxHeaderBytes: 16 << 10, ErrorLog: log.New(io.Discard, "", 0),
		ConnState: func(c net.Conn, state http.ConnState) {
			if state == http.StateNew && plain.Add(1) > MaxConnections {
				c.Close()
			} else if state == http.StateHijacked || state == http.StateClosed {
				plain.Add(-1)
			}
		},
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	for sweeps := time.Tick(time.Second); ctx.Err() == nil; {
		select {
		case now := <-sweeps:
			hub.Sweep(now)
		case err := <-failed:
			return err
		case <-ctx.Done():
		}
	}
	err := server.Close()
	for deadline := time.Now().Add(time.Second); !hub.Empty() && time.Now().Before(deadline); {
		time.Sleep(10 * time.Millisecond)
	}
	if errors.Is(err, net.ErrClosed) {
		return nil
	}
	return err
}

func (h *Hub) serve(ctx context.Context, w http.ResponseWriter, r *http.Request) {
	// Any page may connect: a relay has no cookies to be borrowed, and a room needs its code and its host's leave.
	conn, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true})
	if err != nil {
		return // it has been answered
	}
	defer func() { _ = conn.CloseNow() }()
	conn.SetReadLimit(wire.MaxSize)
	out := socket.NewOutbox()
	go out.Drain(conn)
	defer out.Close()
	c := h.Connect(time.Now(), out, visitorOf(r))
	for {
		_, data, err := conn.Read(ctx)
		if err != nil {
			c.Lost(time.Now())
			return
		}
		c.Receive(time.Now(), data)
	}
}

// visitorOf believes X-Forwarded-For only from a proxy on the same machine, and only the part that that has added.
func visitorOf(r *http.Request) Visitor {
	from, _ := netip.ParseAddrPort(r.RemoteAddr)
	address := from.Addr().Unmap()
	if address.IsLoopback() {
		hops := strings.Join(r.Header.Values("X-Forwarded-For"), ",")
		forwarded, err := netip.ParseAddr(strings.TrimSpace(hops[strings.LastIndex(hops, ",")+1:]))
		if err != nil {
			return Local
		}
		address = forwarded.Unmap()
	}
	if network, err := address.Prefix(64); err == nil {
		return Visitor(network.String())
	}
	return Visitor(address.String())
}
