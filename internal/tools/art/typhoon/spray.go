package typhoon

import (
	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// splash throws up a wave that has struck something at centre. The wind carries
// the spray off to leeward.
func (cv *canvas) splash(centre paint.Vec, radius float64) {
	n, wind := cv.noise.Variant(paint.Floor(centre.Y)), paint.Heading(windHeading)
	// The faintest spray is cut off by this square, so its bounds show in the picture.
	const pixel = 1 / ground.PixelsPerUnit
	for i, p := range cv.Around(centre.Sub(paint.V(pixel, pixel)), 2.2*radius+pixel/2) {
		off := n.Warp(p, 12, 2, 6).Sub(centre)
		ray := off.Mul(1 / (off.Len() + 1))
		jets := n.Fractal(ray.Mul(30).Add(off.Mul(.14)), 13, 3)
		puffs := n.Billow(p, 15, 3)
		out := off.Len() / (radius * (1 + 1.1*jets))
		body := 1 - out + .6*(puffs-.3)
		drops := paint.Smoothstep(.3, .7, n.At(p, 1.7)) * paint.Smoothstep(1.45, .7, out)
		lit := .55 + 1.5*(puffs-n.Billow(p.Sub(paint.V(1.5, 1.5)), 15, 3)) + .5*jets + .3*body
		q := off.InFrame(wind)
		plume := paint.Smoothstep(1.3, 0, paint.V(q.X*.9-.6*radius, q.Y*1.6).Len()/radius)
		cv.blendMist(i, plume*paint.Clamp(.3+.6*n.Fractal(paint.V(q.X*.1, q.Y), 6, 2)), paint.Hex(0x8ea6a8))
		cv.blendMist(i, max(.92*paint.Smoothstep(-.1, .75, body), .55*drops), paint.Ramp(lit, 0x446c72, 0x82a4a4, 0xbad2d0))
	}
}
