package snake

import (
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"

	"eaglesnake/internal/input"
)

// Party is the players' own terms for a match. Its zero value is the usual match.
type Party struct {
	Rounds    int      `json:"rounds,omitempty"` // to win
	Speed     int      `json:"speed,omitempty"`  // from 1, of free play's; otherwise the arena's own
	Teams     bool     `json:"teams,omitempty"`  // the odd seats against the even
	Switches  Switches `json:"switches,omitempty"`
	NoPickups bool     `json:"no_pickups,omitempty"`
	Guests    Guests   `json:"guests,omitzero"`
}

// Guests are who sits in each seat. The rules take no notice of them.
type Guests [input.MaxPlayers]Guest

// Guest is how the snake in a seat is known and steered. A field that is zero follows from the seat.
type Guest struct {
	Name     string `json:"name,omitempty"`
	Breed    int    `json:"breed,omitempty"`    // from 1
	Controls int    `json:"controls,omitempty"` // which player's keys and pad, from 1
}

// MaxGuestName is the most letters in a guest's name.
const MaxGuestName = 10

// Check returns an error unless every guest could be shown.
func (guests Guests) Check() error {
	for _, g := range guests {
		if utf8.RuneCountInString(g.Name) > MaxGuestName || g.Name != Printable(g.Name) {
			return fmt.Errorf("a player's name is at most %d plain letters, not %.20q", MaxGuestName, g.Name)
		}
		if min(g.Breed, g.Controls) < 0 || max(g.Breed, g.Controls) > input.MaxPlayers {
			return fmt.Errorf("a player's snake and controls go from 1 to %d", input.MaxPlayers)
		}
	}
	return nil
}

// CheckParty returns an error unless the revision offers all that a party of so many snakes asks for.
func (r Revision) CheckParty(p Party, snakes int) error {
	terms := p
	terms.Guests, terms.NoPickups = Guests{}, false
	switch {
	case r.Match.MostRounds == 0 && terms != Party{}:
		return errors.New("this revision of a match has no rounds, speed, teams or switches to choose")
	case p.Rounds < 0 || p.Rounds > r.Match.MostRounds:
		return fmt.Errorf("a match is won by 1 to %d rounds, not %d", r.Match.MostRounds, p.Rounds)
	case p.Speed < 0 || p.Speed > len(r.Free.Speeds):
		return fmt.Errorf("there is no speed %d; they go from 1 to %d", p.Speed, len(r.Free.Speeds))
	case p.Teams && snakes < 3:
		return errors.New("teams need three or four snakes")
	case p.Switches.Has(Immortal):
		return fmt.Errorf("a match cannot have the switch %s, or no round would end", Immortal)
	}
	return p.Guests.Check()
}

// MatchOn returns the rules for a match. The level must have a start for each of two or more seats.
func (r Revision) MatchOn(level *Level, seats []Seat, party Party) *Rules {
	level, format := level.Clone(), r.Match
	level.Task = Eat
	if party.Speed > 0 {
		level.Speed = r.Free.Speeds[party.Speed-1]
	}
	if party.Rounds > 0 {
		format.RoundsToWin, format.MaxRounds = party.Rounds, max(format.MaxRounds, 2*len(seats)*party.Rounds)
	}
	if party.NoPickups {
		format.PickupEvery = 0
	}
	if party.Switches.Has(Wrapping) {
		level.openEdges()
	}
	if party.Switches.Has(Portals) {
		level.addPortals()
	}
	ground := Survey(level)
	// On a symmetrical board the first start and the last are opposite, so they go first.
	last := len(ground.Starts) - 1
	homes := slices.Insert(slices.Clone(ground.Starts[:last]), 1, ground.Starts[last])
	return &Rules{
		Ground: ground, Tuning: r.Tuning, Format: format, Seats: seats, Homes: homes[:len(seats)],
		Switch: party.Switches | level.Switches, Teams: party.Teams, Guests: party.Guests,
	}
}

// Side returns the lowest seat of a seat's team, which is itself unless there are Teams.
func (r *Rules) Side(seat int) int {
	if r.Teams {
		return seat % 2
	}
	return seat
}

// openEdges takes away the wall and water round the board, wherever that lets a snake through to the other side.
func (l *Level) openEdges() {
	before := l.Clone()
	for i, tile := range before.Tiles {
		c := l.CellAt(i)
		for _, d := range Directions() {
			through := !before.At(c.Moved(d, -1)).Solid(0) && !before.At(l.Beside(l.Beside(c, d), d)).Solid(0)
			if !l.Contains(c.Next(d)) && through && (tile == Wall || tile == Water) {
				l.Tiles[i] = Floor
			}
		}
	}
}

// addPortals joins the four corners crosswise, as far out as there is clear floor. A level that has portals keeps just those.
func (l *Level) addPortals() {
	if slices.ContainsFunc(l.Tiles, func(t Tile) bool { _, portal := t.Portal(); return portal }) {
		return
	}
	cluttered := func(middle Cell) bool {
		return slices.ContainsFunc(slices.Collect(Around(middle, 1).Cells()), func(c Cell) bool { return l.At(c) != Floor })
	}
	for in := 4; 2*in+3 < min(l.Width, l.Height); in++ {
		right, bottom := l.Width-1-in, l.Height-1-in
		if corners := []Cell{{in, in}, {right, bottom}, {right, in}, {in, bottom}}; !slices.ContainsFunc(corners, cluttered) {
			for i, c := range corners {
				l.Set(c, PortalTile(1+i/2))
			}
			return
		}
	}
}
