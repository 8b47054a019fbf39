package nearby

import (
	"net"
	"net/netip"
	"slices"
	"strings"
	"testing"

	"eaglesnake/internal/netplay/wire"
)

func TestRoomsAreFoundWhileTheyAreHostedAndNoLonger(t *testing.T) {
	var want []Room
	var homes []*Home
	for _, name := range [][2]string{{"Kite", "Kite"}, {"a\x1b[2J\u202eb and much more", "a[2Jb and "}} {
		code := wire.NewCode()
		home, err := Host(Loopback, Notice{Name: name[0], Room: code})
		if err != nil {
			t.Fatal(err)
		}
		defer home.Close()
		homes, want = append(homes, home), append(want, Room{name[1], wire.Address{Relay: home.Shown[0], Room: code}})
	}
	found := Seek(Loopback)
	if !slices.Contains(found, want[0]) || !slices.Contains(found, want[1]) {
		t.Errorf("found %q, want %q", found, want)
	}

	homes[0].Close()
	Seek(Loopback) // by the end of which it has closed
	if found := Seek(Loopback); slices.Contains(found, want[0]) || !slices.Contains(found, want[1]) {
		t.Errorf("with the first closed, found %q", found)
	}
	if conn, err := net.Dial("tcp", strings.TrimPrefix(string(homes[0].Own), "http://")); err == nil {
		conn.Close()
		t.Error("it still listens")
	}
}

func TestANetworkIsAskedAtItsLastAddress(t *testing.T) {
	for network, want := range map[string]string{"192.168.1.20/24": "192.168.1.255", "10.1.2.3/14": "10.3.255.255", "127.0.0.1/32": "127.0.0.1"} {
		if got := broadcast(netip.MustParsePrefix(network)); got.String() != want {
			t.Errorf("%s is asked at %s", network, got)
		}
	}
}
