package koreaview

import (
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/view/fx"
)

// explosions is a shooter's effects: the recipes for sparks, smoke and explosions.
type explosions struct {
	fx.Effects
	blast, smoke, debris []*gfx.Sprite
	glow, ring, spark    []*gfx.Sprite
	wind                 gfx.Vec // how smoke drifts as the ground goes by
}

func newExplosions(art *gfx.Library) explosions {
	still := func(name string) []*gfx.Sprite { return []*gfx.Sprite{art.Sprite(name)} }
	return explosions{
		Effects: fx.New(),
		blast:   art.Frames("blast"), smoke: art.Frames("smoke"), debris: art.Frames("debris"),
		glow: still("glow"), ring: still("ring"), spark: still("spark"),
		wind: gfx.V(0, 1.2),
	}
}

func (f *explosions) flash(at gfx.Vec, radius float64, tint gfx.Color, life int) {
	f.Add(fx.Particle{Frames: f.glow, Depth: fx.OverCraft, At: at, From: radius / 32, To: radius / 28, Tint: tint, Light: true, Life: life})
}

func (f *explosions) sparks(at, bias gfx.Vec, count int, force float64) {
	for range count {
		f.Add(fx.Particle{
			Frames: f.spark, Depth: fx.OverCraft, At: at, Speed: f.Scatter(force/3, force).Add(bias), Drag: .08,
			From: f.Between(.9, 1.4), To: .55, Light: true, Streak: true, Holds: .5, Life: int(f.Between(10, 24)),
		})
	}
}

// strike is a shot that hits and does not kill.
func (f *explosions) strike(at gfx.Vec) {
	f.flash(at, 44, 0xffc060e0, 7)
	f.sparks(at, gfx.V(0, 3), 8, 8)
	f.fireball(at, .3, 0, 14)
}

func (f *explosions) fireball(at gfx.Vec, scale float64, delay, life int) {
	f.Add(f.newFireball(at, scale, delay, life))
}

func (f *explosions) newFireball(at gfx.Vec, scale float64, delay, life int) fx.Particle {
	return fx.Particle{
		Frames: f.blast, Depth: fx.OverCraft, At: at, Wind: f.wind, Turn: f.AnyAngle(), Spin: f.Between(-.01, .01),
		From: scale, To: scale * 1.25, Holds: 1, Delay: delay, Life: life,
	}
}

func (f *explosions) puff(at, speed gfx.Vec, scale float64, tint gfx.Color, delay int) {
	f.Add(fx.Particle{
		Frames: f.OneOf(f.smoke), At: at, Speed: speed, Drag: .05, Wind: f.wind, Turn: f.AnyAngle(), Spin: f.Between(-.02, .02),
		From: scale * .45, To: scale * 1.3, Tint: tint, Holds: .1, Delay: delay, Life: int(f.Between(34, 56)),
	})
}

// burn trails fire and smoke from a damaged craft. Call it every few ticks.
func (f *explosions) burn(at, slipstream gfx.Vec) {
	f.puff(at, slipstream.Add(f.Scatter(0, .4)), .62, 0x3c383cb8, 0)
	f.Add(fx.Particle{Frames: f.glow, Depth: fx.OverCraft, At: at.Add(f.Scatter(0, 3)), Speed: slipstream, From: .42, To: .1, Tint: 0xff8a28ff, Light: true, Life: 11})
}

func (f *explosions) shockwave(at gfx.Vec, scale float64, tint gfx.Color, life int) {
	radius := 61 * scale
	f.Add(fx.Particle{Frames: f.glow, Hoop: true, Depth: fx.OverCraft, At: at, From: radius / 8, To: radius, Tint: tint, Light: true, Life: life})
}

// crash is the end of a hero.
func (f *explosions) crash(at gfx.Vec) {
	f.Shake = 15
	f.explode(at, 1.5, 0)
	for i := range 4 {
		f.explode(at.Add(f.Scatter(30, 70)), .9, 8+8*i)
	}
	f.explode(at, 2.2, 42)
}

// explode destroys something; size 1 is a fighter.
func (f *explosions) explode(at gfx.Vec, size float64, delay int) {
	f.Add(fx.Particle{Frames: f.glow, At: at, From: 3.4 * size, To: 4 * size, Tint: 0xff6a2090, Light: true, Delay: delay, Life: 16})
	f.Add(fx.Particle{Frames: f.ring, At: at, From: .3 * size, To: 1.45 * size, Tint: 0xffb070a0, Light: true, Delay: delay, Life: 14})
	for range 4 {
		f.puff(at.Add(f.Scatter(4, 22*size)), f.Scatter(.3, 1.3*size), 1.7*size, 0x46424690, delay+12)
	}
	f.fireball(at, 1.15*size, delay, 32)
	for i := range 2 {
		f.fireball(at.Add(f.Scatter(22*size, 36*size)), .55*size, delay+3+3*i, 24)
	}
	first := len(f.Particles)
	f.sparks(at, gfx.Vec{}, int(18*size), 15*size)
	for range int(7 * size) {
		f.Add(fx.Particle{
			Frames: f.OneOf(f.debris), At: at, Speed: f.Scatter(3.5, 8.5), Drag: .05, Wind: f.wind, Spin: f.Between(-.3, .3),
			From: f.Between(1.2, 1.9), To: .6, Holds: .7, Life: int(f.Between(36, 60)),
		})
	}
	for i := range f.Particles[first:] {
		f.Particles[first+i].Delay = delay
	}
}
