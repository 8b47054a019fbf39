package cli

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"eaglesnake/internal/modes"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/testkit/loopback"
)

func TestBadNetworkUsageNamesTheMistake(t *testing.T) {
	for line, mistake := range map[string]string{
		"relay":                                                 "relay needs -listen",
		"relay -listen 127.0.0.1:0 -seed 1":                     "-seed does not go with relay",
		"play -host 127.0.0.1/ABCDEF":                           "play needs a mode",
		"play snake-versus -host ABCDEF":                        "a relay's address and a room's code",
		"play -join 127.0.0.1/ABC":                              "six letters",
		"play snake-free -host 127.0.0.1/ABCDEF":                "only the campaign, boss rush, endless and versus",
		"play snake-versus -rivals hard -host 127.0.0.1/ABCDEF": "seats for two people",
		"play -join 127.0.0.1/ABCDEF -seed 1":                   "the host chooses",
		"autoplay -join 127.0.0.1/ABCDEF -max-ticks 9":          "the host chooses",
		"play snake-versus -join 127.0.0.1/ABCDEF":              "snake-versus",
		"play -join 127.0.0.1/ABCDEF -host 127.0.0.1/ABCDEF":    "one -host or one -join",
		"play snake-versus -name Kite":                          "-name does not go with play",
		"play -join 127.0.0.1/ABCDEF -craft 7":                  "there is no craft 7",
		"autoplay -join 127.0.0.1/ABCDEF -bot wizard":           `unknown bot "wizard"`,
		"play -join 127.0.0.1/ABCDEF -name ElevenLetter":        "up to 10 letters",
	} {
		got := runCommand(strings.Fields(line)...)
		if got.status != 2 || !strings.Contains(got.stderr, mistake) || got.stdout != "" || got.launch != nil {
			t.Errorf("%q: got %+v, want %q", line, got, mistake)
		}
	}
}

func TestAHostedGameHasASeatForAGuest(t *testing.T) {
	flight := runCommand("play", "korea-endless", "-host", "127.0.0.1/abcdef", "-craft", "3").launch.Plan("Own")
	if o := flight.Terms.Options; flight.Address.Room != "ABCDEF" || o.Craft != 3 || o.Players() != 2 || flight.Status.Name != "Own" {
		t.Errorf("got %+v", flight)
	}
	match := runCommand("play", "snake-versus", "-host", "127.0.0.1/ABCDEF", "-name", "Kite").launch.Plan("Own")
	if match.Terms.Options.Seats != (modes.Seats{snake.Person, snake.Person}) || match.Status.Name != "Kite" {
		t.Errorf("got %+v", match)
	}
}

func TestEachEndOfAutoplayPrintsTheSameLineAndKeepsTheSameReplay(t *testing.T) {
	for host, guests := range map[string]int{"korea-campaign -difficulty hard": 1, "snake-versus -rivals person,hard,person": 2} {
		t.Run(host, func(t *testing.T) {
			t.Parallel()
			address, dir := string(loopback.Relay(t))+"/ABCDEF", t.TempDir()
			file := func(end int) string { return filepath.Join(dir, fmt.Sprint(end, ".esr")) }
			ends := make([]outcome, 1+guests)
			var playing sync.WaitGroup
			for end := range ends {
				args := []string{"autoplay", "-out", file(end), "-join", address}
				if end == 0 {
					args = append(args[:3], strings.Fields(host+" -seed 5 -max-ticks 240 -host "+address)...)
				}
				playing.Go(func() { ends[end] = runCommand(args...) })
			}
			playing.Wait()
			want := runCommand("verify", file(0))
			if want.status != 0 || !strings.Contains(want.stdout, `"seed":5,"ticks":240,`) {
				t.Fatalf("the host ended with %+v, and its replay verifies as %+v", ends[0], want)
			}
			first, _ := os.ReadFile(file(0))
			for end, got := range ends {
				if own, _ := os.ReadFile(file(end)); got != want || !bytes.Equal(own, first) {
					t.Errorf("end %d: got %+v, want %+v and the same file", end, got, want)
				}
			}
		})
	}
}

func TestARoomOrRelayThatIsNotThereExitsOne(t *testing.T) {
	t.Parallel()
	relay := loopback.Relay(t)
	for line, cause := range map[string]string{
		"autoplay -join " + string(relay) + "/ABCDEF":                   "no room with that code",
		"autoplay -join " + string(relay) + "/nowhere/ABCDEF":           "cannot be reached",
		"relay -listen " + strings.TrimPrefix(string(relay), "http://"): "in use",
		"relay -listen 127.0.0.1:0 -web .":                              "has no index.html",
	} {
		if got := runCommand(strings.Fields(line)...); got.status != 1 || !strings.Contains(got.stderr, cause) || got.stdout != "" {
			t.Errorf("%q: got %+v, want %q", line, got, cause)
		}
	}
}
