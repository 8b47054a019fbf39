package main

import (
	"bytes"
	"fmt"

	"eaglesnake/internal/snake"
)

const (
	pagePath  = "docs/gardens.md"
	tableHead = "| Level | Garden | What it teaches | Task | Goal | Speed | ★★★ | ★★ |\n| --- | --- | --- | --- | --: | --: | --: | --: |\n"
)

// withTable returns the page with new rows in its table of levels, which ends at a blank line.
func withTable(page []byte, levels []*snake.Level) ([]byte, error) {
	before, rest, found := bytes.Cut(page, []byte(tableHead))
	if !found {
		return nil, fmt.Errorf("%s has no table that starts\n%s", pagePath, tableHead)
	}
	for bytes.HasPrefix(rest, []byte("|")) {
		_, rest, _ = bytes.Cut(rest, []byte("\n"))
	}
	fresh := append(bytes.Clone(before), tableHead...)
	for i, l := range levels {
		goal := l.Goal
		if l.Task == snake.Cover || l.Task == snake.Ring {
			goal = snake.Survey(l).Wanted()
		}
		fresh = fmt.Appendf(fresh, "| %d %s | %s | %s | %s | %d | %d | %d s | %d s |\n", i+1, l.Name, l.Garden, l.Hint, l.Task, goal, l.Speed, l.ThreeStars, l.TwoStars)
	}
	return append(fresh, rest...), nil
}
