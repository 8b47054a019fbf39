package desktop

import "os/exec"

func shiftShortcuts() []shortcut { return nil }

func wake() {
	_ = exec.Command("/usr/bin/caffeinate", "-d", "-u", "-t", "30").Run() // the game is only less comfortable without
}
