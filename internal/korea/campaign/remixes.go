package campaign

import (
	"cmp"
	"slices"

	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/sim"
)

// BossRush returns every boss and mid-boss in turn, each over its own ground.
func (r Revision) BossRush() shooter.Tables {
	var fights []shooter.Stage
	for i, stage := range r.inOrder() {
		for j, section := range stage.Sections {
			if !section.Fight() {
				continue
			}
			distance := max(stage.Starts()[j], section.RunIn)
			if section.RunIn > 0 { // it has no lair here to break out of
				boss := wave(*section.Cues[0].Wave)
				boss.Path.From.Y, boss.Path.Legs = -420, slices.Concat([]leg{straight(200)}, boss.Path.Legs)
				section.RunIn, section.Cues = 0, []shooter.Cue{at(0, boss)}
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
	dice, source, endless := sim.NewRand(seed), r.inOrder(), r.TablesOf(r.Composer.Format)
	for n, last := 0, -1; n < r.Composer.Stages; n++ {
		reach := min(n+r.Composer.FirstReach, len(source))
		ground := dice.Below(reach)
		if ground == last {
			ground = (ground + 1) % reach
		}
		stage := source[ground]
		stage.Runway, stage.Sections = stage.Runway && n == 0, recompose(stage, phrases(source[:reach]), &dice)
		endless.Stages, last = append(endless.Stages, stage), ground
	}
	return endless
}

// phrase is a section's waves and the distance that they take at the usual speed.
type phrase struct {
	shooter.Section
	length int
}

func phrases(stages []shooter.Stage) (all []phrase) {
	for _, stage := range stages {
		for i, from := range stage.Starts() {
			if section := stage.Sections[i]; !section.Fight() && !section.Breath && !section.SetPiece {
				all = append(all, phrase{section, (section.To - from) * shooter.ScrollSpeed / speedOf(section)})
			}
		}
	}
	return all
}

func speedOf(section shooter.Section) int { return cmp.Or(section.Speed, shooter.ScrollSpeed) }

// recompose keeps a stage's breaths, set pieces and fights, and fills the stretches between them.
func recompose(stage shooter.Stage, stock []phrase, dice *sim.Rand) (composed []shooter.Section) {
	for i, from := range stage.Starts() {
		section := stage.Sections[i]
		switch speed := speedOf(section); {
		case section.Fight() || section.SetPiece:
			composed = append(composed, section)
		case section.Breath:
			composed = append(composed, shooter.Section{Name: section.Name, To: section.To, Breath: true})
		default:
			for from < section.To {
				next := stock[dice.Below(len(stock))]
				length := min(next.length*speed/shooter.ScrollSpeed, section.To-from)
				from += length
				piece := section // for its speed and its air
				piece.Name, piece.To, piece.Cues = next.Name, from, replayed(next.Cues, length*shooter.ScrollSpeed/speed, dice.Below(2) == 1)
				composed = append(composed, piece)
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
