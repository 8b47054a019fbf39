package snake

import (
	"slices"
	"testing"

	"eaglesnake/internal/input"
)

// party returns a match in the yard that is under way, with no fruit. The first snake heads right from 5,2.
func party(t *testing.T, snakes int, terms Party) *Game {
	t.Helper()
	level := mustParse(t, yard("", map[Cell]Tile{{5, 2}: '>', {5, 6}: '>', {5, 9}: '>'}))
	level.Fruit = 0
	return begun(SecondRevision().MatchOn(level, people(snakes), terms), 1)
}

func (g *Game) offer(kind FruitKind) { g.Fruit = []Fruit{{Cell: g.head().Next(Right), Kind: kind}} }

func TestADashDoublesTheSpeedButNeverIntoAWall(t *testing.T) {
	g := party(t, 2, Party{})
	g.put(1, Right, Cell{2, 12})
	g.offer(Dash)
	g.walk("rrrr")
	if g.head() != (Cell{12, 2}) {
		t.Errorf("after four steps it is at %v", g.head())
	}
	g.walk("rrrr")
	if !g.Snakes[0].Alive() || g.head() != (Cell{18, 2}) {
		t.Errorf("it is at %v, with %+v", g.head(), g.Snakes[0].Death)
	}
}

func TestAShieldTurnsASnakeFromOneDeath(t *testing.T) {
	g := party(t, 2, Party{})
	g.offer(Shield)
	g.walk("ruu")
	if s := &g.Snakes[0]; !s.Alive() || s.Shielded || s.Head() != (Cell{7, 1}) {
		t.Fatalf("%+v", s)
	}
	g.walk("u")
	if g.Snakes[0].Death.Cause != HitWall {
		t.Errorf("%+v", g.Snakes[0].Death)
	}
}

func TestOnlyAPhaseOrATeamPassesThroughABody(t *testing.T) {
	for _, c := range []struct {
		pickup FruitKind
		teams  bool
		want   Cause
	}{{Feast, false, HitSnake}, {Phase, false, Unhurt}, {Feast, true, Unhurt}} {
		g := party(t, 3, Party{Teams: c.teams})
		g.put(2, Down, Cell{7, 4}, Cell{7, 3}, Cell{7, 2}, Cell{7, 1}, Cell{8, 1}, Cell{9, 1})
		g.offer(c.pickup)
		g.walk("rr")
		if got := g.Snakes[0].Death.Cause; got != c.want {
			t.Errorf("%+v: got %d", c, got)
		}
	}
}

func TestAFrostShrinksOnlyFoes(t *testing.T) {
	g := party(t, 3, Party{Teams: true})
	for seat := range g.Snakes {
		g.Snakes[seat].Growth = 2
	}
	g.walk("rr")
	g.offer(Frost)
	g.walk("r")
	if got := []int{len(g.Snakes[0].Body), len(g.Snakes[1].Body), len(g.Snakes[2].Body)}; !slices.Equal(got, []int{5, 3, 5}) {
		t.Errorf("the lengths are %v", got)
	}
}

func TestATeamWinsTogether(t *testing.T) {
	g := party(t, 4, Party{Teams: true, Rounds: 1})
	for _, seat := range []int{0, 1, 2} {
		g.put(seat, Up, Cell{2 + 2*seat, 1})
	}
	g.playStep()
	if !g.Status().Over() || g.Leader() != 1 || g.Snakes[1].Wins != 1 || g.Snakes[3].Wins != 1 {
		t.Errorf("the leader is %d, of %+v", g.Leader(), g.Snakes)
	}
}

func TestAPersonWhoIsOutSteersASpiritWhosePodsKillOnceSprouted(t *testing.T) {
	g := party(t, 3, Party{})
	g.put(0, Up, Cell{3, 1})
	g.put(1, Right, Cell{1, 13})
	g.put(2, Right, Cell{1, 14})
	g.playStep()
	g.playStep()
	g.playStep(input.Right)
	for range g.Rules.PodEvery - 2 {
		g.playStep()
	}
	i := slices.IndexFunc(g.Fruit, func(f Fruit) bool { return f.Kind == Seedpod })
	if i < 0 || g.Fruit[i].Cell != (Cell{14, 2}) {
		t.Fatalf("the spirit is %+v, and the fruit %v", g.Snakes[0].Spirit, g.Fruit)
	}
	fresh := g.obstacle(Cell{13, 2}, Cell{14, 2})
	g.Beat += g.Rules.SproutSteps
	if sprouted := g.obstacle(Cell{13, 2}, Cell{14, 2}); fresh != Unhurt || sprouted != Pricked {
		t.Errorf("a fresh pod does %d, and a sprouted one %d", fresh, sprouted)
	}
}

func TestWrapAndPortalsRebuildAnArena(t *testing.T) {
	level := party(t, 2, Party{Switches: Wrapping | Portals}).Rules.Ground
	if level.Next(Cell{19, 5}, Right) != (Cell{0, 5}) || level.At(Cell{0, 5}) != Floor || level.At(Cell{}) != Wall || level.Twin(Cell{4, 4}) != (Cell{15, 11}) {
		t.Errorf("the arena is\n%s", level.Text())
	}
}

func TestAPartyMayAskOnlyForWhatItsRevisionOffers(t *testing.T) {
	for _, terms := range []Party{{Rounds: 10}, {Speed: 6}, {Teams: true}, {Switches: Immortal}, {Guests: Guests{{Name: "a\nb"}}}, {Guests: Guests{{Breed: 5}}}} {
		if SecondRevision().CheckParty(terms, 2) == nil {
			t.Errorf("%+v is accepted", terms)
		}
	}
	if first.CheckParty(Party{Rounds: 1}, 2) == nil || SecondRevision().CheckParty(Party{Rounds: 9, Speed: 5, Teams: true}, 3) != nil {
		t.Error("the first revision takes rounds, or the second does not")
	}
}
