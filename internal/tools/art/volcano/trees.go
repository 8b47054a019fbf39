package volcano

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// plantTrees grows the woods. Those nearest the ash are scorched.
func (cv *canvas) plantTrees() {
	stands, soil, canopy := paint.NewNoise("stands"), cv.height.Blur(1), cv.woods.Blur(cv.Pixels(16))
	for p, dice := range cv.scatter("trees", 12.5, 10*ground.TileLength) {
		radius := 7 + 7.5*math.Pow(dice.Roll(0, 1), 2)
		if dice.Roll(0, 0) >= cv.Read(cv.woods, p) || cv.Read(cv.room, p) < radius+1 {
			continue
		}
		c := paint.Ramp(.45+.6*stands.At(p, 95)+.3*(dice.Roll(0, 2)-.5), 0x2c7050, 0x3c884c, 0x60a050, 0x94b45c)
		c = c.Mix(paint.Hex(0xb89448), paint.Smoothstep(9420, 9850, p.Y+300*(dice.Roll(0, 3)-.5)))
		dapple := .3 * paint.Smoothstep(.75, .35, cv.Read(canopy, p)) // a whole forest of it would be restless
		cv.growCrown(spot{p.X, p.Y, radius}, cv.Read(soil, p)+1.5+2*dice.Roll(0, 4), dapple, c, dice)
	}
}

func (cv *canvas) growCrown(crown spot, base, dapple float64, c paint.Colour, dice paint.Noise) {
	for i, p := range cv.Around(crown.centre(), crown.radius+2) {
		leaves, twigs := dice.At(p, 6.5), dapple*dice.Variant(1).At(p, 3.2)
		inside := crown.inside(p) + 1.8*leaves + 4*twigs
		if inside < -.5 {
			continue
		}
		dome := math.Sqrt(max(0, inside*(2*crown.radius-inside)))
		if top := base + .58*dome + .65*leaves; top > cv.height.Cells[i] {
			cv.build(i, c.Mul(.85+.2*dome/crown.radius+twigs), top, ground.Coverage(inside))
		}
	}
}
