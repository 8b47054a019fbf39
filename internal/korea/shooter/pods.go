package shooter

import (
	"slices"

	"eaglesnake/internal/collide"
	"eaglesnake/internal/entity"
	"eaglesnake/internal/sim"
)

// podMargin makes a pod's box as generous to shots as a foe's is.
const podMargin = 4

// shootPods spends the shots that meet a bullet that can be shot down.
func (g *Game) shootPods() {
	if !slices.ContainsFunc(g.Bullets.Items, func(b Bullet) bool { return b.Kind == Pod }) {
		return
	}
	for _, hit := range entity.Hits(&g.Shots, &g.Bullets, -podMargin) {
		if s, b := &g.Shots.Items[hit.A], &g.Bullets.Items[hit.B]; b.Kind == Pod && !b.gone && !s.spent {
			g.hurtPod(hit.B, s.damage)
			if s.Kind != Slug {
				s.spent = true
				g.Shots.MarkForRemoval(hit.A)
			}
		}
	}
}

func (g *Game) burstPods(area collide.Box, amount int) {
	for i := range g.Bullets.Items {
		if b := &g.Bullets.Items[i]; b.Kind == Pod && collide.Overlap(area, b.Box, -podMargin) {
			g.hurtPod(i, amount)
		}
	}
}

func (g *Game) hurtPod(i, amount int) {
	b := &g.Bullets.Items[i]
	b.Damage += amount
	if b.Damage >= g.Rules.volleys[b.volley].Health {
		g.emit(sim.PodPopped, b.Pos, sim.Event{})
		g.removeBullet(i)
	}
}
