package shooter

import (
	"cmp"
	"slices"

	"eaglesnake/internal/fixed"
	"eaglesnake/internal/sim"
)

// The ground.
const (
	TileLength  = 1000
	ScrollSpeed = 100 // pixels a second: a tile in ten seconds

	catchUpSpeed     = 640 // out of a boss's tile, to where the next section starts
	emplacementReach = 200 // they are placed this far above the field
	lessonTicks      = 270
)

// Progress is the cursor in the stage.
type Progress struct {
	StageIndex   int
	StageNumber  int // from 1; it goes on counting when the stages come round again
	SectionIndex int // one past the last during the tally
	StageTicks   int
	SectionTicks int

	Distance int // along the ground, in units; it stands still through a boss fight
	Lap      int // while this goes round a lap
	Scroll   int // how far the ground moved in this tick
	Flown    int // all of its movement in this stage
	Wind     int // as a Section has it, but it rises and falls smoothly

	Lesson     Lesson
	LessonLeft int

	pace                     int  // the ground's speed, likewise
	played                   int  // the index of the last section begun
	dark                     uint // a bit for each district
	lapLength                int  // zero outside a boss fight, and the hurry out of one
	quiet                    int  // ticks for which the field has been empty
	nextCue, nextEmplacement int
}

// Stage returns the stage being played.
func (g *Game) Stage() *Stage { return &g.Rules.Stages[g.StageIndex] }

// Section returns the section being played, or nil during the tally.
func (g *Game) Section() *Section {
	if sections := g.Stage().Sections; g.SectionIndex < len(sections) {
		return &sections[g.SectionIndex]
	}
	return nil
}

func (g *Game) advanceStage() {
	g.StageTicks++
	if g.StageTicks == 1 && g.Stage().Runway {
		g.emit(sim.TookOff, g.Heroes.Items[0].Pos, sim.Event{})
	}
	g.SectionTicks++
	g.LessonLeft, g.Radio.Left = max(0, g.LessonLeft-1), max(0, g.Radio.Left-1)
	section := g.Section()
	g.changeAir(section)
	g.scroll(section)
	if section == nil {
		g.runTally()
		return
	}
	for ; g.nextCue < len(section.Cues) && section.Cues[g.nextCue].At < g.SectionTicks; g.nextCue++ {
		g.startCue(section.Cues[g.nextCue])
	}
	for all := g.Stage().Emplacements; g.nextEmplacement < len(all); g.nextEmplacement++ {
		cue := all[g.nextEmplacement]
		y := (Height-cue.At)*fixed.Pixel + g.Distance
		if y < -emplacementReach*fixed.Pixel {
			break
		}
		g.launchWave(cue.Wave, fixed.Vec{Y: y - g.Scroll}) // it moves with the ground in this tick too
	}
	g.fillLull(section)
	if g.finished(section) {
		g.nextSection()
	}
}

// changeAir eases the speed and the wind towards a section's.
func (g *Game) changeAir(section *Section) {
	const acceleration, gustTicks = 2, 30
	speed, wind := ScrollSpeed, 0
	if section != nil {
		speed, wind = cmp.Or(section.Speed, ScrollSpeed), section.Wind
	}
	g.pace = cmp.Or(g.pace, speed)
	g.pace += fixed.Clamp(speed-g.pace, -acceleration, acceleration)
	if g.StageTicks%6 == 0 {
		g.Wind += cmp.Compare(wind, g.Wind)
	}
	if g.StageTicks%gustTicks == 0 && (g.pace >= 2*ScrollSpeed || g.Wind != 0) {
		g.emit(sim.Rushing, fixed.Pixels(Width/2-20*g.Wind, 0), sim.Event{})
	}
}

// Pace returns the speed of flight, in pixels a second.
func (g *Game) Pace() int { return g.pace }

// Weather returns the present section's. The tally keeps that of the last one played.
func (g *Game) Weather() Weather {
	return cmp.Or(g.Stage().Sections[g.played].Weather, g.Stage().Weather)
}

func (g *Game) scroll(section *Section) {
	g.Scroll = fixed.PerTick(g.pace)
	switch {
	case section == nil: // a stage ends with a fight, and its lap goes on
		g.Lap = (g.Lap + g.Scroll) % g.lapLength
	case section.Fight():
		g.lapLength = section.Laps() * TileLength * fixed.Pixel
		if g.Distance < section.RunIn*fixed.Pixel {
			g.Distance += g.Scroll
		} else {
			g.Lap = (g.Lap + g.Scroll) % g.lapLength
		}
	case g.lapLength > 0:
		// Speed builds over the first ticks, and falls off as the lap's end comes near.
		left := g.lapLength - g.Lap
		g.Scroll = min(fixed.PerTick(catchUpSpeed), g.Scroll+g.SectionTicks*100, g.Scroll+left/12, left)
		g.Lap += g.Scroll
		if g.Lap == g.lapLength {
			g.Lap, g.lapLength, g.Distance = 0, 0, g.Distance+g.lapLength
		}
	default:
		g.Distance += g.Scroll
	}
	g.Flown += g.Scroll
}

func (g *Game) startCue(cue Cue) {
	if cue.Lesson != 0 {
		g.Lesson, g.LessonLeft = cue.Lesson, lessonTicks
	}
	g.say(cue.Radio)
	if cue.Wave == nil {
		return
	}
	var nudge fixed.Vec // no two games are quite the same
	switch wave := cue.Wave; {
	case wave.Stray != (Point{}):
		nudge = fixed.Pixels(g.spread(wave.Stray.X), g.spread(wave.Stray.Y))
	case wave.Of.Class == Boss:
		g.breakOut()
	case wave.Of.Layer == Air || !g.Section().SetPiece && !g.Section().Fight(): // or it would leave its rails
		nudge = fixed.Pixels(g.spread(20), 0)
	}
	g.launchWave(cue.Wave, nudge)
	if cue.Wave.Of.Class == Boss && g.Practice != nil && g.Practice.Section == g.SectionIndex {
		g.skipToPhase(g.Boss(), g.Practice.Phase)
	}
}

// fillLull keeps a player who kills quickly from waiting for the next wave,
// and one who sits on top of a boss, where its guns must hold their fire, from staying there.
func (g *Game) fillLull(section *Section) {
	busy := g.Busy()
	if boss := g.Boss(); boss != nil {
		busy = boss.Act != Fighting || len(g.Bullets.Items)+len(g.Beams.Items) > 0
	}
	g.quiet++
	if busy || section.Breath {
		g.quiet = 0
	}
	if filler := g.Stage().Filler; g.quiet == g.Rules.LullTicks && filler != nil {
		g.quiet = 0
		g.launchWave(filler, fixed.Pixels(g.spread(200), 0))
	}
}

// Busy reports whether any enemy is on the field, or warned of.
func (g *Game) Busy() bool {
	for i := range g.Enemies.Items {
		if e := &g.Enemies.Items[i]; g.FoeOf(e).Class < Prop && (e.Warning() || e.Wait == 0 && OnField(e.Pos, 0)) {
			return true
		}
	}
	return false
}

func (g *Game) finished(section *Section) bool {
	if !section.Fight() {
		return g.Distance >= section.To*fixed.Pixel
	}
	return g.nextCue == len(section.Cues) && !slices.ContainsFunc(g.Enemies.Items, func(e Enemy) bool { return g.FoeOf(&e).Class == Boss })
}

func (g *Game) nextSection() {
	g.SectionIndex++
	g.SectionTicks, g.nextCue = 0, 0
	if section := g.Section(); section != nil && section.Encore && !g.earnedEncore() {
		g.SectionIndex++
	}
	if g.Section() == nil {
		g.closeStage()
	} else {
		g.played = g.SectionIndex
	}
}

// haste returns the percent by which guns fire more often than their tables say.
func (g *Game) haste() int {
	if g.Rules.HastePerStage > 0 {
		return g.Rules.HastePerStage * (g.StageNumber - 1)
	}
	return g.Stage().Haste
}

// skipTo starts the stage at a section, with nothing already on the field.
func (g *Game) skipTo(index int) {
	stage := g.Stage()
	g.Distance, g.played = stage.Starts()[index]*fixed.Pixel, index
	g.SectionIndex, g.StageTicks, g.Flown = index, g.Distance/fixed.PerTick(ScrollSpeed), g.Distance
	for g.nextEmplacement < len(stage.Emplacements) && (stage.Emplacements[g.nextEmplacement].At-Height)*fixed.Pixel < g.Distance {
		g.nextEmplacement++
	}
}
