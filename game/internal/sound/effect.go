package sound

import (
	"math/rand/v2"
	"sync/atomic"
)

// An effect is a cue's recipe, rendered.
type effect struct {
	recipe
	clips  []recording // one for each take
	cursor int         // the take after the one last played
}

// A bank holds the effects, each nil until it has been rendered. A mixer may
// play from it while it fills.
type bank [cueCount]atomic.Pointer[effect]

func (b *bank) fill() {
	for i, r := range recipes() {
		b[i].Store(render(Cue(i), r))
	}
}

// A take is one performance of a recipe. Its generator is seeded by the cue and
// the number, so the game sounds the same every time it is run.
type take struct {
	*rand.Rand
	number int
}

// near returns value, off by at most the fraction spread.
func (t take) near(value, spread float64) float64 {
	return value * (1 + spread*(2*t.Float64()-1))
}

func newEffect(r recipe) *effect {
	if r.piece == "" {
		r.drift = max(r.drift, leastDrift)
	}
	return &effect{recipe: r}
}

func render(cue Cue, r recipe) *effect {
	e := newEffect(r)
	if r.piece != "" {
		e.clips = []recording{newRecording(jingle(r.piece).Normalize(r.loudness))}
		return e
	}
	for number := range r.takes {
		t := take{rand.New(rand.NewPCG(uint64(cue), uint64(number))), number}
		e.clips = append(e.clips, newRecording(r.room.Record(r.perform(t)).Normalize(r.loudness)))
	}
	return e
}

// choose returns the numbered take, counting from 1, or the next if there is none such.
func (e *effect) choose(number int, rng *rand.Rand) recording {
	if number < 1 || number > len(e.clips) {
		return e.nextTake(rng)
	}
	return e.clips[number-1]
}

// nextTake chooses a clip, never the same one twice running if there are more.
// The order is random unless it matters, because the ear finds a loop quickly.
func (e *effect) nextTake(rng *rand.Rand) recording {
	i := e.cursor
	if !e.inOrder && len(e.clips) > 1 {
		i += rng.IntN(len(e.clips) - 1)
	}
	i %= len(e.clips)
	e.cursor = i + 1
	return e.clips[i]
}
