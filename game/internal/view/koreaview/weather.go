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
	flown := float64(p.game.Flown)/fixed.Pixel + p.fx.Scroll*p.fx.Style.Lead
	switch p.game.Stage().Weather {
	case shooter.Fair:
		p.sky.drawClouds(c, flown, 4, 0xf0f5fce6)
	case shooter.Morning:
		p.sky.drawClouds(c, flown, -1, 0xfff0d090)
		p.drawSunbeams(c, 0xffd89026)
	case shooter.Snow:
		p.sky.drawClouds(c, 2.2*flown, -1, 0xd8e4f490)
		p.drawSnow(c, 24+int(min(flown, 9000)/90))
	case shooter.Night:
		p.sky.drawClouds(c, flown, -1, 0x384868a0)
	case shooter.Storm:
		p.sky.drawClouds(c, 2.6*flown, -1, 0x6c7c88c8)
		p.drawLightning(c)
		p.drawRain(c)
	case shooter.Sunrise:
		p.sky.drawClouds(c, 1.5*flown, -1, gfx.Color(0x90a4c890).Mix(0xffd8a890, flown/11000))
		p.drawSunbeams(c, gfx.Color(0xffc87038).Alpha(.3+flown/12000))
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
	at := gfx.V(view.Noise(i, 11)*4000, view.Noise(i, 12)*4000).Add(speed.Mul(float64(p.clock) + p.fx.Style.Lead))
	return gfx.V(wrap(at.X, shooter.Width+2*margin), wrap(at.Y, shooter.Height+2*margin))
}

func (p *campaignPicture) drawSnow(c gfx.Canvas, flakes int) {
	for i := range flakes {
		near := view.Noise(i, 13)
		at := p.falling(i, gfx.V(.8+near, 5+6*near)).Plus(9*math.Sin(float64(p.clock)/25+float64(i)), 0)
		c.Draw(p.glow, at, gfx.Pose{Scale: .08 + .07*near, Stretch: gfx.V(1, 1.9), Turn: -.15, Tint: 0xe4efffd0})
	}
}

func (p *campaignPicture) drawRain(c gfx.Canvas) {
	for i := range 120 {
		near := view.Noise(i, 13)
		speed := gfx.V(-9, 24).Mul(.7 + .6*near)
		c.Draw(p.glow, p.falling(i, speed), gfx.Pose{Stretch: gfx.V(1.2+near, .07), Turn: speed.Angle(), Tint: gfx.Color(0xc0dcf0ff).Alpha(.4 + .35*near)})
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
		if foe.Lamp == 0 || !e.Targetable() {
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
