package scenery

import (
	"math"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/internal/snake"
)

// air is how a garden's motes move.
type air struct {
	every int     // cells of the board for each mote
	wind  gfx.Vec // units a second; without any, the motes are fireflies
	spin  float64 // radians a second
}

func (a air) glows() bool { return a.wind == gfx.Vec{} }

const (
	mostMotes = 90
	moteLife  = 7 // seconds
)

// drawAir fades each mote in, carries it a way and fades it out, to begin again somewhere else.
func (s *site) drawAir(c gfx.Canvas, t float64) {
	for i := range min(s.level.Cells()/s.air.every+1, mostMotes) {
		lives, age := math.Modf(t/moteLife + float64(i)*.618)
		d := diceAt(snake.Cell{X: i, Y: int(lives)}, "mote")
		phase, size := d.angle(), d.between(.65, 1)
		at := s.court.At(d.roll(), d.roll()).Add(s.air.wind.Mul((age-.5)*moteLife*size)).
			Plus(16*math.Sin(t*.9+phase), 11*math.Cos(t*.7+phase*2))
		if !s.field.Inset(8).Contains(at) {
			continue
		}
		shown := gfx.Ramp(age, 0, .2) * gfx.Ramp(age, 1, .75)
		pose := gfx.Pose{Scale: size, Tint: gfx.White.Alpha(.8 * shown)}
		switch {
		case s.air.glows():
			pose.Light, pose.Tint = true, gfx.White.Alpha(shown*(.7+.3*math.Sin(t*3+phase)))
		case s.air.spin != 0:
			pose.Turn, pose.Stretch = phase+t*s.air.spin*d.between(-1, 1), gfx.V(1, .7+.3*math.Sin(t*3+phase))
		}
		c.Draw(d.pick(s.motes), at, pose)
	}
}
