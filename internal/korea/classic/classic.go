// Package classic is the original Korea 1942, rule for rule. It is never retuned.
package classic

import (
	"eaglesnake/internal/collide"
	"eaglesnake/internal/entity"
	"eaglesnake/internal/input"
	"eaglesnake/internal/sim"
)

// The original's figures, in pixels and ticks.
const (
	Width       = 800
	Height      = 1000
	HitPoints   = 5
	HeroSpeed   = 10
	BulletSpeed = 20
	EnemySpeed  = 2
	EnemyHealth = 2
	Inset       = 5 // boxes must overlap by more than this

	fireEvery     = 7
	spawnPercent  = 3
	spawnColumns  = 750
	enemyExitY    = 1080
	pointsPerKill = 100
)

// Game is one game of Korea 1942 Classic.
type Game struct {
	Heroes  entity.List[entity.Hero] // always one
	Bullets entity.List[entity.Bullet]
	Enemies entity.List[entity.Enemy]

	ticks       int
	kills       int
	fireCounter int
	lastID      entity.ID
	rand        sim.Rand
}

// New starts a game.
func New(seed uint64) *Game {
	g := &Game{rand: sim.NewRand(seed)}
	g.Heroes.Add(entity.Hero{Body: g.body(380, 880, 40, 70)})
	return g
}

// Hero returns the player's aircraft.
func (g *Game) Hero() *entity.Hero { return &g.Heroes.Items[0] }

// Step implements sim.Game.
func (g *Game) Step(in input.Frame, events *sim.Events) {
	if !g.Status().Over() {
		g.step(in[0], g.rollSpawn(), events)
	}
}

// spawn is the outcome of one tick's dice.
type spawn struct {
	happens bool
	x       int
}

func (g *Game) rollSpawn() spawn {
	if g.rand.Below(100) >= spawnPercent {
		return spawn{}
	}
	return spawn{happens: true, x: g.rand.Below(spawnColumns)}
}

func (g *Game) step(player input.Player, arrival spawn, events *sim.Events) {
	g.ticks++
	g.Hero().Box = Steer(g.Hero().Box, player.Held)
	g.fire(player, events)
	g.moveBullets()
	if arrival.happens {
		g.Enemies.Add(entity.Enemy{Body: g.body(arrival.x, 15, 50, 80)})
	}
	g.moveEnemies()
	g.shootEnemies(events)
	g.ramHero(events)
}

// Steer returns where the held directions take the hero in one tick. Each is
// clamped before the next, so left and right together at the left edge give x = 10.
func Steer(hero collide.Box, held input.Buttons) collide.Box {
	if held.Has(input.Left) {
		hero.X = max(hero.X-HeroSpeed, 0)
	}
	if held.Has(input.Right) {
		hero.X = min(hero.X+HeroSpeed, Width-hero.W)
	}
	if held.Has(input.Up) {
		hero.Y = max(hero.Y-HeroSpeed, 0)
	}
	if held.Has(input.Down) {
		hero.Y = min(hero.Y+HeroSpeed, Height-hero.H)
	}
	return hero
}

func (g *Game) fire(player input.Player, events *sim.Events) {
	if player.Pressed.Has(input.Fire) {
		g.fireCounter = 0
	}
	if player.Held.Has(input.Fire) && g.fireCounter%fireEvery == 0 {
		hero := g.Hero()
		g.Bullets.Add(entity.Bullet{Body: g.body(hero.X+5, hero.Y-60, 30, 50)})
		events.Add(event(sim.ShotFired, hero.Body))
	}
	g.fireCounter++
}

func (g *Game) moveBullets() {
	for i := range g.Bullets.Items {
		bullet := &g.Bullets.Items[i]
		bullet.Y -= BulletSpeed
		if bullet.Y <= -bullet.H {
			g.Bullets.MarkForRemoval(i)
		}
	}
	g.Bullets.Sweep()
}

func (g *Game) moveEnemies() {
	for i := range g.Enemies.Items {
		enemy := &g.Enemies.Items[i]
		enemy.Y += EnemySpeed
		if enemy.Y > enemyExitY {
			g.Enemies.MarkForRemoval(i)
		}
	}
	g.Enemies.Sweep()
}

// shootEnemies counts every pair before it removes anything, so one bullet may
// damage two enemies, and an enemy that is already dead still spends a bullet.
func (g *Game) shootEnemies(events *sim.Events) {
	for _, hit := range entity.Hits(&g.Enemies, &g.Bullets, Inset) {
		enemy := &g.Enemies.Items[hit.A]
		enemy.Damage++
		g.Bullets.MarkForRemoval(hit.B)
		switch {
		case enemy.Damage < EnemyHealth:
			events.Add(event(sim.EnemyHit, enemy.Body))
		case enemy.Damage == EnemyHealth:
			g.Enemies.MarkForRemoval(hit.A)
			g.kills++
			kill := event(sim.EnemyKilled, enemy.Body)
			kill.Points = pointsPerKill
			events.Add(kill)
		}
	}
	g.Enemies.Sweep()
	g.Bullets.Sweep()
}

func (g *Game) ramHero(events *sim.Events) {
	for _, hit := range entity.Hits(&g.Enemies, &g.Heroes, Inset) {
		enemy, hero := &g.Enemies.Items[hit.A], &g.Heroes.Items[hit.B]
		if enemy.Touched {
			continue
		}
		enemy.Touched = true
		hero.Hits++
		events.Add(event(sim.HeroHit, hero.Body))
		if hero.Hits == HitPoints {
			events.Add(event(sim.HeroKilled, hero.Body))
		}
	}
}

func (g *Game) body(x, y, w, h int) entity.Body {
	g.lastID++
	return entity.Body{ID: g.lastID, Box: collide.Box{X: x, Y: y, W: w, H: h}}
}

func event(kind sim.EventKind, who entity.Body) sim.Event {
	x, y := who.Centre()
	return sim.Event{Kind: kind, X: x, Y: y, Who: who.ID}
}
