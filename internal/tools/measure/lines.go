package main

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"time"

	"eaglesnake/internal/replay"
	"eaglesnake/internal/sim"
)

// far is the relay by way of the bad line, and near is the same one without it.
const far, near = "10.7.0.2", "127.0.0.1"

// party is a game of bots, each in a process of its own. The guests are always far from the relay.
type party struct {
	name, game string
	host       string // where it finds the relay
	guests     int
}

// lines prints how fast games go over a line of 120 ms there and back, with no loss and then with some.
func (b bench) lines() error {
	const flight, match = "korea-campaign -difficulty easy", "snake-versus -rivals person,person,person -rounds 9"
	parties := []party{
		{"campaign, the relay at the host's", flight, near, 1}, {"versus of four, the relay at the host's", match, near, 3},
		{"campaign, both far from the relay", flight, far, 1}, {"versus of four, all far from the relay", match, far, 3},
	}
	for _, loss := range []string{"0", "1"} {
		if err := b.overLine(loss, parties); err != nil {
			return err
		}
	}
	return nil
}

// announced starts a program, and returns the first line that it prints.
func announced(program *exec.Cmd) (string, error) {
	program.Stderr = os.Stderr
	out, err := program.StdoutPipe()
	if err != nil {
		return "", err
	}
	if err := program.Start(); err != nil {
		return "", err
	}
	line, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		return "", fmt.Errorf("%s did not start: %w", program, errors.Join(err, program.Wait()))
	}
	return strings.TrimSpace(line), nil
}

func stop(program *exec.Cmd) { _, _ = program.Process.Kill(), program.Wait() }

func (b bench) overLine(loss string, parties []party) error {
	line := exec.Command("unshare", "--map-root-user", "--net", filepath.Join(b.dir, "badline"), "-loss", loss)
	if _, err := line.StdinPipe(); err != nil {
		return err
	}
	if _, err := announced(line); err != nil {
		return err
	}
	defer stop(line)
	game := func(args ...string) *exec.Cmd {
		return exec.Command("nsenter", append([]string{"--target", strconv.Itoa(line.Process.Pid), "--user", "--net", "--preserve-credentials", b.game}, args...)...)
	}
	relay := game("relay", "-listen", ":19420")
	if _, err := announced(relay); err != nil {
		return err
	}
	defer stop(relay)
	failures := make([]error, len(parties))
	var all sync.WaitGroup
	for i, p := range parties {
		all.Go(func() {
			code := "ROOMS" + string(rune('A'+i))
			ticks, took, err := p.play(game, code, filepath.Join(b.dir, code+replay.Extension))
			if failures[i] = err; err == nil {
				fmt.Printf("%s%% lost, %s: %d ticks in %.2f s, %.1f%% of full speed\n", loss, p.name, ticks, took.Seconds(), 100*float64(ticks)/sim.TicksPerSecond/took.Seconds())
			}
		})
	}
	all.Wait()
	return errors.Join(failures...)
}

// play times a game from the host's starting it until the last end has printed its line, which must be the same as the others'.
func (p party) play(game func(...string) *exec.Cmd, code, kept string) (ticks int, took time.Duration, err error) {
	const minutes = 4
	lines, printed, failures := make([]string, 1+p.guests), make([]time.Time, 1+p.guests), make([]error, 1+p.guests)
	var ends sync.WaitGroup
	for end := range lines {
		program := game("autoplay", "-join", far+"/"+code)
		if end == 0 {
			program = game(append(strings.Fields(fmt.Sprint("autoplay ", p.game, " -seed 1 -max-ticks ", minutes*60*sim.TicksPerSecond)), "-out", kept, "-host", p.host+"/"+code)...)
		}
		ends.Go(func() {
			lines[end], failures[end] = announced(program)
			if printed[end] = time.Now(); failures[end] == nil {
				failures[end] = program.Wait()
			}
		})
	}
	ends.Wait()
	played, err := replay.Load(kept)
	if err = errors.Join(append(failures, err)...); err != nil {
		return 0, 0, err
	}
	ticks = played.Result.Ticks
	began := played.Played.Add(-time.Duration(ticks) * time.Second / sim.TicksPerSecond) // that is how a match is dated
	for end, line := range lines {
		if took = max(took, printed[end].Sub(began)); line != lines[0] {
			return 0, 0, fmt.Errorf("%s: the ends printed %q", p.name, lines)
		}
	}
	return ticks, took, nil
}
