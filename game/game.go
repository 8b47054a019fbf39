// Package game opens the cabinet's window and runs its loop.
package game

import (
	"errors"
	"os"
	"runtime/debug"

	"github.com/hajimehoshi/ebiten/v2"

	"eaglesnake/assets"
	"eaglesnake/game/internal/cabinet"
	"eaglesnake/game/internal/desktop"
	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/screen/menus"
	"eaglesnake/game/internal/sound"
	"eaglesnake/game/internal/ui"
	"eaglesnake/internal/cli"
	"eaglesnake/internal/platform"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/store"
)

// Run opens the window, and returns once it has closed and everything is saved.
func Run(launch cli.Launch) error {
	stop, release := platform.Stopping()
	defer release()
	debug.SetGCPercent(garbagePercent)
	art, err := gfx.NewLibrary(assets.Files())
	if err != nil {
		return err
	}
	painter, err := gfx.NewPainter()
	if err != nil {
		return err
	}
	data := store.Open(launch.DataDir)
	data.LogFatalErrors()

	l := &loop{stop: stop.Done(), devices: device.NewReader(), painter: painter, speaker: sound.NewSpeaker(), data: data, art: art, desktop: desktop.New()}
	defer l.desktop.Close()
	l.guard = guard{data, func() *replay.Replay { return l.cabinet.Recording() }}
	l.rotation.side = data.Settings().Rotation
	l.window.open(launch.Size, data.Settings().Window)
	art.Expect(ui.Scale(l.rotation.size(l.window.pixels(launch.Fullscreen || data.Settings().Fullscreen))))
	var screens *menus.Menus
	err = l.guard.run(func() {
		l.cabinet = cabinet.New(launch, data, art, l.speaker)
		screens = menus.Open(l.cabinet, launch)
	})
	if err != nil {
		data.Log(err.Error())
		return errors.Join(err, data.Close())
	}
	l.window.follow(l.cabinet)
	ebiten.SetTPS(sim.TicksPerSecond)
	err = ebiten.RunGameWithOptions(l, &ebiten.RunGameOptions{X11ClassName: "eaglesnake", X11InstanceName: "eaglesnake"})

	if l.crash == nil {
		l.cabinet.Close()
		screens.Close()
		l.window.remember(data)
	}
	if err != nil {
		if l.ticks == 0 && l.crash == nil {
			err = noWindow(err)
		}
		data.Log(err.Error())
	}
	if trouble := data.Close(); trouble != nil && l.ticks > 0 {
		cli.Complain(os.Stderr, trouble)
	}
	return err
}
