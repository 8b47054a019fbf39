package flagship

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// The pit that the last boss breaks out of.
const (
	pitY      = 10400
	pitRadius = 165
)

// drawForecastle draws the bow as a dragon's head, with the pit for its crown.
func (cv *canvas) drawForecastle() {
	for n := range steps(0, 1, 7) { // the mane
		cv.feather(paint.V(170-n*n*.6, 10385+n*42), -56+n*6, 245-n*11, 22, -12+n*1.5)
	}
	for degrees := range steps(-90, 15, 9) {
		cv.scale(paint.V(0, pitY).Add(paint.Heading(degrees).Mul(160)), degrees, 84, 23, 8, edged(brass, 2.2, flat(orange)))
	}
	cv.drawFace()
	cv.drawPit()
}

func (cv *canvas) drawFace() {
	cv.build(horn(paint.V(60, 10820), paint.V(230, 10900), paint.V(270, 10740), 5), round(-8, 5), flat(brass)) // a whisker
	for n := range steps(0, 1, 5) {
		root := paint.V(122-n*19, 10712+n*32)
		cv.build(horn(root, root.Add(paint.V(30, 8)), root.Add(paint.V(40-n*2, 38)), 10), ridge(-6, .8), flat(ivory))
	}
	skull := polygon(0, 10500, 205, 10500, 196, 10620, 140, 10720, 96, 10770, 62, 10850, 0, 10880)
	cv.build(skull, round(-4, 34), riveted(20, edged(orange, 15, plated(gunmetal, 40, 46))))

	eye := polygon(52, 10728, 70, 10684, 146, 10640, 128, 10690, 92, 10718)
	cv.build(eye.inset(-7), bevel(25, 4), flat(iron))
	cv.light(eye, 17)
	cv.mark(polygon(95, 10670, 101, 10690, 96, 10713, 90, 10692).within(eye), flat(soot))
	root := paint.V(150, 10590)
	cv.build(horn(paint.V(270, 10530), paint.V(340, 10560), paint.V(384, 10500), 14), ridge(12, .75), flat(brass))
	cv.build(horn(root, paint.V(330, 10560), paint.V(352, 10330), 27), ridge(16, .75), func(at ground.Sample) paint.Colour {
		joint := ground.Coverage(.7 - paint.DistanceToMultiple(at.Sub(root).Len(), 30))
		return paint.Hex(brass).Mul(1 - .5*joint)
	})
	cv.build(polygon(30, 10738, 40, 10660, 120, 10596, 226, 10566, 160, 10632, 68, 10684), ridge(28, .55), edged(brass, 3, flat(orange)))

	beak := polygon(0, 10750, 40, 10768, 66, 10812, 50, 10870, 22, 10920, 0, bow)
	cv.build(beak, ridge(16, .6), flat(brass))
	cv.build(polygon(0, 10862, 38, 10850, 44, 10872, 20, 10918, 0, bow), ridge(24, .7), edged(brass, 3, flat(ivory)))
	cv.mark(horn(paint.V(44, 10802), paint.V(42, 10824), paint.V(20, 10838), 5), flat(soot))
	for y := range steps(10812, -36, 7) {
		half := 20 + (10812-y)*.11
		cv.build(polygon(0, y-52, half, y-58, half, y-28, 0, y), ridge(34+(10812-y)*.02, .5), edged(brass, 2, flat(gunmetal)))
	}
}

// drawPit draws an armoured collar round a shaft that falls away into the dark.
func (cv *canvas) drawPit() {
	const collar, top = 36, 34
	centre := paint.V(0, pitY)
	cv.build(disc(0, pitY, pitRadius+collar), bevel(top, 10), flat(steel))
	cv.mark(disc(0, pitY, pitRadius+14), func(at ground.Sample) paint.Colour {
		around := math.Atan2(at.Y-pitY, at.X) * pitRadius
		return paint.Hex(iron).Mix(paint.Hex(orange), stripes(around+at.Inside, 10))
	})
	for degrees := range steps(-75, 30, 6) {
		clamp := paint.NewBox(centre.Add(paint.Heading(degrees).Mul(pitRadius+22)), paint.Heading(degrees), paint.V(21, 15))
		cv.build(boxed(clamp.Rounded(4)), bevel(top+7, 5), flat(gunmetal))
		cv.mark(boxed(clamp.Part(0, 0, 10, 3)), flat(ivory))
	}
	for i, at := range cv.cells(disc(0, pitY, pitRadius)) {
		rings := 1 + .25*math.Sin(9*math.Sqrt(max(0, at.Inside)/3))
		wall := paint.Hex(iron).Mul(rings * (.8 - .35*(at.Y-pitY+keel-cv.PointOf(i).X)/pitRadius))
		cv.tint(i, wall.Mix(paint.Hex(0x080a10), paint.Smoothstep(-8, 56, at.Inside)), 1, ground.Coverage(at.Inside))
	}
}
