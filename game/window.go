package game

import (
	"errors"
	"fmt"
	"image"
	"os"
	"runtime"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"eaglesnake/game/internal/cabinet"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/internal/cli"
	"eaglesnake/internal/store"
)

// window keeps the system's window as the cabinet wants it.
type window struct {
	title        string
	fullscreen   fullscreen
	vsync        bool
	opened, size image.Point // its size at first, and when it was last an ordinary window
}

// fullscreen is whether the window should fill the screen, and whether it last did. A change may take a while.
type fullscreen struct{ wanted, seen bool }

// changedBySystem reports, once, a change that the game did not ask for, as by a Mac's green button.
func (f *fullscreen) changedBySystem(now bool) bool {
	changed := now != f.seen && now != f.wanted
	f.seen = now
	if changed {
		f.wanted = now
	}
	return changed
}

// open prepares the window at the size asked for, or else the one remembered, as far as the monitor has room for that.
func (w *window) open(size, remembered image.Point) {
	if size == (image.Point{}) {
		size = image.Pt(1152, 720)
		if monitor := ebiten.Monitor(); monitor != nil {
			size = startingSize(remembered, image.Pt(monitor.Size()))
		}
	}
	w.opened, w.size, w.vsync = size, size, true
	ebiten.SetWindowSize(size.X, size.Y)
	ebiten.SetWindowSizeLimits(cli.MinWidth, cli.MinHeight, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	// Every screen covers the window, and a still one draws nothing and costs nothing.
	ebiten.SetScreenClearedEveryFrame(false)
}

// pixels returns the size that the window is about to open at.
func (w *window) pixels(fullscreen bool) gfx.Vec {
	size, monitor := gfx.V(w.size.X, w.size.Y), ebiten.Monitor()
	if monitor == nil {
		return size
	}
	if fullscreen {
		size = gfx.V(monitor.Size())
	}
	return size.Mul(monitor.DeviceScaleFactor())
}

func (w *window) follow(cab *cabinet.Cabinet) {
	if filled := ebiten.IsFullscreen(); w.fullscreen.changedBySystem(filled) {
		cab.ChangeSettings(func(s *store.Settings) { s.Fullscreen = filled })
	}
	settings := cab.Settings()
	if title := cab.WindowTitle(); title != w.title {
		w.title = title
		showTitle(title)
	}
	if settings.Fullscreen != w.fullscreen.wanted {
		w.fullscreen.wanted = settings.Fullscreen
		fillScreen(settings.Fullscreen)
	}
	if settings.Vsync != w.vsync {
		w.vsync = settings.Vsync
		ebiten.SetVsyncEnabled(w.vsync)
	}
	showCursor(cab.WantsCursor())
}

func (w *window) resized(size image.Point) {
	if !w.fullscreen.wanted && !ebiten.IsFullscreen() && !ebiten.IsWindowMaximized() && size.X >= cli.MinWidth && size.Y >= cli.MinHeight {
		w.size = size
	}
}

// remember saves the window's size if the player has changed it.
func (w *window) remember(data *store.Store) {
	if size := w.size; size != w.opened {
		data.ChangeSettings(func(s *store.Settings) { s.Window = size })
	}
}

func startingSize(remembered, monitor image.Point) image.Point {
	if remembered.X < cli.MinWidth || remembered.Y < cli.MinHeight || remembered.X > monitor.X || remembered.Y > monitor.Y*96/100 {
		return comfortableSize(monitor)
	}
	return remembered
}

// comfortableSize returns the largest window that leaves room for a title bar
// and a task bar. It is between 4:5, the shooter's field, and 16:9.
func comfortableSize(monitor image.Point) image.Point {
	size := image.Pt(monitor.X*92/100, monitor.Y*85/100)
	size = image.Pt(min(size.X, size.Y*16/9), min(size.Y, size.X*5/4))
	return image.Pt(max(size.X, cli.MinWidth), max(size.Y, cli.MinHeight))
}

func showCursor(show bool) {
	mode := ebiten.CursorModeHidden
	if show {
		mode = ebiten.CursorModeVisible
	}
	if ebiten.CursorMode() != mode {
		ebiten.SetCursorMode(mode)
	}
}

// noWindow turns the engine's reason for not starting into one sentence.
func noWindow(cause error) error {
	if runtime.GOOS == "linux" {
		switch display := os.Getenv("DISPLAY"); {
		case display == "":
			return errors.New("there is no display to open a window on")
		case strings.Contains(cause.Error(), "x11: failed to open display"):
			return fmt.Errorf("there is no display at %q to open a window on", display)
		}
	}
	reason, _, _ := strings.Cut(cause.Error(), "\n")
	return fmt.Errorf("cannot open a window (%s); the graphics driver may be missing or too old", reason)
}
