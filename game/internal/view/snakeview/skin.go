package snakeview

import (
	"math"
	"slices"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/view"
)

// expression is one of a snake's head pictures.
type expression uint8

const (
	calm expression = iota
	blinking
	biting
	dazed
)

// skin draws a snake as a skin laid along a path.
type skin struct {
	heads              []*gfx.Sprite // by expression
	skin, tongue, glow *gfx.Sprite
	flat               bool // it casts no shadow and catches no light

	relief        float64   // the strength of its shadow and sheen, which a very long one does without
	spacing       float64   // between ribs
	distances     []float64 // of each point of the spine from the head
	ribs, shifted []gfx.Rib
}

// posture is a snake's shape and mood in one frame. Places along it are counted in points of its spine.
type posture struct {
	spine      []gfx.Vec // head first
	strands    []strand  // none means one, in place
	girth      float64
	glance     float64 // radians that the head is turned from the line of the neck
	expression expression
	clock      int       // times the blinking and the tongue
	bulges     []float64 // swallowed fruit
	crosses    bool      // it lies over itself, so it is drawn a piece at a time
	tint       gfx.Color
}

// strand is a stretch of the spine between two leaps, through a portal or over an edge.
type strand struct {
	from, to       float64
	shift          gfx.Vec // from where the spine runs to where the stretch is seen
	sinks, springs bool    // its head end goes into a portal; its tail end comes out of one
}

// The skin and head pictures are drawn for a body this wide, and the skin repeats after skinRepeat.
const artGirth, skinRepeat = 40, 48

func newSkin(art *gfx.Library, kind string) skin {
	return skin{heads: art.Frames("head_" + kind), skin: art.Sprite("skin_" + kind), tongue: art.Sprite("tongue"), glow: art.Sprite("glow")}
}

func (s *skin) draw(c gfx.Canvas, coil posture) {
	ribsPerRepeat := 6
	if coil.girth < 20*c.Pixel() {
		ribsPerRepeat = 4
	}
	if coil.strands == nil {
		coil.strands = []strand{{to: float64(len(coil.spine))}}
	}
	s.spacing = coil.girth * skinRepeat / artGirth / float64(ribsPerRepeat)
	s.placeRibs(coil)
	if len(s.ribs) < 3 {
		return
	}
	s.relief = gfx.Ramp(float64(len(coil.spine))/pointsPerCell, 900, 450)
	if s.flat {
		s.relief = 0
	}
	for _, strand := range slices.Backward(coil.strands) {
		s.drawBody(c.Shift(strand.shift), coil, s.ribAt(strand.from), s.ribAt(strand.to), ribsPerRepeat)
	}
	for _, strand := range coil.strands {
		// In a portal the head dwindles into one end as it swells out of the other.
		size := 1.0
		if strand.sinks {
			size = gfx.Ramp(strand.from, .3*pointsPerCell, -.9*pointsPerCell)
		}
		if strand.springs {
			size *= gfx.Ramp(strand.to, -1.1*pointsPerCell, .5*pointsPerCell)
		}
		if size > .05 && (strand.from <= 0 || strand.sinks) {
			s.drawHead(c.Shift(strand.shift), coil, size)
		}
	}
}

func (s *skin) drawBody(c gfx.Canvas, coil posture, first, last, ribsPerRepeat int) {
	if last <= first {
		return
	}
	piece := last - first
	if coil.crosses {
		piece = 5 * ribsPerRepeat
	}
	// Each piece's shadow must fall on the pieces before the last, but not on its own neighbour.
	hindmost := first + (last-first-1)/piece*piece
	part := func(from int) []gfx.Rib { return s.ribs[from : min(from+piece, last)+1] }
	s.drawShadow(c, part(hindmost))
	for from := hindmost; from >= first; from -= piece {
		if from > first {
			s.drawShadow(c, part(from-piece))
		}
		c.Ribbon(s.skin, part(from), from, ribsPerRepeat, gfx.Pose{Tint: coil.tint})
		if s.relief > 0 {
			s.drawSheen(c, part(from))
		}
	}
}

// drawShadow needs few ribs, and turns them slowly, or so wide a ribbon would fold over itself in a bend.
func (s *skin) drawShadow(c gfx.Canvas, ribs []gfx.Rib) {
	if s.relief == 0 {
		return
	}
	const every, reach, width = 2, 7, 1.9
	s.shifted = s.shifted[:0]
	for i := 0; i < len(ribs)+every-1; i += every {
		rib, ahead, behind := ribs[min(i, len(ribs)-1)], ribs[max(i-reach, 0)], ribs[min(i+reach, len(ribs)-1)]
		half := rib.Across.Len()
		s.shifted = append(s.shifted, gfx.Rib{At: rib.At.Plus(.3*half, .4*half), Across: ahead.At.Sub(behind.At).Unit().Normal().Mul(width * half)})
	}
	c.Ribbon(s.glow, s.shifted, 0, 0, gfx.Pose{Tint: view.Shade.Alpha(s.relief)})
}

// drawSheen keeps to one side of the body, whichever way it winds.
func (s *skin) drawSheen(c gfx.Canvas, ribs []gfx.Rib) {
	s.shifted = s.shifted[:0]
	for _, rib := range ribs {
		half := rib.Across.Len()
		s.shifted = append(s.shifted, gfx.Rib{At: rib.At.Plus(-.26*half, -.3*half), Across: rib.Across.Mul(.42)})
	}
	c.Ribbon(s.glow, s.shifted, 0, 0, gfx.Pose{Tint: gfx.Color(0xe8fff468).Alpha(s.relief), Light: true})
}

// placeRibs spaces ribs evenly from the head, so the pattern travels with the body.
func (s *skin) placeRibs(coil posture) {
	s.ribs, s.distances = s.ribs[:0], append(s.distances[:0], 0)
	length, next := 0.0, 0.0
	for i, to := range coil.spine[1:] {
		from := coil.spine[i]
		step := to.Sub(from).Len()
		for ; next < length+step; next += s.spacing {
			s.ribs = append(s.ribs, gfx.Rib{At: from.Lerp(to, (next-length)/step)})
		}
		length += step
		s.distances = append(s.distances, length)
	}
	s.ribs = append(s.ribs, gfx.Rib{At: coil.spine[len(coil.spine)-1]})
	for i := range s.ribs {
		ahead, behind := s.ribs[max(i-2, 0)].At, s.ribs[min(i+2, len(s.ribs)-1)].At
		halfWidth := coil.girth / 2 * skinRepeat / artGirth * profile(coil.girth, min(float64(i)*s.spacing, length), length)
		s.ribs[i].Across = ahead.Sub(behind).Unit().Normal().Mul(halfWidth)
	}
	for _, at := range coil.bulges {
		s.swell(at, 1.1*coil.girth, .2+.2*gfx.Ramp(at, 30*pointsPerCell, 0))
	}
	for _, strand := range coil.strands {
		if strand.sinks {
			s.swell(strand.from, .9*coil.girth, -.55)
		}
	}
}

// distance returns how far a place is from the head.
func (s *skin) distance(place float64) float64 {
	last := len(s.distances) - 1
	i := max(0, min(int(place), last-1))
	return s.distances[i] + (s.distances[i+1]-s.distances[i])*(place-float64(i))
}

func (s *skin) ribAt(place float64) int {
	if place >= float64(len(s.distances)-1) {
		return len(s.ribs) - 1
	}
	return max(0, min(int(math.Round(s.distance(place)/s.spacing)), len(s.ribs)-1))
}

// swell widens the body by a share of itself at a place, and less and less within reach of it.
func (s *skin) swell(place, reach, share float64) {
	at := s.distance(place)
	for i := max(0, int((at-reach)/s.spacing)); i < len(s.ribs) && float64(i)*s.spacing < at+reach; i++ {
		s.ribs[i].Across = s.ribs[i].Across.Mul(1 + share*gfx.Ramp(math.Abs(float64(i)*s.spacing-at), reach, 0))
	}
}

// profile is the body's width, as a share of its girth, at a distance from the head.
func profile(girth, distance, length float64) float64 {
	neck := .82 + .18*gfx.Ramp(distance, girth, 3*girth)
	if taper := min(length*.55, 5*girth); length-distance < taper {
		return neck * (.08 + .92*math.Sin((length-distance)/taper*math.Pi/2))
	}
	return neck
}

func (s *skin) drawHead(c gfx.Canvas, coil posture, size float64) {
	at := s.ribs[0].At
	// On a fine grid the head is larger than life, or it would be hard to find.
	size *= 1.14 + .2*gfx.Ramp(coil.girth/c.Pixel(), 30, 18)
	pose := gfx.Pose{Scale: size * coil.girth / artGirth, Turn: at.Sub(s.ribs[min(3, len(s.ribs)-1)].At).Angle() + coil.glance, Tint: coil.tint}
	mood := coil.expression
	if mood == calm && coil.clock%200 < 8 {
		mood = blinking
	}
	if flick := float64((coil.clock + 40) % 110); mood == calm && flick < 26 && !s.flat {
		out, tongue := math.Sin(flick/26*math.Pi), pose
		tongue.Stretch.Y = .8 + .3*math.Sin(flick*1.7)
		c.Draw(s.tongue, at.Add(gfx.Polar((20+24*out)*pose.Scale, pose.Turn)), tongue)
	}
	head := s.heads[min(int(mood), len(s.heads)-1)]
	if s.flat {
		c.Draw(head, at, pose)
		return
	}
	c.Draw(s.glow, at.Plus(.2*coil.girth, .26*coil.girth), gfx.Pose{Scale: 1.5 * pose.Scale, Tint: view.Shade.Alpha(.45)})
	c.Draw(head, at, pose)
	pose.Tint, pose.Light = gfx.White.Alpha(.22*max(s.relief, .5)), true // to match the body's sheen
	c.Draw(head, at, pose)
}
