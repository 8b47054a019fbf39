// Package rig runs the real program on a private X display, for tests and screenshots.
//
// A Window is the program as a player has it, in real time, with a window
// manager and synthetic keys. A Puppet is the same program stepped tick by tick.
package rig

import (
	"bufio"
	"errors"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"time"
)

// Build compiles the game into dir and returns the binary's path. A puppet needs its own build.
func Build(dir string, puppet bool) (string, error) {
	binary, tags := filepath.Join(dir, "eaglesnake"), ""
	if puppet {
		binary, tags = binary+"-puppet", "ebitenginevmguest"
	}
	build := exec.Command("go", "build", "-tags", tags, "-o", binary, "eaglesnake")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if out, err := build.CombinedOutput(); err != nil {
		return "", fmt.Errorf("building the game: %w\n%s", err, out)
	}
	return binary, nil
}

// Display is a running X server.
type Display struct {
	Name      string // the value for DISPLAY
	processes []*exec.Cmd
}

// StartDisplay starts Xvfb with a screen of this size, and any more flags, on a display number that is free.
func StartDisplay(size image.Point, flags ...string) (*Display, error) {
	server := exec.Command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", fmt.Sprintf("%dx%dx24", size.X, size.Y))
	server.Args = append(server.Args, flags...)
	announcement, err := server.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := server.Start(); err != nil {
		return nil, err
	}
	d := &Display{processes: []*exec.Cmd{server}}
	number := bufio.NewScanner(announcement)
	if !number.Scan() {
		d.Close()
		return nil, errors.New("the X server did not start")
	}
	d.Name = ":" + number.Text()
	return d, nil
}

// Manage starts a window manager, which focus, full screen and closing all need.
func (d *Display) Manage() error {
	manager := d.Command("openbox", "--sm-disable")
	if err := manager.Start(); err != nil {
		return err
	}
	d.processes = append(d.processes, manager)
	return Await("the window manager", func() bool { return d.Command("wmctrl", "-m").Run() == nil })
}

// Command prepares a program to run on the display, with no sound device in reach.
func (d *Display) Command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Env = append(os.Environ(), "DISPLAY="+d.Name, "LC_ALL=C", "PULSE_SERVER=unix:"+os.DevNull, "ALSA_CONFIG_PATH="+os.DevNull)
	return cmd
}

// Close stops what the display started.
func (d *Display) Close() {
	for i := len(d.processes) - 1; i >= 0; i-- {
		_ = d.processes[i].Process.Signal(syscall.SIGTERM) // it may have gone already
		_ = d.processes[i].Wait()
	}
}

// patience is far longer than anything should take, so that a busy machine fails nothing.
const patience = 60 * time.Second

// Await polls until something is so.
func Await(what string, so func() bool) error {
	for deadline := time.Now().Add(patience); !so(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			return fmt.Errorf("gave up waiting for %s", what)
		}
	}
	return nil
}
