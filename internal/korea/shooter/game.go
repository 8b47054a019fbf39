// Package shooter is the engine of the Korea 1942 campaign. It plays Tables,
// and itself holds the promises of fair fire, so that no table can break them.
package shooter

import (
	"slices"

	"eaglesnake/internal/collide"
	"eaglesnake/internal/entity"
	"eaglesnake/internal/fixed"
	"eaglesnake/internal/input"
	"eaglesnake/internal/sim"
)

// The field, in pixels.
const (
	Width  = 800
	Height = 1000
)

// Setup is the choices that a game starts with.
type Setup struct {
	Difficulty Difficulty
	Aircraft   []int // each player's, as an index into the tables
	Stage      int   // the index of the first
	Practice   *Practice
}

// Practice makes a game of one stage, entered anywhere.
type Practice struct {
	Section, Phase int // indices; the phase is of the section's boss
	Power          int
	Immortal       bool // hits are counted, and cost nothing
}

// Game is one game of the campaign.
type Game struct {
	Rules      *Rules
	Difficulty Difficulty
	Practice   *Practice // nil outside practice; never changed

	Heroes  entity.List[Hero]
	Shots   entity.List[Shot]
	Enemies entity.List[Enemy]
	Bullets entity.List[Bullet]
	Beams   entity.List[Beam]
	Pickups entity.List[Pickup]

	Progress
	Ledger
	Radio    Radio
	Seed     uint64
	Bombing  int       // ticks left of a bomb
	Bomber   int       // the seat that dropped it
	BombAt   fixed.Vec // and where
	Marred   bool      // there has been a hit or a bomb in the boss's present phase
	Alarm    int       // ticks for which a searchlight's catch still draws fire
	Offering int       // ticks left to continue in, once every hero is down

	won, encoreWon bool        // the last boss is beaten; and so is the one after it
	rank           int         // the difficulty's place, from 0
	caught         int         // the hero that the alarm is about
	track          []fixed.Vec // where a jointed boss has been, newest first
	attempt        attempt
	hitAt          []Checkpoint // shared by clones, and never changed
	ticks          int
	outcome        sim.Outcome
	lastID         entity.ID
	rand           sim.Rand
	events         *sim.Events // during a Step only
}

// New starts a game.
func New(rules *Rules, setup Setup, seed uint64) *Game {
	g := &Game{
		Rules: rules, Difficulty: setup.Difficulty, Practice: setup.Practice, Seed: seed,
		rank: slices.Index(Difficulties(), setup.Difficulty), rand: sim.NewRand(seed),
	}
	g.StageIndex, g.StageNumber = setup.Stage, setup.Stage+1
	power := rules.StartPower[min(setup.Stage, len(rules.StartPower)-1)]
	if g.Practice != nil {
		power = g.Practice.Power
		g.skipTo(g.Practice.Section)
	}
	for seat, aircraft := range setup.Aircraft {
		g.Heroes.Add(g.newHero(aircraft, fixed.Pixels(Width/2+40*(2*seat+1-len(setup.Aircraft)), 860), power))
	}
	return g
}

// Step implements sim.Game.
func (g *Game) Step(in input.Frame, events *sim.Events) {
	if g.outcome != sim.Playing {
		return
	}
	g.ticks++
	g.events = events
	g.offerContinue(in)
	if g.Rules.Mission != nil {
		g.enforce(&in)
		g.play(in)
		g.enforce(&in)
		g.judgeMission()
	} else if g.Offering == 0 && g.outcome == sim.Playing {
		g.play(in)
	}
	g.events = nil
}

func (g *Game) play(in input.Frame) {
	g.advanceStage()
	for i := range g.Heroes.Items {
		g.fly(&g.Heroes.Items[i], in[i])
	}
	g.moveShots()
	g.Alarm = max(0, g.Alarm-1)
	g.moveEnemies()
	g.playSetPieces()
	g.moveBullets()
	g.fireGuns()
	g.flushParked()
	g.moveBeams()
	g.movePickups()

	g.dropBomb()
	g.shootPods()
	g.shootEnemies()
	g.endangerHeroes()
	g.collectPickups()
	g.coolChain()
	g.awardRepairs()

	g.Shots.Sweep()
	g.Enemies.Sweep()
	g.Bullets.Sweep()
	g.Beams.Sweep()
	g.Pickups.Sweep()
}

// Motion is a place finer than a pixel, and how it last changed.
type Motion struct{ Pos, Vel fixed.Vec }

func (g *Game) newID() entity.ID {
	g.lastID++
	return g.lastID
}

// boxAt returns a box of a size in pixels, centred on a point.
func boxAt(at fixed.Vec, w, h int) collide.Box {
	x, y := at.InPixels()
	return collide.Box{X: x - w/2, Y: y - h/2, W: w, H: h}
}

// nowhere is the box of something that cannot be touched.
func nowhere() collide.Box { return collide.Box{X: -1 << 20} }

// OnField reports whether a point is on the field, or within margin pixels of it.
func OnField(at fixed.Vec, margin int) bool {
	x, y := at.InPixels()
	return -margin <= x && x <= Width+margin && -margin <= y && y <= Height+margin
}

func (g *Game) emit(kind sim.EventKind, at fixed.Vec, detail sim.Event) {
	detail.Kind = kind
	detail.X, detail.Y = at.InPixels()
	g.events.Add(detail)
	g.countAttempt(kind)
}

// spread returns a number from -reach to reach.
func (g *Game) spread(reach int) int { return g.rand.Below(2*reach+1) - reach }

func (p Point) vec() fixed.Vec { return fixed.Pixels(p.X, p.Y) }
