package scene

import (
	"fmt"
	"strings"

	"eaglesnake/game/internal/ui"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/shooter"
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

func steeringHints(verb string) []ui.Hint {
	return []ui.Hint{ui.Hints("or", "W", "A", "S", "D"), ui.Hints(verb, ui.KeyUp, ui.KeyLeft, ui.KeyDown, ui.KeyRight)}
}

func controlsOf(spec modes.Spec) []ui.Hint {
	pause := ui.Hints("Pause", "Esc", "P")
	switch {
	case spec.Mode.Armada():
		keys := keysFor(spec.Options.Players())
		hints := []ui.Hint{ui.Hints("Fire", keys.fire...), ui.Hints("Focus", keys.focus...), ui.Hints("Loop", keys.loop...), ui.Hints("Bomb", keys.bomb...)}
		if spec.Options.Practising() {
			return append(hints, ui.Hints("Rewind", "Q"), ui.Hints("Retry", "R"))
		}
		return append(keys.move, hints...)
	case spec.Options.Players() > 1:
		return append(matchHints(spec.Options.Players()), pause)
	case spec.Mode == modes.SnakeGarden:
		return append(steeringHints("Turn"), ui.Hints("Retry", "R"), pause)
	case spec.Mode.Family() == modes.Snake:
		return append(steeringHints("Turn"), pause)
	}
	return append(steeringHints("Move"), ui.Hints("Fire", "Space", "K", "Z"), pause)
}

// matchHints are the keys of each of so many people.
func matchHints(people int) []ui.Hint {
	return []ui.Hint{
		ui.Hints("1P", "W", "A", "S", "D"), ui.Hints("2P", ui.KeyUp, ui.KeyLeft, ui.KeyDown, ui.KeyRight),
		ui.Hints("3P", "I", "J", "K", "L"), ui.Hints("4P", "8", "4", "5", "6"),
	}[:people]
}

// campaignKeys are the keys for each action. For two players, the first player's comes first.
type campaignKeys struct {
	move                    []ui.Hint
	fire, focus, loop, bomb []ui.Key
}

func keysFor(players int) campaignKeys {
	keys := campaignKeys{steeringHints("Move"), []ui.Key{"Space", "K", "Z"}, []ui.Key{"Shift"}, []ui.Key{"C", "L"}, []ui.Key{"X", "J"}}
	if players > 1 {
		keys.move[0].Does, keys.move[1].Does = "1P", "2P"
		keys.fire, keys.focus = keys.fire[:2], []ui.Key{"L Shift", "R Shift"}
	}
	return keys
}

func (k campaignKeys) lesson(lesson shooter.Lesson) []ui.Hint {
	switch lesson {
	case shooter.LearnToMove:
		return k.move
	case shooter.LearnToFire:
		return []ui.Hint{ui.Hints("Hold to fire", k.fire...)}
	case shooter.LearnToFocus:
		return []ui.Hint{ui.Hints("Hold to slow down. Only the dot can be hit.", k.focus...)}
	case shooter.LearnToLoop:
		return []ui.Hint{ui.Hints("Loop over bullets and turn them to medals", k.loop...)}
	case shooter.LearnToBomb:
		return []ui.Hint{ui.Hints("Bomb. It saves you even just after a hit.", k.bomb...)}
	}
	return []ui.Hint{ui.Hints("Kill quickly to build a chain, and close for medals")}
}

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
