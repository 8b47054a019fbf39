package scenery

import (
	"math"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
)

// dice gives a run of numbers that looks random but depends only on where it began.
type dice uint64

// diceAt begins a run for a cell. Each use of a cell passes its own word, so that their runs differ.
func diceAt(c snake.Cell, use string) *dice {
	d := dice(c.X)<<32 ^ dice(uint32(c.Y))
	for i := range len(use) {
		d = d*0x100000001b3 + dice(use[i])
	}
	return &d
}

// roll returns a number from 0 up to 1.
func (d *dice) roll() float64 {
	*d += 0x9e3779b97f4a7c15
	h := (*d ^ *d>>30) * 0xbf58476d1ce4e5b9
	h = (h ^ h>>27) * 0x94d049bb133111eb
	return float64((h^h>>31)>>11) / (1 << 53)
}

func (d *dice) between(least, most float64) float64 { return least + (most-least)*d.roll() }

func (d *dice) angle() float64 { return d.between(0, 2*math.Pi) }

func (d *dice) jitter(reach float64) gfx.Vec {
	return gfx.V(d.between(-reach, reach), d.between(-reach, reach))
}

func (d *dice) pick(sprites []*gfx.Sprite) *gfx.Sprite {
	return sprites[int(d.roll()*float64(len(sprites)))]
}

// swell varies smoothly over the field, from 0 to 1, in patches a few cells across.
func swell(at gfx.Vec) float64 {
	x, y := at.X/Cell, at.Y/Cell
	return .5 + .25*math.Sin(x*.61+2*math.Sin(y*.37)) + .25*math.Sin(y*.53+1+2*math.Sin(x*.29+2))
}

func seconds(clock int) float64 { return float64(clock) / sim.TicksPerSecond }
