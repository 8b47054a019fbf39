// Command stars has the skilled bot play the garden levels that are not released yet, and from its games
// writes their star times, their three-star replays and the table in docs/gardens.md.
// It runs in the root of the repository.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"slices"

	"eaglesnake/internal/modes"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/run"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/draft"
	"eaglesnake/internal/snake/gardens"
)

const patience = 6 * 60 * sim.TicksPerSecond

func main() {
	log.SetFlags(0)
	seeds := flag.Int("seeds", 0, "write nothing, and print how the bot does with this many sequences of fruit")
	clumsy := flag.Int("clumsy", 0, "write nothing, and print how many of this many games the clumsy bot wins")
	flag.Parse()
	var err error
	switch {
	case *seeds > 0:
		err = survey(builtIn(), *seeds)
	case *clumsy > 0:
		err = grade(builtIn(), *clumsy)
	default:
		err = award(builtIn())
	}
	if err != nil {
		log.Fatal(err)
	}
}

func builtIn() (levels []*snake.Level) {
	for number := 1; number <= gardens.Levels; number++ {
		levels = append(levels, gardens.Level(number))
	}
	return levels
}

// award writes nothing unless the bot wins every level.
func award(levels []*snake.Level) error {
	files := map[string][]byte{}
	for i := gardens.Released; i < len(levels); i++ {
		level := levels[i]
		game, err := setStars(level)
		if err != nil {
			return fmt.Errorf("level %d, %s: %w", i+1, level.Name, err)
		}
		files[fmt.Sprintf("internal/snake/gardens/levels/%02d.txt", i+1)] = []byte(level.Text())
		files[fmt.Sprintf("internal/snake/gardens/testdata/%02d%s", i+1, replay.Extension)], err = game.Encode()
		if err != nil {
			return err
		}
	}
	page, err := os.ReadFile(pagePath)
	if err != nil {
		return err
	}
	files[pagePath], err = withTable(page, levels)
	if err != nil {
		return err
	}
	for path, data := range files {
		if err := os.WriteFile(path, data, 0o666); err != nil {
			return err
		}
	}
	return nil
}

// setStars gives a level its star times, and returns a game of it that earns three.
func setStars(level *snake.Level) (*replay.Replay, error) {
	game, err := play(level, modes.Skilled, 1)
	if err != nil {
		return nil, err
	}
	ticks := game.Result.Ticks
	if game.Result.Outcome != sim.Won {
		return nil, fmt.Errorf("the bot stopped after %d s without a win", ticks/sim.TicksPerSecond)
	}
	level.ThreeStars, level.TwoStars = draft.StarTimes(ticks)
	return play(level, modes.Skilled, 1) // again, because a replay holds its level's text
}

func play(level *snake.Level, bot modes.BotName, seed uint64) (*replay.Replay, error) {
	spec := modes.SnakeGarden.Spec(seed)
	spec.Options.Level = modes.LevelOf(level)
	live := run.Start(spec, bot)
	player, err := spec.Mode.NewBot(bot, live.Game())
	if err != nil {
		return nil, err
	}
	for tick := 0; tick < patience && !live.Over(); tick++ {
		live.Step(player.Next(), nil)
	}
	return live.Replay(), nil
}

// survey shows whether a level is fair in itself, or only with its own seed.
func survey(levels []*snake.Level, seeds int) error {
	for i, level := range levels {
		var times []int
		for seed := range seeds {
			trial := level.Clone()
			trial.Seed = seed
			game, err := play(trial, modes.Skilled, 1)
			if err != nil {
				return err
			}
			if game.Result.Outcome == sim.Won {
				times = append(times, game.Result.Ticks/sim.TicksPerSecond)
			}
		}
		slices.Sort(times)
		fmt.Printf("%2d %-18s won %2d of %d, in seconds %v\n", i+1, level.Name, len(times), seeds, times)
	}
	return nil
}

// grade shows how hard each level and each garden is, by the games that the clumsy bot wins.
func grade(levels []*snake.Level, games int) error {
	for path := range slices.Chunk(gardens.Path(), gardens.PerGarden) {
		all := 0
		for _, number := range path {
			wins := 0
			for seed := range uint64(games) {
				game, err := play(levels[number-1], modes.Clumsy, seed+1)
				if err != nil {
					return err
				}
				if game.Result.Outcome == sim.Won {
					wins++
				}
			}
			all += wins
			fmt.Printf("%2d %-18s won %d of %d\n", number, levels[number-1].Name, wins, games)
		}
		fmt.Printf("%s: %d%%\n\n", levels[path[0]-1].Garden, 100*all/(games*len(path)))
	}
	return nil
}
