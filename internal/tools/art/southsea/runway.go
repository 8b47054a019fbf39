package southsea

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// Runway is a marked strip of asphalt that runs up the picture.
type Runway struct{ Rect }

func (r Runway) build(cv *canvas) {
	const shoulder = 9
	strip, wear := r.box(), cv.noise("asphalt")
	for i, at := range cv.withinMitred(strip, shoulder+4) {
		q := strip.Local(at.Vec)
		aside, fromEnd := math.Abs(q.X), strip.Half.Y-math.Abs(q.Y)
		if cv.road.Cells[i] < .5 {
			cv.pave(i, concrete(at.Vec, 14, wear).Mul(.82), ground.Coverage(at.Inside+shoulder+1.5*wear.At(at.Vec, 6)))
		}
		lane, _ := paint.FloorFract(q.X / 25)
		pour, _ := paint.FloorFract(q.Y/110 + wear.Roll(lane, 0))
		c := asphalt(at.Vec, wear).Mul(.93 + .14*wear.Roll(lane, pour))
		fresh := paint.Smoothstep(-.5, .1, wear.Variant(4).Fractal(paint.V(at.X, at.Y*.4), 4, 3))
		c = c.Mix(paint.Hex(0xbcbeb2), .8*fresh*ground.Coverage(runwayMarkings(aside, fromEnd, q.Y, strip.Half.X)))
		cv.pave(i, c.Mul(1-.55*tyreMarks(q, fromEnd, wear)), ground.Coverage(at.Inside))
		cv.blendPrelit(i, paint.Hex(0x6a9cb0), airfieldLevel+2, ground.Coverage(1.3-math.Hypot(at.Inside+5, math.Remainder(q.Y, 44)))*ground.Coverage(fromEnd))
	}
}

// runwayMarkings is how far inside the paint a point lies.
func runwayMarkings(aside, fromEnd, along, halfWidth float64) float64 {
	span := func(v, from, to float64) float64 { return min(v-from, to-v) }
	bars := func(pitch, width float64) float64 { return width/2 - paint.DistanceToMultiple(aside, pitch) }
	return max(
		span(aside, halfWidth-6, halfWidth-3.5),                                // side stripes
		min(span(fromEnd, 6, 10), halfWidth-4-aside),                           // end line
		min(span(fromEnd, 18, 72), span(aside, 6, halfWidth-9), bars(12, 6.5)), // threshold bars
		min(1.7-aside, 15-paint.DistanceToMultiple(along, 54), fromEnd-90),     // centre line
		min(span(fromEnd, 200, 256), span(aside, 30, 44)),                      // aiming points
		min(span(fromEnd, 116, 146), span(aside, 28, 52), bars(8, 3.4)),        // touchdown zone
		min(span(fromEnd, 310, 340), span(aside, 28, 44), bars(8, 3.4)),
	)
}

// tyreMarks is the share of rubber, which is thickest where wheels touch down.
func tyreMarks(q paint.Vec, fromEnd float64, wear paint.Noise) float64 {
	skids := wear.Variant(5).Fractal(paint.V(q.X+2*wear.At(q, 150), q.Y*.018), 2.6, 2)
	tracks := paint.Smoothstep(30, 3, math.Abs(math.Abs(q.X)-15))
	return tracks * paint.Lerp(.3, 1, paint.Smoothstep(190, 30, math.Abs(fromEnd-210))) * paint.Smoothstep(-.15, .4, skids)
}
