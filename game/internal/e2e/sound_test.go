package e2e

import (
	"encoding/binary"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"eaglesnake/internal/prereq"
	"eaglesnake/internal/tools/rig"
)

// Every other test here plays with no sound device at all.
func TestPlayIsHeardAndOutlivesTheSoundServer(t *testing.T) {
	data := newFolder(t)
	prereq.Met(t, prereq.Missing("pulseaudio", "pactl", "parec"))
	dir, err := os.MkdirTemp("", "pulse") // a socket's path must be short
	check(t, err)
	defer os.RemoveAll(dir)
	socket := filepath.Join(dir, "socket")
	inReach := func(cmd *exec.Cmd) *exec.Cmd {
		cmd.Env = append(cmd.Environ(), "PULSE_SERVER=unix:"+socket, "HOME="+dir, "XDG_RUNTIME_DIR="+dir)
		return cmd
	}
	start := func(cmd *exec.Cmd) (stop func()) {
		check(t, cmd.Start())
		return func() { _, _ = cmd.Process.Kill(), cmd.Wait() }
	}
	stopServer := start(inReach(exec.Command("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm=yes",
		"-L", "module-native-protocol-unix auth-anonymous=1 socket="+socket, "-L", "module-null-sink sink_name=test norewinds=1")))
	defer stopServer()
	check(t, rig.Await("the sound server", func() bool { return inReach(exec.Command("pactl", "info")).Run() == nil }))

	p := open(t, inReach(data.command("play", "korea-classic", "-bot", "skilled", "-size", "480x320")))
	recorder := inReach(exec.Command("parec", "-d", "test.monitor", "--format=s16le", "--latency-msec=50"))
	heard, err := recorder.StdoutPipe()
	check(t, err)
	stopRecorder := start(recorder)
	defer stopRecorder()
	defer time.AfterFunc(time.Minute, func() { _ = recorder.Process.Kill() }).Stop()
	for samples := make([]int16, 4096); slices.Max(samples) < 2000; {
		if err := binary.Read(heard, binary.LittleEndian, samples); err != nil {
			t.Fatalf("nothing was heard: %v", err)
		}
	}

	stopServer()
	silentFrom := data.ticks()
	p.await("play to go on", func() bool { return data.ticks() > silentFrom+200 })
	p.leave()
}
