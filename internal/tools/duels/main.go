// Command duels has the snake's rivals play each other on every arena, and prints a Markdown table of the rounds won.
package main

import (
	"flag"
	"fmt"
	"log"
	"sync"

	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/bot"
	"eaglesnake/internal/snake/gardens"
)

func main() {
	log.SetFlags(0)
	rounds := flag.Int("rounds", 100, "rounds from each seat, on seeds from 1")
	flag.Parse()
	if *rounds < 1 {
		log.Fatal("-rounds must be at least 1")
	}
	fmt.Println("| Arena | Duel | Won from seat 1 | Won from seat 2 | Drawn | Mean round |")
	fmt.Println("| --- | --- | --- | --- | --- | --- |")
	for number := 1; number <= gardens.Arenas; number++ {
		arena := gardens.Arena(number)
		for _, pair := range [][2]snake.Seat{{snake.Hard, snake.Normal}, {snake.Normal, snake.Easy}} {
			var first, second bot.Tally
			var both sync.WaitGroup
			both.Go(func() { first = bot.Duel(arena, pair, *rounds) })
			both.Go(func() { second = bot.Duel(arena, [2]snake.Seat{pair[1], pair[0]}, *rounds) })
			both.Wait()
			fmt.Printf("| %s | %s against %s | %d | %d | %d | %d s |\n", arena.Name, pair[0], pair[1],
				first.Wins[0], second.Wins[1], first.Draws+second.Draws, (first.Beats+second.Beats)/(2**rounds*arena.Speed))
		}
	}
}
