package shooter

import (
	"eaglesnake/internal/input"
	"eaglesnake/internal/sim"
)

// Mission makes a short test of one stage, with an aircraft that is given and no second credit.
type Mission struct {
	Brief  string // what to do, in a line
	Ticks  int    // that it lasts, at most
	Aim    Aim
	Grades [3]int // the least of the aim for a pass, and for each grade above

	Difficulty           Difficulty
	Craft                int // from 1
	Power, Armour, Bombs int
	Banned               input.Buttons `json:",omitempty"`
	Phase                int           `json:",omitempty"` // the index of its boss's first
	Breaks               int           `json:",omitempty"` // the phases that end it, once broken
}

// Aim is what a mission counts.
type Aim uint8

// The aims.
const (
	ToDown Aim = iota
	ToDownFocused
	ToDownFormations
	ToPopPods
	ToChain  // the longest
	ToMedal  // as many as can be had
	ToStreak // the most medals with none dropped
	ToCash   // points from the pot
	ToScore
	ToSave  // ships
	ToLast  // the armour that is left
	ToHurry // the seconds that are left
)

// attempt is what a mission counts that the ledger does not.
type attempt struct{ focused, pods, streak, broken int }

// NewMission starts the one that some rules have. It is the same every time, so that it can be learned.
func NewMission(rules *Rules) *Game {
	m := rules.Mission
	g := New(rules, Setup{Difficulty: m.Difficulty, Aircraft: []int{m.Craft - 1}, Practice: &Practice{Phase: m.Phase, Power: m.Power}}, 1)
	h := &g.Heroes.Items[0]
	h.Armour, h.Bombs = m.Armour, m.Bombs
	g.enforce(&input.Frame{})
	return g
}

// enforce takes away what a mission bans.
func (g *Game) enforce(in *input.Frame) {
	banned := g.Rules.Mission.Banned
	in[0].Held, in[0].Pressed = in[0].Held&^banned, in[0].Pressed&^banned
	if banned.Has(input.Loop) {
		g.Heroes.Items[0].Charge = 0
	}
}

func (g *Game) countAttempt(kind sim.EventKind) {
	switch a := &g.attempt; kind {
	case sim.EnemyKilled, sim.EliteKilled:
		if g.Heroes.Items[0].Focused {
			a.focused++
		}
	case sim.PodPopped:
		a.pods++
	case sim.GotMedal:
		a.streak = max(a.streak, g.Streak)
	case sim.PhaseBroken:
		a.broken++
	}
}

// Measure returns how much of its aim a mission has so far.
func (g *Game) Measure() int {
	h := &g.Heroes.Items[0]
	return [...]int{
		ToDown: g.kills, ToDownFocused: g.attempt.focused, ToDownFormations: g.Tally.Formations, ToPopPods: g.attempt.pods,
		ToChain: g.Tally.LongestChain, ToMedal: g.Tally.Medals, ToStreak: g.attempt.streak, ToCash: g.Earned[FromPot], ToScore: g.score,
		ToSave: g.Tally.Saved, ToLast: h.Armour - h.Hits, ToHurry: (g.Rules.Mission.Ticks - g.ticks) / sim.TicksPerSecond,
	}[g.Rules.Mission.Aim]
}

// MissionGrade returns the grades that the Measure reaches, from 0 to 3.
func (g *Game) MissionGrade() (grade int) {
	for _, least := range g.Rules.Mission.Grades {
		if g.Measure() >= least {
			grade++
		}
	}
	return grade
}

// judgeMission ends one whose time is up, whose boss is beaten or whose hero is down.
func (g *Game) judgeMission() {
	m, flying := g.Rules.Mission, g.anyoneFlying()
	beaten := m.Breaks > 0 && g.attempt.broken == m.Breaks
	if flying && !beaten && g.ticks < m.Ticks {
		return
	}
	g.outcome, g.Offering = sim.Lost, 0
	if flying && g.MissionGrade() > 0 && beaten == (m.Breaks > 0) {
		g.outcome = sim.Won
		g.silence(noMedals)
		g.emit(sim.StageCleared, g.Heroes.Items[0].Pos, sim.Event{})
	}
}
