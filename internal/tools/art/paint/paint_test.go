package paint

import (
	"math"
	"testing"
)

func TestLoopingNoiseRepeats(t *testing.T) {
	const length = 5000
	noise := NewNoise("test").Looping(length)
	for i := range 200 {
		p := V(float64(i)*7.3-400, float64(i)*61.7-6000)
		here, above := noise.Fractal(p, 137, 5), noise.Fractal(p.Sub(V(0, length)), 137, 5)
		if math.Abs(here-above) > 1e-9 {
			t.Fatalf("at %v the noise is %v, but one loop above it is %v", p, here, above)
		}
	}
}

func TestLoopingNoiseHasNoJumps(t *testing.T) {
	noise := NewNoise("test").Looping(500)
	for y := -600.0; y < 600; y += .25 {
		if step := noise.At(V(3, y+.25), 70) - noise.At(V(3, y), 70); math.Abs(step) > .02 {
			t.Fatalf("the noise jumps by %v at y = %v", step, y)
		}
	}
}

func TestShadowsFallToTheLowerRight(t *testing.T) {
	ground := NewGrid(12, 12)
	ground.Cells[ground.Index(4, 4)] = 4
	shadow := ground.Shadows(1, .5)
	for y := range ground.H {
		for x := range ground.W {
			if got, want := shadow.At(x, y) > 0, x == y && x > 4 && x < 8; got != want {
				t.Errorf("(%d, %d) in shadow = %v, want %v", x, y, got, want)
			}
		}
	}
}
