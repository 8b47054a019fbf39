package cabinet

import (
	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/lang"
)

func unpluggedNotice(player int) lang.Text {
	return lang.PadUnplugged.With(lang.Int(player + 1))
}

// watchPads interrupts a game when a pad goes, and takes the notice down when it is back.
func (cab *Cabinet) watchPads(now device.Hardware) {
	for player, pad := range now.Pads {
		if pad.Lost {
			cab.interrupt(player)
		} else if pad.Plugged && !cab.Hardware.Pads[player].Plugged {
			cab.Withdraw(unpluggedNotice(player))
		}
	}
	cab.Hardware = now
}

func (cab *Cabinet) interrupt(player int) {
	game, found := Find[Interruptible](cab)
	if !found {
		return
	}
	stopped := game.Interrupt()
	if stopped {
		cab.Tell(unpluggedNotice(player))
	}
}

// ForgetLostPads takes down the notices of pads that have gone.
func (cab *Cabinet) ForgetLostPads() {
	for player := range cab.Hardware.Pads {
		cab.Withdraw(unpluggedNotice(player))
	}
}
