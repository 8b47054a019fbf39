package scene

import (
	"fmt"
	"strings"

	"eaglesnake/game/internal/ui"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/replay"
)

// billing is how the cabinet presents one of its two games.
type billing struct {
	name, tagline  string
	mark, wordmark string // pictures of the name, stacked and on one line
}

func billingOf(family modes.Family) billing {
	if family == modes.Snake {
		return billing{"Greedy Snake", "Eat, grow, and mind your own tail.", "mark_snake", "name_snake"}
	}
	return billing{"Korea 1942", "One jet against the armada.", "mark_korea", "name_korea"}
}

func gameName(mode modes.Mode) string { return billingOf(mode.Family()).name }

// programme is how the cabinet presents a mode.
type programme struct{ name, about string }

func programmeOf(mode modes.Mode) programme {
	switch mode {
	case modes.KoreaCampaign:
		return programme{"Campaign", "The armada shoots back. Quick kills build a chain that multiplies every point, and close kills drop medals."}
	case modes.KoreaBossRush:
		return programme{"Boss rush", "All twelve bosses against the clock. Only time to spare scores."}
	case modes.KoreaEndless:
		return programme{"Endless", "The campaign's waves in a new order, ever harder. Daily is the same for everyone."}
	case modes.SnakeGarden:
		return programme{"Gardens", "Thirty levels in five gardens. Eat your fill quickly for three stars, then race the ghost of your best run."}
	case modes.SnakeFree:
		return programme{"Free play", "Your board, your speed and eight switches that combine. Fill the board for a perfect game."}
	case modes.SnakeVersus:
		return programme{"Versus", "Two to four snakes, people or bots. The last alive takes the round, and the water is rising."}
	case modes.SnakeClassic:
		return programme{"Classic", "The original, rule for rule. Each persimmon scores 10 and makes you longer. The wall is fatal, and so is your own body."}
	}
	return programme{"Classic", "The original, rule for rule. Two hits down a fighter for 100 points. Five collisions down you."}
}

func fullName(mode modes.Mode) string { return gameName(mode) + " " + programmeOf(mode).name }

// describe names a game for a list.
func describe(game modes.Spec) string {
	if game.Mode == modes.SnakeGarden {
		return gameName(game.Mode) + ": " + game.Options.Level.Read().Name
	}
	return fullName(game.Mode)
}

func capitalised(word string) string { return strings.ToUpper(word[:1]) + word[1:] }

// figure is a number and what it counts.
type figure struct{ label, value string }

func figuresOf(game replay.Header) []figure {
	result := game.Result
	time := figure{"TIME", ui.Clock(result.Ticks)}
	seed := figure{"SEED", fmt.Sprint(game.Seed)}
	if game.Mode == modes.SnakeGarden {
		return []figure{{"SCORE", ui.Number(result.Score)}, {"LENGTH", ui.Number(result.Length)}, {"STEPS", ui.Number(result.Steps)}}
	}
	if game.Mode == modes.SnakeVersus {
		return []figure{{"SCORE", ui.Number(result.Score)}, time, seed}
	}
	if game.Mode.Family() == modes.Snake {
		return []figure{{"LENGTH", ui.Number(result.Length)}, time, seed}
	}
	kills := figure{"SHOT DOWN", ui.Number(result.Kills)}
	if game.Mode.Armada() {
		return []figure{{"STAGE", ui.Number(result.Stage)}, kills, {"HITS", ui.Number(result.Hits)}, time}
	}
	return []figure{kills, time, seed}
}
