package scene

import (
	"fmt"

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
type programme struct {
	name, about string
	controls    []ui.Hint
}

func programmeOf(mode modes.Mode) programme {
	steering := func(verb string) []ui.Hint {
		return []ui.Hint{ui.Hints("or", "W", "A", "S", "D"), ui.Hints(verb, ui.KeyUp, ui.KeyLeft, ui.KeyDown, ui.KeyRight)}
	}
	pause := ui.Hints("Pause", "Esc", "P")
	if mode == modes.SnakeClassic {
		return programme{
			"Classic",
			"The original, rule for rule. Each persimmon scores 10 and makes you longer. The wall is fatal, and so is your own body.",
			append(steering("Turn"), pause),
		}
	}
	return programme{
		"Classic",
		"The original, rule for rule. Two hits down a fighter for 100 points. Five collisions down you.",
		append(steering("Move"), ui.Hints("Fire", "Space", "K", "Z"), pause),
	}
}

func fullName(mode modes.Mode) string { return gameName(mode) + " " + programmeOf(mode).name }

// figure is a number and what it counts.
type figure struct{ label, value string }

func figuresOf(game replay.Header) []figure {
	result := game.Result
	time := figure{"TIME", ui.Clock(result.Ticks)}
	seed := figure{"SEED", fmt.Sprint(game.Seed)}
	if game.Mode.Family() == modes.Snake {
		return []figure{{"LENGTH", ui.Number(result.Length)}, time, seed}
	}
	return []figure{{"SHOT DOWN", ui.Number(result.Kills)}, time, seed}
}
