package campaign

import (
	"slices"
	"strings"

	"eaglesnake/internal/input"
	"eaglesnake/internal/korea/shooter"
)

// Mission is a test, and the stage that it is flown over.
type Mission struct {
	shooter.Mission
	Stage shooter.Stage
}

// MissionTables returns the game of a mission, by its number from 1.
func (r Revision) MissionTables(number int) shooter.Tables {
	m := r.Missions()[number-1]
	tables := r.TablesOf(shooter.Format{StartPower: []int{m.Power}, SparePoints: r.Campaign.SparePoints}, m.Stage)
	tables.Mission, tables.RepairEvery, tables.MaxBombs = &m.Mission, 0, max(m.Bombs, r.Tuning.MaxBombs)
	return tables
}

// The notation of missions. A mission is flown in the Black Eagle at the third weapon level, on Normal, with three armour and no bombs, unless it says otherwise.

// sortie is a mission over the tile that a stage's first fight loops on, in its weather and to its music.
func sortie(name, brief string, over shooter.Stage, seconds int, cues ...[]shooter.Cue) Mission {
	tiles := seconds*shooter.ScrollSpeed/shooter.TileLength + 2
	lap := over.Tiles[slices.IndexFunc(over.Tiles, func(tile string) bool { return strings.HasSuffix(tile, "_hold_0") })]
	return Mission{
		shooter.Mission{Brief: brief, Ticks: seconds * sec, Difficulty: shooter.Normal, Craft: 1, Power: 3, Armour: 3},
		shooter.Stage{
			Name: name, Tiles: slices.Repeat([]string{lap}, tiles+1), Weather: over.Weather, Music: over.Music, BossMusic: over.Music,
			Sections: []shooter.Section{setPiece(section(name, tiles*shooter.TileLength, shooter.ScrollSpeed, slices.Concat(cues...)...))},
		},
	}
}

// duel is a mission against the last boss of a stage, or one so many fights before it, from a phase on.
func duel(name, brief string, of shooter.Stage, fightsBefore, phase, breaks, seconds int) Mission {
	var fights []int
	for i := range of.Sections {
		if of.Sections[i].Fight() {
			fights = append(fights, i)
		}
	}
	i := fights[len(fights)-1-fightsBefore]
	section, m := of.Sections[i], sortie(name, brief, of, seconds)
	section.Encore, section.Boss().Farewell = false, shooter.Call{}
	for p := range section.Boss().Phases { // the mission's own clock is the one that matters
		section.Boss().Phases[p].Limit = m.Ticks + sec
	}
	m.Phase, m.Breaks = phase, breaks
	m.Stage = shooter.Stage{
		Name: name, Tiles: of.Tiles[of.Starts()[i]/shooter.TileLength:][:section.Laps()+1], Weather: of.Weather,
		Music: of.BossMusic, BossMusic: of.BossMusic, Sections: []shooter.Section{section},
	}
	return m
}

// aiming sets what is counted, and the grades.
func (m Mission) aiming(aim shooter.Aim, pass, good, best int) Mission {
	m.Aim, m.Grades = aim, [...]int{pass, good, best}
	return m
}

// unarmed makes it a test of dodging, graded by the armour that is left.
func (m Mission) unarmed() Mission {
	m.Banned |= input.Fire | input.Loop
	return m.aiming(shooter.ToLast, 1, 2, 3)
}

func (m Mission) with(change func(*shooter.Mission)) Mission {
	change(&m.Mission)
	return m
}

func (m Mission) on(d shooter.Difficulty) Mission {
	return m.with(func(m *shooter.Mission) { m.Difficulty = d })
}
func (m Mission) in(craft int) Mission { return m.with(func(m *shooter.Mission) { m.Craft = craft }) }
func (m Mission) frail() Mission       { return m.with(func(m *shooter.Mission) { m.Armour = 1 }) }

// turns sends waves one after another, a gap apart, between two seconds.
func turns(from, until, gap int, waves ...wave) (cues []shooter.Cue) {
	for i := 0; from*sec+i*gap < until*sec; i++ {
		cues = append(cues, at(from*sec+i*gap, waves[i%len(waves)]))
	}
	return cues
}

// bothSides returns each wave, and then its mirror image.
func bothSides(waves ...wave) (all []wave) {
	for _, w := range waves {
		all = append(all, w, w.mirror())
	}
	return all
}

// battery hangs some guns over the field, at x and at its mirror image, for a whole mission. They cannot be shot down in that time.
func battery(x int, guns ...gun) []shooter.Cue {
	platform := gyro()
	platform.Guns, platform.Health = guns, 99_999
	hang := alone(platform, hover(x, 110, 90*sec))
	return []shooter.Cue{at(sec, hang), at(sec, hang.mirror())}
}

// walls drops a row of bricks across the field every so often, with a gap at each place in turn.
func walls(every, speed, gap int, holes ...int) []shooter.Cue {
	bricks := gun{Start: 70, Every: by(every), Volley: volley{Bullet: shooter.Brick, Speed: by(speed), Wall: &shooter.Wall{Pitch: 22, Holes: holes}}}
	if gap > 0 {
		bricks.Wall.Gap = by(gap)
	}
	return battery(400, bricks)[:1]
}

// harmless returns a foe with no guns.
func harmless(f foe) foe {
	f.Guns = nil
	return f
}
