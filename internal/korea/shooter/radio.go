package shooter

import (
	"eaglesnake/internal/fixed"
	"eaglesnake/internal/sim"
)

// The radio never changes the game.

// RadioTicks is how long a call is shown.
const RadioTicks = 6 * sim.TicksPerSecond

// Call is a line on the radio.
type Call struct {
	From Voice
	Line string
}

// Voice is who speaks.
type Voice uint8

// The voices.
const (
	Control Voice = iota
	OwnPilot
	Armada
	Dragon
)

// Pilot is who flies an aircraft, and what they say when something happens.
type Pilot struct {
	CallSign                         string
	Hit, LastShield, Victory, Secret string
}

// Radio is the call that was made last.
type Radio struct {
	Call
	Seat int    // of the pilot who made it, if one did
	Boss string // the name of the boss that was on the field
	Left int    // ticks for which it is still shown
}

// say cuts any other call short.
func (g *Game) say(call Call) {
	if call.Line == "" {
		return
	}
	g.Radio = Radio{Call: call, Left: RadioTicks}
	if boss := g.Boss(); boss != nil {
		g.Radio.Boss = g.FoeOf(boss).Name
	}
	g.emit(sim.Radioed, fixed.Pixels(Width, 0), sim.Event{})
}

// answer has a pilot speak, unless another call has not been up for long enough to read.
func (g *Game) answer(seat int, line func(*Pilot) string) {
	if g.Radio.Left < RadioTicks/2 {
		g.say(Call{OwnPilot, line(&g.AircraftOf(&g.Heroes.Items[seat]).Pilot)})
		g.Radio.Seat = seat
	}
}
