package sunrise

import (
	"math"

	"eaglesnake/internal/tools/art/paint"
)

// The cloud is cut into level slices. Sunlight moves so far right and down as
// it sinks through one.
const (
	sliceDepth = 2.5
	sunStride  = 4
)

// vapour is what an eye above sees of the cloud in each cell.
type vapour struct {
	sun, height paint.Grid // averaged over the slices, by how much of each is seen
	cover       paint.Grid // 0..1: how much of the land the cloud hides
	landSun     paint.Grid // 0..1: the sunlight that reaches the land
}

// A volume is cloud that is being lit and viewed a slice at a time, from the top.
type volume struct {
	canvas
	vapour
	tops, rock paint.Grid
	eddies     [4]paint.Grid // fray the tops, each at other heights
	shade      paint.Grid    // the cloud that light has crossed to reach the slice
}

// lightCloud works out how the sun shines into cloud with these tops, round peaks of rock.
func lightCloud(cv canvas, tops, rock paint.Grid) vapour {
	v := volume{canvas: cv, vapour: vapour{cv.NewGrid(), cv.NewGrid(), cv.NewGrid(), cv.NewGrid()}, tops: tops, rock: rock, shade: cv.NewGrid()}
	gusts := fineNoise("gusts")
	for n := range v.eddies {
		wind := fineNoise("eddies").Variant(n)
		v.eddies[n] = cv.sample(func(p paint.Vec) float64 {
			q := wind.Variant(1).Warp(p, 40, 3, 20)
			torn := paint.Smoothstep(-.3, .6, gusts.At(p, 200))
			return paint.Lerp(14, 36, torn)*(wind.Billow(q, 78, 3)-.25) + 4*torn*wind.Variant(0).Fractal(q, 12, 2)
		})
	}
	for z := float64(cloudTop); z > cloudBase; z -= sliceDepth {
		v.sinkLight()
		v.addSlice(z)
	}
	for i, cover := range v.cover.Cells { // where the cloud is thin, mist makes up the rest
		v.sun.Cells[i] += (1 - cover) * (.15 + .5*v.landSun.Cells[i])
		v.height.Cells[i] += (1 - cover) * tops.Cells[i]
	}
	return v.vapour
}

// sinkLight carries the shade down one slice, spreading it as cloud scatters light.
func (v *volume) sinkLight() {
	stride, shade := v.Pixels(sunStride), v.shade
	for y := v.H - 1; y >= 0; y-- {
		for x := range v.W {
			sx, sy := x-stride, y-stride
			shade.Cells[y*v.W+x] = (shade.At(sx-1, sy) + shade.At(sx+1, sy) + shade.At(sx, sy-1) + shade.At(sx, min(y-1, sy+1))) / 4
		}
	}
}

func (v *volume) addSlice(z float64) {
	const eddyDepth = 30
	n, blend := paint.FloorFract(z / eddyDepth)
	lower, upper := v.eddies[paint.Wrap(n, len(v.eddies))], v.eddies[paint.Wrap(n+1, len(v.eddies))]
	softness := paint.Lerp(17, 40, paint.Smoothstep(20, -90, z)) // the hollows hold mist
	thinning := math.Pow(paint.Smoothstep(cloudBase, cloudBase+110, z), 2)
	for i, top := range v.tops.Cells {
		shade, air := &v.shade.Cells[i], paint.Clamp((z-v.rock.Cells[i])/sliceDepth)
		density := air * thinning * (.001 + paint.Smoothstep(-softness/2, softness, top+paint.Lerp(lower.Cells[i], upper.Cells[i], blend)-z))
		if seen := (1 - v.cover.Cells[i]) * .5 * density; seen > 1e-5 {
			v.cover.Cells[i] += seen
			v.height.Cells[i] += seen * z
			v.sun.Cells[i] += seen * (.6*math.Exp(-*shade*.7) + .4*math.Exp(-*shade*.075))
		}
		if rock := v.rock.Cells[i]; rock > cloudBase && z > rock+4*sliceDepth {
			v.landSun.Cells[i] = math.Exp(-*shade * .4)
		}
		*shade += density + 1 - air
	}
}
