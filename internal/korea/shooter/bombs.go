package shooter

import (
	"eaglesnake/internal/collide"
	"eaglesnake/internal/fixed"
	"eaglesnake/internal/sim"
)

// The bombs' measures, in pixels.
const (
	PillarWidth = 220
	NovaReach   = 430
)

func (g *Game) startBomb(h *Hero) {
	h.Bombs--
	g.Bombing, g.BombAt, g.Marred = g.Rules.BombTicks, h.Pos, true
	for i := range g.Heroes.Items {
		hero := &g.Heroes.Items[i]
		hero.Struck, hero.Safe = 0, max(hero.Safe, g.Rules.BombSafeTicks)
		if hero == h {
			g.Bomber = i
		}
	}
	g.emit(sim.Bombed, h.Pos, sim.Event{Who: h.ID, What: int(g.Bomb().Kind)})
}

// Bomb returns the bomb that was last dropped.
func (g *Game) Bomb() Bomb { return g.AircraftOf(&g.Heroes.Items[g.Bomber]).Bomb }

// BombFront returns the y that a bomb's barrage has rolled up to, in pixels.
func (g *Game) BombFront() int {
	return Height - (g.Rules.BombTicks-g.Bombing)*Height/(g.Rules.BombTicks/2)
}

// NovaRadius returns how far a nova has swelled, in pixels.
func (g *Game) NovaRadius() int { return min(NovaReach, 80+14*(g.Rules.BombTicks-g.Bombing)) }

// dropBomb ends all fire at once, and strikes as its kind does.
func (g *Game) dropBomb() {
	if g.Bombing == 0 {
		return
	}
	g.Bombing--
	bomb, hero := g.Bomb(), &g.Heroes.Items[g.Bomber]
	if bomb.Kind == Vortex {
		g.silence(smallMedals)
		g.drawPickups()
	}
	g.silence(noMedals)
	const beat = 5 // ticks
	switch {
	case bomb.Kind == Barrage:
		g.rollBarrage(max(bomb.Damage, 1))
	case bomb.Kind == Flock && g.Bombing%2 == 0:
		g.addShot(Shot{Kind: PaperCrane, Heading: fixed.Degrees(137 * g.Bombing / 2).Wrapped(), damage: bomb.Damage}, hero.Pos)
	case g.Bombing%beat != 0:
	case bomb.Kind == Pillar:
		x, y := hero.Pos.InPixels()
		g.blast(collide.Box{X: x - PillarWidth/2, W: PillarWidth, H: y}, bomb.Damage)
	case bomb.Kind == Nova:
		g.blast(boxAt(g.BombAt, g.NovaRadius()*7/4, g.NovaRadius()*7/4), bomb.Damage)
	case bomb.Kind == Vortex:
		g.blast(collide.Box{W: Width, H: Height}, bomb.Damage)
	case bomb.Kind == Thunder:
		g.BombAt = fixed.Pixels(Width/2+g.spread(Width/2), Height/3+g.spread(Height/3))
		if i := g.nearestTarget(g.BombAt, 2*Height, nil); i >= 0 {
			g.BombAt = g.Enemies.Items[i].Pos
		}
		g.blast(boxAt(g.BombAt, 260, 260), bomb.Damage)
	}
}

func (g *Game) rollBarrage(damage int) {
	burning := collide.Box{Y: g.BombFront(), W: Width, H: 2 * Height}
	for i := range len(g.Enemies.Items) {
		if e := &g.Enemies.Items[i]; collide.Overlap(burning, e.Box, 0) && (e.Parent == 0 || g.Bombing%g.Rules.BombPartEvery == 0) {
			g.damage(i, damage)
		}
	}
}
