package screentest

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"eaglesnake/game/internal/gfx"
)

const (
	leastEm       = 8.5 // pixels
	leastSquareEm = 10
	leastShrunk   = .74
	slack         = 1 // pixel, for rounding
)

func inside(inner, outer gfx.Rect) bool {
	outer = outer.Inset(-slack)
	return outer.Contains(inner.At(0, 0)) && outer.Contains(inner.At(1, 1))
}

func overlap(a, b gfx.Rect) bool {
	return min(a.Right(), b.Right())-max(a.X, b.X) > slack && min(a.Bottom(), b.Bottom())-max(a.Y, b.Y) > slack
}

// misprints returns what is wrong with the text of a picture.
func misprints(marks []gfx.Mark, screen gfx.Rect) (found []string) {
	var lines, plates []gfx.Mark
	var holder gfx.Rect // the card or button of the last line
	for _, m := range marks {
		switch {
		case m.Opacity < .45:
		case m.Text == "" && inside(screen, m.Box): // a veil, with a dialog to come
			lines, plates = nil, nil
		case m.Text == "":
			lines = slices.DeleteFunc(lines, func(line gfx.Mark) bool {
				return inside(line.Box, m.Box) && m.Box.W > screen.W/4 && m.Box.H > screen.H/4
			})
			plates = append(plates, m)
			for _, line := range lines {
				if m.Opacity > .9 && m.Box.H > line.Box.H && m.Box.W > 2*line.Box.H && overlap(line.Box, m.Box) {
					found = append(found, fmt.Sprintf("%q runs under something", line.Text))
				}
			}
		default:
			if !m.Wrapped {
				holder = holderOf(m, plates)
			}
			found = append(found, misprintsOf(m, holder, lines)...)
			lines = append(lines, m)
		}
	}
	return found
}

// holderOf returns the topmost plate that a line stands on, or else its canvas.
func holderOf(line gfx.Mark, plates []gfx.Mark) gfx.Rect {
	for _, plate := range slices.Backward(plates) {
		for _, across := range []float64{.05, .5, .95} {
			if plate.Box.H > line.Box.H && plate.Box.W >= plate.Box.H && plate.Box.Contains(line.Box.At(across, .5)) {
				return plate.Box
			}
		}
	}
	return line.Clip
}

func misprintsOf(line gfx.Mark, holder gfx.Rect, earlier []gfx.Mark) (found []string) {
	report := func(format string, args ...any) {
		found = append(found, fmt.Sprintf("%q ", line.Text)+fmt.Sprintf(format, args...))
	}
	switch {
	case !inside(line.Box, line.Clip):
		report("leaves its canvas")
	case !inside(line.Box, holder):
		report("leaves its box")
	}
	switch worded := strings.ContainsFunc(line.Text, unicode.IsLetter); {
	case line.Em < leastEm && len(line.Text) > 1:
		report("is only %.1f pixels", line.Em)
	case line.SquareEm > 0 && line.SquareEm < leastSquareEm:
		report("is only %.1f pixels", line.SquareEm)
	case line.Shrunk < leastShrunk && worded: // a large figure may shrink as it gains digits
		report("has shrunk to %.0f%%", 100*line.Shrunk)
	}
	for _, other := range earlier {
		if overlap(line.Box, other.Box) {
			report("overlaps %q", other.Text)
		}
	}
	return found
}

// misfits returns the targets that a finger could not hit: those under so many pixels, or partly off the screen.
func misfits(marks []gfx.Mark, least float64) (found []string) {
	for _, m := range marks {
		switch {
		case !m.Target:
		case min(m.Box.W, m.Box.H) < least:
			found = append(found, fmt.Sprintf("the target at %v is too small", m.Box))
		case !inside(m.Box, m.Clip):
			found = append(found, fmt.Sprintf("the target at %v leaves the screen", m.Box))
		}
	}
	return found
}
