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
	"eaglesnake/internal/snake/gardens"
)

// The star times, as percentages of the bot's.
const (
	threeStars = 112
	twoStars   = 145
)

const patience = 5 * 60 * sim.TicksPerSecond

func main() {
	log.SetFlags(0)
	seeds := flag.Int("seeds", 0, "write nothing, and print how the bot does with this many sequences of fruit")
	flag.Parse()
	var err error
	if *seeds > 0 {
		err = survey(builtIn(), *seeds)
	} else {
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
	game, err := play(level)
	if err != nil {
		return nil, err
	}
	ticks := game.Result.Ticks
	if game.Result.Outcome != sim.Won {
		return nil, fmt.Errorf("the bot stopped after %d s without a win", ticks/sim.TicksPerSecond)
	}
	level.ThreeStars, level.TwoStars = secondsFor(ticks, threeStars), secondsFor(ticks, twoStars)
	return play(level) // again, because a replay holds its level's text
}

// secondsFor returns a percentage of so many ticks, rounded up.
func secondsFor(ticks, percent int) int {
	const second = 100 * sim.TicksPerSecond
	return (ticks*percent + second - 1) / second
}

func play(level *snake.Level) (*replay.Replay, error) {
	spec := modes.SnakeGarden.Spec(1)
	spec.Options.Level = modes.LevelOf(level)
	live := run.Start(spec, modes.Skilled)
	player, err := spec.Mode.NewBot(modes.Skilled, live.Game())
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
			game, err := play(trial)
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
