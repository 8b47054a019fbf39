package scene

import (
	"eaglesnake/game/internal/sound"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
)

// jingleTicks is how long a result's jingle has to itself.
const jingleTicks = 4 * sim.TicksPerSecond

// conduct has the speaker play the music that goes with the screen.
func (cab *Cabinet) conduct() { cab.speaker.SetMusic(cab.music()) }

// music depends only on how things stand, so it is right after a seek, a rewind or a continue.
func (cab *Cabinet) music() (track sound.Track, dipped bool) {
	switch s := cab.scene.(type) {
	case *play:
		return gameMusic(s.mode(), s.session.Game()), false
	case *viewer:
		return gameMusic(s.playback.Header().Mode, s.playback.Game()), s.paused
	case *result:
		return s.music(), false
	case *signing:
		return s.result.music(), false
	case *resuming:
		return sound.Silence, false
	case *gardenMap, *freePlay, *versus, *shelf, *editor:
		return sound.MoonGarden, false
	}
	if cab.session != nil { // paused, or in a screen opened from the pause menu
		return gameMusic(cab.session.Header().Mode, cab.session.Game()), true
	}
	return sound.Title, false
}

// music lets a snake's piece play on, or quick retries would never get past its opening.
func (r *result) music() sound.Track {
	switch {
	case r.play.mode().Family() == modes.Snake:
		return gameMusic(r.play.mode(), r.play.session.Game())
	case r.age < jingleTicks:
		return sound.Silence
	}
	return sound.Title
}

func gameMusic(mode modes.Mode, game sim.Game) sound.Track {
	switch g := game.(type) {
	case *shooter.Game:
		return battleMusic(g)
	case *snake.Game:
		return gardenMusic(g)
	}
	if mode.Family() == modes.Snake {
		return sound.MoonGarden
	}
	return sound.SouthSea
}

func gardenMusic(g *snake.Game) sound.Track {
	switch garden := g.Rules.Garden; {
	case len(g.Snakes) > 1:
		return sound.Rivals
	case garden == snake.Lotus || garden == snake.Bamboo:
		return sound.LotusGarden
	}
	return sound.MoonGarden
}

// battleMusic keeps the stage's piece through a mid-boss, and is silent for the tally.
func battleMusic(g *shooter.Game) sound.Track {
	switch stage := g.Stage(); {
	case g.SectionIndex < len(stage.Sections)-1:
		return sound.Track(stage.Music)
	case g.Section() != nil || !g.Rules.Tallied:
		return sound.Track(stage.BossMusic)
	case g.SectionTicks > g.Rules.IntervalTicks:
		return sound.Title // the ending
	}
	return sound.Silence
}
