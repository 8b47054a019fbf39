package ridges

import (
	"iter"
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// A landmark is anything laid on the ground before the trees grow.
type landmark interface{ build(cv *canvas) }

// A pad is a level, paved disc for a gun to stand on.
type pad place

func (p pad) build(cv *canvas) {
	const radius, bank = 38, 30
	at := place(p).vec()
	elevation := max(cv.Read(cv.height, at), cv.Read(cv.mist, at)+30)
	for i, d := range cv.offsets(at, radius+bank+10) {
		inside := radius - d.Len()
		rough := inside + 16*cv.noise.Fractal(at.Add(d), 22, 3)
		cv.height.Cells[i] = paint.Lerp(cv.height.Cells[i], elevation, paint.Smoothstep(-bank, -3, rough))
		cv.cleared.Cells[i] = max(cv.cleared.Cells[i], ground.Coverage(inside+8))
		cv.pave(i, cv.paving(i, d, 15).Mul(1-.25*ground.Coverage(.5-math.Abs(inside-3))), elevation+1.5, ground.Coverage(inside))
	}
}

// A court is the levelled summit inside a fort.
type court place

func (c court) build(cv *canvas) {
	const radius, bank, level = 150, 90, 205
	at := place(c).vec()
	for i, d := range cv.offsets(at, radius+bank) {
		share := paint.Smoothstep(radius+bank/2, radius-bank/2, d.Len()+70*cv.noise.Fractal(at.Add(d), 50, 3))
		cv.albedo[i] = cv.albedo[i].Mix(snow().Mul(.8), share*share)
		cv.height.Cells[i] = paint.Lerp(cv.height.Cells[i], level, .88*share)
	}
}

// nearSegment yields each cell within about reach of the segment from a to b, with
// its distance along the segment as X and from it as Y.
func (cv *canvas) nearSegment(a, b paint.Vec, reach float64) iter.Seq2[int, paint.Vec] {
	middle, length := a.Add(b).Mul(.5), b.Sub(a).Len()
	return func(yield func(int, paint.Vec) bool) {
		for i, d := range cv.offsets(middle, length/2+reach) {
			if t, away := paint.NearestOnSegment(middle.Add(d), a, b); away < reach && !yield(i, paint.V(t*length, away)) {
				return
			}
		}
	}
}

// A wall is a fortress wall that rides over the ground, with a tower at each bend.
type wall []place

func (w wall) build(cv *canvas) {
	const half = 7.5
	if _, y := cv.Cell(w[0].vec()); y < -cv.Picture.Dy()/2 || y > cv.H+cv.Picture.Dy()/2 {
		return // too far away to be worth the blur
	}
	elevation, stone := cv.height.Blur(9), paint.Hex(0x9c9686)
	for n, to := range w[1:] {
		for i, d := range cv.nearSegment(w[n].vec(), to.vec(), half+26) {
			cv.height.Cells[i] = paint.Lerp(cv.height.Cells[i], elevation.Cells[i], paint.Smoothstep(half+26, half, d.Y))
			cv.cleared.Cells[i] = max(cv.cleared.Cells[i], ground.Coverage(half+7-d.Y))
		}
	}
	for n, to := range w[1:] {
		for i, d := range cv.nearSegment(w[n].vec(), to.vec(), half+1) {
			parapet := ground.Coverage(d.Y - half + 3)
			merlon := parapet * ground.Coverage(math.Sin(.8*d.X)+.5)
			c := stone.Mix(paint.Hex(0x7c8694), cv.cold.Cells[i]).Mul(.66 + .36*merlon + .12*cv.noise.Roll(int(d.X/5), n))
			cv.pave(i, c, elevation.Cells[i]+11+parapet+2*merlon, ground.Coverage(half-d.Y))
		}
	}
	for _, bend := range w {
		cv.roof(bend.vec(), paint.V(13, 13), elevation.Cells[cv.Index(bend.vec())]+21)
	}
}

// A trail is a footpath through the woods.
type trail []place

func (t trail) build(cv *canvas) {
	for n, to := range t[1:] {
		for i, d := range cv.nearSegment(t[n].vec(), to.vec(), 10) {
			if cv.toWater.Cells[i] > 6 {
				away := d.Y + 4*cv.noise.Fractal(cv.PointOf(i), 14, 2)
				cv.pave(i, paint.Hex(0x8c7c5c), cv.height.Cells[i], paint.Smoothstep(9, 2, away))
			}
		}
	}
}

// A footbridge is a footbridge of planks. It is painted on the ground, with a shadow
// of its own, because a height field would make a dam of it.
type footbridge struct {
	from, to place
	width    float64 // half of it
}

func (b footbridge) build(cv *canvas) {
	from, to := b.from.vec(), b.to.vec()
	fall := paint.V(1, 1).Mul(to.Sub(from).Len() / 14)
	for i, d := range cv.nearSegment(from.Add(fall), to.Add(fall), b.width+4) {
		cv.albedo[i] = cv.albedo[i].Mul(1 - .4*paint.Smoothstep(b.width+4, 0, d.Y))
	}
	for i, d := range cv.nearSegment(from, to, b.width+1) {
		c := paint.Hex(0x665e52).Mul(.85+.2*math.Sin(1.7*d.X)).Mix(paint.Hex(0x382e2c), ground.Coverage(d.Y-b.width+1.6))
		cv.overlays[i] = overlay{c, ground.Coverage(b.width - d.Y)}
	}
	for _, end := range []paint.Vec{from, to} {
		cv.roof(end, paint.V(9, 12), cv.platform(end, paint.V(12, 15))+8)
		for i, d := range cv.offsets(end, 12) {
			if math.Abs(d.X) < 7 {
				delete(cv.overlays, i)
			}
		}
	}
}
