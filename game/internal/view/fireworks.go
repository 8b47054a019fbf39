package view

import "eaglesnake/game/internal/gfx"

// fireworks is a shooter's effects: the recipes for sparks, smoke and explosions.
type fireworks struct {
	effects
	blast, smoke, debris []*gfx.Sprite
	glow, ring, spark    []*gfx.Sprite
	wind                 gfx.Vec // how smoke drifts as the ground goes by
}

func newFireworks(art *gfx.Library) fireworks {
	still := func(name string) []*gfx.Sprite { return []*gfx.Sprite{art.Sprite(name)} }
	return fireworks{
		effects: newEffects(),
		blast:   art.Frames("blast"), smoke: art.Frames("smoke"), debris: art.Frames("debris"),
		glow: still("glow"), ring: still("ring"), spark: still("spark"),
		wind: gfx.V(0, 1.2),
	}
}

func (f *fireworks) flash(at gfx.Vec, radius float64, tint gfx.Color, life int) {
	f.add(particle{frames: f.glow, depth: overCraft, at: at, from: radius / 32, to: radius / 28, tint: tint, light: true, life: life})
}

func (f *fireworks) sparks(at, bias gfx.Vec, count int, force float64) {
	for range count {
		f.add(particle{
			frames: f.spark, depth: overCraft, at: at, speed: f.scatter(force/3, force).Add(bias), drag: .08,
			from: f.between(.9, 1.4), to: .55, light: true, streak: true, holds: .5, life: int(f.between(10, 24)),
		})
	}
}

// strike is a shot that hits and does not kill.
func (f *fireworks) strike(at gfx.Vec) {
	f.flash(at, 44, 0xffc060e0, 7)
	f.sparks(at, gfx.V(0, 3), 8, 8)
	f.fireball(at, .3, 0, 14)
}

func (f *fireworks) fireball(at gfx.Vec, scale float64, delay, life int) {
	f.add(particle{
		frames: f.blast, depth: overCraft, at: at, wind: f.wind, turn: f.anyAngle(), spin: f.between(-.01, .01),
		from: scale, to: scale * 1.25, holds: 1, delay: delay, life: life,
	})
}

func (f *fireworks) puff(at, speed gfx.Vec, scale float64, tint gfx.Color, delay int) {
	f.add(particle{
		frames: f.oneOf(f.smoke), at: at, speed: speed, drag: .05, wind: f.wind, turn: f.anyAngle(), spin: f.between(-.02, .02),
		from: scale * .45, to: scale * 1.3, tint: tint, holds: .1, delay: delay, life: int(f.between(34, 56)),
	})
}

// burn trails fire and smoke from a damaged craft. Call it every few ticks.
func (f *fireworks) burn(at, slipstream gfx.Vec) {
	f.puff(at, slipstream.Add(f.scatter(0, .4)), .62, 0x3c383cb8, 0)
	f.add(particle{frames: f.glow, depth: overCraft, at: at.Add(f.scatter(0, 3)), speed: slipstream, from: .42, to: .1, tint: 0xff8a28ff, light: true, life: 11})
}

func (f *fireworks) shockwave(at gfx.Vec, scale float64, tint gfx.Color, life int) {
	f.add(particle{frames: f.ring, depth: overCraft, at: at, from: scale / 8, to: scale, tint: tint, light: true, life: life})
}

// crash is the end of a hero.
func (f *fireworks) crash(at gfx.Vec) {
	f.shake = 15
	f.explode(at, 1.5, 0)
	for i := range 4 {
		f.explode(at.Add(f.scatter(30, 70)), .9, 8+8*i)
	}
	f.explode(at, 2.2, 42)
}

// explode destroys something; size 1 is a fighter.
func (f *fireworks) explode(at gfx.Vec, size float64, delay int) {
	f.add(particle{frames: f.glow, at: at, from: 3.4 * size, to: 4 * size, tint: 0xff6a2090, light: true, delay: delay, life: 16})
	f.add(particle{frames: f.ring, at: at, from: .3 * size, to: 1.45 * size, tint: 0xffb070a0, light: true, delay: delay, life: 14})
	for range 4 {
		f.puff(at.Add(f.scatter(4, 22*size)), f.scatter(.3, 1.3*size), 1.7*size, 0x46424690, delay+12)
	}
	f.fireball(at, 1.15*size, delay, 32)
	for i := range 2 {
		f.fireball(at.Add(f.scatter(22*size, 36*size)), .55*size, delay+3+3*i, 24)
	}
	first := len(f.particles)
	f.sparks(at, gfx.Vec{}, int(18*size), 15*size)
	for range int(7 * size) {
		f.add(particle{
			frames: f.oneOf(f.debris), at: at, speed: f.scatter(3.5, 8.5), drag: .05, wind: f.wind, spin: f.between(-.3, .3),
			from: f.between(1.2, 1.9), to: .6, holds: .7, life: int(f.between(36, 60)),
		})
	}
	for i := range f.particles[first:] {
		f.particles[first+i].delay = delay
	}
}
