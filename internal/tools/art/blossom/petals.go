package blossom

import (
	"math"

	"eaglesnake/internal/tools/art/paint"
)

// floatPetals strings rafts of petals along the current, most thickly near the
// banks. They are too small and faint to be taken for bullets.
func (cv *canvas) floatPetals() {
	current, rafts, pink := noise("current"), noise("rafts"), paint.Hex(0xffe2e8)
	thickness, left, right := cv.NewGrid(), leftBank(), rightBank()
	for i, p := range cv.All() {
		offshore := -cv.shore.Cells[i]
		if offshore < 0 {
			continue
		}
		across := (p.X - left.x(-p.Y)) / (right.x(-p.Y) - left.x(-p.Y))
		lane := 380*across + 64*current.Fractal(p, 150, 3)
		raft := paint.Smoothstep(-.2, .6, rafts.At(unrepeated(p), 250)+.25*rafts.At(p, 40)-.25*paint.Smoothstep(60, 160, offshore))
		thickness.Cells[i] = raft * paint.Smoothstep(11*raft+2, 0, paint.DistanceToMultiple(lane-22, 58)) * paint.Lerp(1, .4, paint.Smoothstep(40, 200, offshore))
		cv.stain(i, pink, .5*thickness.Cells[i]*thickness.Cells[i])
	}
	for p, dice := range cv.scatter("petals", 2.5) {
		if dice.Roll(0, 0) > .0006+.8*cv.Read(thickness, p) {
			continue
		}
		axis, size := paint.Heading(180*dice.Roll(1, 0)), .7+.6*dice.Roll(2, 0)
		for i, at := range cv.Around(p, 3) {
			q := at.Sub(p).InFrame(axis)
			cv.stain(i, pink, .55*paint.Smoothstep(size+.8, size-.6, math.Hypot(q.X*.75, q.Y*1.2)))
		}
	}
}
