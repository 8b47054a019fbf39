package shooter

import (
	"eaglesnake/internal/fixed"
	"eaglesnake/internal/sim"
)

// A searchlight's cone.
const (
	LampReach = 820              // pixels
	LampCone  = 6 * fixed.Degree // each side of its line

	lampPeriod = 260
	// In parts of a degree a tick, which are degrees a second. It follows slowly enough to be shaken off.
	lampSweep, lampFollow fixed.Angle = 50, 13
)

// search swings a searchlight to and fro across the lower field, and follows any hero that it finds.
func (g *Game) search(e *Enemy, foe *Foe) {
	e.Lit = false
	if g.Dark(foe.Needs) {
		return
	}
	for i := range g.Heroes.Items {
		h := &g.Heroes.Items[i]
		way := h.Pos.Sub(e.Pos)
		if !e.Targetable() || h.Down() || h.Looping > 0 || way.Len() > LampReach*fixed.Pixel || fixed.Abs((way.Angle()-e.Aim).Wrapped()) > LampCone {
			continue
		}
		if g.Alarm == 0 {
			g.emit(sim.Spotted, h.Pos, sim.Event{Who: h.ID})
		}
		g.Alarm, g.caught, e.Lit = g.Rules.AlarmTicks, i, true
		e.Aim = e.Aim.Towards(way.Angle(), lampFollow)
		return
	}
	round := fixed.Full * fixed.Angle((e.age+int(e.ID)*70)%lampPeriod) / lampPeriod
	middle := fixed.Pixels(Width/2, Height).Sub(e.Pos).Angle()
	e.Aim = e.Aim.Towards(middle+fixed.Angle(fixed.Polar(foe.Lamp*int(fixed.Degree), round).X), lampSweep)
}
