package scenery

import (
	"math"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/internal/snake"
)

// rise is how far up the screen the top of a wall is drawn, which leaves room in its cell for its south face.
const rise = 4

func top(c snake.Cell) gfx.Vec { return centre(c).Plus(0, -rise) }

func (s *site) paintShadows(c gfx.Canvas) {
	for _, built := range []region{s.walls, s.boundary} {
		for cell := range built.cells() {
			if !built.holds(offset(cell, -1, -1), 3) {
				c.Draw(s.shadow, centre(cell).Plus(7, 9), gfx.Pose{Tint: s.night.Alpha(.7)})
			}
		}
	}
}

// paintWalls builds the walls that are one cell thick, weathered in patches.
func (s *site) paintWalls(c gfx.Canvas) {

	for cell := range s.narrow.cells() {
		joined, _ := s.wallAt(cell)
		c.Draw(s.pieces[joined], top(cell), gfx.Pose{Tint: gfx.White.Mix(s.night, .09*swell(centre(cell)))})
	}
	for cell := range s.narrow.cells() {
		joined, _ := s.wallAt(cell)
		d := diceAt(cell, "sprig")
		if joined != across && joined != down || d.roll() > .12+.5*swell(centre(cell).Mul(1.7)) {
			continue
		}
		pose, along := gfx.Pose{Scale: d.between(.75, 1), Turn: math.Pi * math.Round(d.roll())}, gfx.V(1, 0)
		if joined == down {
			pose.Turn, along = pose.Turn+math.Pi/2, along.Normal()
		}
		c.Draw(d.pick(s.sprigs), top(cell).Add(along.Mul(d.between(-8, 8))), pose)
	}
}

// paintLamplight lays pools of light on the ground.
func (s *site) paintLamplight(c gfx.Canvas) {
	for _, cell := range s.lamps {
		c.Draw(s.glow, centre(cell), gfx.Pose{Scale: 5.6, Tint: s.lamplight.Alpha(.29), Light: true})
	}
}

func (s *site) paintLamps(c gfx.Canvas) {
	for _, cell := range s.lamps {
		c.Draw(s.glow, top(cell), gfx.Pose{Scale: 2.6, Tint: s.lamplight.Alpha(.26), Light: true})
		c.Draw(s.lamp, top(cell), gfx.Pose{})
	}
}

func (s *site) drawFlames(c gfx.Canvas, t float64) {
	for i, cell := range s.lamps {
		flicker := .26 + .1*math.Sin(t*8.5+float64(i)*2) + .06*math.Sin(t*26+float64(i))
		c.Draw(s.glow, top(cell), gfx.Pose{Scale: 1.2, Tint: s.lamplight.Mix(gfx.White, .25).Alpha(flicker), Light: true})
	}
}
