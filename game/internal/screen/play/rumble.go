package play

import (
	"slices"
	"time"

	"eaglesnake/internal/controls"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/sim"
)

// jolt is how an event feels in the hands.
type jolt struct {
	strength float64
	length   time.Duration
}

func joltOf(kind sim.EventKind) jolt {
	switch kind {
	case sim.HeroHit:
		return jolt{.7, 220 * time.Millisecond}
	case sim.Bombed:
		return jolt{.45, 500 * time.Millisecond}
	case sim.HeroKilled:
		return jolt{1, 650 * time.Millisecond}
	case sim.SnakeDied:
		return jolt{.8, 300 * time.Millisecond}
	}
	return jolt{}
}

// rumble shakes the pad of whoever the last tick's events befell.
func (p *Screen) rumble() {
	hardware := &p.cab.Hardware
	for _, event := range p.events {
		j := joltOf(event.Kind)
		if j.strength == 0 || p.spectating() || !p.cab.Data.Controls().Rumble {
			continue
		}
		switch person := p.personOf(event); {
		case person < 0 && p.session.Header().Options.Players() > 1:
		case p.local().Options.Players() > 1:
			hardware.Pads[person].Rumble(j.strength, j.length)
		case hardware.Used == controls.Pad:
			hardware.Pads[hardware.Holder].Rumble(j.strength, j.length)
		}
	}
}

// personOf returns which of the people here an event befell, or -1.
func (p *Screen) personOf(event sim.Event) int {
	if game, ok := p.session.Game().(*shooter.Game); ok {
		seat := slices.IndexFunc(game.Heroes.Items, func(h shooter.Hero) bool { return h.ID == event.Who })
		if p.online != nil {
			return slices.Index(p.online.Seats, seat)
		}
		return seat
	}
	return slices.Index(p.local().Options.Seats.People(), int(event.Who))
}
