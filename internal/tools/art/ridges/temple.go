package ridges

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// A temple is a paved court with halls round a stone pagoda.
type temple place

func (t temple) build(cv *canvas) {
	at := place(t).vec()
	elevation := cv.platform(at, paint.V(82, 88))
	for _, hall := range []struct{ x, y, halfX, halfY, eaves float64 }{
		{0, -56, 44, 24, 12}, {0, -56, 30, 14, 24},
		{-60, 8, 15, 34, 8}, {60, 8, 15, 34, 8},
		{-64, -64, 12, 12, 7}, {64, -62, 12, 16, 7},
		{0, 74, 24, 13, 10}, {-54, 76, 24, 7, 5}, {54, 76, 24, 7, 5},
	} {
		cv.roof(at.Add(paint.V(hall.x, hall.y)), paint.V(hall.halfX, hall.halfY), elevation+hall.eaves)
	}
	cv.tiers(at.Add(paint.V(0, 14)), 10, elevation, 2)
}

// A pagoda is a tower of four roofs in a court of its own.
type pagoda place

func (p pagoda) build(cv *canvas) {
	at := place(p).vec()
	cv.tiers(at, 27, cv.platform(at, paint.V(37, 37)), 4)
}

// A pavilion is a small lookout.
type pavilion place

func (p pavilion) build(cv *canvas) {
	at := place(p).vec()
	cv.roof(at, paint.V(20, 15), cv.platform(at, paint.V(25, 20))+9)
}

// A gate is a two-storeyed gatehouse astride a wall.
type gate place

func (g gate) build(cv *canvas) {
	at := place(g).vec()
	elevation := cv.platform(at, paint.V(48, 25))
	cv.roof(at, paint.V(42, 22), elevation+12)
	cv.roof(at, paint.V(29, 13), elevation+25)
}

// platform levels and paves a rectangle of the given half-size, and returns its height.
func (cv *canvas) platform(at, half paint.Vec) float64 {
	const bank = 26
	elevation := cv.Read(cv.height, at)
	for i, d := range cv.offsets(at, max(half.X, half.Y)+bank) {
		inside := paint.InsideRect(d, half.X, half.Y)
		cv.height.Cells[i] = paint.Lerp(cv.height.Cells[i], elevation, paint.Smoothstep(-bank, 0, inside))
		cv.cleared.Cells[i] = max(cv.cleared.Cells[i], ground.Coverage(inside+3))
		cv.pave(i, cv.paving(i, d, 9), elevation+1+2*ground.Coverage(2.5-inside), ground.Coverage(inside))
	}
	return elevation
}

// paving is the colour of worn flagstones at cell i, which lies at d in their pattern.
func (cv *canvas) paving(i int, d paint.Vec, flag float64) paint.Colour {
	col, row := math.Floor(d.X/flag), math.Floor(d.Y/flag)
	joint := ground.Coverage(.4 - min(d.X-col*flag, d.Y-row*flag))
	wear := cv.noise.Fractal(cv.PointOf(i), 20, 3)
	c := paint.Hex(0x6c685a).Mix(paint.Hex(0x626c7a), cv.cold.Cells[i])
	c = c.Mul(.9 + .14*cv.noise.Roll(int(col), int(row)) + .3*wear - .25*joint)
	return c.Mix(snow(), .7*paint.Smoothstep(.5, 1, cv.cold.Cells[i])*paint.Smoothstep(0, .4, wear))
}

func (cv *canvas) tiers(at paint.Vec, half, elevation float64, storeys int) {
	for n := range storeys {
		side := half * (1 - .2*float64(n))
		cv.roof(at, paint.V(side, side), elevation+.4*half*float64(n+1))
	}
}

// roof lays a hipped roof of grey tiles, whose eaves sweep out at the corners.
func (cv *canvas) roof(at, half paint.Vec, eaves float64) {
	for i, d := range cv.offsets(at, max(half.X, half.Y)+4) {
		u, v := d.X/half.X, d.Y/half.Y
		fromEnd, fromSide := half.X-math.Abs(d.X)-2.4*(1-v*v), half.Y-math.Abs(d.Y)-2.4*(1-u*u)
		inside, along := fromSide, d.X
		if fromEnd < fromSide {
			inside, along = fromEnd, d.Y
		}
		spine := math.Abs(d.Y)
		if half.Y > half.X {
			spine = math.Abs(d.X)
		}
		spine += max(0, max(math.Abs(d.X), math.Abs(d.Y))-math.Abs(half.X-half.Y))
		c := paint.Hex(0x505c6a).Mul(1 + .2*math.Cos(2*along))
		c = c.Mix(snow(), .6*paint.Smoothstep(.6, 1, cv.cold.Cells[i])*paint.Smoothstep(2, 7, inside))
		c = c.Mix(paint.Hex(0xa8acac), .8*ground.Coverage(.8-min(spine, math.Abs(fromEnd-fromSide))))
		cv.albedo[i] = cv.albedo[i].Mul(1 - .6*paint.Smoothstep(-3.5, 0, inside)) // the gloom under the eaves
		cv.pave(i, c.Mix(paint.Hex(0x8ca8a0), ground.Coverage(1.1-inside)), eaves+.5*inside, ground.Coverage(inside))
	}
}
