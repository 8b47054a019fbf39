package view

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
)

// depth orders particles among the things that a game draws.
type depth uint8

const (
	underCraft depth = iota
	overCraft
	onGround // and moving with it
)

// particle is a sprite that flies, grows and fades by itself.
type particle struct {
	frames      []*gfx.Sprite // played once over its life
	depth       depth
	at, speed   gfx.Vec
	drag        float64 // share of its speed lost each tick
	wind        gfx.Vec // movement that drag does not slow
	turn, spin  float64
	from, to    float64 // scale at birth and at death
	tint        gfx.Color
	light       bool
	streak      bool    // points the way it flies, and is longer when faster
	holds       float64 // share of its life before it starts to fade
	delay, life int
	age         int
}

// popup is a word or a number that floats up from where it was earned.
type popup struct {
	text lang.Text
	at   gfx.Vec
	age  int
}

const popupTicks = 42

// effects is everything in a picture that comes from events rather than state.
type effects struct {
	particles []particle
	popups    []popup
	scroll    float64 // how far the ground moves in a tick
	shake     float64
	jolt      gfx.Vec // this tick's displacement of the field
	dice      *rand.Rand
	style     Style // of the frame being drawn
}

func newEffects() effects { return effects{dice: rand.New(rand.NewPCG(1, 2))} }

func (e *effects) clear() {
	e.particles, e.popups, e.shake, e.jolt = e.particles[:0], e.popups[:0], 0, gfx.Vec{}
}

func (e *effects) add(p particle) { e.particles = append(e.particles, p) }

func (e *effects) announce(text lang.Text, at gfx.Vec) {
	e.popups = append(e.popups, popup{text: text, at: at})
}

func (e *effects) score(points int, at gfx.Vec) { e.announce("+"+ui.Number(points), at) }

func (e *effects) between(least, most float64) float64 { return least + (most-least)*e.dice.Float64() }

func (e *effects) anyAngle() float64 { return e.between(0, 2*math.Pi) }

// scatter returns a vector in any direction, with a length in a range.
func (e *effects) scatter(least, most float64) gfx.Vec {
	return gfx.Polar(e.between(least, most), e.anyAngle())
}

func (e *effects) oneOf(frames []*gfx.Sprite) []*gfx.Sprite {
	i := e.dice.IntN(len(frames))
	return frames[i : i+1]
}

func (e *effects) update() {
	for i := range e.particles {
		p := &e.particles[i]
		p.at = p.at.Add(p.wind)
		if p.depth == onGround {
			p.at.Y += e.scroll
		}
		p.age++
		if p.age > p.delay {
			p.at, p.speed, p.turn = p.at.Add(p.speed), p.speed.Mul(1-p.drag), p.turn+p.spin
		}
	}
	e.particles = slices.DeleteFunc(e.particles, func(p particle) bool { return p.age >= p.delay+p.life })
	for i := range e.popups {
		e.popups[i].age++
	}
	e.popups = slices.DeleteFunc(e.popups, func(p popup) bool { return p.age >= popupTicks })
	e.shake *= .86
	if e.shake < .3 {
		e.shake = 0
	}
	e.jolt = e.scatter(e.shake/2, e.shake)
}

// stage takes the style of a frame, and returns its canvas as the shaking has it.
func (e *effects) stage(c gfx.Canvas, style Style) gfx.Canvas {
	e.style = style
	if style.NoShake || style.ReducedFlashing {
		return c
	}
	return c.Shift(e.jolt)
}

// glare returns the share of its strength that a flash may have.
func (e *effects) glare() float64 {
	if e.style.ReducedFlashing {
		return .25
	}
	return 1
}

func (e *effects) draw(c gfx.Canvas, layer depth) {
	if e.style.Plain && layer != overCraft {
		return
	}
	for i := range e.particles {
		p := &e.particles[i]
		if p.depth != layer || p.age < p.delay {
			continue
		}
		t := float64(p.age-p.delay) / float64(p.life)
		swell := 1 - (1-t)*(1-t)
		pose := gfx.Pose{
			Scale: p.from + (p.to-p.from)*swell,
			Turn:  p.turn,
			Tint:  cmp.Or(p.tint, gfx.White).Alpha((1 - t) / max(1-p.holds, 1e-3)),
			Light: p.light,
		}
		if p.streak {
			pose.Turn, pose.Stretch.Y = p.speed.Angle()+math.Pi/2, .3+p.speed.Len()/7
		}
		if p.light && !p.streak {
			pose.Tint = pose.Tint.Alpha(e.glare())
		} else if e.style.ReducedFlashing && len(p.frames) > 1 && p.from > 1.5 { // a great fireball smoulders instead
			pose.Tint = pose.Tint.Mix(0x70402800, .72)
		}
		c.Draw(p.frames[int(t*float64(len(p.frames)))], p.at.Add(e.drift(p).Mul(e.style.Lead)), pose)
	}
}

// drift returns how far a particle moves in a tick.
func (e *effects) drift(p *particle) gfx.Vec {
	if p.depth == onGround {
		return p.speed.Add(p.wind).Plus(0, e.scroll)
	}
	return p.speed.Add(p.wind)
}

func (e *effects) drawPopups(c gfx.Canvas, size float64) {
	font := ui.Edged(ui.Strong(size)).Aligned(gfx.Centre)
	font.Color, font.Foot = ui.Cream, ui.Gold
	for _, p := range e.popups {
		t := float64(p.age) / popupTicks
		at := p.at.Plus(0, -size*(.8+1.4*math.Sqrt(t)))
		margin := c.Width(p.text, font)/2 + 6
		at = gfx.V(gfx.Clamp(at.X, margin, c.Bounds().W-margin), max(at.Y, size))
		c.Fade(gfx.Ramp(t, 1, .65)).Text(p.text, at, font)
	}
}
