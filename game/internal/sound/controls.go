package sound

import (
	"math"
	"sync/atomic"
)

// usualVolume is the setting at which sounds have the loudness that they were made with.
const usualVolume = 0.7

// controls are what the game sets and the mixer follows, each on its own goroutine.
type controls struct {
	muted, dipped  atomic.Bool
	track          atomic.Value  // a Track
	music, effects atomic.Uint32 // the bits of a gain
	changes        chan struct{} // signals that another track may be wanted
}

func newControls() *controls {
	c := &controls{changes: make(chan struct{}, 1)}
	c.setVolumes(usualVolume, usualVolume)
	return c
}

func (c *controls) setVolumes(music, effects float64) {
	c.music.Store(math.Float32bits(gainAt(music)))
	c.effects.Store(math.Float32bits(gainAt(effects)))
	c.changed()
}

// gainAt squares a volume, so that its steps sound about even.
func gainAt(volume float64) float32 {
	if volume > 0 {
		return float32(math.Pow(min(volume, 1)/usualVolume, 2))
	}
	return 0
}

func (c *controls) musicGain() float32   { return math.Float32frombits(c.music.Load()) }
func (c *controls) effectsGain() float32 { return math.Float32frombits(c.effects.Load()) }

func (c *controls) changed() {
	select {
	case c.changes <- struct{}{}:
	default:
	}
}

// wanted returns the track to play. One that could not be heard is not played at all.
func (c *controls) wanted() Track {
	if c.muted.Load() || c.musicGain() == 0 {
		return Silence
	}
	track, _ := c.track.Load().(Track)
	return track
}

// volumeSlew is how far a volume's gain moves in a block.
const volumeSlew = 0.05

// A fader is a gain that slides, since one that jumped would click.
type fader float32

// apply scales a block while moving towards target by no more than step.
func (f *fader) apply(b *block, target, step float32) {
	from := float32(*f)
	to := min(max(target, from-step), from+step)
	*f = fader(to)
	if from == 1 && to == 1 {
		return
	}
	for i := range b {
		b[i] = b[i].Scaled(from + (to-from)*float32(i+1)/blockFrames)
	}
}
