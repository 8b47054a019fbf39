package draft

import (
	"errors"
	"slices"
	"strings"

	"eaglesnake/internal/snake"
)

// Flaw is something wrong with a level.
type Flaw uint8

// The flaws. A level with one of the first kinds can still be played.
const (
	None          Flaw = iota
	NoSoil             // fruit can grow nowhere
	KeyOutOfReach      // so its gates never open
	FacingWall         // a start's first step is fatal

	NoStart
	LonePortal
	ThirdPortal
	KeylessGate
	TooManyHornets
	UnfitForTask // for the Reason given
	Unreadable   // for the Reason given
)

// Review is what a level's author should know about it.
type Review struct {
	Flaw   Flaw         // the gravest
	Marked []snake.Cell // where it is
	Reason error        // in the parser's words, if the level cannot be played
	Barren []snake.Cell // floor and beds on which fruit can never grow

	Hornets []snake.Hornet // their rounds, if the level can be played
	Fruit   []snake.Cell   // the first places of its sequence
}

// Playable reports whether the level can be played.
func (r Review) Playable() bool { return r.Flaw < NoStart }

// Judge reviews a level. It is playable exactly if its text can be read back.
func Judge(level *snake.Level) Review {
	text := level.Text()
	_, err := snake.Parse([]byte(text))
	fault, faulty := errors.AsType[*snake.Fault](err)
	if !faulty && level.Task == snake.Puzzle { // whether it can be solved takes a search
		return Review{}
	} else if !faulty {
		return survey(level)
	}
	review := Review{Flaw: Unreadable, Reason: fault.Reason}
	at := snake.Cell{X: fault.Column - 1, Y: fault.Line - 1 - (strings.Count(text, "\n") - level.Height)}
	tile := level.At(at)
	_, portal := tile.Portal()
	_, gate := tile.Gate()
	_, unfit := level.CheckTask()
	switch {
	case level.CountStarts() == 0:
		review.Flaw = NoStart
		return review
	case portal && len(cellsWith(level, tile)) > 2:
		review.Flaw = ThirdPortal
	case portal:
		review.Flaw = LonePortal
	case gate:
		review.Flaw = KeylessGate
	case tile.Hornet():
		review.Flaw = TooManyHornets
	case unfit != nil:
		review.Flaw = UnfitForTask
	}
	if level.Contains(at) {
		review.Marked = []snake.Cell{at}
	}
	return review
}

func cellsWith(level *snake.Level, tile snake.Tile) (cells []snake.Cell) {
	for i, t := range level.Tiles {
		if t == tile {
			cells = append(cells, level.CellAt(i))
		}
	}
	return cells
}

func survey(level *snake.Level) (review Review) {
	const placesShown = 12
	ground := snake.Survey(level)
	review.Hornets = ground.Hornets
	var opened snake.Gates // the locks that are open at some time when fruit can grow
	grows := false
	for i, t := range level.Tiles {
		c, fertile := level.CellAt(i), false
		for open := range snake.Gates(1 << snake.Locks) {
			if ground.Fertile(c, open) {
				grows, fertile, opened = true, true, opened|open
			}
		}
		if !fertile && (t == snake.Floor || t == snake.Bed) {
			review.Barren = append(review.Barren, c)
		}
	}
	if !grows {
		review.Flaw = NoSoil
		return review
	}
	for n := range min(level.Goal, placesShown) {
		review.Fruit = append(review.Fruit, ground.Place(n))
	}
	for lock := range snake.Locks {
		if keys := cellsWith(level, snake.KeyTile(lock)); len(keys) > 0 && !opened.Has(lock) {
			review.Flaw, review.Marked = KeyOutOfReach, keys
			return review
		}
	}
	doomed := func(s snake.Segment) bool { return level.At(ground.Next(s.Cell, s.In)).Solid(0) }
	if i := slices.IndexFunc(ground.Starts, doomed); i >= 0 {
		review.Flaw, review.Marked = FacingWall, []snake.Cell{ground.Starts[i].Cell}
	}
	return review
}
