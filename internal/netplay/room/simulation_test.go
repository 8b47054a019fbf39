package room

import (
	"cmp"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"eaglesnake/internal/input"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/netplay/relay"
	"eaglesnake/internal/netplay/socket"
	"eaglesnake/internal/sim"
)

const tickLength = time.Second / sim.TicksPerSecond

// world is a real relay and real ends, joined by simulated lines on a simulated clock.
type world struct {
	*testing.T
	dice  *rand.Rand
	now   time.Time
	hub   *relay.Hub
	ends  []*end
	lines []*line
	ticks int
}

// weather is what befalls an end's line, each way.
type weather struct {
	delay, jitter time.Duration
	stalls, drops float64 // chances in a tick, for all its lines and again for each alone
}

type end struct {
	*Room
	weather
	cutUntil, stalledUntil time.Time
	frozen                 bool // its program has hung, though its line is alive

	people func() input.Frame
	given  []input.Frame // to its match, in order
	shown  sim.Events
	match  *Match
}

func newWorld(t *testing.T, seed uint64) *world {
	t.Helper()
	return &world{T: t, dice: rand.New(rand.NewPCG(seed, 19)), now: time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC), hub: relay.NewHub()}
}

// enter adds an end, which hosts if the plan has terms. Its people mash their buttons.
func (w *world) enter(plan Plan, sky weather) *end {
	e := &end{weather: sky}
	plan.Address.Room, plan.Version = "ABCDEF", cmp.Or(plan.Version, "1")
	plan.Status.Name = cmp.Or(plan.Status.Name, fmt.Sprint("End", len(w.ends)))
	plan.Seed = func(game modes.Spec) modes.Spec { return game }
	plan.Dial = func(string) socket.Socket {
		l := &line{world: w, end: e, broken: w.now.Before(e.cutUntil)}
		w.lines = append(w.lines, l)
		return l
	}
	var held input.Frame
	e.people = func() input.Frame {
		for i, p := range held {
			if w.dice.IntN(9) == 0 {
				p.Held = input.Buttons(w.dice.Uint32()&w.dice.Uint32()&0x1df | 16)
			}
			held[i] = held[i].Hold(p.Held)
		}
		return held
	}
	e.Room = Enter(plan)
	w.ends = append(w.ends, e)
	return e
}

func (w *world) tick() {
	w.now = w.now.Add(tickLength)
	if w.ticks++; w.ticks%sim.TicksPerSecond == 0 {
		w.hub.Sweep(w.now)
	}
	for _, e := range w.ends {
		if w.dice.Float64() < e.stalls {
			e.stalledUntil = w.now.Add(time.Duration(w.dice.Int64N(int64(time.Second))))
		}
		if e.match.Running() && w.dice.Float64() < e.drops {
			w.cut(e, time.Duration(w.dice.Int64N(int64(8*time.Second))))
		}
		e.Update(w.now)
		if e.Match != e.match {
			e.match, e.given, e.shown = e.Match, nil, nil
		}
		if e.match != nil && !e.frozen {
			e.match.Play(func() input.Frame {
				e.given = append(e.given, e.people())
				return e.given[len(e.given)-1]
			}, &e.shown)
		}
	}
	for _, l := range w.lines {
		if w.dice.Float64() < l.end.stalls {
			l.stalledUntil = w.now.Add(time.Duration(w.dice.Int64N(int64(time.Second))))
		}
		if l.end.match.Running() && w.dice.Float64() < l.end.drops {
			l.cut()
		}
		l.deliver()
	}
}

// cut loses an end's connections, and lets it make none for a while.
func (w *world) cut(e *end, length time.Duration) {
	e.cutUntil = w.now.Add(length)
	for _, l := range w.lines {
		if l.end == e {
			l.cut()
		}
	}
}

func (w *world) wait(length time.Duration) {
	for range length / tickLength {
		w.tick()
	}
}

func (w *world) until(what string, so func() bool) {
	w.Helper()
	for start := w.now; !so(); w.tick() {
		if w.now.Sub(start) > 20*time.Minute {
			w.Fatalf("gave up waiting for %s", what)
		}
	}
}

func (w *world) all(so func(*end) bool) func() bool {
	return func() bool { return !slices.ContainsFunc(w.ends, func(e *end) bool { return !so(e) }) }
}

func (w *world) begin() {
	w.Helper()
	w.until("the start", w.all(func(e *end) bool { return e.match != nil }))
}

func (w *world) finish() {
	w.Helper()
	w.until("the end", w.all(func(e *end) bool { return !e.match.Running() }))
}

// line is a connection: in order, as TCP is, but late.
type line struct {
	world        *world
	end          *end
	connection   *relay.Connection
	up, down     []packet // one with no data is the end
	dead, broken bool     // nothing passes; and the end knows
	stalledUntil time.Time
}

// cut loses whatever is on its way. Half the time neither side is told.
func (l *line) cut() {
	if l.dead {
		return
	}
	l.dead, l.broken, l.up, l.down = true, l.world.dice.IntN(2) == 0, nil, nil
	if l.broken && l.connection != nil {
		l.connection.Lost(l.world.now)
	}
}

type packet struct {
	data []byte
	due  time.Time
}

func (l *line) post(queue *[]packet, data []byte) {
	if !l.dead && !l.broken {
		*queue = append(*queue, packet{data, l.world.now.Add(l.end.delay + time.Duration(l.world.dice.Int64N(int64(l.end.jitter)+1)))})
	}
}

func (l *line) take(queue *[]packet) (p packet, arrived bool) {
	if len(*queue) == 0 || (*queue)[0].due.After(l.world.now) || l.stalledUntil.After(l.world.now) || l.end.stalledUntil.After(l.world.now) {
		return p, false
	}
	p, *queue = (*queue)[0], (*queue)[1:]
	return p, true
}

func (l *line) deliver() {
	for p, arrived := l.take(&l.up); arrived; p, arrived = l.take(&l.up) {
		if l.connection == nil {
			l.connection = l.world.hub.Connect(l.world.now, far{l}, relay.Local)
		}
		if p.data == nil {
			l.connection.Lost(l.world.now)
		} else {
			l.connection.Receive(l.world.now, p.data)
		}
	}
}

func (l *line) Send(data []byte) { l.post(&l.up, data) }
func (l *line) Finish()          { l.post(&l.up, nil) }
func (l *line) Abandon()         { l.post(&l.up, nil) }

func (l *line) Receive() ([]byte, error) {
	p, arrived := l.take(&l.down)
	if l.broken || arrived && p.data == nil {
		return nil, io.EOF
	}
	return p.data, nil
}

// far is the line as the relay has it.
type far struct{ *line }

func (f far) Send(data []byte) { f.post(&f.down, data) }
func (f far) Close()           { f.post(&f.down, nil) }
