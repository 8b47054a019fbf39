package campaign

import (
	"slices"

	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/sim"
)

// BossRush returns every boss and mid-boss in turn, each over its own ground.
func (r Revision) BossRush() shooter.Tables {
	var fights []shooter.Stage
	for i, stage := range r.allStages() {
		distance := 0
		for j, section := range stage.Sections {
			if section.To > 0 {
				distance = section.To
				continue
			}
			if boss := wave(*section.Cues[0].Wave); boss.Drops == shooter.Medal {
				section.Cues = slices.Clone(section.Cues)
				section.Cues[0] = at(section.Cues[0].At, boss.drops(r.Rush.Prize))
			}
			music := stage.BossMusic
			if last := i+1 == len(r.Stages) && j+1 == len(stage.Sections); i%2 == 1 && !last {
				music = stage.Music // for variety, every other ground keeps its own
			}
			fights = append(fights, shooter.Stage{
				Name: section.Name, Tiles: stage.Tiles[distance/shooter.TileLength:][:section.Laps()+1], Weather: stage.Weather,
				Music: music, BossMusic: music, Haste: stage.Haste, Filler: stage.Filler, Sections: []shooter.Section{section},
			})
		}
	}
	return r.TablesOf(r.Rush.Format, fights...)
}

// Endless returns stages composed from a seed. Each keeps one stage's ground, guns and
// bosses, and has its sky filled with phrases from the whole campaign, the early ones first.
func (r Revision) Endless(seed uint64) shooter.Tables {
	dice, source, endless := sim.NewRand(seed), r.Tables(), r.TablesOf(r.Composer.Format)
	for n, last := 0, -1; n < r.Composer.Stages; n++ {
		reach := min(n+r.Composer.FirstReach, len(source.Stages))
		ground := dice.Below(reach)
		if ground == last {
			ground = (ground + 1) % reach
		}
		stage := source.Stages[ground]
		stage.Runway, stage.Sections = stage.Runway && n == 0, recompose(stage.Sections, phrases(source.Stages[:reach]), &dice)
		endless.Stages, last = append(endless.Stages, stage), ground
	}
	return endless
}

// phrase is a section's waves and the distance that they take.
type phrase struct {
	shooter.Section
	length int
}

func phrases(stages []shooter.Stage) (all []phrase) {
	for _, stage := range stages {
		from := 0
		for _, section := range stage.Sections {
			switch {
			case section.To == 0:
				from += section.Laps() * shooter.TileLength
				continue
			case !section.Breath:
				all = append(all, phrase{section, section.To - from})
			}
			from = section.To
		}
	}
	return all
}

// recompose keeps a stage's breaths and fights, and fills the stretches between them.
func recompose(sections []shooter.Section, stock []phrase, dice *sim.Rand) (composed []shooter.Section) {
	from := 0
	for _, section := range sections {
		switch {
		case section.To == 0:
			composed, from = append(composed, section), from+section.Laps()*shooter.TileLength
		case section.Breath:
			composed, from = append(composed, shooter.Section{Name: section.Name, To: section.To, Breath: true}), section.To
		default:
			for from < section.To {
				next := stock[dice.Below(len(stock))]
				length := min(next.length, section.To-from)
				from += length
				composed = append(composed, shooter.Section{Name: next.Name, To: from, Cues: replayed(next.Cues, length, dice.Below(2) == 1)})
			}
		}
	}
	return composed
}

// replayed returns copies of the waves that start within a distance, perhaps mirrored.
func replayed(cues []shooter.Cue, distance int, mirror bool) (copies []shooter.Cue) {
	for _, cue := range cues {
		if cue.Wave != nil && cue.At*shooter.ScrollSpeed < distance*sec {
			w := wave(*cue.Wave)
			if mirror {
				w = w.mirror()
			}
			copies = append(copies, at(cue.At, w))
		}
	}
	return copies
}
