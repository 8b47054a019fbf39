package view

import (
	"math"

	"eaglesnake/game/internal/gfx"
)

// expression is one of a snake's head pictures.
type expression uint8

const (
	calm expression = iota
	blinking
	biting
	dazed
)

// serpent draws a snake as a skin laid along a path.
type serpent struct {
	heads              []*gfx.Sprite // by expression
	skin, tongue, glow *gfx.Sprite

	ribs, shifted []gfx.Rib
}

// coil is a snake's shape and mood in one frame.
type coil struct {
	spine      []gfx.Vec // head first
	girth      float64
	glance     float64 // radians that the head is turned from the line of the neck
	expression expression
	clock      int       // times the blinking and the tongue
	bulges     []float64 // swallowed fruit, by distance from the head
	crosses    bool      // it lies over itself, so it is drawn a piece at a time
}

// The skin and head pictures are drawn for a body this wide, and the skin repeats after skinRepeat.
const artGirth, skinRepeat = 40, 48

func newSerpent(art *gfx.Library, kind string) serpent {
	return serpent{heads: art.Frames("head_" + kind), skin: art.Sprite("skin_" + kind), tongue: art.Sprite("tongue"), glow: art.Sprite("glow")}
}

func (s *serpent) draw(c gfx.Canvas, coil coil) {
	ribsPerRepeat := 6
	if coil.girth < 20*c.Pixel() {
		ribsPerRepeat = 4
	}
	s.placeRibs(coil, coil.girth*skinRepeat/artGirth/float64(ribsPerRepeat))
	if len(s.ribs) < 3 {
		return
	}
	piece := len(s.ribs)
	if coil.crosses {
		piece = 5 * ribsPerRepeat
	}
	// Each piece's shadow must fall on the pieces before the last, but not on its own neighbour.
	last := (len(s.ribs) - 2) / piece * piece
	part := func(from int) []gfx.Rib { return s.ribs[from:min(from+piece+1, len(s.ribs))] }
	s.drawShadow(c, part(last))
	for from := last; from >= 0; from -= piece {
		if from > 0 {
			s.drawShadow(c, part(from-piece))
		}
		c.Ribbon(s.skin, part(from), ribsPerRepeat, gfx.Pose{})
		c.Ribbon(s.glow, s.shift(part(from), gfx.V(-.26, -.3), .42), 0, gfx.Pose{Tint: 0xe8fff468, Light: true})
	}
	s.drawHead(c, coil)
}

func (s *serpent) drawShadow(c gfx.Canvas, ribs []gfx.Rib) {
	c.Ribbon(s.glow, s.shift(ribs, gfx.V(.32, .42), 2.3), 0, gfx.Pose{Tint: shade})
}

// shift returns ribs moved and resized in proportion to their own widths, so a
// shadow or a sheen keeps to one side of the body whichever way it winds.
func (s *serpent) shift(ribs []gfx.Rib, by gfx.Vec, width float64) []gfx.Rib {
	s.shifted = s.shifted[:0]
	for _, rib := range ribs {
		s.shifted = append(s.shifted, gfx.Rib{At: rib.At.Add(by.Mul(rib.Across.Len())), Across: rib.Across.Mul(width)})
	}
	return s.shifted
}

// placeRibs spaces ribs evenly from the head, so the pattern travels with the body.
func (s *serpent) placeRibs(coil coil, spacing float64) {
	s.ribs = s.ribs[:0]
	length, next := 0.0, 0.0
	for i, to := range coil.spine[1:] {
		from := coil.spine[i]
		step := to.Sub(from).Len()
		for ; next < length+step; next += spacing {
			s.ribs = append(s.ribs, gfx.Rib{At: from.Lerp(to, (next-length)/step)})
		}
		length += step
	}
	s.ribs = append(s.ribs, gfx.Rib{At: coil.spine[len(coil.spine)-1]})
	for i := range s.ribs {
		ahead, behind := s.ribs[max(i-2, 0)].At, s.ribs[min(i+2, len(s.ribs)-1)].At
		halfWidth := coil.girth / 2 * skinRepeat / artGirth * profile(coil, min(float64(i)*spacing, length), length)
		s.ribs[i].Across = ahead.Sub(behind).Unit().Normal().Mul(halfWidth)
	}
}

// profile is the body's width, as a share of its girth, at a distance from the head.
func profile(coil coil, distance, length float64) float64 {
	neck := .82 + .18*gfx.Ramp(distance, coil.girth, 3*coil.girth)
	taper := min(length*.55, 5*coil.girth)
	width := neck * (.08 + .92*math.Sin(min(1, (length-distance)/taper)*math.Pi/2))
	for _, at := range coil.bulges {
		width *= 1 + .36*gfx.Ramp(math.Abs(distance-at), 1.1*coil.girth, 0)
	}
	return width
}

func (s *serpent) drawHead(c gfx.Canvas, coil coil) {
	at := s.ribs[0].At
	// On a fine grid the head is larger than life, or it would be hard to find.
	size := 1.14 + .2*gfx.Ramp(coil.girth/c.Pixel(), 30, 18)
	pose := gfx.Pose{Scale: size * coil.girth / artGirth, Turn: at.Sub(s.ribs[min(3, len(s.ribs)-1)].At).Angle() + coil.glance}
	mood := coil.expression
	if mood == calm && coil.clock%200 < 8 {
		mood = blinking
	}
	if flick := float64((coil.clock + 40) % 110); mood == calm && flick < 26 {
		out, tongue := math.Sin(flick/26*math.Pi), pose
		tongue.Stretch.Y = .8 + .3*math.Sin(flick*1.7)
		c.Draw(s.tongue, at.Add(gfx.Polar((20+24*out)*pose.Scale, pose.Turn)), tongue)
	}
	c.Draw(s.glow, at.Plus(.2*coil.girth, .26*coil.girth), gfx.Pose{Scale: 1.5 * pose.Scale, Tint: shade.Alpha(.45)})
	head := s.heads[min(int(mood), len(s.heads)-1)]
	c.Draw(head, at, pose)
	pose.Tint, pose.Light = gfx.White.Alpha(.22), true // to match the body's sheen
	c.Draw(head, at, pose)
}
