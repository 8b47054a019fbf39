package sound

import (
	"testing"
	"time"

	"eaglesnake/internal/audio/delay"
	"eaglesnake/internal/audio/synth"
)

func TestThePlayerHoldsAllThatADeviceAsksForAtOnce(t *testing.T) {
	for system, asks := range map[string]func(buffers) int{
		"linux":   func(b buffers) int { return max(b.device, 2048) },
		"windows": func(b buffers) int { return b.device },
		"darwin":  func(b buffers) int { return b.device / 4 },
	} {
		usual, long := buffersFor(system, delay.Normal), buffersFor(system, delay.Long)
		if usual.player < asks(usual) || long.player < asks(long) {
			t.Errorf("%s has %+v and %+v", system, usual, long)
		}
		if delay := time.Duration(usual.device+usual.player) * time.Second / synth.Rate; delay >= 100*time.Millisecond {
			t.Errorf("%s is %v behind", system, delay)
		}
	}
	if got := buffersFor("darwin", delay.Long).device / 4 * frameBytes; got < 12_288 {
		t.Errorf("a Mac's buffers are at most %d bytes", got)
	}
}
