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

func TestNegativeNumbersRoundDown(t *testing.T) {
	if whole, rest := FloorFract(-1.25); whole != -2 || rest != .75 || Floor(-.5) != -1 || Wrap(-9, 4) != 3 {
		t.Errorf("FloorFract = %v, %v; Floor = %v; Wrap = %v", whole, rest, Floor(-.5), Wrap(-9, 4))
	}
}

func TestInterpolationFollowsAPlane(t *testing.T) {
	plane := GridOf(3, 3, func(x, y int) float64 { return float64(x + 10*y) })
	if read, upsampled := plane.Bilinear(V(.25, 1.5)), plane.Upsample(8, 8, 4).At(1, 6); read != 15.25 || upsampled != 15.25 {
		t.Errorf("Bilinear = %v and Upsample = %v, want 15.25", read, upsampled)
	}
}

func TestStampSphereOnlyRaises(t *testing.T) {
	g := NewGrid(8, 8)
	g.Cells[g.Index(1, 0)] = 9
	g.StampSphere(V(0, 0), 5, 1, 2)
	if got, want := [...]float64{g.At(0, 0), g.At(3, 0), g.At(1, 0), g.At(4, 4)}, [...]float64{3.5, 3, 9, 0}; got != want {
		t.Errorf("heights = %v, want %v", got, want)
	}
}
