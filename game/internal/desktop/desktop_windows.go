package desktop

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

func call(library, function string, args ...uintptr) {
	_, _, _ = windows.NewLazySystemDLL(library).NewProc(function).Call(args...) // the game is only less comfortable without
}

func shiftShortcuts() []shortcut {
	const getStickyKeys, getFilterKeys = 0x3a, 0x32
	return []shortcut{shortcutOf(getStickyKeys, 8), shortcutOf(getFilterKeys, 24)}
}

// shortcutOf takes the request that reads an aid's settings, and their size. The next request writes them, until the user signs out.
func shortcutOf(request uintptr, size uint32) shortcut {
	settings := &[6]uint32{size} // then the flags
	exchange := func(request uintptr) {
		_, _, _ = windows.NewLazySystemDLL("user32.dll").NewProc("SystemParametersInfoW").Call(request, uintptr(size), uintptr(unsafe.Pointer(settings)), 0)
	}
	return shortcut{
		get: func() aidFlags {
			exchange(request)
			return aidFlags(settings[1])
		},
		set: func(flags aidFlags) {
			settings[1] = uint32(flags)
			exchange(request + 1)
		},
	}
}

func wake() {
	const displayRequired, move = 2, 1
	call("kernel32.dll", "SetThreadExecutionState", displayRequired)
	call("user32.dll", "mouse_event", move, 0, 0, 0, 0) // by nothing, which is what the screen saver heeds
}
