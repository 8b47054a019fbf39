package paint

// Colour has channels that run from 0 to 1, and beyond while light is summed.
type Colour struct{ R, G, B float64 }

// Hex unpacks 0xRRGGBB.
func Hex(rgb uint32) Colour {
	return Colour{float64(rgb >> 16), float64(rgb >> 8 & 0xff), float64(rgb & 0xff)}.Mul(1.0 / 255)
}

// Ramp blends evenly spaced 0xRRGGBB stops as t runs from 0 to 1.
func Ramp(t float64, stops ...uint32) Colour {
	t = Clamp(t) * float64(len(stops)-1)
	i := min(int(t), len(stops)-2)
	return Hex(stops[i]).Mix(Hex(stops[i+1]), t-float64(i))
}

// Mul returns c brightened by the factor k.
func (c Colour) Mul(k float64) Colour { return Colour{c.R * k, c.G * k, c.B * k} }

// Add returns the sum of two lights.
func (c Colour) Add(d Colour) Colour { return Colour{c.R + d.R, c.G + d.G, c.B + d.B} }

// LitBy returns how a surface of colour c looks under light.
func (c Colour) LitBy(light Colour) Colour {
	return Colour{c.R * light.R, c.G * light.G, c.B * light.B}
}

// Mix returns c when t is 0 and d when t is 1.
func (c Colour) Mix(d Colour, t float64) Colour { return c.Mul(1 - t).Add(d.Mul(t)) }
