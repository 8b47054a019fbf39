// Package fx is the particles, popups and shake that events set off. They use their own random numbers and never reach the rules.
package fx

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view"
)

// Depth orders particles among the things that a game draws.
type Depth uint8

// The depths.
const (
	UnderCraft Depth = iota
	OverCraft
	OnGround // and moving with it
)

// Particle is a sprite that flies, grows and fades by itself.
type Particle struct {
	Frames      []*gfx.Sprite // played once over its life
	Depth       Depth
	At, Speed   gfx.Vec
	Drag        float64 // share of its speed lost each tick
	Wind        gfx.Vec // movement that drag does not slow
	Turn, Spin  float64
	From, To    float64 // scale at birth and at death
	Tint        gfx.Color
	Light       bool
	Streak      bool    // points the way it flies, and is longer when faster
	Vital       bool    // it is shown however crowded its depth is, and so is drawn the cheap way
	Hoop        bool    // its picture is laid round a circle of radius From to To, which leaves the inside unpainted
	Holds       float64 // share of its life before it starts to fade
	Delay, Life int
	age         int
}

// popup is a word or a number that floats up from where it was earned.
type popup struct {
	text lang.Text
	at   gfx.Vec
	age  int
}

const popupTicks = 42

// Effects is everything in a picture that comes from events rather than state.
type Effects struct {
	Particles []Particle
	popups    []popup
	Scroll    float64 // how far the ground moves in a tick
	Shake     float64
	jolt      gfx.Vec // this tick's displacement of the field
	Dice      *rand.Rand
	Style     view.Style // of the frame being drawn
}

// New returns effects with nothing going on.
func New() Effects { return Effects{Dice: rand.New(rand.NewPCG(1, 2))} }

// Clear drops them all.
func (e *Effects) Clear() {
	e.Particles, e.popups, e.Shake, e.jolt = e.Particles[:0], e.popups[:0], 0, gfx.Vec{}
}

// Add sets a particle off. Drawing costs the area filled, and one more cloud among many is not seen,
// so a large one is left out when its depth is crowded.
func (e *Effects) Add(p Particle) {
	const large = 100 * 100 // square units
	crowded := [...]float64{UnderCraft: 450_000, OverCraft: 800_000, OnGround: math.Inf(1)}[p.Depth]
	if p.Vital || p.area() < large || e.covered(p.Depth) < crowded {
		e.Particles = append(e.Particles, p)
	}
}

func (p *Particle) area() float64 {
	if p.Hoop {
		return 0
	}
	size := p.Frames[0].Size().Mul(max(p.From, p.To))
	return size.X * size.Y
}

func (e *Effects) covered(depth Depth) (area float64) {
	for i := range e.Particles {
		if e.Particles[i].Depth == depth {
			area += e.Particles[i].area()
		}
	}
	return area
}

// Announce floats a word up from a point.
func (e *Effects) Announce(text lang.Text, at gfx.Vec) {
	e.popups = append(e.popups, popup{text: text, at: at})
}

// Score floats points up from where they were earned.
func (e *Effects) Score(points int, at gfx.Vec) { e.Announce("+"+ui.Number(points), at) }

// Between returns a random number in a range.
func (e *Effects) Between(least, most float64) float64 { return least + (most-least)*e.Dice.Float64() }

// AnyAngle returns a random angle.
func (e *Effects) AnyAngle() float64 { return e.Between(0, 2*math.Pi) }

// Scatter returns a vector in any direction, with a length in a range.
func (e *Effects) Scatter(least, most float64) gfx.Vec {
	return gfx.Polar(e.Between(least, most), e.AnyAngle())
}

// OneOf picks one of some frames, for a particle that keeps it.
func (e *Effects) OneOf(frames []*gfx.Sprite) []*gfx.Sprite {
	i := e.Dice.IntN(len(frames))
	return frames[i : i+1]
}

// Update moves everything on a tick.
func (e *Effects) Update() {
	for i := range e.Particles {
		p := &e.Particles[i]
		p.At = p.At.Add(p.Wind)
		if p.Depth == OnGround {
			p.At.Y += e.Scroll
		}
		p.age++
		if p.age > p.Delay {
			p.At, p.Speed, p.Turn = p.At.Add(p.Speed), p.Speed.Mul(1-p.Drag), p.Turn+p.Spin
		}
	}
	e.Particles = slices.DeleteFunc(e.Particles, func(p Particle) bool { return p.age >= p.Delay+p.Life })
	for i := range e.popups {
		e.popups[i].age++
	}
	e.popups = slices.DeleteFunc(e.popups, func(p popup) bool { return p.age >= popupTicks })
	e.Shake *= .86
	if e.Shake < .3 {
		e.Shake = 0
	}
	e.jolt = e.Scatter(e.Shake/2, e.Shake)
}

// Shaken takes the style of a frame, and returns its canvas as the shaking has it.
func (e *Effects) Shaken(c gfx.Canvas, style view.Style) gfx.Canvas {
	e.Style = style
	if style.NoShake || style.ReducedFlashing {
		return c
	}
	return c.Shift(e.jolt)
}

// Glare returns the share of its strength that a flash may have.
func (e *Effects) Glare() float64 {
	if e.Style.ReducedFlashing {
		return .25
	}
	return 1
}

// Draw draws the particles at a Depth.
func (e *Effects) Draw(c gfx.Canvas, layer Depth) {
	if e.Style.Plain && layer != OverCraft {
		return
	}
	for i := range e.Particles {
		p := &e.Particles[i]
		if p.Depth != layer || p.age < p.Delay {
			continue
		}
		t := float64(p.age-p.Delay) / float64(p.Life)
		swell := 1 - (1-t)*(1-t)
		pose := gfx.Pose{
			Scale: p.From + (p.To-p.From)*swell,
			Turn:  p.Turn,
			Tint:  cmp.Or(p.Tint, gfx.White).Alpha((1 - t) / max(1-p.Holds, 1e-3)),
			Light: p.Light,
			Rough: p.Vital,
		}
		if p.Streak {
			pose.Turn, pose.Stretch.Y = p.Speed.Angle()+math.Pi/2, .3+p.Speed.Len()/7
		}
		if p.Light && !p.Streak {
			pose.Tint = pose.Tint.Alpha(e.Glare())
		} else if e.Style.ReducedFlashing && len(p.Frames) > 1 && p.From > 1.5 { // a great fireball smoulders instead
			pose.Tint = pose.Tint.Mix(0x70402800, .72)
		}
		if p.Hoop {
			drawHoop(c, p, pose)
			continue
		}
		c.Draw(p.Frames[int(t*float64(len(p.Frames)))], p.At.Add(e.drift(p).Mul(e.Style.Lead)), pose)
	}
}

func drawHoop(c gfx.Canvas, p *Particle, pose gfx.Pose) {
	var ribs [49]gfx.Rib
	for i := range ribs {
		out := gfx.Polar(pose.Scale, 2*math.Pi*float64(i)/float64(len(ribs)-1))
		ribs[i] = gfx.Rib{At: p.At.Add(out), Across: out.Mul(.07)}
	}
	c.Ribbon(p.Frames[0], ribs[:], 0, 0, pose)
}

// drift returns how far a particle moves in a tick.
func (e *Effects) drift(p *Particle) gfx.Vec {
	if p.Depth == OnGround {
		return p.Speed.Add(p.Wind).Plus(0, e.Scroll)
	}
	return p.Speed.Add(p.Wind)
}

// DrawPopups draws the words and points.
func (e *Effects) DrawPopups(c gfx.Canvas, size float64) {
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
