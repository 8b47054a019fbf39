package rig

import (
	"bytes"
	"fmt"
	"image"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"
)

// Window is the game in a real window, on a display that has been told to Manage.
type Window struct {
	display *Display
	process *exec.Cmd
	id      string
	stderr  bytes.Buffer
}

// Open starts a command made by Command, and waits until its window has the focus and its loop is running.
func (d *Display) Open(process *exec.Cmd) (*Window, error) {
	w := &Window{display: d, process: process}
	process.Stderr = &w.stderr
	if err := process.Start(); err != nil {
		return nil, err
	}
	err := Await("the window to open", func() bool {
		w.id, _ = d.output("xdotool", "getactivewindow")
		pid, _ := d.output("xdotool", "getwindowpid", w.id)
		// One of the first ticks sets the game's icon, 256 pixels wide, in place of the window manager's.
		icon, _ := d.output("xprop", "-id", w.id, "-len", "8", "-f", "_NET_WM_ICON", "32c", "_NET_WM_ICON")
		return pid == strconv.Itoa(process.Process.Pid) && strings.Contains(icon, "= 256")
	})
	if err != nil {
		w.Kill()
		return nil, fmt.Errorf("%w\n%s", err, &w.stderr)
	}
	return w, nil
}

func (d *Display) output(program string, args ...string) (string, error) {
	out, err := d.Command(program, args...).Output()
	if err != nil {
		return "", fmt.Errorf("%s %s: %w", program, strings.Join(args, " "), err)
	}
	return strings.TrimSpace(string(out)), nil
}

// Input sends keys or pointer movements, in xdotool's words, to whichever window has the focus.
func (d *Display) Input(words ...string) error {
	_, err := d.output("xdotool", words...)
	return err
}

// Focus brings the window to the front and waits until it has the keyboard.
func (w *Window) Focus() error { return w.display.Input("windowactivate", "--sync", w.id) }

// Resize gives the window another size.
func (w *Window) Resize(size image.Point) error {
	return w.display.Input("windowsize", "--sync", w.id, strconv.Itoa(size.X), strconv.Itoa(size.Y))
}

// Title returns the window's title.
func (w *Window) Title() string {
	title, _ := w.display.output("xdotool", "getwindowname", w.id)
	return title
}

// Bounds returns the part of the screen that the window covers, with its frame.
func (w *Window) Bounds() (image.Rectangle, error) {
	info, err := w.display.output("xwininfo", "-id", w.id, "-stats", "-wm")
	if err != nil {
		return image.Rectangle{}, err
	}
	var x, y, width, height, left, right, top, bottom int
	for line := range strings.Lines(info) {
		switch key, value, _ := strings.Cut(strings.TrimSpace(line), ":"); key {
		case "Absolute upper-left X":
			_, err = fmt.Sscan(value, &x)
		case "Absolute upper-left Y":
			_, err = fmt.Sscan(value, &y)
		case "Width":
			_, err = fmt.Sscan(value, &width)
		case "Height":
			_, err = fmt.Sscan(value, &height)
		case "Frame extents":
			_, err = fmt.Sscanf(value, "%d, %d, %d, %d", &left, &right, &top, &bottom)
		}
		if err != nil {
			return image.Rectangle{}, fmt.Errorf("reading %q: %w", line, err)
		}
	}
	return image.Rect(x-left, y-top, x+width+right, y+height+bottom), nil
}

// Close clicks the window's close button, in effect.
func (w *Window) Close() error {
	_, err := w.display.output("wmctrl", "-i", "-c", w.id)
	return err
}

// Signal sends the game a signal.
func (w *Window) Signal(signal os.Signal) error { return w.process.Process.Signal(signal) }

// Wait waits for the game to end. It is an error for it to fail, or to have written to standard error.
func (w *Window) Wait() error {
	overdue := time.AfterFunc(patience, func() { _ = w.process.Process.Kill() })
	defer overdue.Stop()
	if err := w.process.Wait(); err != nil || w.stderr.Len() > 0 {
		return fmt.Errorf("the game ended with %v, and wrote %q", w.process.ProcessState, &w.stderr)
	}
	return nil
}

// Kill ends the game at once, if it has not ended already.
func (w *Window) Kill() {
	_ = w.process.Process.Kill()
	_ = w.process.Wait()
}
