package terraces

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// A hill is an oval rise, cut into terraces. Hills that touch run together.
type hill struct {
	x, y, rx, ry float64
	steps        float64 // its height; above treeLine it is wooded
}

const (
	treeLine = 9
	riser    = 4.2 // the height of one step
)

func (h hill) raise(cv *canvas) {
	centre, reach, spurs := place{h.x, h.y}.vec(), paint.V(h.rx, h.ry).Mul(1.4), noise("spurs")
	for i, p := range cv.InRect(centre, reach) {
		q := spurs.Warp(p, 165, 2, .55*min(h.rx, h.ry)).Sub(centre)
		out := paint.V(q.X/h.rx, q.Y/h.ry).Len()
		cv.relief.Cells[i] += h.steps * paint.Lerp(max(0, 1-out), paint.Smoothstep(1.1, 0, out), .5)
	}
}

// cutTerraces lowers the hills toward levelled ground, then steps them along
// their contours.
func (cv *canvas) cutTerraces() {
	clearance := cv.clearance.Blur(8)
	for i, steps := range cv.relief.Cells {
		cv.relief.Cells[i] = steps * math.Sin(paint.Clamp(clearance.Cells[i]/valleyWidth)*math.Pi/2)
	}
	crops, plots, thickets := newCropNoise(), noise("terraces"), noise("thickets")
	for i, p := range cv.All() {
		level := cv.relief.Cells[i] + .4
		if level < 1 {
			continue
		}
		step, up := paint.FloorFract(level)
		tread := 1 / max(.004, cv.relief.Slope(i%cv.W, i/cv.W).Len()*ground.PixelsPerUnit)
		wall, height := min(3.4, tread*.3), float64(step)*riser
		if level+7*thickets.Fractal(p, 110, 2) > treeLine+.5 {
			cv.pave(i, paint.Hex(0x385834), level*riser, 1)
			cv.treeDensity.Cells[i] = 1
			continue
		}
		dice, divide := terracePlot(p, plots.Variant(step))
		cv.plantRice(i, p, crops, field{dice, dice.Roll(0, 0), up * tread, min(up*tread, divide+.6)}, height)
		toWall := (1 - up) * tread
		cv.albedo[i] = cv.albedo[i].Mul(1 - .18*paint.Smoothstep(wall+7, wall, toWall))
		cv.pave(i, paint.Hex(0x545c34), height+riser*paint.Clamp(1.2-toWall/wall), ground.Coverage(wall-toWall))
	}
}

// terracePlot divides a terrace among scattered centres. It returns the dice of
// the plot that holds p, and about the distance to the next.
func terracePlot(p paint.Vec, step paint.Noise) (dice paint.Noise, divide float64) {
	const rows = 8
	const size = ground.TileLength / rows
	left, _ := paint.FloorFract(p.X/size - .5)
	top, _ := paint.FloorFract(p.Y/size - .5)
	d1, d2 := math.Inf(1), math.Inf(1)
	for n := range 4 {
		col, row := left+n%2, top+n/2
		own := step.Variant(col).Variant(paint.Wrap(row, rows))
		d := paint.V(float64(col)+.3+.4*own.Roll(8, 0), float64(row)+.3+.4*own.Roll(9, 0)).Mul(size).Sub(p).Len()
		if d < d1 {
			dice, d1, d2 = own, d, d1
		} else {
			d2 = min(d2, d)
		}
	}
	return dice, (d2 - d1) / 2
}
