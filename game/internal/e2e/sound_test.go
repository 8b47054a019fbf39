package e2e

import (
	"encoding/binary"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"eaglesnake/game/internal/sound"
	"eaglesnake/internal/audio/synth"
	"eaglesnake/internal/testkit/prereq"
	"eaglesnake/internal/tools/rig"
)

type soundServer struct {
	*rig.SoundServer
	t *testing.T
}

func startSoundServer(t *testing.T) soundServer {
	t.Helper()
	prereq.Met(t, prereq.Missing("pulseaudio", "pactl", "parec"))
	server, err := rig.StartSoundServer()
	check(t, err)
	t.Cleanup(server.Close)
	return soundServer{server, t}
}

// record returns what reaches the sink in the next minute.
func (s soundServer) record() recording {
	recorder := exec.Command("parec", "-d", "test.monitor", "--rate=48000", "--format=float32le", "--latency-msec=5")
	heard, err := recorder.StdoutPipe()
	check(s.t, err)
	check(s.t, s.InReach(recorder).Start())
	s.t.Cleanup(func() { _, _ = recorder.Process.Kill(), recorder.Wait() })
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
	p := open(t, server.InReach(data.command("play", "korea-classic", "-bot", "skilled", "-size", "480x320")))
	server.record().await(0.06)

	server.Close()
	silentFrom := data.ticks()
	p.await("play to go on", func() bool { return data.ticks() > silentFrom+200 })
	p.await("a notice", func() bool {
		log, _ := os.ReadFile(filepath.Join(string(data), "eaglesnake.log"))
		return strings.Contains(string(log), "sound device has gone")
	})
	p.leave()
}

func TestTheTitleHasMusic(t *testing.T) {
	data, server := newFolder(t), startSoundServer(t)
	p := open(t, server.InReach(data.command("-size", "480x320")))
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
	t.Setenv("PULSE_SERVER", "unix:"+server.Socket())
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
	if delays[len(delays)-1] >= 100*time.Millisecond {
		t.Error("want under 100 ms")
	}

	speaker.SetMusic("boss", false)
	heard.next(3) // for the last cue to end and the music to begin
	dropouts, silent := 0, 0
	for _, f := range heard.next(20) {
		silent++
		if f != (synth.Frame{}) {
			silent = 0
		} else if silent == 8 {
			dropouts++
		}
	}
	t.Logf("%d dropouts in 20 s of music", dropouts)
	if dropouts > 0 {
		t.Error("want none")
	}
}
