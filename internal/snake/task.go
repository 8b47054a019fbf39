package snake

import (
	"slices"

	"eaglesnake/internal/sim"
)

// Task is what a level asks of the player, by its name in a level file.
type Task string

// The tasks, each with what the level's Goal counts.
const (
	Eat     Task = "eat"     // fruit
	Order   Task = "order"   // fruit, of which only the lowest number is ripe
	Exit    Task = "exit"    // the most cells that fit the burrow
	Survive Task = "survive" // seconds, for which the snake never stops growing
	Ring    Task = "ring"    // fireflies; where there are lanterns, it is all of those instead
	Cover   Task = "cover"   // nothing: it is every set of marks, in turn
	Trap    Task = "trap"    // rivals

	// The bosses, whose Goal is the blows that they take.
	Toad      Task = "toad"
	Crab      Task = "crab"
	Boar      Task = "boar"
	Centipede Task = "centipede"
	Eagle     Task = "eagle"

	Puzzle Task = "puzzle" // it has rules of its own, in package puzzle
)

// Tasks returns them all.
func Tasks() []Task {
	return slices.Concat([]Task{Eat, Order, Exit, Survive, Ring, Cover, Trap}, Bosses(), []Task{Puzzle})
}

// Bosses returns them in the order of their gardens.
func Bosses() []Task { return []Task{Toad, Crab, Boar, Centipede, Eagle} }

// Boss reports whether the task is to beat one.
func (t Task) Boss() bool { return slices.Contains(Bosses(), t) }

// What a task does is part of the level format, as what a tile does is.
const (
	SecondsPerBite = 3 // that a fruit takes off the time to Survive
	SmallestRing   = 8 // cells round one
)

// Done returns how much of what is Wanted has been done.
func (g *Game) Done() int {
	switch player := &g.Snakes[0]; g.Rules.Task {
	case Eat:
		return player.Eaten
	case Survive:
		return min(g.Beat/g.Rules.Speed+SecondsPerBite*player.Eaten, g.Rules.Goal)
	case Exit:
		if g.feats > 0 {
			return g.Rules.Wanted()
		}
		return max(0, min(g.Rules.Length-player.Size(), g.Rules.Wanted()-1))
	}
	return g.feats
}

// Wanted returns how much must be Done to win, or 0 if only a full board does.
func (g *Ground) Wanted() int {
	switch {
	case g.Task == Exit: // the cells to lose, and then the burrow
		return max(g.Length-g.Goal, 0) + 1
	case g.Task == Cover:
		return len(g.Marks)
	case g.Task == Ring && len(g.Lanterns) > 0:
		return len(g.Lanterns)
	case g.Task == Boar:
		return min(g.Goal, len(g.Lanterns))
	}
	return g.Goal
}

// Staple returns the kind of fruit that lies ready.
func (g *Ground) Staple() FruitKind {
	switch {
	case g.Task == Exit:
		return Chili
	case g.Task == Ring && len(g.Lanterns) == 0:
		return Firefly
	}
	return Persimmon
}

// Fits reports whether the player's snake is short enough for the burrow to be open.
func (g *Game) Fits() bool { return g.Rules.Task == Exit && g.Snakes[0].Size() <= g.Rules.Goal }

// Unripe reports whether a fruit's turn is still to come.
func (g *Game) Unripe(f Fruit) bool { return f.Number > g.feats+1 }

// Tempting reports whether a fruit is one to be bitten.
func (g *Game) Tempting(f Fruit) bool {
	return f.Kind != Toadstool && f.Kind != Firefly && f.Kind != Seedpod && !g.Unripe(f)
}

// Marks returns the cells that are to be covered now, if any.
func (g *Game) Marks() []Cell {
	if g.Rules.Task == Cover && g.feats < len(g.Rules.Marks) || g.Weakness() == ByCover {
		return g.Rules.Marks[g.feats%len(g.Rules.Marks)]
	}
	return nil
}

// Swelling returns the cells that a snake has gained, without eating, by a beat. At MaxGrow its tail never moves.
func (l *Level) Swelling(beat int) int {
	if l.Task != Survive {
		return 0
	}
	return beat * l.Grow / MaxGrow
}

// pursue sees what a step has done for the task.
func (g *Game) pursue(step *stepResult, events *sim.Events) {
	player := &g.Snakes[0]
	switch task := g.Rules.Task; {
	case !player.Alive():
	case task == Exit && g.Fits() && g.Rules.At(player.Head()) == Burrow:
		g.feats++
	case task == Survive:
		player.Growth += g.Rules.Swelling(g.Beat) - g.Rules.Swelling(g.Beat-1)
	case task == Ring:
		g.catchRinged(events)
	case task == Cover && g.coversMarks():
		g.achieve(sim.MarksCovered, player.Head(), events)
	case task == Trap:
		g.countTrapped(step, events)
	case task.Boss():
		g.fight(step.ate[0], events)
	}
}

// achieve counts a feat towards the task. It scores as a peach does.
func (g *Game) achieve(kind sim.EventKind, at Cell, events *sim.Events) {
	player, feat := &g.Snakes[0], event(kind, 0, at)
	g.feats++
	player.Chain, player.ChainLeft = player.Chain+1, g.Rules.ChainSteps()
	feat.What, feat.Points = player.Chain, g.Rules.PeachPoints*g.Rules.Multiplier(player)
	player.Score += feat.Points
	events.Add(feat)
}

func (g *Game) coversMarks() bool {
	return !slices.ContainsFunc(g.Marks(), func(c Cell) bool { return !g.Snakes[0].LiesOn(c) })
}

// countTrapped credits the player with each rival that has died beside them, whatever it ran into.
func (g *Game) countTrapped(step *stepResult, events *sim.Events) {
	for seat := range g.Snakes {
		head, ways := g.Snakes[seat].Head(), Directions()
		touches := func(d Direction) bool { return g.Snakes[0].LiesOn(g.Rules.Next(head, d)) }
		if step.died[seat] && (slices.ContainsFunc(ways[:], touches) || g.Snakes[seat].Death.Cause == HeadOn) {
			g.achieve(sim.RivalTrapped, head, events)
		}
	}
}
