package rig

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"
)

// Host runs work inside a hidden window, which draws for the puppets that work
// starts. It must be called once, from the main goroutine.
func (d *Display) Host(work func()) error {
	if err := os.Setenv("DISPLAY", d.Name); err != nil {
		return err
	}
	ebiten.SetWindowVisible(false)
	return ebiten.RunGame(host(work))
}

type host func()

func (h host) Update() error {
	h()
	return ebiten.Termination
}

func (host) Draw(*ebiten.Image)         {}
func (host) Layout(w, h int) (int, int) { return w, h }

// Puppet is the game, running only the ticks that it is told to. Input that is
// injected shows in the next tick. Errors are kept for Close.
type Puppet struct {
	*vmhost.GuestSession
	process *exec.Cmd
	screen  *ebiten.Image
	stderr  bytes.Buffer
	pads    []*Pad
	plugged ebiten.GamepadID // the last given out
}

// StartPuppet runs a puppet's binary, with a screen of this size.
func (d *Display) StartPuppet(binary string, size image.Point, args ...string) (*Puppet, error) {
	dir, err := os.MkdirTemp("", "puppet") // a socket's path must be short
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	listener, err := net.ListenUnix("unix", &net.UnixAddr{Name: filepath.Join(dir, "socket")})
	if err != nil {
		return nil, err
	}
	defer listener.Close()

	p := &Puppet{process: d.Command(binary, args...), screen: ebiten.NewImage(size.X, size.Y)}
	p.process.Env = append(p.process.Env, "EBITENGINE_VM_ENDPOINT=unix://"+listener.Addr().String())
	p.process.Stderr = &p.stderr
	if err := p.process.Start(); err != nil {
		return nil, err
	}
	if err := p.connect(listener); err != nil {
		return nil, fmt.Errorf("%w\n%s", errors.Join(err, p.process.Process.Kill(), p.process.Wait()), &p.stderr)
	}
	return p, nil
}

func (p *Puppet) connect(listener *net.UnixListener) error {
	if err := listener.SetDeadline(time.Now().Add(patience)); err != nil {
		return err
	}
	conn, err := listener.Accept()
	if err != nil {
		return err
	}
	p.GuestSession, err = vmhost.NewGuestSession(conn, &vmhost.NewGuestSessionOptions{IdleTimeout: patience, OnGamepadVibration: p.feel})
	if err != nil {
		return err
	}
	return p.SetOutsideScreen(p.screen)
}

// Wait runs ticks.
func (p *Puppet) Wait(ticks int) {
	p.AdvanceTicks(ticks)
	p.WaitTicks()
}

// Hold keeps keys down together for some ticks, and lets go.
func (p *Puppet) Hold(ticks int, keys ...ebiten.Key) {
	for _, key := range keys {
		p.PressKey(key)
	}
	p.Wait(ticks)
	for _, key := range keys {
		p.ReleaseKey(key)
	}
}

// Tap presses keys one after another, taking two ticks over each.
func (p *Puppet) Tap(keys ...ebiten.Key) {
	for _, key := range keys {
		p.Hold(1, key)
		p.Wait(1)
	}
}

// Click clicks at a pixel, in two ticks.
func (p *Puppet) Click(x, y float64) {
	p.MoveCursor(x, y)
	p.PressMouseButton(ebiten.MouseButtonLeft)
	p.Wait(1)
	p.ReleaseMouseButton(ebiten.MouseButtonLeft)
	p.Wait(1)
}

// Frame returns the picture as it is now.
func (p *Puppet) Frame() *image.RGBA {
	p.AdvanceFrame()
	p.WaitFrame()
	p.CompositeFrame()
	frame := image.NewRGBA(p.screen.Bounds())
	p.screen.ReadPixels(frame.Pix)
	return frame
}

// Close ends the game as closing its window would, and reports anything that went wrong.
func (p *Puppet) Close() error {
	failure := p.Err()
	if errors.Is(failure, ebiten.Termination) {
		failure = nil
	}
	closing := p.GuestSession.Close()
	if err := cmp.Or(p.process.Wait(), failure, closing); err != nil {
		return fmt.Errorf("%w\n%s", err, &p.stderr)
	}
	return nil
}
