// Package desktop keeps the rest of the desktop from interrupting a game.
package desktop

import "time"

// wakeEvery is less than any screen saver waits.
const wakeEvery = 25 * time.Second

// Desktop is the system's, for as long as the window is open.
type Desktop struct {
	shortcuts []shortcut
	focused   bool
	wake      func()
	woken     time.Time
}

// New returns the desktop, and changes nothing about it yet.
func New() *Desktop { return &Desktop{shortcuts: shiftShortcuts(), wake: func() { go wake() }} }

// Focus holds off the shortcuts on the Shift key, which is a pilot's Focus, while the window has the keyboard.
func (d *Desktop) Focus(focused bool) {
	if focused == d.focused {
		return
	}
	d.focused = focused
	for i := range d.shortcuts {
		d.shortcuts[i].hold(focused)
	}
}

// Close puts everything back.
func (d *Desktop) Close() { d.Focus(false) }

// KeepAwake tells the screen saver that somebody is there. It does not count a pad by itself.
func (d *Desktop) KeepAwake(now time.Time) {
	if now.Sub(d.woken) >= wakeEvery {
		d.woken = now
		d.wake()
	}
}

// shortcut is the way into one of Windows' aids to typing, such as five taps of Shift for Sticky Keys.
type shortcut struct {
	get  func() aidFlags
	set  func(aidFlags)
	held bool
}

// aidFlags are the same for each aid.
type aidFlags uint32

const (
	aidOn      aidFlags = 1
	shortcutOn aidFlags = 4
)

// hold leaves alone an aid that is in use, since its owner needs the shortcut.
func (s *shortcut) hold(off bool) {
	switch flags := s.get(); {
	case off && flags&(aidOn|shortcutOn) == shortcutOn:
		s.set(flags &^ shortcutOn)
		s.held = true
	case !off && s.held:
		s.set(flags | shortcutOn)
		s.held = false
	}
}
