package room

import (
	"fmt"
	"maps"
	"slices"

	"eaglesnake/internal/netplay/wire"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/text/message"
)

// sum is a checksum of the confirmed game.
type sum struct {
	Match int          `json:"match"`
	Tick  int          `json:"tick"`
	Sum   sim.Checksum `json:"sum"`
}

type claim struct {
	by  *Member
	sum sim.Checksum
}

func (m *Match) confirmed(events sim.Events) {
	if game := m.Live().Game(); game.Status().Ticks%sim.TicksPerSecond == 0 || m.Over() {
		s := sum{m.terms.Serial, game.Status().Ticks, game.Checksum()}
		m.room.say(saying{Sum: &s})
		m.takeSum(m.room.Me(), s)
	}
	if m.Stepped != nil {
		m.Stepped(events)
	}
}

// takeSum compares a checksum with the others for its tick. Those from long ago, or from further on than any end can be, are let go.
func (m *Match) takeSum(from *Member, s sum) {
	const past, future = 60 * sim.TicksPerSecond, sim.TicksPerSecond
	now := m.Live().Game().Status().Ticks
	claims := m.sums[s.Tick]
	if from == nil || s.Match != m.terms.Serial || s.Tick < now-past || s.Tick > now+future || m.Evidence != "" || slices.ContainsFunc(claims, func(c claim) bool { return c.by == from }) {
		return
	}
	m.sums[s.Tick] = append(claims, claim{from, s.Sum})
	maps.DeleteFunc(m.sums, func(tick int, _ []claim) bool { return tick < now-past })
	if len(claims) > 0 && claims[0].sum != s.Sum {
		first := claims[0]
		m.Stopped = message.New("the games of %s and %s no longer agree, at tick %d", first.by.Name, from.Name, s.Tick)
		m.Evidence = fmt.Sprintf("version %s, protocol %d\nafter tick %d, member %d (%q) has checksum %s and member %d (%q) has %s\nthis is member %d, with seats %v\n",
			m.room.plan.Version, wire.Protocol, s.Tick, first.by.Number, first.by.Name, first.sum, from.Number, from.Name, s.Sum, m.room.link.me, m.Seats)
	}
}
