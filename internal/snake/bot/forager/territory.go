package forager

import (
	"eaglesnake/internal/input"
	"eaglesnake/internal/snake"
)

const (
	// dryEnough is the beats until the water comes at which a spot has its full worth.
	dryEnough = 180
	// It feeds for the first so many seconds of a round, until it is so many cells longer than its foe.
	feedingSeconds, ampleLead = 16, 3
)

// contest returns the direction that leaves it the most room, and its nearest foe the least, whatever that foe does.
func (f *Forager) contest(ways input.Buttons, wanted snake.Direction) snake.Direction {
	foe := f.nearestFoe()
	if foe < 0 {
		return wanted
	}
	f.imagine(nil)
	choice, best := wanted, int32(-never)
	for _, d := range f.head(f.me).ways() {
		mine, ok := f.enter(visit{pose: f.head(f.me), seat: uint8(f.seat)}, d)
		if !ok || !ways.Has(d.Button()) {
			continue
		}
		worst := f.worstCase(mine, foe)
		if d == wanted {
			worst += dryEnough * f.appetite(foe)
		}
		if worst > best {
			choice, best = d, worst
		}
	}
	return choice
}

// appetite returns how many spots it gives up to keep to its way to a fruit. Length wins
// a meeting of heads, but late in a round it is room that counts, and a long body needs more.
func (f *Forager) appetite(foe int) int32 {
	const hungry, fed = 100, 1
	if f.game.Beat < feedingSeconds*f.rules.Speed && len(f.me.Body) < len(f.game.Snakes[foe].Body)+ampleLead {
		return hungry
	}
	return fed
}

func (f *Forager) nearestFoe() int {
	foe, nearest := -1, int32(never)
	for seat := range f.game.Snakes {
		if s := &f.game.Snakes[seat]; f.other(s) && f.rules.Side(seat) != f.rules.Side(f.seat) && f.steps[f.head(s).at] < nearest {
			foe, nearest = seat, f.steps[f.head(s).at]
		}
	}
	return foe
}

func (f *Forager) worstCase(mine visit, foe int) int32 {
	s := &f.game.Snakes[foe]
	worst, head, longer := int32(never), visit{pose: f.head(s), seat: uint8(foe)}, len(f.me.Body) > len(s.Body)
	for _, d := range head.ways() {
		theirs, ok := f.enter(head, d)
		switch meet := theirs.at == mine.at || theirs.at == f.sites[mine.at].twin; {
		case !ok || meet && longer:
		case meet:
			return -never / 2
		case longer:
			worst = min(worst, f.lead(mine, theirs))
		default:
			worst = min(worst, -f.lead(theirs, mine))
		}
	}
	return worst
}

// lead returns by how much the spots that one head reaches first outweigh the other's. Ties go to the one.
func (f *Forager) lead(one, other visit) int32 {
	f.queue = f.queue[:0]
	for seat := range f.game.Snakes {
		if s := &f.game.Snakes[seat]; s.Alive() && seat != int(one.seat) && seat != int(other.seat) {
			f.queue = append(f.queue, visit{pose: f.head(s), seat: uint8(seat)})
		}
	}
	f.queue = append(f.queue, one, other)
	var worth [input.MaxPlayers]int32
	f.spread(f.seen, func(v visit) bool {
		worth[v.seat] += min(f.sites[v.at].floods-int32(f.game.Beat), dryEnough)
		return true
	})
	return worth[one.seat] - worth[other.seat]
}
