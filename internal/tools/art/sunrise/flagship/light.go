package flagship

import (
	"math"

	"eaglesnake/internal/tools/art/paint"
)

// Over returns the colour at p, given the colour of the sky behind the ship.
func (s Ship) Over(sky paint.Colour, p paint.Vec) paint.Colour {
	x, y := s.Cell(p)
	i := y*s.W + x
	if s.opacity.Cells[i] == 0 {
		return sky
	}
	across := (p.X - keel) / keel
	slope := s.slope[i].Add(paint.V(-.45*across, 0)) // the decks are cambered
	sunny := (1 - .9*s.shadows.Cells[i]) * (1 + .22*s.weather.At(paint.V(p.X*.5, p.Y+.6*p.X), 330))
	open := .45 + .55*paint.Smoothstep(-6, 0, s.height.Cells[i]-s.around.Cells[i])
	facing := paint.Sunlight(slope)
	sun := paint.Colour{R: 1.3, G: .96, B: .56}.Mul(facing * facing * sunny)
	ambient := paint.Colour{R: .5, G: .53, B: .64}.Mul(open)
	grime := 1 + .2*s.weather.Fractal(paint.V(p.X, p.Y*.2), 22, 3)
	glint := paint.Hex(0xffd8a0).Mul(sunny * (.3*math.Pow(facing, 14) + .11*facing*facing*(1-.7*across)))
	c := s.albedo[i].Mul(grime).LitBy(sun.Add(ambient)).Add(glint)
	c = c.Mix(paint.Ramp(.5+.7*across, 0xd0b498, 0x9098b8), .17) // haze holds the ship back behind the aircraft
	return sky.Mix(c.Mix(s.albedo[i], s.glow.Cells[i]), s.opacity.Cells[i])
}

// Shadow is how much of the sun the ship hides from cloud at p, at a height above its mean level.
func (s Ship) Shadow(p paint.Vec, height float64) float64 {
	reach := 78 - .3*height
	return s.Read(s.silhouette, p.Add(paint.V(-reach, reach)))
}
