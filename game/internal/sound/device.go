package sound

import (
	"io"
	"time"

	"github.com/ebitengine/oto/v3"

	"eaglesnake/internal/audio/synth"
)

// bufferTime is how much sound the device holds, and the player again: twice
// this is the delay before a cue is heard. The player must not hold less than
// the device, because some drivers ask for their whole buffer at once.
const bufferTime = 10 * blockFrames * time.Second / synth.Rate // 27 ms

// openDevice waits for the system's sound output. It uses oto directly because
// Ebitengine's audio package ends the game when there is none.
func openDevice() (*oto.Context, error) {
	hushDrivers()
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:      synth.Rate,
		ChannelCount:    2,
		Format:          oto.FormatFloat32LE,
		BufferSize:      bufferTime,
		ApplicationName: "Eagle & Snake",
	})
	if err != nil {
		return nil, err
	}
	<-ready
	return device, device.Err()
}

// stream plays source for as long as the returned player is referenced.
func stream(device *oto.Context, source io.Reader) *oto.Player {
	player := device.NewPlayer(source)
	player.SetBufferSize(synth.Samples(bufferTime.Seconds()) * frameBytes)
	player.Play()
	return player
}
