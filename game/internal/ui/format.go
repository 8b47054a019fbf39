package ui

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"eaglesnake/internal/sim"
)

// Number writes a count with its thousands marked: 1,250,000.
func Number(n int) string {
	digits := strconv.Itoa(n)
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Clock writes ticks as minutes and seconds, with hours once there are any.
func Clock(ticks int) string {
	seconds := ticks / sim.TicksPerSecond
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// Stopwatch writes ticks as a Clock with hundredths, for times that are raced.
func Stopwatch(ticks int) string {
	return fmt.Sprintf("%s.%02d", Clock(ticks), ticks%sim.TicksPerSecond*100/sim.TicksPerSecond)
}

// Gap writes a difference in ticks as signed seconds.
func Gap(ticks int) string {
	return strings.Replace(fmt.Sprintf("%+.2f", float64(ticks)/sim.TicksPerSecond), "-", "−", 1)
}

// Date writes when a game was played, in local time.
func Date(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.Local().Format("2006-01-02 15:04")
}
