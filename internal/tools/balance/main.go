// Command balance has bots play the campaign over many seeds, and prints Markdown tables of how they did.
//
// Usage: balance [flags] [games] [routes] [aircraft] [stages] [attacks]
package main

import (
	"cmp"
	"flag"
	"log"
	"runtime"
	"slices"
	"strings"
	"sync"

	"eaglesnake/internal/korea/balance"
	"eaglesnake/internal/korea/revisions"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/modes"
)

func main() {
	log.SetFlags(0)
	var t trial
	flag.IntVar(&t.seeds, "seeds", 20, "games for each row, on seeds from 1")
	flag.IntVar(&t.craft, "craft", 0, "the aircraft, from 1; 0 for each in turn")
	bots := flag.String("bots", "novice,skilled", "the bots to play")
	difficulties := flag.String("difficulties", "easy,normal,hard,expert", "the difficulties to play")
	flag.Parse()
	t.rules = shooter.Compile(revisions.Newest().Tables())
	if t.seeds < 1 || t.craft < 0 || t.craft > len(t.rules.Aircraft) {
		log.Fatalf("-seeds must be at least 1, and -craft from 0 to %d", len(t.rules.Aircraft))
	}
	var trials []lineup
	for name := range strings.SplitSeq(*bots, ",") {
		for word := range strings.SplitSeq(*difficulties, ",") {
			t.bot = modes.BotName(name)
			if err := t.difficulty.UnmarshalText([]byte(word)); err != nil {
				log.Fatal(err)
			}
			trials = append(trials, lineup{t, sync.OnceValue(t.play)})
		}
	}

	tables := map[string]func([]lineup){"games": printGames, "routes": printRoutes, "aircraft": printAircraft, "stages": printStages, "attacks": printAttacks}
	wanted := flag.Args()
	if len(wanted) == 0 {
		wanted = []string{"games", "routes", "aircraft", "stages", "attacks"}
	}
	for _, name := range wanted {
		if tables[name] == nil {
			log.Fatalf("there is no table %q", name)
		}
		tables[name](trials)
	}
}

// trial is a set of games that differ only in their seeds, and perhaps their aircraft.
type trial struct {
	rules        *shooter.Rules
	bot          modes.BotName
	difficulty   shooter.Difficulty
	seeds, craft int
	stage        int
	practice     *shooter.Practice
}

type game = []balance.Stage

// lineup is a trial, and its games, which several tables share.
type lineup struct {
	trial
	games func() []game
}

func (t trial) play() []game {
	games, cores := make([]game, t.seeds), make(chan struct{}, runtime.NumCPU())
	var all sync.WaitGroup
	for i := range games {
		cores <- struct{}{}
		all.Go(func() {
			defer func() { <-cores }()
			craft := cmp.Or(t.craft, 1+i%len(t.rules.Aircraft))
			g := shooter.New(t.rules, shooter.Setup{Difficulty: t.difficulty, Aircraft: []int{craft - 1}, Stage: t.stage, Practice: t.practice}, uint64(i+1))
			player, err := modes.KoreaCampaign.NewBot(t.bot, g)
			if err != nil {
				log.Fatal(err)
			}
			games[i] = balance.Play(g, player)
		})
	}
	all.Wait()
	return games
}

// alone plays a stage by itself, with a hero who cannot die. In a whole game, the
// hits in a late stage are only as many as the armour that is left by then.
func (t trial) alone(stage int) []balance.Stage {
	t.stage, t.practice = stage, &shooter.Practice{Power: min(1+2*stage, shooter.MaxPower), Immortal: true}
	return slices.Concat(t.play()...)
}
