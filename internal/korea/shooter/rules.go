package shooter

// Rules is Tables with every wave, foe and volley numbered, so that a game's
// state can refer to them without holding pointers. It never changes.
type Rules struct {
	Tables
	waves   []*Wave
	foes    []*Foe
	volleys []*Volley
}

// Compile numbers the tables, which it keeps.
func Compile(tables Tables) *Rules {
	r := &Rules{Tables: tables}
	for i := range r.Stages {
		stage, first := &r.Stages[i], len(r.foes)
		for _, section := range stage.Sections {
			r.addCues(section.Cues)
		}
		r.addCues(stage.Emplacements)
		r.addWave(stage.Filler)
		stage.foes = r.foes[first:]
	}
	return r
}

// Foe returns the foe that an event's What refers to.
func (r *Rules) Foe(what int) *Foe { return r.foes[what] }

// Foes returns the stage's foes and their parts, once for each place where one is used.
func (s *Stage) Foes() []*Foe { return s.foes }

func (r *Rules) addCues(cues []Cue) {
	for _, cue := range cues {
		r.addWave(cue.Wave)
	}
}

func (r *Rules) addWave(wave *Wave) {
	if wave != nil {
		wave.id, r.waves = len(r.waves), append(r.waves, wave)
		r.addFoe(&wave.Of)
	}
}

func (r *Rules) addFoe(foe *Foe) {
	foe.id, r.foes = len(r.foes), append(r.foes, foe)
	for i := range foe.Guns {
		for volley := &foe.Guns[i].Volley; volley != nil; volley = volley.Split {
			volley.id, r.volleys = len(r.volleys), append(r.volleys, volley)
		}
		r.addWave(foe.Guns[i].Launch)
	}
	r.addWave(foe.Leaves)
	for i := range foe.Parts {
		r.addFoe(&foe.Parts[i].Foe)
	}
}
