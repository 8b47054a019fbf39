package sound

import (
	"sync/atomic"

	"eaglesnake/internal/audio/synth"
)

// The music's gain while something else matters more.
const (
	underPause   = 0.3
	underWarning = 0.4
	underJingle  = 0.04
)

// How far the music's gain moves in a block.
const (
	fadeOut    = 1.0 / 260 // 0.7 s to make way for another track
	dipAttack  = 0.04
	dipRelease = 0.004
)

// A disc is a track that is ready to play.
type disc struct {
	track Track
	music
}

// music yields a track, block after block. A block holds until the next call.
type music interface {
	Next() *[blockFrames]synth.Frame
}

func rehearse(track Track) music {
	_, performance := prepare(string(track))
	return performance
}

// A deck plays one track at a time, and holds at most the next. One goroutine may load while another mixes.
type deck struct {
	disc              atomic.Pointer[disc] // the last to be loaded
	playing           *disc
	fade, dip, volume fader
}

// load readies a track, unless it is the last that was loaded. It is too slow for the mixer's goroutine.
func (d *deck) load(track Track, ready func(Track) music) {
	if last := d.disc.Load(); last != nil && last.track == track {
		return
	}
	d.disc.Store(nil)
	if track != Silence {
		d.disc.Store(&disc{track, ready(track)})
	}
}

// addTo plays the next block into out, at a gain of room. An old track fades right out before the
// new one starts, because two keys and tempos at once would jar.
func (d *deck) addTo(out *block, c *controls, room float32) {
	wanted := d.disc.Load()
	if wanted != nil && wanted.track != c.wanted() {
		wanted = nil
	}
	if d.playing == nil {
		if wanted == nil {
			return
		}
		d.playing, d.fade, d.dip, d.volume = wanted, 1, fader(room), 0
	}

	music := block(*d.playing.Next())
	fade, dipStep, volume := float32(0), float32(dipRelease), c.musicGain()
	if d.playing == wanted {
		fade = 1
	}
	if room < float32(d.dip) {
		dipStep = dipAttack
	}
	if c.muted.Load() {
		volume = 0
	}
	d.fade.apply(&music, fade, fadeOut)
	d.dip.apply(&music, room, dipStep)
	d.volume.apply(&music, volume, 2*volumeSlew)
	for i, f := range music {
		out[i].L += f.L
		out[i].R += f.R
	}
	if d.fade == 0 {
		d.playing = nil
	}
}
