package platform

import (
	"context"
	"errors"
	"time"

	"eaglesnake/internal/platform/page"
)

// Browser reports whether the program is a web page.
const Browser = true

// AttachConsole has nothing to do here, where output goes to the browser's.
func AttachConsole() {}

func attended() bool { return false }

func inUse(error) bool { return false }

func show(text string) { page.Call("fail", title, text) }

// Stopping returns a context that only its caller ends. A page is closed without being asked.
func Stopping() (context.Context, context.CancelFunc) {
	return context.WithCancel(context.Background())
}

// Polite returns a context for long work, which shares the page's one thread with the game.
// Asking for its Err every so often lets frames through.
func Polite(ctx context.Context) context.Context { return &polite{ctx, time.Now()} }

type polite struct {
	context.Context
	rested time.Time
}

func (p *polite) Err() error {
	const turn = 4 * time.Millisecond
	if time.Since(p.rested) > turn {
		time.Sleep(turn)
		p.rested = time.Now()
	}
	return p.Context.Err()
}

// Link returns the page's address, with a fragment.
func Link(fragment string) string { return page.Call("link", fragment).String() }

// Pick lets the player choose a file, which then arrives as if it had been dropped.
func Pick() { page.Call("pick") }

// Copy puts text on the clipboard. It waits for the browser.
func Copy(text string) error {
	if _, err := page.Await("copy", text); err != nil {
		return ErrNoClipboard
	}
	return nil
}

// Paste returns the text on the clipboard. It waits for the browser, which may ask the player.
func Paste() (string, error) {
	text, err := page.Await("paste")
	if err != nil {
		return "", ErrNoClipboard
	}
	return text.String(), nil
}

// Reveal has no folder to open.
func Reveal(string) error { return errors.ErrUnsupported }
