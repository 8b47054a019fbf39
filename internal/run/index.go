package run

import (
	"time"

	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/text/message"
)

const (
	// maxKeyframes allows 128 KiB a state within 64 MiB. A longer game spaces them wider.
	maxKeyframes   = 512
	minKeyframeGap = 2 * sim.TicksPerSecond
)

// MarkKind is what a timeline shows at a tick.
type MarkKind uint8

// The kinds of mark.
const (
	StageMark MarkKind = iota // a stage begins
	HitMark                   // the player is hit, or a snake dies
	ChainMark                 // a long run of medals, kills or bites ends
)

// Mark is a moment worth seeking to.
type Mark struct {
	Tick  int
	Kind  MarkKind
	Stage int
}

// Index plays a replay through once, a piece at a time. It checks the replay
// against the rules, and keeps the keyframes and marks that searching needs.
type Index struct {
	replay    *replay.Replay
	scout     sim.Game // the game after tick reach
	reach     int
	gap       int
	keyframes []sim.Game // the game after ticks 0, gap, 2×gap and so on
	marks     []Mark
	scores    []int // after each second
	chain     int   // as it stood in the last tick
	done      bool
	err       error
}

func newIndex(r *replay.Replay, start sim.Game) *Index {
	index := &Index{
		replay:    r,
		scout:     start,
		gap:       max(minKeyframeGap, r.Tape.Len()/maxKeyframes+1),
		keyframes: []sim.Game{start.Clone()},
	}
	index.mark(sim.Status{}, start.Status())
	return index
}

// Verify plays a replay again and returns an error unless it goes as it claims.
func Verify(r *replay.Replay) error {
	_, err := Replayed(r)
	return err
}

// Replayed is Verify, and also returns the game as it ended.
func Replayed(r *replay.Replay) (sim.Game, error) {
	index := newIndex(r, r.New())
	index.Extend(r.Tape.Len())
	return index.scout, index.Err()
}

// Extend indexes up to this many more ticks.
func (x *Index) Extend(ticks int) {
	end := x.replay.Tape.Len()
	for ; ticks > 0 && x.reach < end && x.err == nil; ticks-- {
		x.err = x.step()
	}
	if x.reach == end && x.err == nil && !x.done {
		x.err = compare(x.replay.Result, replay.ResultOf(x.scout))
	}
	x.done = x.reach == end || x.err != nil
}

// ExtendFor indexes for about this long.
func (x *Index) ExtendFor(budget time.Duration) {
	for start := time.Now(); !x.done && time.Since(start) < budget; {
		x.Extend(200)
	}
}

// Reach returns the last tick indexed.
func (x *Index) Reach() int { return x.reach }

// Done reports whether indexing has stopped, at the end or at an error.
func (x *Index) Done() bool { return x.done }

// Err says how the replay departs from the rules, in the part indexed so far.
func (x *Index) Err() error { return x.err }

// Marks returns the marks found so far, in order.
func (x *Index) Marks() []Mark { return x.marks }

// Scores returns the score after each second indexed so far.
func (x *Index) Scores() []int { return x.scores }

// Before returns the game as it was at a tick or earlier, to be looked at.
func (x *Index) Before(tick int) sim.Game { return x.keyframes[max(0, min(tick, x.reach))/x.gap] }

// markChain follows the run that a game's score most depends on.
func (x *Index) markChain() {
	const long = 6
	before := x.chain
	switch g := x.scout.(type) {
	case *shooter.Game:
		x.chain = g.Chain
		if g.Rules.Greedy() {
			x.chain = g.Streak
		}
	case *snake.Game:
		x.chain = g.Snakes[0].Chain
	}
	if before >= long && x.chain == 0 {
		x.marks = append(x.marks, Mark{Tick: x.reach, Kind: ChainMark})
	}
}

func (x *Index) step() error {
	before := x.scout.Status()
	if before.Over() {
		return message.New("the replay claims %d ticks, but its game is over after %d", x.replay.Tape.Len(), x.reach)
	}
	x.reach++
	x.scout.Step(x.replay.Tape.At(x.reach), nil)
	x.mark(before, x.scout.Status())
	x.markChain()
	if x.reach%sim.TicksPerSecond == 0 {
		x.scores = append(x.scores, x.scout.Status().Score)
	}
	if x.reach%x.gap == 0 {
		x.keyframes = append(x.keyframes, x.scout.Clone())
	}
	if x.reach%replay.CheckEvery == 0 && x.scout.Checksum() != x.replay.Checksums[x.reach/replay.CheckEvery-1] {
		return message.New("the inputs do not play the recorded game: the checksum differs at tick %d", x.reach)
	}
	return nil
}

func (x *Index) mark(before, after sim.Status) {
	if after.Stage != before.Stage {
		x.marks = append(x.marks, Mark{x.reach, StageMark, after.Stage})
	}
	if after.Hits > before.Hits || after.Outcome == sim.Lost && after.Hits == 0 {
		x.marks = append(x.marks, Mark{x.reach, HitMark, after.Stage})
	}
}

func compare(claimed, earned replay.Result) error {
	switch {
	case claimed.Score != earned.Score:
		return message.New("the replay claims a score of %d, but its inputs earn %d", claimed.Score, earned.Score)
	case claimed.Outcome != earned.Outcome:
		return message.New("the replay claims the outcome %q, but its inputs give %q", claimed.Outcome, earned.Outcome)
	case claimed.Checksum != earned.Checksum:
		return message.New("the inputs do not play the recorded game: the checksum differs at tick %d", earned.Ticks)
	case claimed != earned:
		return message.New("the replay claims the figures %+v, but its inputs give %+v", claimed, earned)
	}
	return nil
}
