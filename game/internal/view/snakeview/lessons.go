package snakeview

import (
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view/lesson"
	"eaglesnake/internal/snake"
)

// TurnScript doubles back three times.
func TurnScript() lesson.Script {
	return routeScript{
		garden: snake.Moon, length: 5, routes: []string{"RRRRULLLLLLURRRRRRULLLLLL"},
		board: `
			...........
			...........
			....P......
			......P....
			....P......
			....>......
			...........`,
	}
}

// GraceScript turns twice with its nose on the wall.
func GraceScript() lesson.Script {
	return routeScript{
		garden: snake.Maple, length: 5, routes: []string{"RRRRRuUUUUlLLLLL"}, linger: 70,
		board: `
			......P....
			...........
			..........P
			...........
			...........
			.....>.....
			...........`,
	}
}

// FruitScript eats one of each kind.
func FruitScript() lesson.Script {
	return routeScript{
		garden: snake.Lotus, length: 6, routes: []string{"RRRRDDDDLLLLLLLLUUU"}, linger: 45,
		board: `
			...........
			.....>..P..
			...........
			...........
			.........E.
			..G...H....
			...........`,
	}
}

// EdgeScript leaves by two edges.
func EdgeScript() lesson.Script {
	return routeScript{
		garden: snake.Snow, length: 5, routes: []string{"RRRRRRRRRRRUUUUUUUU"},
		board: `
			#####...#####
			#...........#
			#...........#
			.............
			...P....>....
			.............
			#.....P.....#
			#...........#
			#####...#####`,
	}
}

// PortalScript gets past a wall.
func PortalScript() lesson.Script {
	return routeScript{
		garden: snake.Lotus, length: 5, routes: []string{"LDDDDRRRRDDDDLLUU"},
		board: `
			.....#.....
			..<..#.1...
			.....#.....
			.....#.....
			.....#...P.
			...1.#.....
			.....#.....`,
	}
}

// KeyScript fetches a key, and goes through its gate.
func KeyScript() lesson.Script {
	return routeScript{
		garden: snake.Maple, routes: []string{"LUUUURRRDDRRRRRDD"},
		board: `
			......#....
			...a..#....
			......A....
			......A..P.
			......A....
			..<...#....
			......#....`,
	}
}

// HornetScript has a hornet fly over the body.
func HornetScript() lesson.Script {
	return routeScript{
		garden: snake.Moon, length: 8, routes: []string{"RRRRRRRUUULLLLLLLLDD"},
		board: `
			......|....
			...P.......
			...........
			...........
			..>........
			...........
			...........`,
	}
}

// ThornScript has thorns rise under the body.
func ThornScript() lesson.Script {
	return routeScript{
		garden: snake.Bamboo, length: 8, routes: []string{"RRRRRRRRUUUULLLLLLLLDD"},
		board: `
			.....w.....
			.....w.....
			.....w.....
			.....w...P.
			.....w.....
			.>...w.....
			.....w.....`,
	}
}

// FeastScript eats fast enough to raise the multiplier three times.
func FeastScript() lesson.Script {
	return routeScript{
		garden: snake.Maple, length: 3, routes: []string{"RRRRRRRDDLLLLLLLDDRRRRRRR"},
		board: `
			...........
			..>.P.P.P..
			...........
			....P.P.P..
			..P........
			.....P.P...
			...........`,
		gauge: func(p *picture, c gfx.Canvas, r gfx.Rect) {
			s := &p.game.Snakes[0]
			lesson.DrawChainGauge(c, r, s.Chain, p.game.Rules.Multiplier(s), float64(s.ChainLeft)/float64(p.game.Rules.ChainSteps()))
		},
	}
}

// GhostScript beats a best run that went the long way round.
func GhostScript() lesson.Script {
	return routeScript{
		garden: snake.Snow, goal: 3, routes: []string{"RRRRRDDDRDLLLLL"}, ghost: "RRRURRRRDDDDDDLLLLLU", linger: 90,
		board: `
			...........
			...>.P.....
			...........
			...........
			.........P.
			....P......
			...........`,
		gauge: func(p *picture, c gfx.Canvas, r gfx.Rect) {
			ticks := p.game.Status().Ticks
			for i := range 3 {
				ui.Star(c, r.At(0, .5).Plus(12+29*float64(i), 0), 14, i < p.game.Rules.Stars(ticks))
			}
			c.Text(ui.Clock(ticks), r.At(1, .5), ui.Strong(28).Aligned(gfx.Right))
		},
	}
}

// HeadOnScript grows, and then meets a rival.
func HeadOnScript() lesson.Script {
	return routeScript{
		garden: snake.Bamboo, routes: []string{"LLLLDDRRRR", "RRRRUULLLL"}, linger: 100,
		board: `
			...........
			...P.<.....
			.P.........
			..P........
			...........
			.....>.....
			...........`,
	}
}

// FloodScript keeps to the middle while a rival drowns.
func FloodScript() lesson.Script {
	return routeScript{
		garden: snake.Lotus, beat: (snake.NewestRevision().Match.FloodAfter - 3) * lessonSpeed, routes: []string{"RRDDLLLLUURRRRDD", "RRRRRRRUUUUUULLL"}, linger: 80,
		board: `
			...........
			...........
			.....>.....
			...........
			...........
			...........
			...>.......`,
	}
}
