package play

import (
	"slices"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/present"
	"eaglesnake/game/internal/sound"
	"eaglesnake/game/internal/ui"
	"eaglesnake/internal/deeds"
	"eaglesnake/internal/sim"
)

const plaqueTicks = 4 * sim.TicksPerSecond

// witness notes the deeds and the figures of a game that a person plays in earnest.
type witness struct {
	moment deeds.Moment
	undone []deeds.Deed
	done   []deeds.Deed // in this game
	ticks  int
	shown  int // ticks for which their plaques have shown, one after another
}

func (s *session) newWitness() *witness {
	w := &witness{moment: deeds.Moment{Spec: s.Header().Spec, Whole: s.Game().Status().Ticks == 1}}
	for _, deed := range deeds.Of(w.moment.Mode.Family()) {
		if !deed.Done(s.data) {
			w.undone = append(w.undone, deed)
		} else if !s.data.Earned(deed.ID) { // what it follows from may not be kept for ever
			s.data.Earn(deed.ID)
		}
	}
	return w
}

// watch follows a tick. The stored progress is looked at only now and then, and at the end.
func (p *Screen) watch(events sim.Events) {
	s := p.session
	if !s.earnest() || s.trial || p.spectating() {
		return
	}
	if s.witness == nil {
		s.witness = s.newWitness()
	}
	w := s.witness
	w.ticks++
	w.moment.Game = s.Game()
	w.moment.Hear(events)
	booked := w.ticks%sim.TicksPerSecond == 0 || s.Over()
	w.undone = slices.DeleteFunc(w.undone, func(deed deeds.Deed) bool {
		if !deed.ShownBy(w.moment) && (!booked || !deed.Done(s.data)) {
			return false
		}
		s.data.Earn(deed.ID)
		w.done = append(w.done, deed)
		p.cab.Cue(sound.Secret)
		return true
	})
}

// account adds the game's figures to the player's, once.
func (s *session) account() {
	if w := s.witness; w != nil && w.ticks > 0 {
		s.data.AddFigures(deeds.FiguresOf(w.moment.Mode.Family(), w.ticks, w.moment.Whole, &w.moment.Seen))
		w.ticks, w.moment.Seen, w.moment.Whole = 0, deeds.Counts{}, false
	}
}

// drawPlaque shows each deed in turn, at the top of the field, which shows through it.
func (p *Screen) drawPlaque(c gfx.Canvas) {
	w := p.session.witness
	if w == nil || w.shown >= plaqueTicks*len(w.done) {
		return
	}
	deed, age := w.done[w.shown/plaqueTicks], float64(w.shown%plaqueTicks)
	line := lang.Text(lang.Achievement)
	if prize, ok := deed.Prize(); ok {
		line = lang.Unlocked.With(present.PrizeName(prize))
	}
	c = c.Fade(gfx.Ramp(age, 0, 12) * gfx.Ramp(age, plaqueTicks, plaqueTicks-20))
	plate := gfx.Around(p.view.Field(c.Bounds()).At(.5, 0).Plus(0, 150+p.view.Headroom(c.Bounds())), 380, 80)
	c.Polygon(ui.Chamfer(plate, 12), ui.Navy.Alpha(.8), ui.Night.Alpha(.8))
	c.Outline(ui.Chamfer(plate, 12), 2, ui.Gold)
	c.Draw(p.cab.Art.Sprite("rosette"), plate.At(0, .5).Plus(42, 0), gfx.Pose{})
	c.Text(lang.Term(deed.Name), plate.At(0, .33).Plus(82, 0), ui.Strong(24).In(ui.Gold).Within(plate.W-96))
	c.Text(line, plate.At(0, .7).Plus(82, 0), ui.Body(19).In(ui.Paper).Within(plate.W-96))
}

func (w *witness) update() {
	if w != nil {
		w.shown = min(w.shown+1, plaqueTicks*len(w.done))
	}
}
