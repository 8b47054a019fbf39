package snake

import (
	"slices"

	"eaglesnake/internal/sim"
)

// Segment is one cell of a body.
type Segment struct {
	Cell
	In   Direction // the way the head was going when it got here
	Meal bool      // a fruit was swallowed here
}

// Cause is what a snake died of.
type Cause uint8

// The causes.
const (
	Unhurt Cause = iota
	HitWall
	HitGate
	Drowned
	BitItself
	HitSnake
	HeadOn
	Stung
	Impaled
	Poisoned
	Retired // an immortal snake's player ended the game
	Soured  // by a fruit out of its turn
	Pricked // by a seedpod
	Crushed // by a boss or its strike
)

// Death is how a snake died, and on which cell, which may be just off the board.
type Death struct {
	Cause Cause
	At    Cell
}

// Snake is one player's.
type Snake struct {
	Body   []Segment  // head first; a fatal step leaves it where it was
	Trail  [2]Segment // the cells that the tail left last, latest first
	Grew   bool       // the tail stayed put on the last step
	Growth int        // steps for which it will stay put

	Death Death
	Gone  bool // dead, and cleared from the board
	Away  int  // steps until a gone rival may come back

	Eaten, Score, Wins int
	Chain              int // bites in quick succession
	ChainLeft          int // steps in which another bite will add to it

	Powers
	Spirit Spirit

	steering steering
}

// Head returns the head's cell.
func (s *Snake) Head() Cell { return s.Body[0].Cell }

// Size returns the length that the snake is growing to.
func (s *Snake) Size() int { return len(s.Body) + s.Growth }

// LiesOn reports whether any of the body is on a cell.
func (s *Snake) LiesOn(c Cell) bool { return s.segmentsOn(c) > 0 }

func (s *Snake) segmentsOn(c Cell) (n int) {
	for _, segment := range s.Body {
		if segment.Cell == c {
			n++
		}
	}
	return n
}

// Alive reports whether the snake is in play.
func (s *Snake) Alive() bool { return s.Death.Cause == Unhurt }

// Heading returns the direction of the last step, or of the one that killed.
func (s *Snake) Heading() Direction { return s.steering.heading }

// NextHeading returns the direction of the coming step, as things stand.
func (s *Snake) NextHeading() Direction { return s.steering.next() }

// Multiplier returns what a snake's chain multiplies points by.
func (r *Rules) Multiplier(s *Snake) int { return min(1+s.Chain/r.BitesPerStep, r.MaxMultiplier) }

// hatch lays a snake on its start, straight behind the head. What does not fit there, it grows.
func (g *Game) hatch(seat int) {
	s, home := &g.Snakes[seat], g.Rules.Homes[seat]
	*s = Snake{Body: append(s.Body[:0], home), Eaten: s.Eaten, Score: s.Score, Wins: s.Wins, steering: steering{heading: home.In}}
	g.cover[g.Rules.Index(home.Cell)]++
	free := func(from Segment) bool {
		c := g.Rules.behind(from)
		return g.Rules.nestable(c) && g.Vacant(c) && !g.Rules.contested(c, seat)
	}
	for len(s.Body) < g.Rules.Length {
		last := &s.Body[len(s.Body)-1]
		if g.Rules.Task == Exit && len(s.Body) > 1 {
			g.coil(last, home, free)
		}
		if !free(*last) {
			break
		}
		at := Segment{Cell: g.Rules.behind(*last), In: last.In}
		s.Body = append(s.Body, at)
		g.cover[g.Rules.Index(at.Cell)]++
	}
	s.Growth = g.Rules.Length - len(s.Body)
	g.straightenTrail(s)
}

// coil bends a snake that starts too long, where it cannot lie straight, so long as that leaves its head a clear run.
func (g *Game) coil(last *Segment, home Segment, free func(Segment) bool) {
	const run = 8
	lane := Between(home.Moved(home.In, 2), home.Moved(home.In, run)).Grown(1)
	for _, d := range [...]Direction{last.In, last.In.Clockwise(), last.In.Clockwise().Opposite()} {
		if bent := (Segment{Cell: last.Cell, In: d}); free(bent) && !lane.Has(g.Rules.behind(bent)) {
			*last = bent
			return
		}
	}
}

func (r *Rules) nestable(c Cell) bool {
	_, start := r.At(c).Start()
	return !start && r.At(c).soil()
}

// contested reports whether another seat's body would start on a cell. Neither gets it, so that the order of seats cannot matter.
func (r *Rules) contested(c Cell, seat int) bool {
	for other, at := range r.Homes {
		for i := 1; i < r.Length && other != seat; i++ {
			at.Cell = r.behind(at)
			if !r.nestable(at.Cell) {
				break
			} else if at.Cell == c {
				return true
			}
		}
	}
	return false
}

func (g *Game) straightenTrail(s *Snake) {
	last := s.Body[len(s.Body)-1]
	for i := range s.Trail {
		last = Segment{Cell: g.Rules.behind(last), In: last.In}
		s.Trail[i] = last
	}
}

// advance moves the head on to a cell, and the tail after it unless the snake is growing.
func (g *Game) advance(s *Snake, to Cell) {
	s.Grew = s.Growth > 0
	if s.Grew {
		s.Growth--
	} else {
		g.dropTail(s)
	}
	s.Body = slices.Insert(s.Body, 0, Segment{Cell: to, In: s.Heading()})
	g.cover[g.Rules.Index(to)]++
}

func (g *Game) dropTail(s *Snake) {
	tail := s.Body[len(s.Body)-1]
	s.Body, s.Trail = s.Body[:len(s.Body)-1], [2]Segment{tail, s.Trail[0]}
	g.cover[g.Rules.Index(tail.Cell)]--
}

func (g *Game) shrink(s *Snake) {
	cells, unborn := g.Rules.ShrinkCells, 0
	if g.Rules.Task == Exit { // the length that is still coiled up at the start goes no faster than the rest
		cells, unborn = max(cells-s.Growth, 0), max(s.Growth-cells, 0)
	}
	s.Growth, s.Grew = unborn, false
	for range min(cells, len(s.Body)-g.Rules.Shortest) {
		g.dropTail(s)
	}
}

// cutTo takes the tail off a snake, and leaves it so many cells, or its shortest.
func (g *Game) cutTo(seat, keep int, events *sim.Events) {
	s := &g.Snakes[seat]
	keep = max(keep, g.Rules.Shortest)
	if keep >= len(s.Body) {
		return
	}
	cut := event(sim.SnakeCut, seat, s.Body[keep].Cell)
	cut.What = len(s.Body) - keep
	for len(s.Body) > keep {
		g.dropTail(s)
	}
	s.Chain, s.ChainLeft, s.Grew = 0, 0, false
	events.Add(cut)
}

// swapEnds makes the tail the head. A segment on a portal now comes out of its twin.
func (g *Game) swapEnds(s *Snake) {
	for i := len(s.Body) - 1; i >= 0; i-- {
		segment := &s.Body[i]
		g.cover[g.Rules.Index(segment.Cell)]--
		segment.Cell, segment.In = g.Rules.Twin(segment.Cell), s.Body[max(i-1, 0)].In.Opposite()
		g.cover[g.Rules.Index(segment.Cell)]++
	}
	slices.Reverse(s.Body)
	s.steering, s.Grew = steering{heading: s.Body[0].In}, false
	g.straightenTrail(s)
}

func (g *Game) clearAway(s *Snake) {
	for _, segment := range s.Body {
		g.cover[g.Rules.Index(segment.Cell)]--
	}
	s.Gone = true
}
