package game

import (
	"errors"
	"fmt"
	"image"
	"os"
	"runtime"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/internal/cli"
)

func setUpWindow(size image.Point, fullscreen bool, art *gfx.Library) {
	if size == (image.Point{}) {
		size = image.Pt(1152, 720)
		if monitor := ebiten.Monitor(); monitor != nil {
			size = comfortableSize(image.Pt(monitor.Size()))
		}
	}
	ebiten.SetWindowSize(size.X, size.Y)
	ebiten.SetWindowSizeLimits(cli.MinWidth, cli.MinHeight, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowIcon([]image.Image{art.Decode("icon")})
	ebiten.SetFullscreen(fullscreen)
	// Every scene covers the screen, and a still one draws nothing and costs nothing.
	ebiten.SetScreenClearedEveryFrame(false)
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
		case strings.Contains(strings.ToLower(cause.Error()), "display"):
			return fmt.Errorf("there is no display at %q to open a window on", display)
		}
	}
	reason, _, _ := strings.Cut(cause.Error(), "\n")
	return fmt.Errorf("cannot open a window (%s)", reason)
}
