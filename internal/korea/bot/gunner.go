package bot

import (
	"eaglesnake/internal/collide"
	"eaglesnake/internal/entity"
	"eaglesnake/internal/fixed"
	"eaglesnake/internal/input"
	"eaglesnake/internal/korea/classic"
	"eaglesnake/internal/sim"
)

const (
	gunnerPatience = 110 // an enemy is left alone until it is this far down the field
	gunnerHomeY    = 860
	gunnerHorizon  = 12 // ticks over which a move must be safe
)

// gunner plays Korea 1942 Classic: it lines up under the enemy that is most
// worth the trip, fires, and takes no course that would meet one.
type gunner struct {
	game     *classic.Game
	controls input.Player
}

// Gunner returns the bot for Classic.
func Gunner(game *classic.Game) sim.Bot { return &gunner{game: game} }

func (b *gunner) Next() input.Frame {
	hero := b.game.Hero().Box
	goalX, _ := hero.Centre()
	var fire input.Buttons
	if target, ok := b.target(hero); ok {
		targetX, _ := target.Centre()
		if fixed.Abs(targetX-goalX) < target.W {
			fire = input.Fire
		}
		goalX = targetX
	}
	b.controls = b.controls.Hold(b.safestMove(hero, towards(hero, goalX, gunnerHomeY)) | fire)
	return input.Frame{b.controls}
}

// target prefers enemies that are low and near, and skips those already doomed by bullets in flight.
func (b *gunner) target(hero collide.Box) (best collide.Box, found bool) {
	bestWorth := 0
	for _, enemy := range b.game.Enemies.Items {
		trip := fixed.Abs(enemy.X-hero.X) / classic.HeroSpeed
		passed := enemy.Y+enemy.H+trip*classic.EnemySpeed > hero.Y-20
		if worth := enemy.Y - 6*trip; enemy.Y > gunnerPatience && !passed && (!found || worth > bestWorth) && !b.doomed(enemy) {
			best, bestWorth, found = enemy.Box, worth, true
		}
	}
	return best, found
}

func (b *gunner) doomed(enemy entity.Enemy) bool {
	lane := enemy.Box
	lane.H = classic.Height
	damage := enemy.Damage
	for _, bullet := range b.game.Bullets.Items {
		if collide.Overlap(lane, bullet.Box, classic.Inset) {
			damage++
		}
	}
	return damage >= classic.EnemyHealth
}

func towards(hero collide.Box, centreX, y int) (move input.Buttons) {
	x, _ := hero.Centre()
	switch {
	case centreX < x-classic.HeroSpeed:
		move = input.Left
	case centreX > x+classic.HeroSpeed:
		move = input.Right
	}
	switch {
	case y < hero.Y:
		move |= input.Up
	case y > hero.Y:
		move |= input.Down
	}
	return move
}

// safestMove returns the wanted move if it is safe, or else the one that stays safe longest.
func (b *gunner) safestMove(hero collide.Box, wanted input.Buttons) input.Buttons {
	best, longest := wanted, -1
	for _, move := range [...]input.Buttons{wanted, 0, input.Left, input.Right, input.Down} {
		safe := b.safeTicks(hero, move)
		if safe == gunnerHorizon {
			return move
		}
		if safe > longest {
			best, longest = move, safe
		}
	}
	return best
}

func (b *gunner) safeTicks(hero collide.Box, move input.Buttons) int {
	const reach = gunnerHorizon * (classic.HeroSpeed + classic.EnemySpeed)
	safe := gunnerHorizon
	for _, enemy := range b.game.Enemies.Items {
		if enemy.Touched || !collide.Overlap(hero, enemy.Box, -reach) {
			continue
		}
		ahead := hero
		for tick := 0; tick < safe; tick++ {
			ahead = classic.Steer(ahead, move)
			enemy.Y += classic.EnemySpeed
			if collide.Overlap(ahead, enemy.Box, 0) {
				safe = tick
			}
		}
	}
	return safe
}
