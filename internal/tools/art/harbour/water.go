package harbour

import (
	"math"
	"slices"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

func water() surface { return surface{height: -6, wet: 1} }

// layGround lays the concrete that everything stands on, and cuts the waters out of it.
func (cv *canvas) layGround() {
	for i, p := range cv.All() {
		joints := max(stripe(p.X, 25, .7), stripe(p.Y, 25, .7))
		cv.surfaces[i] = matt(0x666460, 0).shaded(1 + .4*cv.noise.Fractal(p, 50, 3) - .16*joints)
	}
	for _, b := range cv.waters {
		cv.fill(b.Inset(-3.5), matt(0xa09c94, 1))
	}
	for _, b := range cv.waters {
		cv.fill(b, water())
	}
	for _, b := range cv.waters {
		cv.lightQuays(b)
	}
}

func (cv *canvas) afloat(p paint.Vec) bool {
	return slices.ContainsFunc(cv.waters, func(b paint.Box) bool { return b.Inside(p) >= 0 })
}

// lightQuays stands lamps round a water, at places that repeat every tile.
func (cv *canvas) lightQuays(b paint.Box) {
	const spacing = ground.TileLength / 12.0
	stand := func(p paint.Vec) {
		if p.Y > cv.south-margin && p.Y < cv.north+margin && !cv.afloat(p) {
			cv.streetLamp(p, warm)
		}
	}
	low, high := b.Centre.Sub(b.Half), b.Centre.Add(b.Half)
	for _, side := range []float64{-1, 1} {
		shift := .5 + side/4
		for y := (math.Ceil(low.Y/spacing-shift) + shift) * spacing; y < high.Y; y += spacing {
			stand(paint.V(b.Centre.X+side*(b.Half.X+6), y))
		}
		for x := low.X + spacing/3; x < high.X; x += spacing * .7 {
			stand(paint.V(x, b.Centre.Y+side*(b.Half.Y+6)))
		}
	}
}

// reflections returns the lamps as still water would show them: each drawn out
// toward the viewer, and leaning off its quay. None crosses a seam, since the
// tile beyond a seam is not always the same.
func (cv *canvas) reflections() []paint.Colour {
	mirror := cv.NewColours()
	for _, l := range cv.lamps {
		at, luck := l.at, cv.noise.Roll(int(l.at.X), int(l.at.Y)%ground.TileLength)
		lean := 17 + 26*luck*luck + l.height/2
		if west, east := cv.afloat(at.Sub(paint.V(14, 0))), cv.afloat(at.Add(paint.V(14, 0))); west && !east {
			at.X -= lean
		} else if east && !west {
			at.X += lean
		}
		length := min(70+70*luck+l.height, math.Mod(at.Y, ground.TileLength)-ground.Overlap/2)
		reach := paint.V(6+l.reach/6, length/2)
		centre := at.Sub(paint.V(0, reach.Y))
		for i, p := range cv.inPaddedRect(centre, reach) {
			down := (at.Y - p.Y) / length
			across := paint.Smoothstep(reach.X, 0, math.Abs(p.X-at.X))
			k := across * across * paint.Smoothstep(0, .15, down) * paint.Smoothstep(1, .1, down)
			mirror[i] = mirror[i].Add(paint.Hex(l.rgb).Mul(k * l.strength * .42))
		}
	}
	return mirror
}

// ripples is the colour of the water at a pixel.
func (cv *canvas) ripples(x, y int, mirror []paint.Colour, pool paint.Colour, shadow float64) paint.Colour {
	p := cv.Point(x, y)
	swell := cv.noise.Fractal(paint.V(p.X*.45, p.Y), 25, 2)
	wave := cv.noise.At(paint.V(p.X*.22, p.Y+7*swell), 4)
	crest := paint.Smoothstep(-.25, .45, cv.noise.At(paint.V(p.X*.25+500, p.Y+5*swell), 2.5))
	breeze := paint.Smoothstep(-.35, .4, cv.noise.Fractal(p, 250, 2))
	colour := paint.Hex(0x030912).Add(paint.Hex(0x0b1927).Mul((.35 + .4*breeze + .5*swell + (.15+.6*breeze)*crest*max(0, wave+.35)) * (1 - .7*shadow)))
	bent := max(0, min(cv.W-1, x+int(math.Round(wave*13))))
	return colour.Add(mirror[y*cv.W+bent].Mul(.25 + .75*crest)).Add(pool.Mul(.05 + .15*crest))
}
