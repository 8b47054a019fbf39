//go:build !js

package sound

import (
	"io"
	"runtime"
	"time"

	"github.com/ebitengine/oto/v3"

	"eaglesnake/internal/audio/delay"
	"eaglesnake/internal/audio/synth"
)

// buffers are how many frames the device holds, and the player before it. Together they are the delay before a cue is heard.
type buffers struct{ device, player int }

// buffersFor returns sizes with which the player always has as much as the device may ask for at once: the rest would be silence.
func buffersFor(system string, lag delay.Delay) buffers {
	usual := buffers{2048, 2048} // PipeWire may ask for that many, whatever it was told, and Windows asks for all that it holds
	if system == "darwin" {      // it splits the device's among four, and one MacBook is known to need 1,536 in each
		usual = buffers{3072, 1280}
	}
	switch lag {
	case delay.Short:
		return buffers{usual.device * 5 / 8, usual.player * 5 / 8}
	case delay.Long:
		return buffers{2 * usual.device, 2 * usual.player}
	}
	return usual
}

// openDevice waits for the system's sound output. It uses oto directly because
// Ebitengine's audio package ends the game when there is none.
func openDevice(frames int) (*oto.Context, error) {
	hushDrivers()
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:      synth.Rate,
		ChannelCount:    2,
		Format:          oto.FormatFloat32LE,
		BufferSize:      time.Duration(frames) * time.Second / synth.Rate,
		ApplicationName: "Eagle & Snake",
	})
	if err != nil {
		return nil, err
	}
	<-ready
	return device, device.Err()
}

func (s *Speaker) buffers() buffers { return buffersFor(runtime.GOOS, s.delay.Load().(delay.Delay)) }

func (s *Speaker) connect() {
	settled := time.After(time.Second / 2) // the music leaves the start to the first picture
	least := s.buffers()
	device, err := openDevice(least.device)
	if err != nil {
		return // the game goes on in silence
	}
	effects := new(bank)
	m := newMixer(effects, s.controls)
	go s.stream(device, m, least.player)
	s.mixer.Store(m)
	effects.fill()
	<-settled
	for range s.controls.changes {
		m.deck.load(s.controls.wanted(), rehearse)
	}
}

// stream plays until the device fails.
func (s *Speaker) stream(device *oto.Context, source io.Reader, leastFrames int) {
	player := device.NewPlayer(source)
	player.SetBufferSize(leastFrames * frameBytes)
	player.Play()
	for device.Err() == nil {
		time.Sleep(time.Second / 2)
		player.SetBufferSize(max(leastFrames, s.buffers().player) * frameBytes)
	}
	s.lost.Store(true)
}
