package ridges

import (
	"iter"
	"math"

	"eaglesnake/internal/tools/art/paint"
)

// A landmark is anything laid on the ground before the trees grow.
type landmark interface{ build(s *sheet) }

// A pad is a level, paved disc for a gun to stand on.
type pad spot

func (p pad) build(s *sheet) {
	const radius, bank = 38, 30
	at := spot(p).vec()
	ground := max(s.height.Cells[s.index(at)], s.mist.Cells[s.index(at)]+30)
	for i, d := range s.around(at, radius+bank+10) {
		inside := radius - d.Len()
		rough := inside + 16*s.noise.Fractal(at.Add(d), 22, 3)
		s.height.Cells[i] = paint.Lerp(s.height.Cells[i], ground, paint.Smooth(-bank, -3, rough))
		s.cleared.Cells[i] = max(s.cleared.Cells[i], edge(inside+8))
		s.lay(i, s.paving(i, d, 15).Mul(1-.25*edge(.5-math.Abs(inside-3))), ground+1.5, edge(inside))
	}
}

// A court is the levelled summit inside a fort.
type court spot

func (c court) build(s *sheet) {
	const radius, bank, level = 150, 90, 205
	at := spot(c).vec()
	for i, d := range s.around(at, radius+bank) {
		share := paint.Smooth(radius+bank/2, radius-bank/2, d.Len()+70*s.noise.Fractal(at.Add(d), 50, 3))
		s.colour[i] = s.colour[i].Mix(snow().Mul(.8), share*share)
		s.height.Cells[i] = paint.Lerp(s.height.Cells[i], level, .88*share)
	}
}

// beside yields each cell within about reach of the segment from a to b, with
// its distance along the segment as X and from it as Y.
func (s *sheet) beside(a, b paint.Vec, reach float64) iter.Seq2[int, paint.Vec] {
	middle, length := a.Add(b).Mul(.5), b.Sub(a).Len()
	return func(yield func(int, paint.Vec) bool) {
		for i, d := range s.around(middle, length/2+reach) {
			if t, away := nearest(middle.Add(d), a, b); away < reach && !yield(i, paint.V(t*length, away)) {
				return
			}
		}
	}
}

// A wall is a fortress wall that rides over the ground, with a tower at each bend.
type wall []spot

func (w wall) build(s *sheet) {
	const half = 7.5
	if _, y := s.pixel(w[0].vec()); y < -fullHeight/2 || y > s.h+fullHeight/2 {
		return // too far away to be worth the blur
	}
	ground, stone := s.height.Blur(9), paint.Hex(0x9c9686)
	for n, to := range w[1:] {
		for i, d := range s.beside(w[n].vec(), to.vec(), half+26) {
			s.height.Cells[i] = paint.Lerp(s.height.Cells[i], ground.Cells[i], paint.Smooth(half+26, half, d.Y))
			s.cleared.Cells[i] = max(s.cleared.Cells[i], edge(half+7-d.Y))
		}
	}
	for n, to := range w[1:] {
		for i, d := range s.beside(w[n].vec(), to.vec(), half+1) {
			parapet := edge(d.Y - half + 3)
			merlon := parapet * edge(math.Sin(.8*d.X)+.5)
			c := stone.Mix(paint.Hex(0x7c8694), s.cold.Cells[i]).Mul(.66 + .36*merlon + .12*s.noise.Roll(int(d.X/5), n))
			s.lay(i, c, ground.Cells[i]+11+parapet+2*merlon, edge(half-d.Y))
		}
	}
	for _, bend := range w {
		s.roof(bend.vec(), paint.V(13, 13), ground.Cells[s.index(bend.vec())]+21)
	}
}

// A trail is a footpath through the woods.
type trail []spot

func (t trail) build(s *sheet) {
	for n, to := range t[1:] {
		for i, d := range s.beside(t[n].vec(), to.vec(), 10) {
			if s.bank.Cells[i] > 6 {
				away := d.Y + 4*s.noise.Fractal(s.point(i%s.w, i/s.w), 14, 2)
				s.lay(i, paint.Hex(0x8c7c5c), s.height.Cells[i], paint.Smooth(9, 2, away))
			}
		}
	}
}

// A span is a footbridge of planks. It is painted on the ground, with a shadow
// of its own, because a height field would make a dam of it.
type span struct {
	from, to spot
	width    float64 // half of it
}

func (b span) build(s *sheet) {
	from, to := b.from.vec(), b.to.vec()
	fall := paint.V(1, 1).Mul(to.Sub(from).Len() / 14)
	for i, d := range s.beside(from.Add(fall), to.Add(fall), b.width+4) {
		s.colour[i] = s.colour[i].Mul(1 - .4*paint.Smooth(b.width+4, 0, d.Y))
	}
	for i, d := range s.beside(from, to, b.width+1) {
		c := paint.Hex(0x665e52).Mul(.85+.2*math.Sin(1.7*d.X)).Mix(paint.Hex(0x382e2c), edge(d.Y-b.width+1.6))
		s.aloft[i] = overlay{c, edge(b.width - d.Y)}
	}
	for _, end := range []paint.Vec{from, to} {
		s.roof(end, paint.V(9, 12), s.terrace(end, paint.V(12, 15))+8)
		for i, d := range s.around(end, 12) {
			if math.Abs(d.X) < 7 {
				delete(s.aloft, i)
			}
		}
	}
}
