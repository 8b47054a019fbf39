package ui

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/internal/sim"
)

// Figures is fmt.Sprintf for numbers and signs, which read the same in every language.
func Figures(format string, args ...any) lang.Plain { return lang.Plain(fmt.Sprintf(format, args...)) }

// Number writes a count with its thousands marked: 1,250,000.
func Number(n int) lang.Plain {
	digits := strconv.Itoa(n)
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return lang.Plain(digits)
}

// Clock writes ticks as minutes and seconds, with hours once there are any.
func Clock(ticks int) lang.Plain {
	seconds := ticks / sim.TicksPerSecond
	if seconds >= 3600 {
		return Figures("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return Figures("%d:%02d", seconds/60, seconds%60)
}

// Stopwatch writes ticks as a Clock with hundredths, for times that are raced.
func Stopwatch(ticks int) lang.Plain {
	return Figures("%s.%02d", Clock(ticks), ticks%sim.TicksPerSecond*100/sim.TicksPerSecond)
}

// Gap writes a difference in ticks as signed seconds.
func Gap(ticks int) lang.Plain {
	return lang.Plain(strings.Replace(fmt.Sprintf("%+.2f", float64(ticks)/sim.TicksPerSecond), "-", "−", 1))
}

// Date writes when a game was played, in local time.
func Date(t time.Time) lang.Plain {
	if t.IsZero() {
		return ""
	}
	return lang.Plain(t.Local().Format("2006-01-02 15:04"))
}

// KeepStart returns as much of the start of a line as fits a width, with an ellipsis for any more.
func KeepStart(c gfx.Canvas, line lang.Text, font gfx.Font, width float64) lang.Plain {
	shown := lang.Plain(c.Say(line))
	for kept := []rune(shown); len(kept) > 0 && c.Width(shown, font) > width; shown = lang.Plain(kept) + "…" {
		kept = kept[:len(kept)-1]
	}
	return shown
}

// KeepEnd is KeepStart for a line whose end matters most.
func KeepEnd(c gfx.Canvas, line lang.Text, font gfx.Font, width float64) lang.Plain {
	shown := lang.Plain(c.Say(line))
	for kept := []rune(shown); len(kept) > 0 && c.Width(shown, font) > width; shown = "…" + lang.Plain(kept) {
		kept = kept[1:]
	}
	return shown
}

// Day is Date without the time.
func Day(t time.Time) lang.Plain {
	day, _, _ := strings.Cut(string(Date(t)), " ")
	return lang.Plain(day)
}
