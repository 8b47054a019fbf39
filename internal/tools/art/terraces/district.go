package terraces

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

const (
	districtRows = 4 // to a tile
	districtSize = ground.TileLength / districtRows
)

// A district is a block of fields that share a bearing and a way of farming.
// It takes the ground that is nearer its centre than any other's.
type district struct {
	centre, axis paint.Vec
	flooded      bool
	dice         paint.Noise
}

// districts lays out the scene's districts. The row on either side of a seam
// belongs to the seam, so it is the same whichever picture lies beyond.
func (sc scene) districts() []district {
	var all []district
	for row := -1; row <= districtRows; row++ {
		dice, wet := noise(sc.name).Variant(row), (paddyShare(sc.foot)+paddyShare(sc.head))/2
		switch {
		case row < 1:
			dice, wet = noise("seam").Variant(sc.foot).Variant(row), paddyShare(sc.foot)
		case row >= districtRows-1:
			dice, wet = noise("seam").Variant(sc.head).Variant(row-districtRows), paddyShare(sc.head)
		}
		for col := range 4 {
			d := dice.Variant(col)
			centre := paint.V(float64(col)-.25+.7*d.Roll(0, 0), -float64(row)-.3-.4*d.Roll(1, 0)).Mul(districtSize)
			bearing := 50*(d.Roll(2, 0)-.5) + 90*math.Round(.8*d.Roll(3, 0))
			all = append(all, district{centre, paint.Heading(bearing), d.Roll(4, 0) < wet, d})
		}
	}
	return all
}

// nearestDistrict returns the district that holds p, and the distance to its border.
func nearestDistrict(districts []district, p paint.Vec) (home district, border float64) {
	first, second, d1, d2 := 0, 0, math.Inf(1), math.Inf(1)
	for n := range districts {
		off := p.Sub(districts[n].centre)
		if d := off.Dot(off); d < d1 {
			first, second, d1, d2 = n, first, d, d1
		} else if d < d2 {
			second, d2 = n, d
		}
	}
	return districts[first], (d2 - d1) / (2 * districts[first].centre.Sub(districts[second].centre).Len())
}
