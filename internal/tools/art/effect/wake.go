package effect

import (
	"image"
	"math"

	"eaglesnake/internal/tools/art/paint"
)

// Wake paints the foam behind a ship whose bow is at the top centre.
func Wake() *image.NRGBA {
	const w, h = 240, 720
	noise := paint.NewNoise("wake")
	return paint.Image(w, h, func(x, y int) (paint.Colour, float64) {
		p := pixelCentre(x, y)
		astern := p.Y / h
		aside := math.Abs(p.X-w/2) + 16*astern*noise.Fractal(p, 40, 3)
		arm := 110 * math.Pow(max(0, astern-.008), .52)
		feathers := .72 + .28*math.Sin((p.Y-1.5*aside)*.17+5*noise.At(p, 45))
		bowWave := paint.Smoothstep(2+4*astern, 0, aside-arm) * paint.Smoothstep(-17-52*astern, 0, aside-arm) * feathers * paint.Smoothstep(1.15, .1, astern)
		trail := paint.Smoothstep(26+44*astern, 4, aside) * paint.Smoothstep(.04, .25, astern) * paint.Smoothstep(1.2, .35, astern)
		trail *= .85 + .6*noise.Fractal(paint.V(p.X, p.Y*.25), 14, 3)
		white := foamCoverage(noise, paint.V(p.X, p.Y*.6), max(bowWave, trail*.85))
		alpha := max(.88*white, .36*trail, .25*bowWave)
		return paint.Hex(0x58b4b8).Mix(paint.Hex(0xe6f3f0), white), alpha * borderFade(x, y, w, h, 5) * paint.Smoothstep(1, .75, astern)
	})
}

// foamCoverage is the cover of foam at p: solid at density 1, tearing into a net of
// threads as the density falls, and gone at 0.
func foamCoverage(noise paint.Noise, p paint.Vec, density float64) float64 {
	threads := noise.Ridged(noise.Warp(p, 16, 2, 10), 13, 3) + .25*noise.Fractal(p, 3, 2)
	return paint.Smoothstep(.75, 1.35, threads+.85*density) * paint.Smoothstep(0, .3, density)
}
