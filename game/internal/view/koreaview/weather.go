package koreaview

import (
	"math"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/view"
	"eaglesnake/internal/fixed"
	"eaglesnake/internal/korea/shooter"
)

// drawWeather draws a stage's air, between the ground and the aircraft. All of it
// is thin, pale or slow, so that none is taken for a bullet.
func (p *campaignPicture) drawWeather(c gfx.Canvas) {
	p.air.blend(c, p.drawAir)
	if rush := gfx.Ramp(float64(p.game.Pace()), 150, 300); rush > 0 {
		for i := range int(22 * rush) {
			c.Draw(p.glow, p.falling(i+200, gfx.V(0, 34+20*view.Noise(i, 14))), gfx.Pose{Stretch: gfx.V(.06, 5), Tint: gfx.White.Alpha(.4 * rush)})
		}
	}
}

// air is the weather, which takes a while to change.
type air struct {
	now, before shooter.Weather
	since       int
	blown       float64 // how far the wind has carried things, in all
}

const changeTicks = 150

func (a *air) jump(game *shooter.Game) { a.now, a.since = game.Weather(), changeTicks }

func (a *air) update(game *shooter.Game) {
	if a.since++; game.Weather() != a.now {
		a.now, a.before, a.since = game.Weather(), a.now, 0
	}
	a.blown += slant(game)
}

// slant returns the pixels that rain moves sideways in a tick.
func slant(game *shooter.Game) float64 { return 1.3 * float64(game.Wind) }

func (a *air) blend(c gfx.Canvas, draw func(gfx.Canvas, shooter.Weather)) {
	share := gfx.Ramp(float64(a.since), 0, changeTicks)
	if share < 1 {
		draw(c.Fade(1-share), a.before)
	}
	draw(c.Fade(share), a.now)
}

// drawHeavens goes straight over the ground, and is no mere decoration: it is the dragon's sky.
func (p *campaignPicture) drawHeavens(c gfx.Canvas, weather shooter.Weather) {
	if weather != shooter.Stars {
		return
	}
	c.Shade(c.Bounds().Inset(-20), 0x050828f6, 0x1c2c78d0)
	for i := range 90 {
		near := view.Noise(i, 13)
		twinkle := .65 + .35*math.Sin(float64(p.clock)/20+float64(i))
		c.Draw(p.glow, p.falling(i, gfx.V(0, .3+1.4*near*near)), gfx.Pose{Scale: .05 + .09*near, Tint: gfx.Color(0xd8e8ffff).Alpha(twinkle), Light: true})
	}
}

func (p *campaignPicture) drawAir(c gfx.Canvas, weather shooter.Weather) {
	flown := float64(p.game.Flown)/fixed.Pixel + p.fx.Scroll*p.fx.Style.Lead
	switch weather {
	case shooter.Eye:
		p.drawSunbeams(c, 0xfff0c040)
	case shooter.Noon:
		p.drawMotes(c, 36, gfx.V(1.6, 2.6), 0xfff4f6e0)
	case shooter.Tropic:
		p.sky.drawClouds(c, 1.3*flown, -1, 0xffffffb0)
	case shooter.Ash:
		p.sky.drawClouds(c, 1.6*flown+float64(p.clock), -1, 0x584c48d8)
		p.drawMotes(c, 44, gfx.V(-.7, 3.2), 0x403836e0)
		p.drawMotes(c, 10, gfx.V(1, -1.8), 0xffb040c0)
	case shooter.Stars:
	case shooter.Fair:
		p.sky.drawClouds(c, flown, 4, 0xf0f5fce6)
	case shooter.Morning:
		p.sky.drawClouds(c, flown, -1, 0xfff0d090)
		p.drawSunbeams(c, 0xffd89026)
	case shooter.Snow:
		p.sky.drawClouds(c, 2.2*flown, -1, 0xd8e4f490)
		p.drawMotes(c, 24+int(min(flown, 14000)/140), gfx.V(1.3, 8), 0xe4efffd0)
	case shooter.Night:
		p.sky.drawClouds(c, flown, -1, 0x384868a0)
	case shooter.Storm:
		p.sky.drawClouds(c, 2.6*flown, -1, 0x6c7c88c8)
		p.drawLightning(c)
		p.drawRain(c)
	case shooter.Sunrise:
		p.sky.drawClouds(c, 1.5*flown, -1, gfx.Color(0xe8ecff90).Mix(0xfff0d090, min(1, flown/11000)))

	}
}

func (p *campaignPicture) drawSunbeams(c gfx.Canvas, tint gfx.Color) {
	for i := range 3 {
		sway := math.Sin(float64(p.clock)/170 + 2*float64(i))
		turn := .45 + .33*float64(i) + .05*sway
		c.Draw(p.glow, gfx.Polar(420, turn).Plus(-90, -90), gfx.Pose{Stretch: gfx.V(24, 2.2+.7*sway), Turn: turn, Tint: tint, Light: true})
	}
}

// falling returns where the i-th drop or flake is, moving at a speed and coming round again.
func (p *campaignPicture) falling(i int, speed gfx.Vec) gfx.Vec {
	const margin = 60
	wrap := func(v, size float64) float64 { return v - size*math.Floor(v/size) - margin }
	at := gfx.V(view.Noise(i, 11)*4000, view.Noise(i, 12)*4000).Add(speed.Mul(float64(p.clock)+p.fx.Style.Lead)).Plus(p.air.blown*speed.Y/24, 0)
	return gfx.V(wrap(at.X, shooter.Width+2*margin), wrap(at.Y, shooter.Height+2*margin))
}

// drawMotes draws snow, petals or ash.
func (p *campaignPicture) drawMotes(c gfx.Canvas, count int, speed gfx.Vec, tint gfx.Color) {
	for i := range count {
		near := view.Noise(i, 13)
		at := p.falling(i, speed.Mul(.62+.75*near)).Plus(9*math.Sin(float64(p.clock)/25+float64(i)), 0)
		c.Draw(p.glow, at, gfx.Pose{Scale: .08 + .07*near, Stretch: gfx.V(1, 1.9), Turn: speed.Angle() - math.Pi/2, Tint: tint})
	}
}

func (p *campaignPicture) drawRain(c gfx.Canvas) {
	for i := range 120 {
		near := view.Noise(i, 13)
		speed := gfx.V(0, 24).Mul(.7 + .6*near)
		c.Draw(p.glow, p.falling(i, speed), gfx.Pose{Stretch: gfx.V(1.2+near, .07), Turn: gfx.V(slant(p.game), 24).Angle(), Tint: gfx.Color(0xc0dcf0ff).Alpha(.4 + .35*near)})
	}
}

// drawLightning strikes to one side every few seconds, and lights only what is near it.
func (p *campaignPicture) drawLightning(c gfx.Canvas) {
	const every, lasts = 290, 20
	strike, age := p.clock/every, float64(p.clock%every)
	if age >= lasts || p.fx.Style.ReducedFlashing {
		return
	}
	at := gfx.V(60+680*float64(strike%2), 100+500*view.Noise(strike, 1))
	c = c.Fade(1 - age/lasts)
	c.Draw(p.glow, at, gfx.Pose{Scale: 13, Tint: 0x90c0f080, Light: true})
	for fork := range 3 {
		bolt, way := []gfx.Vec{at}, math.Pi/2+(view.Noise(strike, fork+2)-.5)*2.6
		for joint := range 9 - 2*fork {
			bolt = append(bolt, bolt[joint].Add(gfx.Polar(32, way+1.5*(view.Noise(strike+fork, joint+9)-.5))))
		}
		c.Line(bolt, 8, 0x80b8ff50)
		c.Line(bolt, 2.2, 0xe8f4ffff)
	}
}

// drawSearchlights draws each lamp's cone, which turns red when it has a hero.
func (p *campaignPicture) drawSearchlights(c gfx.Canvas) {
	p.showing(func(e *shooter.Enemy, foe *shooter.Foe) {
		if foe.Lamp == 0 || !e.Targetable() || p.game.Dark(foe.Needs) {
			return
		}
		tint := gfx.Color(0xcfe4ff58)
		if e.Lit {
			tint = 0xff704070
		}
		from, way := spot(e.Pos), gfx.V(0, 1).Turn(bearing(e.Aim))
		c := c.Fade(gfx.Ramp(float64(e.Seen), shooter.SeenTicks, shooter.SeenTicks+14))
		c.Cone(from.Add(way.Mul(12)), way.Mul(shooter.LampReach+120), -1.35*bearing(shooter.LampCone), tint)
		c.Draw(p.glow, from.Add(way.Mul(18)), gfx.Pose{Scale: 1.1, Tint: tint | 0xff, Light: true})
	})
}
