package game

import (
	"fmt"
	"os"
	"runtime"
	"runtime/debug"

	"eaglesnake/internal/cli"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/store"
)

// guard turns a panic into a report, the replay that led to it, and an error that says where they are.
type guard struct {
	data      *store.Store
	recording func() *replay.Replay // nil when no game is on
}

func (g guard) run(work func()) (crash error) {
	defer func() {
		value := recover()
		if value == nil {
			return
		}
		report := fmt.Sprintf("eaglesnake %s on %s/%s, built with %s\n\npanic: %v\n\n%s",
			cli.Version, runtime.GOOS, runtime.GOARCH, runtime.Version(), value, debug.Stack())
		path, err := g.data.SaveCrash(report, g.salvage())
		crash = fmt.Errorf("the game has crashed (%v); the report is in %s", value, path)
		if err != nil {
			fmt.Fprintln(os.Stderr, report)
			crash = fmt.Errorf("the game has crashed (%v), and the report could not be saved (%w)", value, err)
		}
	}()
	work()
	return nil
}

// salvage gives up on the replay, and not on the report, if the game is too broken to describe itself.
func (g guard) salvage() *replay.Replay {
	defer func() { _ = recover() }()
	return g.recording()
}
