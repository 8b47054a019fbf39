package fixed

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"eaglesnake/internal/testkit/seeded"
)

func TestPolarAndAngleAgreeWithFloats(t *testing.T) {
	const length = 1000 * Pixel
	for a := -Full; a <= Full; a += 7 {
		sin, cos := math.Sincos(float64(a) / float64(Half) * math.Pi)
		v := Polar(length, a)
		if math.Hypot(float64(v.X)-length*sin, float64(v.Y)-length*cos) > Pixel/8 {
			t.Fatalf("Polar at %d is %v", a, v)
		}
		if got := v.Angle(); Abs((got - a).Wrapped()) > Degree/20 {
			t.Fatalf("the angle of %v is %d, want %d", v, got, a)
		}
	}
	if Polar(length, 0) != (Vec{0, length}) || Polar(length, Quarter) != (Vec{length, 0}) {
		t.Error("straight down or straight across is not exact")
	}
}

func TestLenIsTheRootRoundedDown(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		part := rapid.IntRange(-1<<24, 1<<24)
		v := Vec{part.Draw(t, "x"), part.Draw(t, "y")}
		if want := int(math.Sqrt(float64(v.X)*float64(v.X) + float64(v.Y)*float64(v.Y))); v.Len() != want {
			t.Fatalf("got %d, want %d", v.Len(), want)
		}
	})
}

func TestTurning(t *testing.T) {
	if got := Pixels(3, 10).Turn(Quarter); got != Pixels(10, -3) {
		t.Errorf("an offset on something facing right is %v", got)
	}
	if got := Degrees(170).Towards(Degrees(-170), Degrees(15)); got != Degrees(-175) {
		t.Errorf("the short way round gave %d", got)
	}
}
