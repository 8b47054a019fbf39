package ridges

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// fallsY is where the valley's floor steps up, and the stream falls.
const fallsY = 1740

// A chart says where things are.
type chart struct {
	valley    []crossSection // in rising order of y
	crests    []crest
	splices   []splice
	landmarks []landmark // built in order, each over the last
}

// A place is a point on the chart.
type place struct{ x, y float64 }

// vec returns the place in the painter's coordinates, whose Y grows downward.
func (p place) vec() paint.Vec { return ground.FromLayout(p.x, p.y) }

// A crossSection is one cut across the main valley.
type crossSection struct {
	y, x         float64
	floor, water float64 // half-widths
	mist         float64 // the height up to which it lies
	cold         float64 // 0 in the autumn woods, 1 in deep snow
}

// A crest is a ridge through two or more summits.
type crest []struct{ x, y, height float64 }

// A splice fades the chart, between from and to, into the ground that lies
// shift away, and keeps to that ground as far as until.
type splice struct{ from, to, until, shift float64 }

// A landform is the broad form of the ground at one point.
type landform struct {
	height     float64
	toWater    float64 // distance from the water's edge; negative in the water
	mist, cold float64
}

func (a landform) mix(b landform, t float64) landform {
	return landform{
		paint.Lerp(a.height, b.height, t), paint.Lerp(a.toWater, b.toWater, t),
		paint.Lerp(a.mist, b.mist, t), paint.Lerp(a.cold, b.cold, t),
	}
}

// landformAt returns the ground at p, splices included.
func (c chart) landformAt(p paint.Vec, n paint.Noise) landform {
	here, y := c.unspliced(p, n), -p.Y
	for _, s := range c.splices {
		if y > min(s.from, s.until) && y < max(s.from, s.until) {
			return here.mix(c.unspliced(paint.V(p.X, p.Y-s.shift), n), paint.Smoothstep(s.from, s.to, y))
		}
	}
	return here
}

func (c chart) unspliced(p paint.Vec, n paint.Noise) landform {
	y, warped := -p.Y, n.Warp(p, 130, 3, 60)
	r := c.crossSectionAt(y)
	off := math.Abs(paint.Lerp(p.X, warped.X, .7) - r.x)
	hills := 20 + 215*n.Variant(1).Ridged(warped, 300, 2)*paint.Smoothstep(-120, 330, off)
	hills *= 1 - .5*paint.Smoothstep(30, 66, r.mist) // so that the crests stand out of the mist
	for _, ridge := range c.crests {
		hills = max(hills, ridge.heightAt(warped))
	}
	// The pass has steeper sides than the valleys, to fit its crags on the field.
	side := paint.Lerp(150, 105, paint.Smoothstep(8300, 8800, y)*paint.Smoothstep(11600, 11500, y))
	bays := .17 * r.floor * paint.Smoothstep(-.3, .7, n.Variant(2).At(p, 170))
	rise := 1 - math.Pow(1-paint.Clamp((off-r.floor-bays)/side), 1.4)
	step := 44 * paint.Smoothstep(-26, 12, y-fallsY+.25*off) * paint.Smoothstep(500, 0, y-fallsY)
	return landform{
		height:  hills*rise + step*(1-rise),
		toWater: off - r.water*(1+.3*n.At(p, 110)) + 40*paint.Smoothstep(5, 0, r.water),
		mist:    r.mist,
		cold:    r.cold,
	}
}

// crossSectionAt eases between the two cross-sections on either side of y.
func (c chart) crossSectionAt(y float64) crossSection {
	i := 1
	for i < len(c.valley)-1 && c.valley[i].y < y {
		i++
	}
	a, b := c.valley[i-1], c.valley[i]
	t := paint.Smoothstep(a.y, b.y, y)
	return crossSection{
		y, paint.Lerp(a.x, b.x, t), paint.Lerp(a.floor, b.floor, t),
		paint.Lerp(a.water, b.water, t), paint.Lerp(a.mist, b.mist, t), paint.Lerp(a.cold, b.cold, t),
	}
}

func (c crest) heightAt(p paint.Vec) float64 {
	const steepness, farthest = 1.05, 240
	height := 0.0
	for i, b := range c[1:] {
		a := c[i]
		if -p.Y < min(a.y, b.y)-farthest || -p.Y > max(a.y, b.y)+farthest {
			continue
		}
		t, away := paint.NearestOnSegment(p, place{a.x, a.y}.vec(), place{b.x, b.y}.vec())
		height = max(height, 1.2*paint.Lerp(a.height, b.height, t)-steepness*away)
	}
	return height
}
