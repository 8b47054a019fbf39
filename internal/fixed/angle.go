package fixed

// Angle is a direction. Zero is down the screen, the way enemies fly, and it grows towards the right.
type Angle int

// Angles. A degree has 60 parts, so degrees a second are parts a tick.
const (
	Degree  Angle = 60
	Quarter       = 90 * Degree
	Half          = 2 * Quarter
	Full          = 4 * Quarter
)

// Degrees returns an angle of n degrees.
func Degrees(n int) Angle { return Angle(n) * Degree }

// Wrapped returns the same direction, from -Half up to Half.
func (a Angle) Wrapped() Angle { return ((a+Half)%Full+Full)%Full - Half }

// Towards returns a turned the short way towards goal, by at most step.
func (a Angle) Towards(goal, step Angle) Angle {
	return (a + Clamp((goal-a).Wrapped(), -step, step)).Wrapped()
}

const one = 1 << 16

// sine returns the sine × one, from a polynomial that is exact at each quarter.
func sine(a Angle) int {
	a = a.Wrapped()
	if a > Quarter {
		a = Half - a
	} else if a < -Quarter {
		a = -Half - a
	}
	x := int64(a) * one / int64(Quarter)
	square := x * x / one
	return int(x * (102_943 - square*(42_329-square*(5_205-square*283/one)/one)/one) / one)
}

// Polar returns the vector of a length in a direction.
func Polar(length int, a Angle) Vec {
	return Vec{mulDiv(length, sine(a), one), mulDiv(length, sine(a+Quarter), one)}
}

// Turn returns an offset on something that has turned from facing down to facing a.
func (v Vec) Turn(a Angle) Vec {
	if a == 0 {
		return v
	}
	return Polar(v.Y, a).Add(Polar(v.X, a+Quarter))
}

// Along returns how far v reaches in a direction.
func (v Vec) Along(a Angle) int { return mulDiv(v.X, sine(a), one) + mulDiv(v.Y, sine(a+Quarter), one) }

// Angle returns v's direction, to within a twentieth of a degree.
func (v Vec) Angle() Angle {
	x, y := Abs(v.X), Abs(v.Y)
	if x == 0 && y == 0 {
		return 0
	}
	t := int64(min(x, y)) * one / int64(max(x, y))
	square := t * t / one
	// The arctangent from 0 to 1, with coefficients in sixteenths of an Angle.
	a := Angle((t*(54_961-square*(17_667-square*(8_045-square*2_144/one)/one)/one)/one + 8) / 16)
	if x > y {
		a = Quarter - a
	}
	if v.Y < 0 {
		a = Half - a
	}
	if v.X < 0 {
		return -a
	}
	return a
}
