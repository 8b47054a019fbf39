package classic

import (
	"slices"
	"testing"

	"eaglesnake/internal/input"
	"eaglesnake/internal/testkit/reference"
)

type trace struct {
	Ticks  int
	Over   bool
	Keys   []reference.Key
	Spawns [][2]int
	States []state
}

type state struct {
	Tick    int
	Hero    [2]int
	Hits    int
	Bullets [][2]int
	Enemies [][4]int
}

func stateOf(g *Game) state {
	s := state{Tick: g.ticks, Hero: [2]int{g.Hero().X, g.Hero().Y}, Hits: g.Hero().Hits}
	for _, b := range g.Bullets.Items {
		s.Bullets = append(s.Bullets, [2]int{b.X, b.Y})
	}
	for _, e := range g.Enemies.Items {
		touched := 0
		if e.Touched {
			touched = 1
		}
		s.Enemies = append(s.Enemies, [4]int{e.X, e.Y, e.Damage, touched})
	}
	return s
}

func (s state) equal(o state) bool {
	return s.Tick == o.Tick && s.Hero == o.Hero && s.Hits == o.Hits &&
		slices.Equal(s.Bullets, o.Bullets) && slices.Equal(s.Enemies, o.Enemies)
}

// next uses up the trace's keys and dice for one tick.
func (tr *trace) next(tick int, held input.Buttons) (input.Player, spawn) {
	player := input.Player{Held: held}
	for ; len(tr.Keys) > 0 && tr.Keys[0].Before == tick; tr.Keys = tr.Keys[1:] {
		if key := tr.Keys[0]; key.Down {
			player.Held |= key.Button
			player.Pressed |= key.Button
		} else {
			player.Held &^= key.Button
		}
	}
	var arrival spawn
	if len(tr.Spawns) > 0 && tr.Spawns[0][0] == tick {
		arrival, tr.Spawns = spawn{happens: true, x: tr.Spawns[0][1]}, tr.Spawns[1:]
	}
	return player, arrival
}

func TestReferenceShooter(t *testing.T) { reference.Each(t, "shooter", checkTrace) }

func checkTrace(t *testing.T, tr trace) {
	t.Helper()
	if len(tr.States) == 0 {
		t.Fatal("the trace holds no state to compare")
	}
	g := New(0)
	var player input.Player
	for tick := 1; tick <= tr.Ticks; tick++ {
		if g.Status().Over() {
			t.Fatalf("the game ended after tick %d, and the original ran to %d", tick-1, tr.Ticks)
		}
		var arrival spawn
		player, arrival = tr.next(tick, player.Held)
		g.step(player, arrival, nil)
		for ; len(tr.States) > 0 && tr.States[0].Tick == tick; tr.States = tr.States[1:] {
			if got := stateOf(g); !got.equal(tr.States[0]) {
				t.Fatalf("tick %d:\n got %v\nwant %v", tick, got, tr.States[0])
			}
		}
	}
	if len(tr.States) > 0 {
		t.Errorf("the state for tick %d was never compared", tr.States[0].Tick)
	}
	if over := g.Status().Over(); over != tr.Over {
		t.Errorf("over is %v, want %v", over, tr.Over)
	}
}
