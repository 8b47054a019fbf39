package room

import (
	"cmp"
	"slices"
	"time"

	"eaglesnake/internal/input"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/netplay/wire"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/text/message"
)

// hosting is what only the host keeps.
type hosting struct {
	wanted   terms
	untold   bool // the others have not all been sent them
	told     time.Time
	answered []wire.Member // have been admitted or removed, though the relay may not have said so yet
}

// terms are the game that is proposed, with a seat for each person who could join.
type terms struct {
	Serial int        `json:"serial"`
	Game   modes.Spec `json:"game"`
}

// start begins a game.
type start struct {
	Serial int           `json:"serial"` // of the terms from now on, which is also the match's number
	Game   modes.Spec    `json:"game"`
	Owners []wire.Member `json:"owners"` // by seat; 0 for a rival
	Bot    modes.BotName `json:"bot,omitempty"`
	Ticks  int           `json:"ticks"` // at most
	Began  time.Time     `json:"began"`
}

// Proposal returns the terms that the host has last set.
func (r *Room) Proposal() modes.Spec { return r.host.wanted.Game }

// SetTerms proposes another game, which must be Playable. Nobody is then ready.
func (r *Room) SetTerms(game modes.Spec) {
	if game != r.host.wanted.Game {
		r.host.wanted, r.host.untold = terms{r.host.wanted.Serial + 1, game}, true
	}
}

// Admit lets in a member who is knocking.
func (r *Room) Admit(m *Member) {
	r.host.answered = append(r.host.answered, m.Number)
	r.link.send(wire.Message{Kind: wire.Admit, Member: m.Number})
}

// Remove turns one away, or puts one out.
func (r *Room) Remove(m *Member, why wire.Refusal) {
	r.host.answered = append(r.host.answered, m.Number)
	r.link.send(wire.Message{Kind: wire.Remove, Member: m.Number, Body: []byte(why)})
}

func (r *Room) preside() {
	const tellEvery = time.Second / 2 // terms have a level in them
	h := &r.host
	h.answered = slices.DeleteFunc(h.answered, func(number wire.Member) bool {
		m := r.member(number)
		return m == nil || (m.introduced || m.Mismatched && !m.Knocking) && !r.Match.Running()
	})
	if h.untold && r.now.Sub(h.told) >= tellEvery && r.link.up() {
		h.untold, h.told = false, r.now
		r.say(saying{Terms: &h.wanted})
	}
	for _, m := range r.Members {
		if !slices.Contains(h.answered, m.Number) {
			r.attend(m)
		}
	}
	allReady := !slices.ContainsFunc(r.Members, func(m *Member) bool { return m.plays() && !r.Ready(m) })
	if !h.untold && r.serial == h.wanted.Serial && !r.Match.Running() && allReady && r.CanStart() {
		r.start()
	}
}

// attend does for one member what needs no choice by a person.
func (r *Room) attend(m *Member) {
	seats, _ := r.Seats()
	switch {
	case !m.Knocking:
		if r.Match.Running() && m != r.Me() && r.Match.Patience(m) <= 0 {
			r.Remove(m, wire.Expired)
		}
	case r.Match.Running():
		r.Remove(m, wire.UnderWay)
	case !r.plan.Eager || len(seats) == 0 || len(r.host.answered) > 0:
	case slices.ContainsFunc(seats, Seat.open):
		r.Admit(m)
	default:
		r.Remove(m, wire.RoomFull)
	}
}

// CanStart reports whether the seats allow a game, once all are ready.
func (r *Room) CanStart() bool {
	seats, enough := r.Seats()
	guests := slices.ContainsFunc(seats, func(s Seat) bool { return s.Member != nil && s.Member.Number != wire.Host })
	return enough && guests && (!r.plan.Eager || !slices.ContainsFunc(seats, Seat.open))
}

func (r *Room) start() {
	seats, _ := r.Seats()
	r.host.wanted.Serial++
	s := start{Serial: r.host.wanted.Serial, Ticks: cmp.Or(r.plan.MaxTicks, replay.MaxTicks), Began: r.now.UTC().Truncate(time.Millisecond)}
	s.Game, s.Owners = r.Lineup(seats)
	s.Game = r.plan.Seed(s.Game)
	for _, seat := range seats {
		if seat.Member != nil {
			s.Bot = cmp.Or(s.Bot, seat.Member.Bot)
		}
	}
	r.say(saying{Start: &s})
}

func (r *Room) begin(s start) {
	var owned []int
	for seat, owner := range s.Owners {
		if owner != 0 {
			owned = append(owned, seat)
		}
	}
	if Playable(s.Game) != nil || !slices.Equal(owned, peopleOf(s.Game)) || len(s.Owners) > input.MaxPlayers || s.Ticks < 1 || s.Ticks > replay.MaxTicks {
		return
	}
	r.serial = s.Serial
	if slices.Contains(s.Owners, r.link.me) {
		if r.Match != nil {
			r.Match.stop(message.New("the host has begun another game"))
		}
		r.Match = newMatch(r, s)
	}
	r.plan.Eager = r.plan.Eager && r.Match == nil
}
