package harbour

import (
	"math"
	"slices"

	"eaglesnake/internal/tools/art/paint"
)

func water() surface { return surface{height: -6, wet: 1} }

// layGround lays the concrete that everything stands on, and cuts the waters out of it.
func (cv *canvas) layGround() {
	for i := range cv.surfaces {
		p := cv.place(i%cv.w, i/cv.w)
		joints := max(stripe(p.X, 25, .7), stripe(p.Y, 25, .7))
		cv.surfaces[i] = matt(0x666460, 0).shaded(1 + .4*cv.noise.Fractal(p, 50, 3) - .16*joints)
	}
	for _, b := range cv.waters {
		cv.fill(b.inset(-3.5), matt(0xa09c94, 1))
	}
	for _, b := range cv.waters {
		cv.fill(b, water())
	}
	for _, b := range cv.waters {
		cv.lightQuays(b)
	}
}

func (cv *canvas) afloat(p vec) bool {
	return slices.ContainsFunc(cv.waters, func(b box) bool { return b.depth(b.own(p)) >= 0 })
}

// lightQuays stands lamps round a water, at places that repeat every stride.
func (cv *canvas) lightQuays(b box) {
	const spacing = stride / 12.0
	stand := func(p vec) {
		if p.Y > cv.south-margin && p.Y < cv.north+margin && !cv.afloat(p) {
			cv.streetLamp(p, warm)
		}
	}
	low, high := b.centre.Sub(b.half), b.centre.Add(b.half)
	for _, side := range []float64{-1, 1} {
		shift := .5 + side/4
		for y := (math.Ceil(low.Y/spacing-shift) + shift) * spacing; y < high.Y; y += spacing {
			stand(v(b.centre.X+side*(b.half.X+6), y))
		}
		for x := low.X + spacing/3; x < high.X; x += spacing * .7 {
			stand(v(x, b.centre.Y+side*(b.half.Y+6)))
		}
	}
}

// reflections returns the lamps as still water would show them: each drawn out
// toward the viewer, and leaning off its quay. None crosses a seam, since the
// tile beyond a seam is not always the same.
func (cv *canvas) reflections() []paint.Colour {
	mirror := make([]paint.Colour, len(cv.surfaces))
	for _, l := range cv.lamps {
		at, luck := l.at, cv.noise.Roll(int(l.at.X), int(l.at.Y)%stride)
		lean := 17 + 26*luck*luck + l.height/2
		if west, east := cv.afloat(at.Sub(v(14, 0))), cv.afloat(at.Add(v(14, 0))); west && !east {
			at.X -= lean
		} else if east && !west {
			at.X += lean
		}
		length := min(70+70*luck+l.height, math.Mod(at.Y, stride)-overlap)
		reach := v(6+l.reach/6, length/2)
		centre := at.Sub(v(0, reach.Y))
		cv.each(centre, reach, func(i int, p vec) {
			down := (at.Y - p.Y) / length
			across := paint.Smoothstep(reach.X, 0, math.Abs(p.X-at.X))
			k := across * across * paint.Smoothstep(0, .15, down) * paint.Smoothstep(1, .1, down)
			mirror[i] = mirror[i].Add(paint.Hex(l.rgb).Mul(k * l.strength * .42))
		})
	}
	return mirror
}

// ripples is the colour of the water at a pixel.
func (cv *canvas) ripples(x, y int, mirror []paint.Colour, pool paint.Colour, shadow float64) paint.Colour {
	p := cv.place(x, y)
	swell := cv.noise.Fractal(v(p.X*.45, p.Y), 25, 2)
	wave := cv.noise.At(v(p.X*.22, p.Y+7*swell), 4)
	crest := paint.Smoothstep(-.25, .45, cv.noise.At(v(p.X*.25+500, p.Y+5*swell), 2.5))
	breeze := paint.Smoothstep(-.35, .4, cv.noise.Fractal(p, 250, 2))
	colour := paint.Hex(0x030912).Add(paint.Hex(0x0b1927).Mul((.35 + .4*breeze + .5*swell + (.15+.6*breeze)*crest*max(0, wave+.35)) * (1 - .7*shadow)))
	bent := max(0, min(cv.w-1, x+int(math.Round(wave*13))))
	return colour.Add(mirror[y*cv.w+bent].Mul(.25 + .75*crest)).Add(pool.Mul(.05 + .15*crest))
}
