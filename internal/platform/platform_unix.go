//go:build unix

package platform

import (
	"html"
	"io/fs"
	"os"
	"os/exec"
	"runtime"
	"syscall"
	"time"
)

// AttachConsole has nothing to do here, where a program inherits its terminal.
func AttachConsole() {}

func watchConsole(func()) {}

func hideWindow(*exec.Cmd) {}

func inUse(error) bool { return false }

func attended() bool {
	if terminal, err := os.Open("/dev/tty"); err == nil {
		terminal.Close()
		return true
	}
	return isRead(os.Stderr)
}

// isRead reports whether a stream is a pipe or a terminal. A desktop gives
// its programs a log file, the journal's socket or the null device.
func isRead(stream *os.File) bool {
	info, err := stream.Stat()
	if err != nil {
		return false
	}
	null, _ := os.Stat(os.DevNull)
	return info.Mode()&(fs.ModeNamedPipe|fs.ModeCharDevice) != 0 && !os.SameFile(info, null)
}

// messengers lists the commands that can show text, best first.
func messengers(text string) [][]string {
	if runtime.GOOS == "darwin" {
		return [][]string{{
			"/usr/bin/osascript",
			"-e", "on run argv",
			"-e", "display alert (item 1 of argv) message (item 2 of argv) as critical",
			"-e", "end run",
			title, text,
		}}
	}
	return [][]string{
		{"zenity", "--error", "--no-markup", "--title", title, "--text", text},
		{"kdialog", "--title", title, "--error", text},
		{"xmessage", "-center", "-geometry", "640x240", "-xrm", "*message.wrap: word", "-title", title, text},
		{"notify-send", "--urgency=critical", title, html.EscapeString(text)},
	}
}

// show leaves the message on the screen and returns, so that no script waits for a click.
func show(text string) {
	for _, words := range messengers(text) {
		if launch(exec.Command(words[0], words[1:]...)) {
			return
		}
	}
}

// launch starts a program that outlives this one, and reports false if it fails at once.
func launch(program *exec.Cmd) bool {
	program.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	if program.Start() != nil {
		return false
	}
	ended := make(chan error, 1)
	go func() { ended <- program.Wait() }()
	select {
	case err := <-ended:
		return err == nil
	case <-time.After(time.Second):
		return true
	}
}
