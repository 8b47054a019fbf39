package platform

import (
	"os"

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
