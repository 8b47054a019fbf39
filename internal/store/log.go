package store

import (
	"fmt"
	"os"
	"runtime/debug"
	"time"

	"eaglesnake/internal/replay"
	"eaglesnake/internal/text/message"
)

// Log appends a line to the data folder's log, if there is one.
func (s *Store) Log(text string) {
	if s.log != nil {
		fmt.Fprintln(s.log, time.Now().Format(time.RFC3339), message.Escaped(text))
	}
}

// LogFatalErrors has the runtime copy to the log any crash that nothing recovers from.
func (s *Store) LogFatalErrors() {
	if s.log != nil {
		_ = debug.SetCrashOutput(s.log, debug.CrashOptions{}) // it only fails when file handles have run out
	}
}

// SaveCrash writes a report, and the game that led to it if there was one, at
// once and under one name. It returns the report's path.
func (s *Store) SaveCrash(report string, game *replay.Replay) (path string, err error) {
	return s.saveReport("crash", report, game)
}

// SaveMismatch is SaveCrash for a game whose ends have ceased to agree.
func (s *Store) SaveMismatch(report string, game *replay.Replay) (path string, err error) {
	return s.saveReport("mismatch", report, game)
}

func (s *Store) saveReport(kind, report string, game *replay.Replay) (path string, err error) {
	name := fmt.Sprintf("%s-%s-%d", kind, time.Now().Format("20060102-150405"), os.Getpid())
	path, err = s.folder.hand("", name, ".log", []byte(report))
	if err != nil || game == nil {
		return path, err
	}
	data, err := game.Encode()
	if err == nil {
		_, err = s.folder.hand("", name, replay.Extension, data)
	}
	return path, err
}
