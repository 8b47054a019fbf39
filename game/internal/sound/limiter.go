package sound

const (
	ceiling        = 0.89  // -1 dBFS, leaving room for the system's resampler
	limiterRelease = 0.015 // the share of the cut given back in a block
)

// A limiter keeps a stream under the ceiling without distorting it. It runs a
// block behind, so that the gain is already down when a peak arrives. The zero
// value is ready to use.
type limiter struct {
	held     block
	heldNeed float32 // the least cut that keeps held under the ceiling
	cut      float32 // 1 minus the gain at the start of held
}

// limit takes a block and returns the one before it.
func (l *limiter) limit(in *block) block {
	peak := float32(ceiling)
	for _, f := range in {
		peak = max(peak, f.L, -f.L, f.R, -f.R)
	}
	need := 1 - ceiling/peak

	// Both ends of the ramp cut enough for held, so all of it does.
	cut := max(l.cut*(1-limiterRelease), l.heldNeed, need)
	if cut < 1e-6 {
		cut = 0 // or it would decay into slow denormal numbers
	}
	out := l.held
	for i, f := range out {
		out[i] = f.Scaled(1 - l.cut - (cut-l.cut)*float32(i)/blockFrames)
	}
	l.held, l.heldNeed, l.cut = *in, need, cut
	return out
}
