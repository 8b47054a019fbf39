package desktop

import (
	"os/exec"

	"github.com/ebitengine/purego"
)

func shiftShortcuts() []shortcut { return nil }

// wake tells the X server, and then any desktop that keeps a timer of its own.
func wake() {
	if x11, err := purego.Dlopen("libX11.so.6", purego.RTLD_LAZY); err == nil {
		var open func(name uintptr) (display uintptr)
		var reset, closeDisplay func(display uintptr)
		purego.RegisterLibFunc(&open, x11, "XOpenDisplay")
		purego.RegisterLibFunc(&reset, x11, "XResetScreenSaver")
		purego.RegisterLibFunc(&closeDisplay, x11, "XCloseDisplay")
		if display := open(0); display != 0 {
			reset(display)
			closeDisplay(display)
		}
	}
	_ = exec.Command("xdg-screensaver", "reset").Run() // not every system has it
}
