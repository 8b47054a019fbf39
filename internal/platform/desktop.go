//go:build !js

package platform

import (
	"context"
	"os"
	"os/exec"
	"os/signal"
	"runtime"
	"strings"
	"syscall"
	"time"

	"eaglesnake/internal/text/message"
)

// Browser reports whether the program is a web page.
const Browser = false

// Stopping returns a context that ends when the system asks the program to, as when its terminal is closed.
func Stopping() (context.Context, context.CancelFunc) {
	stopping, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	watchConsole(stop)
	return stopping, stop
}

// Polite is for long work beside the game's loop, which here has threads enough.
func Polite(ctx context.Context) context.Context { return ctx }

// Link returns nothing, as the desktop game has no address to link to.
func Link(string) string { return "" }

// Pick does nothing: files are dropped on the window, or named on the command line.
func Pick() {}

// clipboards lists the commands that copy and that paste, best first.
func clipboards() (copiers, pasters [][]string) {
	switch runtime.GOOS {
	case "darwin":
		return [][]string{{"/usr/bin/pbcopy"}}, [][]string{{"/usr/bin/pbpaste"}}
	case "windows":
		return [][]string{{"clip.exe"}}, [][]string{{"powershell.exe", "-NoProfile", "-Command", "Get-Clipboard"}}
	}
	return [][]string{{"wl-copy"}, {"xclip", "-selection", "clipboard"}, {"xsel", "--clipboard", "--input"}},
		[][]string{{"wl-paste"}, {"xclip", "-selection", "clipboard", "-out"}, {"xsel", "--clipboard", "--output"}}
}

// firstThatWorks runs commands, each for a few seconds at most, until one succeeds.
func firstThatWorks(commands [][]string, run func(*exec.Cmd) error) error {
	for _, words := range commands {
		ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
		program := exec.CommandContext(ctx, words[0], words[1:]...)
		hideWindow(program)
		err := run(program)
		cancel()
		if err == nil {
			return nil
		}
	}
	return ErrNoClipboard
}

// Copy puts plain ASCII text on the clipboard. It waits for another program.
func Copy(text string) error {
	copiers, _ := clipboards()
	return firstThatWorks(copiers, func(program *exec.Cmd) error {
		program.Stdin = strings.NewReader(text)
		return program.Run()
	})
}

// Paste returns the text on the clipboard. It waits for another program.
func Paste() (text string, err error) {
	_, pasters := clipboards()
	err = firstThatWorks(pasters, func(program *exec.Cmd) error {
		out, err := program.Output()
		text = string(out)
		return err
	})
	return text, err
}

// Reveal opens a folder in the desktop's file manager. Its path must be absolute, so that it cannot be taken for an option.
func Reveal(folder string) error {
	opener := "xdg-open"
	switch runtime.GOOS {
	case "darwin":
		opener = "/usr/bin/open"
	case "windows":
		opener = "explorer.exe"
	}
	program := exec.Command(opener, folder)
	if program.Start() != nil {
		return message.New("no file manager would open %s", folder)
	}
	go program.Wait() //nolint:errcheck // Explorer fails even when it has worked
	return nil
}
