package volcano

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// shoreline is about where the main island begins.
const shoreline = 7300

// onMainIsland tells the main island, whose sand is black, from the islets.
func onMainIsland(p paint.Vec) bool { return p.Y > lagoonHead }

// drawCoast parts land from sea, and sand from rock.
func (cv *canvas) drawCoast() {
	ragged, rock := paint.NewNoise("coast"), paint.NewNoise("rock")
	cv.rocky = cv.sampleCoarsely(func(p paint.Vec) float64 {
		if onMainIsland(p) {
			return paint.Smoothstep(215, 275, math.Abs(p.X-410)+90*rock.Fractal(p, 90, 2))
		}
		rocky := max(paint.Smoothstep(-.2, .05, rock.At(p, 130)), paint.Smoothstep(-50, -20, cv.tuffCone.inside(p)))
		return rocky * paint.Smoothstep(-10, -45, insideAny(cv.cays, p, 30))
	})
	cv.shore = cv.sampleCoarsely(func(p paint.Vec) float64 {
		side := p.X - ground.FieldWidth/2
		bay := p.Y - shoreline - 18 + side*side/2400 + 9*math.Sin(p.X/38) + 40*ragged.Fractal(p, 150, 2)
		islets := insideAny(cv.islets, p, 40) + 46*ragged.Fractal(p, 75, 3)
		cays := insideAny(cv.cays, p, 36) + 14*ragged.Fractal(p, 50, 2)
		return max(bay, islets, cays, 14-cv.roomAt(p)*2, -220)
	})
}
