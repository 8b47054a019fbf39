// Package platform is what differs between systems for any program: consoles, signals, busy files and the clipboard.
// It lets the game be heard however it was started: from a terminal, by a script, or with a double click.
package platform

import (
	"time"

	"eaglesnake/internal/text/message"
)

const title = "Eagle & Snake"

// ErrNoClipboard is why nothing can be copied or pasted: no program for it works, or the browser refuses.
var ErrNoClipboard = message.New("there is no clipboard to use")

// Alert shows a failure in one of the system's own message boxes, unless
// standard error is being read.
func Alert(failure error) {
	if !attended() {
		// The fixed first line keeps the failure from being taken for an option or for markup.
		show("The game has had to stop.\n\nReason: " + message.Escaped(failure.Error()))
	}
}

// Persist tries something again, for up to two seconds, while another program has its file open.
// On Windows a virus scanner or an indexer often has.
func Persist(try func() error) error {
	deadline := time.Now().Add(2 * time.Second)
	for {
		if err := try(); !inUse(err) || time.Now().After(deadline) {
			return err
		}
		time.Sleep(20 * time.Millisecond)
	}
}
