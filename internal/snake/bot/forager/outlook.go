package forager

import (
	"slices"

	"eaglesnake/internal/snake"
)

// outlook is the board as one snake expects it to be. Steps count from now: the coming one is step 1.
type outlook struct {
	chart
	game *snake.Game
	me   *snake.Snake
	open snake.Gates // as far as it has noticed

	taken          []int32 // by spot: the step on which other snakes will have left it
	mine           []int32 // by spot: the step on which the imagined self will have, or 0
	meal           []int32 // by spot: the growth that lies there
	theirs         []int32 // by spot: the first step on which another head could be there
	struck, spared []int32 // by spot: the step on which a boss's strikes begin there, and on which they have ended
	self           self

	queue []visit // shared by the searches, as is seen
	seen  []int32
	spots []spot
}

// visit is a head's arrival in a search.
type visit struct {
	pose
	seat   uint8
	step   int32
	growth int32 // from meals on the way
}

// self is the snake as it would be after some steps.
type self struct {
	body         []pose // head last
	step, growth int32
	open         snake.Gates
}

func (s *self) head() pose { return s.body[len(s.body)-1] }

// span returns how many steps the snake takes to pass a spot.
func (s *self) span() int32 { return int32(len(s.body)) + s.growth }

func newOutlook(game *snake.Game, seat int) outlook {
	c := newChart(game.Rules)
	return outlook{
		chart: c, game: game, me: &game.Snakes[seat],
		taken: c.table(), mine: c.table(), meal: c.table(), theirs: c.table(), seen: c.table(),
		struck: c.table(), spared: c.table(),
	}
}

// other reports whether a snake is in play and is not this one.
func (o *outlook) other(s *snake.Snake) bool { return s != o.me && s.Alive() }

// look takes in the game as it stands, and where the other heads can be within so many steps.
func (o *outlook) look(open snake.Gates, steps int32) {
	o.open = open
	clear(o.taken)
	clear(o.meal)
	o.taken[o.wall] = never
	for _, c := range o.game.Boulders {
		o.taken[o.spot(c)] = never
	}
	for _, c := range o.rules.Lanterns {
		if o.game.Blocked(c) {
			o.taken[o.spot(c)] = never
		}
	}
	for _, fruit := range o.game.Fruit {
		if fruit.Kind == snake.Toadstool || o.game.Unripe(fruit) || fruit.Kind == snake.Seedpod {
			o.taken[o.spot(fruit.Cell)] = never
		} else if fruit.Kind.Fattens() {
			o.meal[o.spot(fruit.Cell)] = int32(o.rules.Grow)
		}
	}
	o.queue = o.queue[:0]
	for seat := range o.game.Snakes {
		if s := &o.game.Snakes[seat]; o.other(s) {
			o.markOther(s)
			o.queue = append(o.queue, visit{pose: o.head(s)})
		}
	}
	o.imagine(nil)
	o.spread(o.theirs, func(v visit) bool { return v.step < steps })
}

// heed takes in the strikes whose marks have been noticed.
func (o *outlook) heed(noticed func(beat int) bool) {
	if !o.rules.Task.Boss() {
		return
	}
	forget(o.struck)
	clear(o.spared)
	for _, strike := range o.game.Strikes {
		if strike.Ends <= o.game.Beat || strike.Kind != snake.Bulk && !noticed(strike.Marked) {
			continue
		}
		for c := range strike.Cells() {
			at := o.spot(c)
			o.struck[at], o.spared[at] = min(o.struck[at], int32(strike.Lands-o.game.Beat)), max(o.spared[at], int32(strike.Ends-o.game.Beat))
		}
	}
}

// markOther takes it that a snake beside a fruit will eat it.
func (o *outlook) markOther(s *snake.Snake) {
	var meal int32
	for _, at := range o.onward[o.head(s).at] {
		meal = max(meal, o.meal[at])
	}
	for i, segment := range s.Body {
		o.mark(o.taken, o.spot(segment.Cell), int32(len(s.Body)-i+s.Growth)+meal)
	}
}

// imagine moves the self from where the snake is along a route, or as far as a bite that swaps its ends.
func (o *outlook) imagine(route []snake.Direction) {
	body, tail := o.self.body[:0], 0
	for _, segment := range slices.Backward(o.me.Body) {
		body = append(body, pose{o.spot(segment.Cell), segment.In})
	}
	s := self{growth: int32(o.me.Growth), open: o.open}
	for _, d := range route {
		head := o.step(body[len(body)-1], d)
		body, s.step, s.open = append(body, head), s.step+1, s.open|o.sites[head.at].key
		s.growth += o.meal[head.at]
		if s.growth > 0 {
			s.growth--
		} else {
			tail++
		}
		if o.meal[head.at] > 0 && o.rules.Switch.Has(snake.Swapping) {
			o.swapEnds(body[tail:])
			break
		}
	}
	s.body = slices.Delete(body, 0, tail)
	o.self = s
	clear(o.mine)
	if !o.rules.Switch.Has(snake.Immortal) {
		for i, p := range s.body {
			o.mark(o.mine, p.at, s.step+s.growth+int32(i)+1)
		}
	}
}

func (o *outlook) swapEnds(body []pose) {
	body[0] = pose{o.sites[body[0].at].twin, body[1].in.Opposite()}
	slices.Reverse(body)
}

// enter returns the visit that follows a step, and whether a head lives through it.
func (o *outlook) enter(from visit, d snake.Direction) (visit, bool) {
	at := o.onward[from.at][d]
	to := visit{pose{at, d}, from.seat, from.step + 1, from.growth + o.meal[at]}
	return to, o.admits(from.at, to)
}

func (o *outlook) admits(from spot, to visit) bool {
	mine := o.mine[to.at]
	if mine > 0 && o.rules.Task == snake.Survive {
		mine += int32(o.rules.Swelling(o.game.Beat+int(to.step)) - o.rules.Swelling(o.game.Beat))
	}
	if o.taken[to.at] > to.step || mine > 0 && mine+to.growth > to.step || to.step < o.spared[to.at] && to.step >= o.struck[to.at] {
		return false
	}
	site, beat := &o.sites[to.at], o.game.Beat+int(to.step)
	return site.gate&^o.self.open == 0 && beat < int(site.floods) &&
		(!site.hazardous || o.rules.Hazard(o.cell(from), o.cell(to.at), beat) == snake.Unhurt)
}

// cuts reports whether a strike would come down on the body, after the head had passed.
func (o *outlook) cuts(v visit) bool {
	return o.spared[v.at] > 0 && v.step < o.struck[v.at] && o.struck[v.at] < v.step+o.self.span()
}

// start returns the imagined head, as the first visit of a search.
func (o *outlook) start() visit { return visit{pose: o.self.head(), step: o.self.step} }

// spread searches outward from the heads in the queue, for as long as more returns true of each first arrival.
// It fills the table with their steps.
func (o *outlook) spread(arrivals []int32, more func(visit) bool) {
	forget(arrivals)
	for _, v := range o.queue {
		arrivals[v.at] = v.step
	}
	for i := 0; i < len(o.queue) && more(o.queue[i]); i++ {
		from := o.queue[i]
		for d, at := range &o.onward[from.at] {
			if arrivals[at] != never || snake.Direction(d) == from.in.Opposite() {
				continue
			}
			to := visit{pose{at, snake.Direction(d)}, from.seat, from.step + 1, 0}
			if o.plain[at] && o.taken[at]|o.mine[at] == 0 || o.admits(from.at, to) {
				arrivals[at], o.queue = to.step, append(o.queue, to)
			}
		}
	}
}

// meets reports whether another head could come to the same place on the coming step.
func (o *outlook) meets(s *snake.Snake, at spot) bool {
	head := o.head(s)
	for _, d := range head.ways() {
		if to := o.step(head, d).at; to == at || to == o.sites[at].twin {
			return true
		}
	}
	return false
}
