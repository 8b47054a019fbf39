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
		if p.session.Header().Options.Players() > 1 {
			if person := p.personOf(event); person >= 0 {
				hardware.Pads[person].Rumble(j.strength, j.length)
			}
		} else if hardware.Used == controls.Pad {
			hardware.Pads[hardware.Holder].Rumble(j.strength, j.length)
		}
	}
}

// personOf returns which of several people an event befell, or -1.
func (p *Screen) personOf(event sim.Event) int {
	if game, ok := p.session.Game().(*shooter.Game); ok {
		return slices.IndexFunc(game.Heroes.Items, func(h shooter.Hero) bool { return h.ID == event.Who })
	}
	return slices.Index(p.session.Header().Options.Seats.People(), int(event.Who))
}
