// Package draft is a snake level being edited: its brushes, its history, and what stands between it and play.
package draft

import (
	"reflect"
	"strings"

	"eaglesnake/internal/snake"
)

// Draft is a level, which need not be playable, and the edits that led to it.
type Draft struct {
	level        *snake.Level
	past, future []*snake.Level
	underWay     bool     // the last step of the past takes further edits
	comments     []string // the lines of its file that are no part of the level
}

// New returns a draft that starts as a copy of a level.
func New(level *snake.Level) *Draft { return &Draft{level: level.Clone()} }

// Blank returns a draft of a walled court with a start in it.
func Blank(name string) *Draft {
	level := snake.NewLevel(snake.Board{Width: 22, Height: 18})
	level.Name, level.Goal = name, 15
	for i := range level.Tiles {
		if level.Ring(level.CellAt(i)) == 0 {
			level.Tiles[i] = snake.Wall
		}
	}
	level.Set(snake.Cell{X: 5, Y: 9}, snake.StartTile(snake.Right))
	return New(level)
}

// Level returns the level as it stands. It is never changed: an edit makes another.
func (d *Draft) Level() *snake.Level { return d.level }

// Text returns the draft as a file, with any comments that it was read with at the top.
func (d *Draft) Text() string {
	if len(d.comments) == 0 {
		return d.level.Text()
	}
	return strings.Join(d.comments, "\n") + "\n\n" + d.level.Text()
}

// Edit changes the level. The edits from one Finish to the next are a single step to undo.
func (d *Draft) Edit(edit func(*snake.Level)) {
	next := d.level.Clone()
	edit(next)
	if reflect.DeepEqual(next, d.level) {
		return
	}
	if !d.underWay {
		d.past = append(d.past, d.level)
	}
	d.level, d.future, d.underWay = next, nil, true
}

// Finish ends the step that is under way, if any. One that has come to nothing is forgotten.
func (d *Draft) Finish() {
	if last := len(d.past) - 1; d.underWay && reflect.DeepEqual(d.level, d.past[last]) {
		d.past = d.past[:last]
	}
	d.underWay = false
}

// CanUndo reports whether there is a step to take back.
func (d *Draft) CanUndo() bool { return len(d.past) > 0 }

// CanRedo reports whether there is a step to take again.
func (d *Draft) CanRedo() bool { return len(d.future) > 0 }

// Undo takes back the last step, if there is one.
func (d *Draft) Undo() { d.travel(&d.past, &d.future) }

// Redo takes again the step last undone, if there is one.
func (d *Draft) Redo() { d.travel(&d.future, &d.past) }

func (d *Draft) travel(towards, from *[]*snake.Level) {
	d.Finish()
	if last := len(*towards) - 1; last >= 0 {
		*from = append(*from, d.level)
		d.level, *towards = (*towards)[last], (*towards)[:last]
	}
}
