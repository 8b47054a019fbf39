package palette

import (
	"cmp"
	"slices"
)

// A sample is one of a picture's colours.
type sample struct {
	colour
	weight  float64
	cluster int
}

func (s *sample) solid() bool { return s.colour[3] == 255 }

// cluster sorts the samples into at most count clusters, and returns their
// centres. No cluster mixes solid colours with translucent ones.
func cluster(samples []sample, count int) []colour {
	const rounds = 10
	groups := divide(samples, count)
	centres := make([]colour, len(groups))
	for i, g := range groups {
		centres[i] = g.centre
		for _, s := range g.members {
			s.cluster = i
		}
	}
	for range rounds {
		reassign(samples, centres)
		recentre(samples, centres)
	}
	return centres
}

type group struct {
	members []*sample
	centre  colour
	spread  colour // the weighted sum of squares about the centre, by channel
}

func newGroup(members []*sample) group {
	var sum mean
	for _, s := range members {
		sum.add(s)
	}
	g := group{members: members, centre: sum.colour()}
	for _, s := range members {
		for channel, v := range s.colour {
			g.spread[channel] += s.weight * (v - g.centre[channel]) * (v - g.centre[channel])
		}
	}
	return g
}

func (g group) totalSpread() float64 { return g.spread[0] + g.spread[1] + g.spread[2] + g.spread[3] }

// divide keeps cutting the most spread group in two, across its widest channel.
func divide(samples []sample, count int) []group {
	all := make([]*sample, len(samples))
	for i := range samples {
		all[i] = &samples[i]
	}
	groups := split(all, (*sample).solid)
	for len(groups) > 0 && len(groups) < count {
		slices.SortStableFunc(groups, func(a, b group) int { return cmp.Compare(b.totalSpread(), a.totalSpread()) })
		worst := groups[0]
		widest := slices.Index(worst.spread[:], slices.Max(worst.spread[:]))
		halves := split(worst.members, func(s *sample) bool { return s.colour[widest] < worst.centre[widest] })
		if len(halves) < 2 {
			break // every colour has a group to itself
		}
		groups = append(groups[1:], halves...)
	}
	return groups
}

// split groups the members that pass the test, and those that fail. It returns no empty group.
func split(members []*sample, test func(*sample) bool) (groups []group) {
	passed := 0
	for i, s := range members {
		if test(s) {
			members[passed], members[i] = s, members[passed]
			passed++
		}
	}
	for _, part := range [][]*sample{members[:passed], members[passed:]} {
		if len(part) > 0 {
			groups = append(groups, newGroup(part))
		}
	}
	return groups
}

// reassign moves each sample to the nearest centre of its own kind.
func reassign(samples []sample, centres []colour) {
	gaps := make([][size]float64, len(centres))
	for i := range centres {
		for j := range centres {
			gaps[i][j] = centres[i].distance(&centres[j])
		}
	}
	for i := range samples {
		s := &samples[i]
		best := s.distance(&centres[s.cluster])
		for j := range centres {
			// A centre twice as far from the sample's own as the sample is cannot be nearer.
			if gaps[s.cluster][j] >= 4*best || s.solid() != (centres[j][3] == 255) {
				continue
			}
			if d := s.distance(&centres[j]); d < best {
				best, s.cluster = d, j
			}
		}
	}
}

func recentre(samples []sample, centres []colour) {
	means := make([]mean, len(centres))
	for i := range samples {
		means[samples[i].cluster].add(&samples[i])
	}
	for i, m := range means {
		if m.weight > 0 {
			centres[i] = m.colour()
		}
	}
}

type mean struct {
	sum    colour
	weight float64
}

func (m *mean) add(s *sample) {
	m.sum, m.weight = m.sum.plus(s.colour, s.weight), m.weight+s.weight
}

func (m *mean) colour() colour {
	return colour{m.sum[0] / m.weight, m.sum[1] / m.weight, m.sum[2] / m.weight, m.sum[3] / m.weight}
}
