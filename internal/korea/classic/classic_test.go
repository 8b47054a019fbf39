package classic

import (
	"slices"
	"testing"

	"eaglesnake/internal/entity"
	"eaglesnake/internal/input"
	"eaglesnake/internal/sim"
)

func (g *Game) place(x, y, damage int) {
	g.Enemies.Add(entity.Enemy{Body: g.body(x, y, 50, 80), Damage: damage})
}

func kinds(events sim.Events) (list []sim.EventKind) {
	for _, e := range events {
		list = append(list, e.Kind)
	}
	return list
}

// The traces stand in for the dice, so the dice are tested here.
func TestSpawnsComeThreeTicksInAHundredAcrossTheField(t *testing.T) {
	g := New(1)
	var columns []int
	for range 1_000_000 {
		if arrival := g.rollSpawn(); arrival.happens {
			columns = append(columns, arrival.x)
		}
	}
	if n := len(columns); n < 29_400 || n > 30_600 {
		t.Errorf("%d spawns in a million ticks", n)
	}
	slices.Sort(columns)
	columns = slices.Compact(columns)
	if len(columns) != 750 || columns[0] != 0 || columns[749] != 749 {
		t.Errorf("%d columns, from %d to %d", len(columns), columns[0], columns[len(columns)-1])
	}
}

func TestOneBulletDamagesTwoEnemiesAndAKillScoresOnce(t *testing.T) {
	g := New(1)
	g.place(360, 760, 0)
	g.place(390, 760, 1)
	g.Bullets.Add(entity.Bullet{Body: g.body(420, 800, 30, 50)})

	var events sim.Events
	g.step(input.Player{Held: input.Fire}, spawn{}, &events)

	if want := []sim.EventKind{sim.ShotFired, sim.EnemyHit, sim.EnemyKilled}; !slices.Equal(kinds(events), want) {
		t.Errorf("events %v, want %v", kinds(events), want)
	}
	if g.Status().Score != 100 || len(g.Enemies.Items) != 1 || len(g.Bullets.Items) != 0 {
		t.Errorf("score %d, state %v", g.Status().Score, stateOf(g))
	}
}

func TestTheFifthHitEndsTheGameForGood(t *testing.T) {
	g := New(1)
	for range 6 {
		g.place(380, 860, 0)
	}
	var events sim.Events
	g.Step(input.Frame{}, &events)
	deaths := slices.DeleteFunc(kinds(events), func(k sim.EventKind) bool { return k != sim.HeroKilled })
	if status := g.Status(); status.Outcome != sim.Lost || status.Hits != 6 || len(deaths) != 1 {
		t.Fatalf("status %+v with %d deaths", status, len(deaths))
	}
	ended := g.Checksum()
	g.Step(input.Frame{{Held: input.Left}}, nil)
	if g.Checksum() != ended {
		t.Error("the game went on after it ended")
	}
}

func TestLeftAndRightTogetherAtTheLeftEdge(t *testing.T) {
	hero := New(1).Hero().Box
	hero.X = 0
	if x := Steer(hero, input.Left|input.Right).X; x != 10 {
		t.Errorf("x is %d, want 10", x)
	}
}
