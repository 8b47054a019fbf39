package e2e

import (
	"encoding/binary"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"eaglesnake/game/internal/sound"
	"eaglesnake/internal/prereq"
	"eaglesnake/internal/synth"
	"eaglesnake/internal/tools/rig"
)

// soundServer is a PulseAudio of the test's own, whose only output is a null sink.
type soundServer struct {
	t    *testing.T
	dir  string
	stop func()
}

func startSoundServer(t *testing.T) soundServer {
	t.Helper()
	prereq.Met(t, prereq.Missing("pulseaudio", "pactl", "parec"))
	dir, err := os.MkdirTemp("", "pulse") // a socket's path must be short
	check(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	s := soundServer{t: t, dir: dir}
	s.stop = s.start(exec.Command("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm=yes",
		"-L", "module-native-protocol-unix auth-anonymous=1 socket="+s.socket(),
		"-L", "module-null-sink sink_name=test rate=48000 format=float32le norewinds=1"))
	check(t, rig.Await("the sound server", func() bool { return s.inReach(exec.Command("pactl", "info")).Run() == nil }))
	return s
}

func (s soundServer) socket() string { return filepath.Join(s.dir, "socket") }

func (s soundServer) inReach(cmd *exec.Cmd) *exec.Cmd {
	cmd.Env = append(cmd.Environ(), "PULSE_SERVER=unix:"+s.socket(), "HOME="+s.dir, "XDG_RUNTIME_DIR="+s.dir)
	return cmd
}

func (s soundServer) start(cmd *exec.Cmd) (stop func()) {
	check(s.t, s.inReach(cmd).Start())
	stop = func() { _, _ = cmd.Process.Kill(), cmd.Wait() }
	s.t.Cleanup(stop)
	return stop
}

// record returns what reaches the sink in the next minute.
func (s soundServer) record() recording {
	recorder := exec.Command("parec", "-d", "test.monitor", "--rate=48000", "--format=float32le", "--latency-msec=5")
	heard, err := recorder.StdoutPipe()
	check(s.t, err)
	s.start(recorder)
	limit := time.AfterFunc(time.Minute, func() { _ = recorder.Process.Kill() })
	s.t.Cleanup(func() { limit.Stop() })
	return recording{s.t, heard}
}

type recording struct {
	t *testing.T
	io.Reader
}

func (r recording) next(seconds float64) synth.Clip {
	clip := make(synth.Clip, synth.Samples(seconds))
	if err := binary.Read(r, binary.LittleEndian, clip); err != nil {
		r.t.Fatalf("nothing more was heard: %v", err)
	}
	return clip
}

// await returns once a sample is louder than level.
func (r recording) await(level float32) {
	for peak := float32(0); peak <= level; {
		peak = r.next(0.001).Peak()
	}
}

// Every other test here plays with no sound device at all.
func TestPlayIsHeardAndOutlivesTheSoundServer(t *testing.T) {
	data, server := newFolder(t), startSoundServer(t)
	p := open(t, server.inReach(data.command("play", "korea-classic", "-bot", "skilled", "-size", "480x320")))
	server.record().await(0.06)

	server.stop()
	silentFrom := data.ticks()
	p.await("play to go on", func() bool { return data.ticks() > silentFrom+200 })
	p.leave()
}

func TestTheTitleHasMusic(t *testing.T) {
	data, server := newFolder(t), startSoundServer(t)
	p := open(t, server.inReach(data.command("-size", "480x320")))
	heard := server.record()
	heard.await(0.02)
	if level := heard.next(2).Level(); level < -35 {
		t.Errorf("its first two seconds are at %.1f dBFS", level)
	}
	p.leave()
}

// TestSoundTiming depends on the machine being idle, so only `make latency` runs it.
func TestSoundTiming(t *testing.T) {
	if os.Getenv("SOUND_TIMING") == "" {
		t.Skip("run `make latency` on an idle machine")
	}
	server := startSoundServer(t)
	t.Setenv("PULSE_SERVER", "unix:"+server.socket())
	speaker, heard := sound.NewSpeaker(), server.record()
	speaker.Start()
	heard.next(4)

	delays := make([]time.Duration, 25)
	for i := range delays {
		heard.next(0.4)
		// The game's ticks are not in step with the sink, as a cue played straight after a read would be.
		wait, began := time.Duration(i)*1300*time.Microsecond, time.Now()
		time.AfterFunc(wait, func() { speaker.Play(sound.Shot, 0) })
		heard.await(0.005)
		delays[i] = (time.Since(began) - wait).Round(time.Millisecond)
	}
	slices.Sort(delays)
	t.Logf("from a cue to the recorder: least %v, median %v, most %v", delays[0], delays[len(delays)/2], delays[len(delays)-1])
	if delays[len(delays)-1] > 60*time.Millisecond {
		t.Error("want at most 60 ms")
	}

	speaker.SetMusic(sound.Boss, false)
	heard.next(3) // for the last cue to end and the music to begin
	dropouts, silent := 0, 0
	for _, f := range heard.next(20) {
		if silent++; f != (synth.Frame{}) {
			silent = 0
		} else if silent == 8 {
			dropouts++
		}
	}
	if t.Logf("%d dropouts in 20 s of music", dropouts); dropouts > 0 {
		t.Error("want none")
	}
}
