//go:build !js

package nearby

import (
	"bytes"
	"cmp"
	"context"
	"encoding/binary"
	"encoding/json"
	"errors"
	"math"
	"net"
	"net/netip"
	"os"
	"slices"
	"strconv"
	"time"

	"eaglesnake/internal/netplay/relay"
	"eaglesnake/internal/netplay/wire"
	"eaglesnake/internal/snake"
)

// A question is padded to be longer than any answer, so that nobody can use a host to flood a third party.
const question, questionSize = "eaglesnake rooms?", 256

// hostsAMachine is how many rooms on one machine can be found: each takes the first port that is free.
const hostsAMachine = 4

func port(n int) int {
	first, _ := strconv.Atoi(wire.Port)
	return first + n
}

// networks returns the machine's own IPv4 addresses, within a reach.
func networks(reach Reach) (own []netip.Prefix) {
	interfaces, _ := net.Interfaces() // with none, there is still loopback
	for _, card := range interfaces {
		addresses, _ := card.Addrs()
		for _, address := range addresses {
			if p, err := netip.ParsePrefix(address.String()); err == nil && p.Addr().Is4() && reach == Network && card.Flags&(net.FlagUp|net.FlagLoopback) == net.FlagUp {
				own = append(own, p)
			}
		}
	}
	if len(own) == 0 {
		return []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}
	}
	return own
}

func (r Reach) host() string {
	if r == Network {
		return "0.0.0.0"
	}
	return "127.0.0.1"
}

// Host starts a relay, and answers those who seek a room, until it is closed.
func Host(reach Reach, notice Notice) (*Home, error) {
	var listener net.Listener
	var err error
	for n := 0; n < hostsAMachine && listener == nil; n++ {
		notice.Port = uint16(port(n))
		listener, err = net.Listen("tcp4", net.JoinHostPort(reach.host(), strconv.Itoa(port(n))))
	}
	if err != nil {
		return nil, err
	}
	ctx, stop := context.WithCancel(context.Background())
	go relay.Serve(ctx, listener, nil) //nolint:errcheck // its failure shows as the game's own connection failing
	// Without this the room is not listed, but can still be joined by its address.
	if asked, err := net.ListenPacket("udp4", listener.Addr().String()); err == nil {
		context.AfterFunc(ctx, func() { asked.Close() })
		go answer(asked, notice)
	}
	home := &Home{Own: relayAt(netip.MustParseAddr("127.0.0.1"), notice.Port), Close: stop}
	for _, network := range networks(reach) {
		home.Shown = append(home.Shown, relayAt(network.Addr(), notice.Port))
	}
	return home, nil
}

func relayAt(address netip.Addr, port uint16) wire.Relay {
	return wire.Relay("http://" + netip.AddrPortFrom(address, port).String())
}

// answer tells only private addresses, in case the machine has a public one too.
func answer(asked net.PacketConn, notice Notice) {
	reply, _ := json.Marshal(notice) // it is plain data
	for packet := make([]byte, questionSize+1); ; {
		n, from, err := asked.ReadFrom(packet)
		if errors.Is(err, net.ErrClosed) {
			return
		}
		if err != nil || n != questionSize || !bytes.HasPrefix(packet, []byte(question)) {
			continue
		}
		if ip := from.(*net.UDPAddr).IP; ip.IsPrivate() || ip.IsLoopback() || ip.IsLinkLocalUnicast() {
			_, _ = asked.WriteTo(reply, from) // it will ask again
		}
	}
}

// Seek asks once, and returns the rooms that answer within a second.
func Seek(reach Reach) (rooms []Room) {
	const patience, most = time.Second, 16
	deadline := time.Now().Add(patience)
	defer func() { time.Sleep(time.Until(deadline)) }() // so that asking over and over is never a flood
	asking, err := net.ListenUDP("udp4", &net.UDPAddr{IP: net.ParseIP(reach.host())})
	if err != nil || asking.SetDeadline(deadline) != nil {
		return nil
	}
	defer asking.Close()
	packet := append([]byte(question), make([]byte, questionSize-len(question))...)
	for _, network := range networks(reach) {
		for n := range hostsAMachine {
			_, _ = asking.WriteToUDPAddrPort(packet, netip.AddrPortFrom(broadcast(network), uint16(port(n)))) // some networks refuse
		}
	}
	for len(rooms) < most {
		n, from, err := asking.ReadFromUDPAddrPort(packet)
		if errors.Is(err, os.ErrDeadlineExceeded) {
			break
		}
		var notice Notice
		if err != nil || json.Unmarshal(packet[:n], &notice) != nil || !notice.Room.Valid() || slices.ContainsFunc(rooms, func(r Room) bool { return r.Address.Room == notice.Room }) {
			continue
		}
		name := []rune(snake.Printable(notice.Name))
		rooms = append(rooms, Room{string(name[:min(len(name), snake.MaxGuestName)]), wire.Address{Relay: relayAt(from.Addr().Unmap(), notice.Port), Room: notice.Room}})
	}
	slices.SortFunc(rooms, func(a, b Room) int { return cmp.Compare(a.Address.Room, b.Address.Room) })
	return rooms
}

func broadcast(network netip.Prefix) netip.Addr {
	address := network.Addr().As4()
	binary.BigEndian.PutUint32(address[:], binary.BigEndian.Uint32(address[:])|math.MaxUint32>>network.Bits())
	return netip.AddrFrom4(address)
}
