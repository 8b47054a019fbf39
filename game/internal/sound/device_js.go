package sound

import (
	"io"
	"syscall/js"
	"time"
	"unsafe"

	"eaglesnake/internal/audio/delay"
	"eaglesnake/internal/audio/synth"
	"eaglesnake/internal/platform/page"
)

// connect has the page's one thread do nothing but mix. The effects and the music are made by Studio, in a worker.
func (s *Speaker) connect() {
	effects := new(bank)
	m := newMixer(effects, s.controls)
	s.mixer.Store(m)
	go s.stream(m)
	go effects.order()
	for range s.controls.changes {
		m.deck.load(s.controls.wanted(), orderMusic)
	}
}

// stream keeps the browser a little ahead. That asks for nothing before the first gesture, or while the tab is hidden.
func (s *Speaker) stream(m *mixer) {
	var mixed [64 * blockFrames * frameBytes]byte
	for range time.Tick(8 * time.Millisecond) {
		lead := map[delay.Delay]int{delay.Short: 2048, delay.Normal: 3584, delay.Long: 8192}[s.delay.Load().(delay.Delay)]
		frames := page.Call("framesWanted", synth.Rate, lead).Int()
		for frames < 0 && len(m.requests) > 0 { // or they would all sound at once, late
			<-m.requests
		}
		if size := min(frames/blockFrames*blockFrames*frameBytes, len(mixed)); size > 0 {
			_, _ = io.ReadFull(m, mixed[:size]) // a mixer never fails
			page.Call("play", page.Array(mixed[:size]))
		}
	}
}

func (b *bank) order() {
	for cue, r := range recipes() {
		parts, err := page.Await("order", "effect", cue)
		if err != nil {
			return // the game goes on in silence
		}
		e := newEffect(r)
		for i := 0; i < parts.Length(); i += 2 {
			e.clips = append(e.clips, recording{fromArray[int16](parts.Index(i)), fromArray[int16](parts.Index(i + 1))})
		}
		b[cue].Store(e)
	}
}

// reel is music that the worker plays some seconds ahead, which covers the time that it spends on other orders.
type reel struct {
	number  int // the worker's for it
	blocks  [][blockFrames]synth.Frame
	ordered bool
}

func orderMusic(track Track) music {
	number, err := page.Await("order", "rehearse", string(track))
	if err != nil {
		return &reel{ordered: true}
	}
	r := &reel{number: number.Int()}
	r.order()
	return r
}

func (r *reel) order() {
	if parts, err := page.Await("order", "music", r.number); err == nil {
		r.blocks, r.ordered = append(r.blocks, fromArray[[blockFrames]synth.Frame](parts.Index(0))...), false
	}
}

func (r *reel) Next() (next *[blockFrames]synth.Frame) {
	if len(r.blocks) < reelBlocks && !r.ordered {
		r.ordered = true
		go r.order()
	}
	if len(r.blocks) == 0 {
		return new([blockFrames]synth.Frame)
	}
	next, r.blocks = &r.blocks[0], r.blocks[1:]
	return next
}

// samples are what passes between the page and the worker, as the bytes that they are in memory.
type samples interface {
	int16 | [blockFrames]synth.Frame
}

func bytesOf[S samples](all []S) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(all))), len(all)*int(unsafe.Sizeof(all[0])))
}

func fromArray[S samples](array js.Value) (all []S) {
	all = make([]S, array.Length()/int(unsafe.Sizeof(all[0])))
	js.CopyBytesToGo(bytesOf(all), array)
	return all
}
