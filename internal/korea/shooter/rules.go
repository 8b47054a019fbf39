package shooter

import "slices"

// Rules is Tables with every wave, foe and volley numbered, so that a game's
// state can refer to them without holding pointers. It never changes.
type Rules struct {
	Tables

	waves   []*Wave
	foes    []*Foe
	volleys []*Volley
}

// Compile numbers a copy of the tables.
func Compile(tables Tables) *Rules {
	r := &Rules{Tables: tables}
	r.Stages = slices.Clone(r.Stages)
	for i := range r.Stages {
		stage, first := &r.Stages[i], len(r.foes)
		stage.Sections = slices.Clone(stage.Sections)
		for j := range stage.Sections {
			stage.Sections[j].Cues = r.addCues(stage.Sections[j].Cues)
		}
		stage.Emplacements = r.addCues(stage.Emplacements)
		stage.Filler = r.addWave(stage.Filler)
		stage.foes = r.foes[first:]
	}
	return r
}

// Foe returns the foe that an event's What refers to.
func (r *Rules) Foe(what int) *Foe { return r.foes[what] }

// Foes returns the stage's foes and their parts, once for each place where one is used.
func (s *Stage) Foes() []*Foe { return s.foes }

func (r *Rules) addCues(cues []Cue) []Cue {
	cues = slices.Clone(cues)
	for i := range cues {
		cues[i].Wave = r.addWave(cues[i].Wave)
	}
	return cues
}

func (r *Rules) addWave(wave *Wave) *Wave {
	if wave == nil {
		return nil
	}
	wave = new(*wave)
	wave.id, r.waves = len(r.waves), append(r.waves, wave)
	r.addFoe(&wave.Of)
	return wave
}

func (r *Rules) addFoe(foe *Foe) {
	foe.id, r.foes = len(r.foes), append(r.foes, foe)
	foe.Guns, foe.Parts = slices.Clone(foe.Guns), slices.Clone(foe.Parts)
	for i := range foe.Guns {
		r.addVolley(&foe.Guns[i].Volley)
		foe.Guns[i].Launch = r.addWave(foe.Guns[i].Launch)
	}
	foe.Leaves = r.addWave(foe.Leaves)
	for i := range foe.Parts {
		r.addFoe(&foe.Parts[i].Foe)
	}
}

func (r *Rules) addVolley(volley *Volley) {
	volley.id, r.volleys = len(r.volleys), append(r.volleys, volley)
	if volley.Split != nil {
		volley.Split = new(*volley.Split)
		r.addVolley(volley.Split)
	}
}
