package deeds

import (
	"eaglesnake/internal/modes"
	"eaglesnake/internal/sim"
)

// Figure is something that is counted over all of a player's games, by its name in progress.json.
type Figure string

// The figures.
const (
	FlyingTicks Figure = "flying_ticks"
	Flights     Figure = "flights"
	Kills       Figure = "kills"
	Medals      Figure = "medals"
	Bosses      Figure = "bosses"
	Loops       Figure = "loops"
	Hits        Figure = "hits"

	CrawlingTicks Figure = "crawling_ticks"
	Crawls        Figure = "crawls"
	Bites         Figure = "bites"
	Turns         Figure = "turns"
	Portals       Figure = "portals"
	Saves         Figure = "saves"
	Deaths        Figure = "deaths"
)

// Figures are their amounts.
type Figures map[Figure]int

// FiguresOf returns what some ticks of play, with these events, add. They count as a game if they began it.
func FiguresOf(family modes.Family, ticks int, began bool, seen *Counts) Figures {
	games := 0
	if began {
		games = 1
	}
	if family == modes.Korea {
		return Figures{
			FlyingTicks: ticks, Flights: games, Kills: seen[sim.EnemyKilled] + seen[sim.EliteKilled],
			Medals: seen[sim.GotMedal], Bosses: seen[sim.BossBeaten], Loops: seen[sim.Looped], Hits: seen[sim.HeroHit],
		}
	}
	return Figures{
		CrawlingTicks: ticks, Crawls: games, Bites: seen[sim.FruitEaten] + seen[sim.PeachEaten] + seen[sim.SnakeShrank] + seen[sim.SnakeSlowed],
		Turns: seen[sim.SnakeTurned], Portals: seen[sim.PortalCrossed], Saves: seen[sim.SnakeSaved], Deaths: seen[sim.SnakeDied],
	}
}
