package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"eaglesnake/internal/korea/balance"
	"eaglesnake/internal/korea/revisions"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/sim"
)

func heading(columns string) {
	fmt.Printf("\n| %s |\n|%s\n", columns, strings.Repeat(" --- |", 1+strings.Count(columns, "|")))
}

func mean[T any](all []T, figure func(T) int) float64 {
	return float64(sum(all, figure)) / float64(max(len(all), 1))
}

func sum[T any](all []T, figure func(T) int) (total int) {
	for _, one := range all {
		total += figure(one)
	}
	return total
}

func those[T any](all []T, holds func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(all), func(one T) bool { return !holds(one) })
}

func score(s balance.Stage) int    { return s.Score }
func hits(s balance.Stage) int     { return s.Hits }
func cleared(s balance.Stage) bool { return s.Cleared }

// perGame returns a figure's mean total over a game.
func perGame(games []game, figure func(balance.Stage) int) float64 {
	return mean(games, func(g game) int { return sum(g, figure) })
}

func (t trial) won(games []game) int {
	return len(those(games, func(g game) bool {
		last := g[len(g)-1]
		return last.Cleared && (t.rules.Stages[last.Number-1].Last || last.Number == len(t.rules.Stages))
	}))
}

// printRoutes gives each route's mean score, and its hits in each third of the game.
func printRoutes(trials []lineup) {
	heading("Bot | Difficulty | Route | Games won | Score | Length | Hits early | In the middle | Late | Dragons beaten")
	for _, t := range trials {
		byRoute := map[string][]game{}
		for _, g := range those(t.games(), func(g game) bool { return t.won([]game{g}) == 1 }) {
			route := fmt.Sprint(g[2].Number, " and ", g[4].Number)
			byRoute[route] = append(byRoute[route], g)
		}
		for _, route := range slices.Sorted(maps.Keys(byRoute)) {
			games := byRoute[route]
			third := func(n int) float64 { return mean(games, func(g game) int { return sum(g[2*n:][:2], hits) }) }
			fmt.Printf("| %s | %s | %s | %d | %.0fk | %s | %.1f | %.1f | %.1f | %d |\n", t.bot, t.difficulty, route, len(games), perGame(games, score)/1000,
				clock(perGame(games, func(s balance.Stage) int { return s.Ticks })), third(0), third(1), third(2),
				len(those(games, func(g game) bool { return g[len(g)-1].Ending == shooter.EncoreWon })))
		}
	}
}

// printGames gives whole games, and where their scores came from.
func printGames(trials []lineup) {
	heading("Bot | Difficulty | Won | Hits | Escapes | Score | Kills | Medals | Pot | Bosses | Tally")
	for _, t := range trials {
		games := t.games()
		fmt.Printf("| %s | %s | %d of %d | %.1f | %.2f | %.0fk |", t.bot, t.difficulty, t.won(games), t.seeds,
			perGame(games, hits), perGame(games, func(s balance.Stage) int { return s.Escapes }), perGame(games, score)/1000)
		for source := range shooter.Sources {
			fmt.Printf(" %.0f%% |", 100*perGame(games, func(s balance.Stage) int { return s.Earned[source] })/perGame(games, score))
		}
		fmt.Println()
	}
}

// printAircraft compares them on Normal, whatever bots and difficulties were asked for.
func printAircraft(trials []lineup) {
	heading("Aircraft | Won by skilled | Its hits | Its score | Rush won by careful | Its time | Its score")
	campaign := trial{rules: trials[0].rules, seeds: trials[0].seeds, bot: modes.Skilled, difficulty: shooter.Normal}
	rush := campaign
	rush.rules, rush.bot = shooter.Compile(revisions.Newest().BossRush()), modes.Careful
	for i, aircraft := range campaign.rules.Aircraft {
		campaign.craft, rush.craft = i+1, i+1
		games, rushes := campaign.play(), rush.play()
		fmt.Printf("| %s | %d | %.1f | %.0fk | %d | %s | %.0fk |\n", aircraft.Name, campaign.won(games), perGame(games, hits), perGame(games, score)/1000,
			rush.won(rushes), clock(perGame(rushes, func(s balance.Stage) int { return s.Ticks })), perGame(rushes, score)/1000)
	}
}

func clock(ticks float64) string {
	seconds := int(ticks) / sim.TicksPerSecond
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// printStages gives hits over the games that reached a stage, and times and scores over those that cleared it.
func printStages(trials []lineup) {
	heading("Bot | Difficulty | Stage | Cleared | Hits | Hits alone | Length | Enemies a minute | Longest lull | Most bullets | Score")
	for _, t := range trials {
		games := t.games()
		for i, stage := range t.rules.Stages {
			reached, lull, bullets := those(slices.Concat(games...), func(s balance.Stage) bool { return s.Number == i+1 }), 0, 0
			for _, s := range reached {
				lull, bullets = max(lull, s.LongestLull), max(bullets, s.MostBullets)
			}
			whole := those(reached, cleared)
			fmt.Printf("| %s | %s | %d %s | %d of %d | %.1f | %.1f | %s | %.0f | %.1f s | %d | %.0fk |\n", t.bot, t.difficulty, i+1, stage.Name,
				len(whole), len(reached), mean(reached, hits), mean(t.alone(i), hits), clock(mean(whole, func(s balance.Stage) int { return s.Ticks })),
				mean(reached, func(s balance.Stage) int { return s.Enemies * 60 * sim.TicksPerSecond / s.Ticks }),
				float64(lull)/sim.TicksPerSecond, bullets, mean(whole, score)/1000)
		}
	}
}

// printAttacks gives each boss phase's mean hits, its seconds and its most bullets, with a column for each trial.
func printAttacks(trials []lineup) {
	columns := "Boss | Attack"
	for _, t := range trials {
		columns += fmt.Sprintf(" | %s, %s", t.bot, t.difficulty)
	}
	heading(columns)
	for stage := range trials[0].rules.Stages {
		var played [][]balance.Stage
		for _, t := range trials {
			played = append(played, t.alone(stage))
		}
		for i, attack := range played[0][0].Attacks {
			fmt.Printf("| %s | %s |", attack.Boss, attack.Name)
			for _, stages := range played {
				fmt.Printf(" %.2f, %.0f s, %.0f |", mean(stages, func(s balance.Stage) int { return s.Attacks[i].Hits }),
					mean(stages, func(s balance.Stage) int { return s.Attacks[i].Ticks })/sim.TicksPerSecond, mean(stages, func(s balance.Stage) int { return s.Attacks[i].MostBullets }))
			}
			fmt.Println()
		}
	}
}
