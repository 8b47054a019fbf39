package snakeview

import (
	"math"
	"slices"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/view"
	"eaglesnake/game/internal/view/scenery"
	"eaglesnake/internal/snake"
)

const (
	noseLead = .25 // cells that the head is drawn back, so that its nose leads the way
	tailTip  = .15 // cells that the thin end of the tail trails behind the rules' tail
	atRest   = .5 + noseLead
)

// animation turns one of a game's snakes into a smooth, moving shape.
type animation struct {
	skin
	exit                  gfx.Vec // eases round to the next heading
	beat                  int     // the game's, when exit was last eased
	sinceBite, sinceDeath int

	// Over a network, a snake may turn out not to have gone where it was shown. It then glides over from its old spine.
	shownAt snake.Cell
	wrong   []gfx.Vec
	mending float64 // from 1 to 0

	track []gfx.Vec
	shape posture
}

func newAnimation(art *gfx.Library, kind string) *animation {
	return &animation{skin: newSkin(art, kind), sinceBite: view.LongAgo}
}

func (k *animation) jump(game *snake.Game, seat int) {
	k.beat, k.sinceBite, k.sinceDeath = game.Beat, view.LongAgo, view.LongAgo
	k.update(game, seat)
	k.mending = 0
	if s := &game.Snakes[seat]; s.Alive() {
		k.exit = headingVector(s.NextHeading())
	}
}

func (k *animation) update(game *snake.Game, seat int) {
	s := &game.Snakes[seat]
	k.sinceBite++
	k.noteCorrection(s)
	if k.beat != game.Beat || !s.Alive() {
		k.beat, k.exit = game.Beat, headingVector(s.Heading())
	}
	k.sinceDeath++
	if s.Alive() {
		k.sinceDeath, k.exit = 0, k.exit.Lerp(headingVector(s.NextHeading()), .65)
	}
}

func (k *animation) noteCorrection(s *snake.Snake) {
	k.mending *= .62
	if len(s.Body) == 0 {
		return
	}
	if s.Alive() && k.sinceDeath == 0 && !slices.ContainsFunc(s.Body, func(part snake.Segment) bool { return part.Cell == k.shownAt }) {
		k.wrong, k.mending = append(k.wrong[:0], k.shape.spine...), .8
	}
	k.shownAt = s.Head()
}

// stride returns how far the game is through its step, from 0 to 1, a share of a tick after its last.
func stride(game *snake.Game, lead float64) float64 {
	if game.Halt != snake.Moving || game.Status().Over() {
		lead = 0
	}
	progress := min(1, (float64(game.Progress)+float64(game.Pace())*lead)/snake.Stride)
	if game.Beat == 0 { // a snake sets off from the middle of its cell
		return atRest + (1-atRest)*progress
	}
	return progress
}

// pose works out the snake's shape on a court, with its head so far through its cell.
func (k *animation) pose(game *snake.Game, seat int, court gfx.Rect, progress float64, clock int) {
	s, shape := &game.Snakes[seat], &k.shape
	length := float64(len(s.Body))
	shape.girth, shape.clock, shape.expression, shape.tint = .96*scenery.Cell, clock+67*seat, calm, 0
	shape.crosses = game.Rules.Switch.Has(snake.Immortal) || s.Phasing > 0
	switch {
	case !s.Alive(): // it recoils from what it hit
		progress, shape.expression = 1-.5*gfx.Ramp(float64(k.sinceDeath), 0, 9), dazed
	case s.Grew:
		length -= 1 - progress
	}
	if s.Alive() && (k.sinceBite < 3 || k.facesFruit(game, s)) {
		shape.expression = biting
	}
	k.lay(game.Rules.Ground, s, s.NextHeading(), court, progress, length+tailTip)
}

// lay works out the spine of a body that is so many cells long, and is about to go on in a direction.
func (k *animation) lay(ground *snake.Ground, s *snake.Snake, onward snake.Direction, court gfx.Rect, progress, length float64) {
	shape := &k.shape
	k.unwind(ground, s, onward, 1-progress+noseLead)
	shape.spine = appendSpine(shape.spine[:0], k.track, k.exit, progress-noseLead, length)
	for i, point := range shape.spine {
		shape.spine[i] = point.Mul(scenery.Cell).Add(court.At(0, 0))
	}
	for i := 0; k.mending > .02 && i < min(len(k.wrong), len(shape.spine)) && k.wrong[0].Sub(shape.spine[0]).Len() < 4*scenery.Cell; i++ {
		shape.spine[i] = shape.spine[i].Lerp(k.wrong[i], k.mending)
	}
	neck := shape.spine[0].Sub(shape.spine[3])
	shape.glance = gfx.Clamp(.7*math.Atan2(neck.Normal().Dot(k.exit), neck.Dot(k.exit)), -.8, .8)
}

func (k *animation) facesFruit(game *snake.Game, s *snake.Snake) bool {
	return slices.ContainsFunc(game.Fruit, func(f snake.Fruit) bool {
		ahead := cellCentre(f.Cell).Sub(cellCentre(s.Head()))
		return game.Tempting(f) && ahead.Len() <= 3 && ahead.Unit().Dot(k.exit) > .99
	})
}

// unwind lays the track out as if there were no portals or edges, and cuts it
// into strands that put each stretch back. The spine starts head cells into the track.
func (k *animation) unwind(ground *snake.Ground, s *snake.Snake, onward snake.Direction, head float64) {
	const overrun = 2 // cells that a strand runs on past an edge, and so out of sight
	shape := &k.shape
	place := func(cells float64) float64 { return (cells - head) * pointsPerCell }
	at := s.Head()
	shift := func(seen snake.Cell) gfx.Vec { return gfx.V(seen.X-at.X, seen.Y-at.Y).Mul(scenery.Cell) }
	k.track, shape.bulges, shape.strands = k.track[:0], shape.bulges[:0], shape.strands[:0]
	now := strand{from: -overrun * pointsPerCell}
	leap := func(end float64, next strand) {
		now.to, now.springs = end, next.sinks
		shape.strands, now = append(shape.strands, now), next
	}
	if next := at.Next(onward); !ground.Walled && !ground.Contains(next) { // the nose is already over the edge
		over := ground.Wrap(next)
		shape.strands = append(shape.strands, strand{from: now.from, to: place(overrun), shift: gfx.V(over.X-next.X, over.Y-next.Y).Mul(scenery.Cell)})
	}
	for i := range len(s.Body) + len(s.Trail) {
		segment := s.Trail[max(0, i-len(s.Body))]
		if i < len(s.Body) {
			segment = s.Body[i]
		}
		if by := shift(segment.Cell); by != now.shift {
			leap(place(float64(i)+overrun), strand{from: place(float64(i) - overrun), shift: by})
		}
		middle := place(float64(i) + .5)
		if twin := ground.Twin(segment.Cell); twin != segment.Cell {
			leap(middle, strand{from: middle, shift: shift(twin), sinks: true})
		}
		if segment.Meal && i < len(s.Body) {
			shape.bulges = append(shape.bulges, middle)
		}
		k.track, at = append(k.track, cellCentre(at)), at.Next(segment.In.Opposite())
	}
	leap(math.Inf(1), strand{})
}

// draw draws the posed snake. Where edges wrap, it ends at them, since it comes in again at the other side.
func (k *animation) draw(c gfx.Canvas, level *snake.Level) {
	if court := scenery.Court(level).Inset(-3); !level.Walled {
		c = c.Clip(court)
	}
	k.skin.draw(c, k.shape)
}

// head returns where the posed head is seen, or will be once it is through a portal.
func (k *animation) head() gfx.Vec { return k.shape.spine[0] }
