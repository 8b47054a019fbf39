package flagship

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// vent draws a louvred box on a deck at that height.
func (cv *canvas) vent(x, y, halfX, halfY, deck float64) {
	box := octagon(x, y, halfX, halfY, 4)
	cv.build(box, bevel(deck+4, 2.5), flat(steel))
	cv.mark(box.inset(4), ribbed(iron, 5.5))
}

// hatch draws a door with an orange tab.
func (cv *canvas) hatch(x, y, half, deck float64) {
	cv.build(octagon(x, y, half, half, half/3), bevel(deck+2.5, 2), flat(steel))
	cv.mark(rect(x, y, half-2, .5), flat(iron))
	cv.mark(rect(x, y+half/2, half/2.5, 1.6), flat(orange))
}

// pipe draws a straight run of pipe, with a collar every so often.
func (cv *canvas) pipe(from, to paint.Vec, radius, deck float64, rgb uint32) {
	run := paint.BoxBetween(from, to, 2*radius)
	cv.build(boxed(run.Rounded(radius)), round(deck+2, radius), flat(rgb))
	for _, length := range run.Subdivide(44, 2*radius) {
		cv.build(boxed(length.Part(0, 0, 2, radius+1.2)), bevel(deck+radius+3, 1.5), flat(silver))
	}
}

// tank draws a pressure vessel that lies fore and aft.
func (cv *canvas) tank(x, y, radius, halfLength, deck float64) {
	body := pill(x, y, radius, halfLength)
	cv.build(body, round(deck+2, radius), flat(silver))
	for _, end := range [...]float64{-.5, .5} {
		cv.mark(rect(x, y+end*halfLength, radius, 2.5).within(body.inset(.5)), flat(orange))
	}
}

// barrel draws a gun from its breech to its muzzle.
func (cv *canvas) barrel(breech, muzzle paint.Vec, radius, height float64) {
	b := paint.BoxBetween(breech, muzzle, 2*radius)
	tube := func(from, to, girth float64, rgb uint32) {
		part := b.Part((from+to-1)*b.Half.X, 0, (to-from)*b.Half.X, girth*radius)
		cv.build(drum(part), round(height, girth*radius), flat(rgb))
	}
	tube(0, 1, 1, steel)
	tube(0, .45, 1.25, gunmetal)
	tube(0, .14, 1.55, ivory)
	tube(.72, .8, 1.06, orange)
	tube(.91, 1, 1.3, iron)
}

// feather draws one plate of a wing, from its root.
func (cv *canvas) feather(root paint.Vec, degrees, length, halfWidth, height float64) {
	b := paint.BoxBetween(root, root.Add(paint.Heading(degrees).Mul(length)), 2*halfWidth)
	cv.build(blade(b), ridge(height, .3), plumage(b))
}

// scale draws a pointed plate of armour, from its root.
func (cv *canvas) scale(root paint.Vec, degrees, length, halfWidth, height float64, f finish) {
	cv.build(blade(paint.BoxBetween(root, root.Add(paint.Heading(degrees).Mul(length)), 2*halfWidth)), ridge(height, .4), f)
}

// rotor draws blades that turn too fast to be more than a blur.
func (cv *canvas) rotor(x, y, radius, height float64) {
	const blades = 5
	for i, at := range cv.cells(disc(x, y, radius)) {
		_, trail := paint.FloorFract(blades*math.Atan2(at.Y-y, at.X-x)/(2*math.Pi) + at.Inside/radius*.25 + y/77)
		blur := .2 + .6*paint.Smoothstep(0, .1, trail)*paint.Smoothstep(.85, .1, trail)
		c := paint.Hex(iron).Mix(paint.Hex(orange), paint.Smoothstep(10, 8, at.Inside))
		cv.tint(i, c, .5, blur*ground.Coverage(at.Inside))
	}
	cv.build(disc(x, y, radius*.26), bevel(height, 3), flat(gunmetal))
	cv.build(disc(x, y, radius*.17), round(height, radius*.17), flat(ivory))
}
