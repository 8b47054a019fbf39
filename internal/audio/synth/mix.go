package synth

// A Layer is a Wave with its place in a Mix.
type Layer struct {
	wave  Wave
	start int
	gain  float32
}

// At places w to start at the given time with its peak at db, however loud it
// was made. Changing a filter therefore does not upset the balance of a mix.
func (w Wave) At(seconds, db float64) Layer {
	peak := w.Peak()
	if peak == 0 {
		return Layer{}
	}
	return Layer{wave: w, start: Samples(seconds), gain: Gain(db) / peak}
}

// Mix sums layers into a new Wave just long enough for them all.
func Mix(layers ...Layer) Wave {
	length := 0
	for _, l := range layers {
		length = max(length, l.start+len(l.wave))
	}
	w := make(Wave, length)
	for _, l := range layers {
		w.add(l.wave, l.start, l.gain)
	}
	return w
}

// add sums into w, from sample start, as much of other as fits.
func (w Wave) add(other Wave, start int, gain float32) {
	w = w[start:]
	for i := range min(len(w), len(other)) {
		w[i] += gain * other[i]
	}
}
