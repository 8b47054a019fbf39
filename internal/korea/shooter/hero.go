package shooter

import (
	"eaglesnake/internal/entity"
	"eaglesnake/internal/fixed"
	"eaglesnake/internal/input"
	"eaglesnake/internal/sim"
)

// The same in every revision.
const (
	MaxPower   = 5
	FullCharge = 100 // of the loop
	HeroBox    = 8   // pixels

	edgeMargin = 22 // how near its centre comes to the field's side
)

// Hero is a player's aircraft. Its box is the small one that can be hurt.
type Hero struct {
	entity.Hero
	Motion
	Aircraft     int
	Armour       int // the Hits that bring it down
	Power, Bombs int
	Charge       int // the loop is ready at FullCharge
	Focused      bool
	Wingmen      [2]fixed.Vec

	Looping int // ticks left of each of these
	Safe    int
	Struck  int // in which a bomb still saves

	Armament

	firing   int // ticks since the guns began
	parked   int // ticks for which it has stayed near
	parkedAt fixed.Vec
}

// Down reports whether the hero has lost all its armour.
func (h *Hero) Down() bool { return h.Hits >= h.Armour }

// Exposed reports whether anything can hurt the hero.
func (h *Hero) Exposed() bool { return !h.Down() && h.Looping == 0 && h.Safe == 0 && h.Struck == 0 }

// AircraftOf returns what a hero flies.
func (g *Game) AircraftOf(h *Hero) *Aircraft { return &g.Rules.Aircraft[h.Aircraft] }

func (g *Game) newHero(aircraft int, at fixed.Vec, power int) Hero {
	h := Hero{Motion: Motion{Pos: at}, Aircraft: aircraft, Power: power, Wingmen: [2]fixed.Vec{at, at}}
	h.Armour, h.Bombs, h.Charge = g.Rules.Armour, g.Rules.StartBombs, FullCharge
	h.ID, h.Box = g.newID(), boxAt(at, HeroBox, HeroBox)
	return h
}

// Steer returns where a tick's controls take an aircraft: at once, and no faster on a diagonal.
func (a *Aircraft) Steer(from fixed.Vec, player input.Player) fixed.Vec {
	const tilt = 127
	stick := fixed.Vec{X: int(player.X), Y: int(player.Y)}
	for i, push := range [...]fixed.Vec{{X: -tilt}, {X: tilt}, {Y: -tilt}, {Y: tilt}} {
		if player.Held.Has(input.Left<<i) && player.X == 0 && player.Y == 0 { // a stick, if tilted, says more
			stick = stick.Add(push)
		}
	}
	speed := fixed.PerTick(a.Speed)
	if player.Held.Has(input.Focus) {
		speed = fixed.PerTick(a.FocusSpeed)
	}
	return Confine(from.Add(stick.Scale(speed, tilt).Limit(speed)))
}

// Confine returns the nearest place to a point where a hero may be.
func Confine(to fixed.Vec) fixed.Vec {
	return fixed.Vec{
		X: fixed.Clamp(to.X, edgeMargin*fixed.Pixel, (Width-edgeMargin)*fixed.Pixel),
		Y: fixed.Clamp(to.Y, 2*edgeMargin*fixed.Pixel, (Height-2*edgeMargin)*fixed.Pixel),
	}
}

func (g *Game) fly(h *Hero, player input.Player) {
	if h.Down() {
		return
	}
	to := g.AircraftOf(h).Steer(h.Pos, player)
	h.Pos, h.Vel, h.Box = to, to.Sub(h.Pos), boxAt(to, HeroBox, HeroBox)
	h.Focused = player.Held.Has(input.Focus)
	h.Safe, h.Looping = max(0, h.Safe-1), max(0, h.Looping-1)
	g.leadWingmen(h)

	switch {
	case player.Pressed.Has(input.Bomb) && h.Bombs > 0 && g.Bombing == 0 && g.Section() != nil:
		g.startBomb(h)
	case player.Pressed.Has(input.Loop) && h.Charge == FullCharge && h.Struck == 0 && h.Looping == 0:
		h.Charge, h.Looping, h.Safe = 0, g.Rules.LoopTicks, max(h.Safe, g.Rules.LoopSafeTicks)
		g.emit(sim.Looped, h.Pos, sim.Event{Who: h.ID})
	}
	if h.Struck > 0 {
		h.Struck--
		if h.Struck == 0 {
			g.hurt(h)
		}
	}
	if h.Looping > 0 {
		g.sweepLoop(h)
	}
	firing := player.Held.Has(input.Fire) && h.Looping == 0 && !h.Down() && g.Section() != nil
	g.fireBarrels(h, firing)
	g.workSecond(h, firing && h.Focused)
}

// leadWingmen draws them towards their stations: wide, or tucked in ahead while focused.
func (g *Game) leadWingmen(h *Hero) {
	place := g.Rules.WingmanWide
	switch {
	case g.Anchored(h):
		return
	case h.Power < g.Rules.WingmanPower:
		place = Point{}
	case h.Focused:
		place = g.Rules.WingmanTucked
	}
	for i, side := range [...]int{-1, 1} {
		station := fixed.Pixels(side*place.X, place.Y)
		h.Wingmen[i] = h.Wingmen[i].Add(h.Pos.Add(station).Sub(h.Wingmen[i]).Scale(1, 3))
	}
}

// nearestHero returns the place of the nearest hero still flying, and its distance in units.
func (g *Game) nearestHero(from fixed.Vec) (at fixed.Vec, distance int) {
	at, distance = fixed.Pixels(Width/2, Height), 1<<30
	for i := range g.Heroes.Items {
		if h := &g.Heroes.Items[i]; !h.Down() {
			if d := h.Pos.Sub(from).Len(); d < distance {
				at, distance = h.Pos, d
			}
		}
	}
	return at, distance
}

func (g *Game) aimFrom(at fixed.Vec) fixed.Angle {
	hero, _ := g.nearestHero(at)
	if caught := &g.Heroes.Items[g.caught]; g.Alarm > 0 && !caught.Down() {
		hero = caught.Pos
	}
	return hero.Sub(at).Angle()
}
