package southsea

import "eaglesnake/internal/tools/art/paint"

// Temple is a walled court on a knoll, with a main hall, two wings, a gate and
// a pagoda.
type Temple struct{ X, Y, Angle float64 }

func (t Temple) build(cv site) {
	court := box{paint.V(t.X, t.Y), paint.Heading(t.Angle), paint.V(42, 38)}
	const knollRadius, knollHeight = 135, 30
	for i, p := range cv.around(court.centre, knollRadius) {
		rise := knollHeight * paint.Smoothstep(knollRadius, 35, p.Sub(court.centre).Len()) * paint.Smoothstep(0, 40, cv.shore.Cells[i])
		cv.height.Cells[i] += rise
		cv.bedrock.Cells[i] += rise
	}
	cv.yard(court, cv.read(cv.height, court.centre)+6)
	walk := box{court.at(0, 12), court.axis, paint.V(3, 26)}
	for i, p := range cv.around(walk.centre, walk.half.Len()) {
		cv.blendAlbedo(i, paint.Hex(0x858680), edge(walk.inside(p)))
	}
	for _, grove := range []paint.Vec{court.at(-36, -28), court.at(37, -22), court.at(-22, 36), court.at(38, 36)} {
		for i, p := range cv.around(grove, 11) {
			cv.treeDensity.Cells[i] = max(cv.treeDensity.Cells[i], edge(11-p.Sub(grove).Len()))
		}
	}
	slate, celadon, across := paint.Hex(0x56626f), paint.Hex(0x3f8580), court.axis.Perp()
	for _, hall := range []struct {
		plan  box
		tiles paint.Colour
	}{
		{box{court.at(0, -18), court.axis, paint.V(25, 13)}, celadon},
		{box{court.at(0, -20), court.axis, paint.V(17, 7.5)}, celadon},
		{box{court.at(-30, 13), across, paint.V(15, 7)}, slate},
		{box{court.at(30, 13), across, paint.V(15, 7)}, slate},
		{box{court.at(0, 40), court.axis, paint.V(12, 6)}, slate},
		{box{court.at(12, 14), court.axis, paint.V(4.5, 4.5)}, paint.Hex(0x8e8e86)},
		{box{court.at(12, 11), court.axis, paint.V(3, 3)}, paint.Hex(0x8e8e86)},
	} {
		cv.house(hall.plan, hall.tiles)
	}
}

// Pagoda is a tower of five roofs in a court of its own.
type Pagoda struct{ X, Y float64 }

func (g Pagoda) build(cv site) {
	foot, axis := paint.V(g.X, g.Y), paint.V(1, 0)
	cv.yard(box{foot, axis, paint.V(23, 20)}, cv.read(cv.height, foot)+3)
	for tier := range 5 {
		half := 16 - 2.1*float64(tier)
		cv.house(box{foot.Sub(paint.V(0, 7*float64(tier))), axis, paint.V(half, half*.72)}, paint.Hex(0x4a7c7c))
	}
}
