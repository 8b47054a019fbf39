//go:build !linux && !darwin && !windows

package desktop

func shiftShortcuts() []shortcut { return nil }

func wake() {}
