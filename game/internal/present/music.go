package present

import (
	"eaglesnake/game/internal/sound"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
)

func classicMusic(sim.Game) sound.Track { return sound.SouthSea }

func puzzleMusic(sim.Game) sound.Track { return sound.Puzzle }

func gardenMusic(game sim.Game) sound.Track {
	g := game.(*snake.Game)
	switch garden := g.Rules.Garden; {
	case g.Rules.Task.Boss():
		return map[snake.Task]sound.Track{
			snake.Toad: sound.Toad, snake.Crab: sound.Crab, snake.Boar: sound.Boar, snake.Centipede: sound.Centipede, snake.Eagle: sound.Eagle,
		}[g.Rules.Task]
	case len(g.Snakes) > 1:
		return sound.Rivals
	case garden == snake.Lotus || garden == snake.Bamboo:
		return sound.LotusGarden
	}
	return sound.MoonGarden
}

// battleMusic keeps the stage's piece through a mid-boss, and is silent for the tally.
func battleMusic(game sim.Game) sound.Track {
	g := game.(*shooter.Game)
	switch stage := g.Stage(); {
	case g.Section() != nil && g.Section().Music == shooter.Hush:
		return sound.Silence
	case g.Section() != nil && g.Section().Music != "":
		return sound.Track(g.Section().Music)
	case g.SectionIndex < len(stage.Sections)-1:
		return sound.Track(stage.Music)
	case g.Section() != nil || !g.Rules.Tallied:
		return sound.Track(stage.BossMusic)
	case g.LastStage() && g.SectionTicks > g.Rules.IntervalTicks:
		return sound.Title // the ending
	}
	return sound.Silence
}
