package snake

import "slices"

// Hazards keep time by the beat, the steps since the round began, and take no
// notice of snakes. So they are the same in every run, and can be learned.
const (
	HornetBeats = 2 // a hornet flies one cell in this many steps

	ThornCycle = 16 // steps
	ThornsUp   = 6  // for the first so many of them

)

// Hornet is the round of cells that one flies. It passes over bodies, and stings only heads.
type Hornet []Cell

// At returns the hornet's cell on a beat.
func (h Hornet) At(beat int) Cell { return h[beat/HornetBeats%len(h)] }

// newHornet follows a hornet from its tile until it is back in its first stride.
func newHornet(level *Level, home Cell) Hornet {
	barred := func(c Cell, d Direction) bool {
		t := level.At(level.Beside(c, d))
		_, portal := t.Portal()
		return portal || t.Solid(0)
	}
	choices := func(d Direction) []Direction { return []Direction{d, d.Opposite()} }
	at := Segment{Cell: home, In: Right}
	switch level.At(home) {
	case HornetDown:
		at.In = Down
	case HornetRound: // it keeps the wall on its right
		choices = func(d Direction) []Direction {
			return []Direction{d.Clockwise(), d, d.Clockwise().Opposite(), d.Opposite()}
		}
		for _, d := range Directions() {
			if barred(home, d.Clockwise()) {
				at.In = d
			}
		}
	}
	var route Hornet
	for first := at; ; {
		ways := slices.DeleteFunc(choices(at.In), func(d Direction) bool { return barred(at.Cell, d) })
		if len(ways) == 0 {
			return Hornet{home}
		}
		next := Segment{Cell: level.Beside(at.Cell, ways[0]), In: ways[0]}
		if len(route) == 0 {
			first = next
		} else if next == first {
			return route
		}
		route, at = append(route, at.Cell), next
	}
}

// ThornPhase returns how far a thorny tile is through its cycle on a beat. It is up while that is below ThornsUp.
func ThornPhase(t Tile, beat int) int {
	if t == Thorns {
		beat += ThornCycle / 2
	}
	return beat % ThornCycle
}

// Flooded returns how many rings of cells, from the edge in, are under water on a beat.
func (r *Rules) Flooded(beat int) int {
	if since := beat - r.FloodAfter*r.Speed; r.FloodAfter > 0 && since >= 0 {
		return 1 + since/(r.FloodEvery*r.Speed)
	}
	return 0
}

// Hazard returns what kills a head that steps between two cells, arriving on a beat, or Unhurt.
// It knows of water, thorns and hornets, and nothing of walls or snakes. Both cells must be on the board.
func (r *Rules) Hazard(from, to Cell, beat int) Cause {
	if t := r.At(to); t.Thorny() && ThornPhase(t, beat) < ThornsUp {
		return Impaled
	}
	if r.Ring(to) < r.Flooded(beat) {
		return Drowned
	}
	for _, h := range r.Hornets {
		if now := h.At(beat); now == to || now == from && h.At(beat-1) == to {
			return Stung
		}
	}
	return Unhurt
}
