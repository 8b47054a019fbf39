package southsea

import (
	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// Temple is a walled court on a knoll, with a main hall, two wings, a gate and
// a pagoda.
type Temple struct{ X, Y, Angle float64 }

func (t Temple) build(cv *canvas) {
	court := paint.NewBox(paint.V(t.X, t.Y), paint.Heading(t.Angle), paint.V(42, 38))
	const knollRadius, knollHeight = 135, 30
	for i, p := range cv.Around(court.Centre, knollRadius) {
		rise := knollHeight * paint.Smoothstep(knollRadius, 35, p.Sub(court.Centre).Len()) * paint.Smoothstep(0, 40, cv.shore.Cells[i])
		cv.height.Cells[i] += rise
		cv.bedrock.Cells[i] += rise
	}
	cv.yard(court, cv.Read(cv.height, court.Centre)+6)
	walk := paint.NewBox(court.At(0, 12), court.Axis, paint.V(3, 26))
	for i, p := range cv.Around(walk.Centre, walk.Half.Len()) {
		cv.blendAlbedo(i, paint.Hex(0x858680), ground.Coverage(walk.InsideMitred(p)))
	}
	for _, grove := range []paint.Vec{court.At(-36, -28), court.At(37, -22), court.At(-22, 36), court.At(38, 36)} {
		for i, p := range cv.Around(grove, 11) {
			cv.treeDensity.Cells[i] = max(cv.treeDensity.Cells[i], ground.Coverage(11-p.Sub(grove).Len()))
		}
	}
	slate, celadon, across := paint.Hex(0x56626f), paint.Hex(0x3f8580), court.Axis.Perp()
	for _, hall := range []struct {
		plan  paint.Box
		tiles paint.Colour
	}{
		{paint.NewBox(court.At(0, -18), court.Axis, paint.V(25, 13)), celadon},
		{paint.NewBox(court.At(0, -20), court.Axis, paint.V(17, 7.5)), celadon},
		{paint.NewBox(court.At(-30, 13), across, paint.V(15, 7)), slate},
		{paint.NewBox(court.At(30, 13), across, paint.V(15, 7)), slate},
		{paint.NewBox(court.At(0, 40), court.Axis, paint.V(12, 6)), slate},
		{paint.NewBox(court.At(12, 14), court.Axis, paint.V(4.5, 4.5)), paint.Hex(0x8e8e86)},
		{paint.NewBox(court.At(12, 11), court.Axis, paint.V(3, 3)), paint.Hex(0x8e8e86)},
	} {
		cv.house(hall.plan, hall.tiles)
	}
}

// Pagoda is a tower of five roofs in a court of its own.
type Pagoda struct{ X, Y float64 }

func (g Pagoda) build(cv *canvas) {
	foot, axis := paint.V(g.X, g.Y), paint.V(1, 0)
	cv.yard(paint.NewBox(foot, axis, paint.V(23, 20)), cv.Read(cv.height, foot)+3)
	for tier := range 5 {
		half := 16 - 2.1*float64(tier)
		cv.house(paint.NewBox(foot.Sub(paint.V(0, 7*float64(tier))), axis, paint.V(half, half*.72)), paint.Hex(0x4a7c7c))
	}
}
