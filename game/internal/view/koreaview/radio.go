package koreaview

import (
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view"
	"eaglesnake/internal/korea/shooter"
)

// drawRadio shows who is speaking and what they say, or else the pilot, listening.
func (p *campaignPicture) drawRadio(c gfx.Canvas, r gfx.Rect) {
	const side = 56
	radio := p.game.Radio
	if radio.Left == 0 {
		c, radio = c.Fade(.6), shooter.Radio{Call: shooter.Call{From: shooter.OwnPilot}}
	}
	portrait, name, color := p.speaker(radio)
	c.Cover(p.art.Sprite("pilot_"+portrait), gfx.R(r.X, r.Y-4, side, side), gfx.White)
	c.Text(name, gfx.V(r.X+side+12, r.Y+12), ui.Strong(20).In(color).Within(r.W-side-12))
	age := float64(shooter.RadioTicks - radio.Left)
	for i := range 14 { // the voice's level
		level := 1 + 15*view.Noise(p.clock/4, i)*gfx.Ramp(age, 150, 110)
		c.Fill(gfx.Around(gfx.V(r.X+side+14+7*float64(i), r.Y+38), 4, level+1), color.Alpha(.7))
	}
	if radio.Line != "" {
		ui.Paragraph(c.Fade(gfx.Ramp(age, 0, 8)*gfx.Ramp(float64(radio.Left), 0, 20)), lang.Term(radio.Line), gfx.R(r.X, r.Y+side+2, r.W, 0), ui.Body(17).In(ui.Paper))
	}
}

func (p *campaignPicture) speaker(radio shooter.Radio) (portrait string, name lang.Text, color gfx.Color) {
	switch radio.From {
	case shooter.Control:
		return "control", lang.Control, jade
	case shooter.Armada:
		return "armada", lang.Term(radio.Boss), ui.Coral
	case shooter.Dragon:
		return "dragon", lang.Term(radio.Boss), ice
	}
	aircraft := p.game.AircraftOf(&p.game.Heroes.Items[radio.Seat])
	return aircraft.Art, lang.Term(aircraft.Pilot.CallSign), ui.Gold
}
