package room

import (
	"encoding/binary"
	"slices"
	"time"

	"eaglesnake/internal/input"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/netplay/rollback"
	"eaglesnake/internal/netplay/wire"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/run"
	"eaglesnake/internal/sim"
)

// Match is one game in a room.
type Match struct {
	*rollback.Match
	Seats   []int // this end's, one for each of its people
	Paused  *Hold // nil while the game goes on
	Stopped error // why it cannot be finished
	// Evidence describes a mismatch of checksums, if that is why.
	Evidence string
	// Stepped, if set, is called after each confirmed tick.
	Stepped func(sim.Events)

	room    *Room
	terms   start
	delay   int
	pace    rollback.Pace
	leads   map[wire.Member]int
	waiting map[wire.Member]time.Time // since when the game has, for each
	sums    map[int][]claim           // by tick
}

// Hold is who has paused the game, or has paused it by going.
type Hold struct {
	Name string
	By   wire.Member
	Own  bool
	Gone bool
}

func newMatch(r *Room, s start) *Match {
	m := &Match{
		Match: rollback.New(run.Start(s.Game, modes.BotName(plain(string(s.Bot), 16))), peopleOf(s.Game), s.Ticks), room: r, terms: s, delay: max(0, min(r.Delay, rollback.MaxDelay)),
		leads: map[wire.Member]int{}, waiting: map[wire.Member]time.Time{}, sums: map[int][]claim{},
	}
	m.Seats, m.Confirmed = m.seatsOf(r.link.me), m.confirmed
	for seat, owner := range s.Owners {
		if r.member(owner) == nil { // it went as the game was being started
			m.Vacate(seat)
		}
	}
	for range m.delay {
		m.give(input.Frame{})
	}
	return m
}

// Running reports whether there is a match, and it has more to play.
func (m *Match) Running() bool { return m != nil && m.Stopped == nil && !m.Over() }

// Replay returns the confirmed game. It is the same at every end, to the byte, so it has the host's date.
func (m *Match) Replay() *replay.Replay {
	game := m.Live().Replay()
	game.Played = m.terms.Began.UTC().Add(time.Duration(game.Result.Ticks) * time.Second / sim.TicksPerSecond).Truncate(time.Millisecond)
	return game
}

func (m *Match) seatsOf(member wire.Member) (seats []int) {
	for seat, owner := range m.terms.Owners {
		if owner == member {
			seats = append(seats, seat)
		}
	}
	return seats
}

func (m *Match) has(member wire.Member) bool { return slices.Contains(m.terms.Owners, member) }

// Owner returns who has a seat, or nil.
func (m *Match) Owner(seat int) *Member { return m.room.member(m.terms.Owners[seat]) }

// Play runs a sixtieth of a second, and appends the events to show. It asks for the input of this end's people, in their order, for each tick that it plays.
func (m *Match) Play(people func() input.Frame, fresh *sim.Events) {
	if m.Running() && m.Paused == nil {
		for range m.pace.Ticks(m.lead(), m.othersLead()) {
			if !m.Advance() {
				m.pace.Waited()
				break
			}
			m.give(people())
		}
	}
	m.Update(fresh)
}

// lead returns how many ticks the clock is beyond the input of the slowest other.
func (m *Match) lead() int {
	lead := -rollback.MaxDelay - rollback.Window
	for seat := range m.terms.Owners {
		if owner := m.Owner(seat); owner != nil && owner != m.room.Me() {
			lead = max(lead, m.Clock()-m.Known(seat))
		}
	}
	return lead
}

func (m *Match) othersLead() float64 {
	if len(m.leads) == 0 {
		return float64(m.pace.Lead(m.lead()))
	}
	total := 0
	for _, lead := range m.leads {
		total += lead
	}
	return float64(total) / float64(len(m.leads))
}

// The Body of an Input is the low byte of the match's number, the sender's lead, and then one tick for each of its seats.
const inputHead, playerSize = 2, 6

func (m *Match) give(people input.Frame) {
	if m.Known(m.Seats[0]) >= m.terms.Ticks {
		return
	}
	body := []byte{byte(m.terms.Serial), byte(m.pace.Lead(m.lead()))}
	for person := range m.Seats {
		p := people[person]
		body = append(binary.BigEndian.AppendUint16(binary.BigEndian.AppendUint16(body, uint16(p.Held)), uint16(p.Pressed)), byte(p.X), byte(p.Y))
	}
	m.feed(m.Seats, body[inputHead:])
	m.room.link.send(wire.Message{Kind: wire.Input, Body: body})
}

// takeInput goes by who the relay says has sent it. It names no seat, so it cannot be for another's.
func (m *Match) takeInput(from wire.Member, body []byte) {
	seats := m.seatsOf(from)
	if from == m.room.link.me || len(seats) == 0 || len(body) != inputHead+playerSize*len(seats) || body[0] != byte(m.terms.Serial) {
		return
	}
	m.leads[from] = max(-rollback.Window, min(int(int8(body[1])), 3*rollback.Window))
	m.feed(seats, body[inputHead:])
}

func (m *Match) feed(seats []int, data []byte) {
	const buttons = input.Start<<1 - 1
	for i, seat := range seats {
		p := data[i*playerSize:]
		m.Feed(seat, input.Player{
			Held: input.Buttons(binary.BigEndian.Uint16(p)) & buttons, Pressed: input.Buttons(binary.BigEndian.Uint16(p[2:])) & buttons,
			X: max(int8(p[4]), -127), Y: max(int8(p[5]), -127),
		})
	}
}

func (m *Match) noteWaiting() {
	for seat, owner := range m.terms.Owners {
		if owner == 0 {
			continue
		}
		if !m.Awaits(seat) || m.Paused != nil || !m.Running() || !m.room.link.up() {
			delete(m.waiting, owner)
		} else if m.waiting[owner].IsZero() {
			m.waiting[owner] = m.room.now
		}
	}
}

// Patience returns how much longer a member may hold the game up. One that has dropped has all its time from then.
func (m *Match) Patience(member *Member) time.Duration {
	since := m.waiting[member.Number]
	if !member.AwaySince.IsZero() {
		return max(time.Second, wire.Grace-m.room.now.Sub(member.AwaySince)) // the relay sees to it
	}
	if since.IsZero() {
		return wire.Grace
	}
	return wire.Grace - m.room.now.Sub(since)
}

// Laggard returns a member that has held the game up for long enough to be named, or nil.
func (m *Match) Laggard() *Member {
	const noticeable = time.Second / 2
	for _, member := range m.room.Members {
		if since := m.waiting[member.Number]; !since.IsZero() && m.room.now.Sub(since) > noticeable {
			return member
		}
	}
	return nil
}

// pause is a change of whether the game is held.
type pause struct {
	Match int  `json:"match"`
	On    bool `json:"on"`
}

// Pause holds the game for all, or lets it go on. It holds here at once, and goes on only once the relay has ordered that among the others' wishes.
func (m *Match) Pause(on bool) {
	if on && m.Paused == nil {
		m.Paused = &Hold{Name: m.room.status.Name, By: m.room.link.me, Own: true}
	}
	if m.Running() {
		m.room.say(saying{Pause: &pause{m.terms.Serial, on}})
	}
}

func (m *Match) takePause(from *Member, p pause) {
	switch {
	case p.Match != m.terms.Serial:
	case p.On:
		m.Paused = &Hold{Name: from.Name, By: from.Number, Own: from == m.room.Me()}
	default:
		m.Paused = nil
	}
}

// lose holds the game, so that the others can choose whether to go on without a member.
func (m *Match) lose(gone *Member) {
	if m.Running() {
		m.Settle() // it may have gone because it has seen the end
	}
	for _, seat := range m.seatsOf(gone.Number) {
		m.Vacate(seat)
		m.Paused = &Hold{Name: gone.Name, By: gone.Number, Gone: true}
	}
	delete(m.leads, gone.Number)
	delete(m.waiting, gone.Number)
}

func (m *Match) stop(why error) {
	if m.Stopped != nil {
		return
	}
	m.Settle()
	if !m.Over() && m.Stopped == nil {
		m.Stopped = why
	}
}
