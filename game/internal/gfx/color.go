package gfx

// Color is 0xRRGGBBAA, with alpha not premultiplied.
type Color uint32

// Colours that need no palette.
const (
	White Color = 0xffffffff
	Black Color = 0x000000ff
)

// Alpha returns c with its opacity scaled by a share from 0 to 1.
func (c Color) Alpha(share float64) Color {
	return c&^0xff | Color(float64(c&0xff)*Clamp(share, 0, 1)+.5)
}

// Mix returns the colour a share t of the way from c to d.
func (c Color) Mix(d Color, t float64) (mixed Color) {
	t = Clamp(t, 0, 1)
	for shift := 0; shift < 32; shift += 8 {
		mixed |= Color(float64(c>>shift&0xff)*(1-t)+float64(d>>shift&0xff)*t+.5) << shift
	}
	return mixed
}

// ink is a premultiplied colour. One with no alpha adds light, so glows share a
// blend mode, and with it a draw call, with everything else.
type ink struct{ r, g, b, a float32 }

func (c Color) ink(opacity float64) ink {
	a := float32(c&0xff) / 255 * float32(opacity)
	return ink{float32(c>>24) / 255 * a, float32(c>>16&0xff) / 255 * a, float32(c>>8&0xff) / 255 * a, a}
}
