package platform

import (
	"errors"
	"os"
	"os/exec"
	"syscall"
	"time"

	"golang.org/x/sys/windows"
)

// AttachConsole makes standard output and error print in the terminal that the
// program was started from, if any. Windows gives a program built without a
// console only the streams that were redirected, and those are kept.
func AttachConsole() {
	const parentProcess = ^uint32(0)
	hasOut, hasErr := usable(os.Stdout), usable(os.Stderr)
	if hasOut && hasErr {
		return
	}
	attach := windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole")
	if attached, _, _ := attach.Call(uintptr(parentProcess)); attached == 0 {
		return
	}
	console, err := os.OpenFile("CONOUT$", os.O_RDWR, 0)
	if err != nil {
		return
	}
	if !hasOut {
		os.Stdout = console //nolint:reassign // there was none
	}
	if !hasErr {
		os.Stderr = console //nolint:reassign // there was none
	}
}

// watchConsole takes the place of the runtime's own handler, which AttachConsole removes.
func watchConsole(stop func()) {
	handler := windows.NewCallback(func(uintptr) uintptr {
		stop()
		time.Sleep(time.Minute) // Windows ends the process as soon as this returns, saved or not
		return 1
	})
	_, _, _ = windows.NewLazySystemDLL("kernel32.dll").NewProc("SetConsoleCtrlHandler").Call(handler, 1)
}

// inUse counts a denial too, which is what renaming over an open file gives.
func inUse(err error) bool {
	_, renaming := errors.AsType[*os.LinkError](err)
	return errors.Is(err, windows.ERROR_SHARING_VIOLATION) || errors.Is(err, windows.ERROR_LOCK_VIOLATION) ||
		renaming && errors.Is(err, windows.ERROR_ACCESS_DENIED)
}

func usable(stream *os.File) bool {
	kind, err := windows.GetFileType(windows.Handle(stream.Fd()))
	return err == nil && kind != windows.FILE_TYPE_UNKNOWN
}

// attended is true for a script too, which has a console or redirects.
func attended() bool { return usable(os.Stderr) || usable(os.Stdout) }

// show returns when the message has been dismissed.
func show(text string) {
	message, err := windows.UTF16PtrFromString(text)
	if err != nil {
		return
	}
	// If even this fails there is nothing left to tell the player with.
	_, _ = windows.MessageBox(0, message, windows.StringToUTF16Ptr(title), windows.MB_ICONERROR|windows.MB_SETFOREGROUND)
}

// hideWindow keeps a console program from flashing one up.
func hideWindow(program *exec.Cmd) { program.SysProcAttr = &syscall.SysProcAttr{HideWindow: true} }
