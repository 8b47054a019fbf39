// Command balance has bots play the campaign over many seeds, and prints a Markdown table of how they did.
package main

import (
	"flag"
	"fmt"
	"log"
	"runtime"
	"slices"
	"strings"
	"sync"

	"eaglesnake/internal/korea/balance"
	"eaglesnake/internal/korea/revisions"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/sim"
)

func main() {
	log.SetFlags(0)
	seeds := flag.Int("seeds", 20, "games for each row, on seeds from 1")
	bots := flag.String("bots", "novice,skilled", "the bots to play")
	difficulties := flag.String("difficulties", "easy,normal,hard,expert", "the difficulties to play")
	craft := flag.Int("craft", 1, "the aircraft, from 1")
	flag.Parse()
	rules := shooter.Compile(revisions.Newest().Tables())
	if *seeds < 1 || *craft < 1 || *craft > len(rules.Aircraft) {
		log.Fatalf("-seeds must be at least 1, and -craft from 1 to %d", len(rules.Aircraft))
	}

	fmt.Println("| Bot | Difficulty | Stage | Cleared | Hits | Hits alone | Length | Enemies a minute | Longest lull | Most bullets | Boss phases, s | Score |")
	fmt.Println("|" + strings.Repeat(" --- |", 12))
	for name := range strings.SplitSeq(*bots, ",") {
		for word := range strings.SplitSeq(*difficulties, ",") {
			setup := shooter.Setup{Aircraft: []int{*craft - 1}}
			if err := setup.Difficulty.UnmarshalText([]byte(word)); err != nil {
				log.Fatal(err)
			}
			games := playAll(rules, setup, modes.BotName(name), *seeds)
			for i, stage := range rules.Stages {
				fmt.Printf("| %s | %s | %d %s | %s |\n", name, setup.Difficulty, i+1, stage.Name, summarise(games, i, hitsAlone(rules, setup, i, modes.BotName(name), *seeds)))
			}
		}
	}
}

// hitsAlone measures a stage by itself, with a hero who cannot die. In a whole game, the
// hits in a late stage are only as many as the armour that is left by then.
func hitsAlone(rules *shooter.Rules, setup shooter.Setup, stage int, name modes.BotName, seeds int) float64 {
	setup.Stage, setup.Practice = stage, &shooter.Practice{Power: min(1+2*stage, shooter.MaxPower), Immortal: true}
	return mean(slices.Concat(playAll(rules, setup, name, seeds)...), func(s balance.Stage) int { return s.Hits })
}

func playAll(rules *shooter.Rules, setup shooter.Setup, name modes.BotName, seeds int) [][]balance.Stage {
	games, cores := make([][]balance.Stage, seeds), make(chan struct{}, runtime.NumCPU())
	var all sync.WaitGroup
	for i := range games {
		cores <- struct{}{}
		all.Go(func() {
			defer func() { <-cores }()
			game := shooter.New(rules, setup, uint64(i+1))
			player, err := modes.KoreaCampaign.NewBot(name, game)
			if err != nil {
				log.Fatal(err)
			}
			games[i] = balance.Play(game, player)
		})
	}
	all.Wait()
	return games
}

// summarise gives hits over the games that reached a stage, and times and scores over those that cleared it.
func summarise(games [][]balance.Stage, index int, alone float64) string {
	var reached, cleared []balance.Stage
	for _, game := range games {
		if index < len(game) {
			reached = append(reached, game[index])
		}
	}
	if len(reached) == 0 {
		return fmt.Sprintf("not reached | | %.1f", alone) + strings.Repeat(" |", 6)
	}
	cleared = slices.DeleteFunc(slices.Clone(reached), func(s balance.Stage) bool { return !s.Cleared })
	lull, bullets := 0, 0
	for _, s := range reached {
		lull, bullets = max(lull, s.LongestLull), max(bullets, s.MostBullets)
	}
	length, phases, score := "", []string{}, ""
	if len(cleared) > 0 {
		seconds := int(mean(cleared, func(s balance.Stage) int { return s.Ticks })) / sim.TicksPerSecond
		length = fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
		score = fmt.Sprintf("%.0fk", mean(cleared, func(s balance.Stage) int { return s.Score })/1000)
		for i := range cleared[0].Phases {
			phases = append(phases, fmt.Sprintf("%.0f", mean(cleared, func(s balance.Stage) int { return s.Phases[i] })/sim.TicksPerSecond))
		}
	}
	pace := mean(reached, func(s balance.Stage) int { return s.Enemies * 60 * sim.TicksPerSecond / s.Ticks })
	return fmt.Sprintf("%d of %d | %.1f | %.1f | %s | %.0f | %.1f s | %d | %s | %s", len(cleared), len(reached),
		mean(reached, func(s balance.Stage) int { return s.Hits }), alone, length, pace, float64(lull)/sim.TicksPerSecond, bullets, strings.Join(phases, " "), score)
}

func mean(stages []balance.Stage, figure func(balance.Stage) int) (mean float64) {
	for _, s := range stages {
		mean += float64(figure(s)) / float64(len(stages))
	}
	return mean
}
