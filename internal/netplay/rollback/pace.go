package rollback

// Pace keeps one end's clock with the others'. Each measures its lead, which is how many ticks it is guessing, and tells the rest.
// Where the leads differ the clocks do, so the one with more drops a tick now and then, and the one with less adds one.
type Pace struct {
	gap   float64 // by which its own lead exceeds the others', on average
	debt  int     // ticks lost to waiting, which it will make up
	since int     // ticks since it last added or dropped one
}

const (
	memory    = 60 // ticks, of the average
	tolerance = 2  // of the gap, which is twice the difference of the clocks
	mostDebt  = 20
	repayGap  = 3  // ticks between those that repay it
	adjustGap = 12 // and between those that adjust the clock
)

// Lead returns what to tell the others, given the lead as it stands.
func (p *Pace) Lead(own int) int { return own + p.debt }

// Ticks returns how many to play in this sixtieth of a second.
func (p *Pace) Ticks(own int, others float64) int {
	p.gap += (float64(p.Lead(own)) - others - p.gap) / memory
	p.since++
	ticks := 1
	switch due := p.since >= adjustGap; {
	case due && p.gap > tolerance && p.debt > 0:
		p.gap, p.debt = p.gap-1, p.debt-1
	case due && p.gap > tolerance:
		p.gap, ticks = p.gap-1, 0
	case p.debt > 0 && p.since >= repayGap && own < Window-2 && p.gap <= tolerance:
		p.debt, ticks = p.debt-1, 2
	case due && p.gap < -tolerance && own < Window-2:
		p.gap, ticks = p.gap+1, 2
	default:
		return ticks
	}
	p.since = 0
	return ticks
}

// Waited notes a tick that could not be played.
func (p *Pace) Waited() { p.debt = min(p.debt+1, mostDebt) }
