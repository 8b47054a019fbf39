// Package forager steers a snake in any mode, as a rival or as a player's stand-in.
//
// Once a step it keeps the directions that are safest, and among them takes the cheapest way to a
// fruit or key that leaves a way on afterwards. It plans afresh each time, so it can be seated at any tick.
package forager

import (
	"math/bits"
	"slices"

	"eaglesnake/internal/input"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
)

const (
	// goalsTried is how many goals it looks for a way to in one step.
	goalsTried = 3
	// patience is the beats, besides some for each cell of its body, that it waits for a safe way before it takes any.
	patience, patiencePerCell = 600, 10
)

// Forager steers one snake.
type Forager struct {
	outlook
	seat   int
	temper Temper
	router router
	goals  []goal
	steps  []int32 // by spot: from the head, if only walls were in the way

	known, latest news
	newsSince     int // the beat on which the latest came
	eaten, fed    int // its count of fruit, and the beat on which that last changed

	covered covered
	covers  []errand

	stumble int // ticks by which the turn that it has chosen is late
	decided int // the game's step that choice is for
	choice  snake.Direction
}

// news is what can change on the board without a beat to date it.
type news struct {
	open    snake.Gates
	bud     snake.Cell
	budding bool
}

func newsOf(g *snake.Game) news { return news{g.Open, g.Bud, g.Budding} }

// New seats a forager at a game, which it looks at and never changes.
func New(game *snake.Game, seat int, temper Temper) *Forager {
	f := &Forager{outlook: newOutlook(game, seat), seat: seat, temper: temper, known: newsOf(game), latest: newsOf(game)}
	f.eaten, f.fed = f.me.Eaten, game.Beat
	f.router, f.steps = newRouter(&f.chart), f.table()
	return f
}

// Next returns the snake's input for the next tick. It turns at the last moment, so there is no queued turn to regret.
func (f *Forager) Next() input.Player {
	// A turn that is already queued stands, unless it is about to be the death of the player.
	rescue := f.seat == 0 && f.game.Teetering > 0
	if !f.game.Due() || !f.me.Alive() || f.me.NextHeading() != f.me.Heading() && !rescue {
		return input.Player{}
	}
	if step := f.game.Status().Steps + 1; step != f.decided {
		f.decided, f.choice, f.stumble = step, f.decide(), f.lateness()
	}
	if f.choice == f.me.NextHeading() || f.stumble > f.game.Teetering {
		return input.Player{}
	}
	return input.Player{}.Hold(f.choice.Button())
}

// lateness returns by how many ticks it fumbles the coming turn, which is the likelier the faster the game.
// A late turn misses its cell, unless the step is a fatal one and waits long enough.
func (f *Forager) lateness() int {
	const latest = 7
	if rand := sim.NewRand(f.game.Seed<<32 | uint64(f.game.Beat)); rand.Below(100) < f.temper.fumbles*f.rules.Speed {
		return 1 + rand.Below(latest)
	}
	return 0
}

// guest reports whether it is a rival in somebody's garden, there to be raced and not to win.
func (f *Forager) guest() bool { return !f.rules.Versus() && f.seat != 0 }

func (f *Forager) fights() bool {
	return f.temper.fierce && f.rules.Versus() || f.rules.Task == snake.Trap && !f.guest()
}

// noticed reports whether it has had time, by the coming step, to take in what happened on a beat.
func (f *Forager) noticed(beat int) bool {
	return (f.game.Beat-beat+1)*snake.Stride >= f.temper.lag*f.game.Pace()
}

// dice returns chances that are the same for one seat on one occasion of a round.
func (f *Forager) dice(occasion int) sim.Rand {
	return sim.NewRand(uint64(f.game.Round)<<40 | uint64(f.seat)<<32 | uint64(occasion))
}

func (f *Forager) decide() snake.Direction {
	if now := newsOf(f.game); now != f.latest {
		f.latest, f.newsSince = now, f.game.Beat
	}
	if f.noticed(f.newsSince) {
		f.known = f.latest
	}
	steps := int32(never)
	if f.sated() { // it races nobody to a fruit
		steps = int32(max(f.temper.wariness, elbowRoom))
	}
	f.look(f.known.open&f.game.Open, steps) // a new round shuts the gates
	f.heed(f.noticed)
	if d, ok := f.lunge(); ok {
		return d
	}
	ways := f.safest()
	if bits.OnesCount16(uint16(ways)) == 1 {
		return f.carryOn(ways)
	}
	if rand := f.dice(f.game.Beat); rand.Below(100) < f.temper.daydreams {
		return f.carryOn(ways)
	}
	if d, ok := f.attend(ways); ok {
		return d
	}
	wanted := f.forage(ways)
	if f.fights() {
		return f.contest(ways, wanted)
	}
	return wanted
}

// lunge goes for a goal whatever comes after, once it has gone hungry too long. Circling may never open a safe way.
func (f *Forager) lunge() (snake.Direction, bool) {
	if f.me.Eaten != f.eaten {
		f.eaten, f.fed = f.me.Eaten, f.game.Beat
	}
	if f.guest() || f.rules.Versus() || f.rules.Task.Boss() || f.game.Beat-f.fed < patience+patiencePerCell*len(f.me.Body) {
		return 0, false
	}
	for _, g := range f.listGoals() {
		f.router.aim(&f.outlook, g.at)
		if route := f.router.find(&f.outlook, input.Directions); route != nil {
			return route[0], true
		}
	}
	return 0, false
}

// carryOn goes straight on if that is among the ways.
func (f *Forager) carryOn(ways input.Buttons) snake.Direction {
	for _, d := range f.head(f.me).ways() {
		if ways.Has(d.Button()) {
			return d
		}
	}
	return f.me.Heading()
}

// forage chooses among the ways for the sake of food.
func (f *Forager) forage(ways input.Buttons) snake.Direction {
	f.imagine(nil)
	goals := f.listGoals()
	if len(goals) == 0 && !f.guest() && !f.rules.Versus() && f.rules.Task == snake.Eat {
		return f.carryOn(ways)
	}
	for _, g := range goals[:min(len(goals), goalsTried)] {
		f.router.aim(&f.outlook, g.at)
		if key, ok := f.keyOnTheWay(); ok && !f.guest() {
			if d, ok := f.fetch(key, ways); ok {
				return d
			}
		}
		if d, ok := f.fetch(g.at, ways); ok {
			return d
		}
	}
	// It hangs about the goal for its chance, and between times wanders off, so as to come at it another way.
	target := f.roamingGoal()
	if len(goals) > 0 && (f.me.ChainLeft > 0 || f.game.Beat/roamBeats%3 != 0) {
		target = goals[0].at
	}
	f.router.aim(&f.outlook, target)
	return f.approach(ways)
}

// fetch returns the first step of a way to a goal, if there is one that it would outlive.
func (f *Forager) fetch(goal spot, ways input.Buttons) (snake.Direction, bool) {
	f.router.aim(&f.outlook, goal)
	route := f.router.find(&f.outlook, ways)
	if route == nil {
		return 0, false
	}
	if f.wins(goal) {
		return route[0], true
	}
	f.imagine(route)
	return route[0], f.lasts(f.temper.foresight, 0) == never
}

// wins reports whether coming to a spot would end the game.
func (f *Forager) wins(at spot) bool {
	switch task := f.rules.Task; {
	case f.seat != 0 || f.rules.Versus():
		return false
	case task == snake.Eat:
		return f.meal[at] > 0 && (f.me.Eaten+1 == f.rules.Goal || len(f.me.Body)+1 >= f.game.Room())
	case task == snake.Survive:
		return f.meal[at] > 0 && f.game.Done()+snake.SecondsPerBite >= f.rules.Goal
	}
	return f.game.Fits() && slices.Contains(f.burrows, at)
}

// approach returns the way that heads for the router's goal, with a little chance in it to break a habit.
func (f *Forager) approach(ways input.Buttons) snake.Direction {
	head, rand := f.head(f.me), f.dice(f.game.Beat)
	choice, lowest := f.carryOn(ways), int32(never)
	for _, d := range head.ways() {
		distance := f.router.distance[f.step(head, d).at]
		if !ways.Has(d.Button()) || distance == never {
			continue
		}
		cost := stepCost*distance + int32(rand.Below(stepCost))
		if d != head.in {
			cost += turnCost(turnsRunning(f.me))
		}
		if f.cuts(visit{pose: f.step(head, d), step: 1}) {
			cost += cutCost
		}
		if cost < lowest {
			choice, lowest = d, cost
		}
	}
	return choice
}
