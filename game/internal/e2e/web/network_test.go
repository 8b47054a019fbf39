package web_test

import (
	"bufio"
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"eaglesnake/internal/input"
	"eaglesnake/internal/replay"
)

// desktop returns a run of the desktop game that ends with the test.
func (h *host) desktop(args ...string) *exec.Cmd {
	game := exec.CommandContext(h.Context(), filepath.Join(built, "eaglesnake"), args...)
	game.Stderr = os.Stderr
	return game
}

func TestAnInvitationJoinsADesktopsGameAndBothKeepTheSameReplay(t *testing.T) {
	const ticks = 900
	h := newHost(t)
	relay := h.desktop("relay", "-listen", "127.0.0.1:0", "-web", filepath.Join(built, "web"))
	out, err := relay.StdoutPipe()
	h.must(err)
	h.must(relay.Start())
	t.Cleanup(func() { _ = relay.Wait() }) // it has been killed
	line, err := bufio.NewReader(out).ReadString('\n')
	h.must(err)
	address, kept := strings.TrimSpace(strings.TrimPrefix(line, "listening on ")), filepath.Join(t.TempDir(), "host.esr")
	desktop := h.desktop("autoplay", "korea-campaign", "-host", address+"/EAGLES", "-max-ticks", strconv.Itoa(ticks), "-out", kept)
	h.must(desktop.Start())

	v := h.blank(laptop())
	v.load("http://" + address + "/#room=EAGLES")
	v.showing("Room")
	v.wait(60)
	v.press("Enter")
	v.showing("Korea 1942")
	v.wait(200)
	v.Key("ArrowRight", true)
	v.wait(20)
	v.Key("ArrowRight", false)
	h.blank(laptop()).Front()
	v.Await("document.hidden")
	h.must(desktop.Wait())
	v.Front()

	game := v.stored(func(r *replay.Replay) bool { return r.Result.Ticks == ticks })
	own, err := game.Encode()
	h.must(err)
	hosts, err := os.ReadFile(kept)
	h.must(err)
	if !bytes.Equal(own, hosts) {
		t.Errorf("the browser's replay, %+v, is not the desktop's", game.Header)
	}
	var held input.Buttons
	for tick := range ticks {
		held |= game.Tape.At(tick)[1].Held
	}
	if !held.Has(input.Right) {
		t.Error("the browser's key is not in the second seat's input")
	}
}
