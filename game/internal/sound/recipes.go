package sound

import "eaglesnake/internal/synth"

// A recipe says how a cue is made and how it sits in the mix.
type recipe struct {
	perform  func(take) synth.Wave
	takes    int
	room     synth.Room
	loudness float64 // dBFS; see synth.Clip.Loudness
	inOrder  bool    // the takes are the notes of a tune
	urgent   bool    // never cut short, and the other cues make way for it
}

func recipes() [cueCount]recipe {
	var (
		booth  = synth.Room{Decay: 0.25, Wet: -17}
		sky    = synth.Room{Decay: 0.9, Wet: -13}
		garden = synth.Room{Decay: 0.7, Wet: -17}
		hall   = synth.Room{Decay: 1.1, Wet: -15}
	)
	return [cueCount]recipe{
		Shot:   {perform: cannon, takes: 8, room: booth, loudness: -25},
		Hit:    {perform: ricochet, takes: 6, room: booth, loudness: -25},
		Kill:   {perform: explosion, takes: 4, room: sky, loudness: -16},
		Damage: {perform: collision, takes: 2, room: sky, loudness: -12.5, urgent: true},
		Crash:  {perform: wreck, takes: 1, room: sky, loudness: -11.5, urgent: true},

		Turn: {perform: rustle, takes: 6, room: booth, loudness: -39},
		Bite: {perform: bite, takes: len(bitePhrase()), room: garden, loudness: -19, inOrder: true},
		Bump: {perform: bump, takes: 1, room: hall, loudness: -16},

		Win:    {perform: winJingle, takes: 1, room: hall, loudness: -15},
		Lose:   {perform: loseJingle, takes: 1, room: hall, loudness: -17},
		Record: {perform: recordJingle, takes: 1, room: hall, loudness: -15},

		Move:    {perform: menuMove, takes: 3, room: booth, loudness: -28},
		Confirm: {perform: menuConfirm, takes: 1, room: garden, loudness: -21},
		Back:    {perform: menuBack, takes: 1, room: garden, loudness: -23},
		Pause:   {perform: menuPause, takes: 1, room: garden, loudness: -23},
		Count:   {perform: countTick, takes: 1, room: garden, loudness: -21},
		Go:      {perform: countGo, takes: 1, room: garden, loudness: -17},
		Notice:  {perform: chime, takes: 1, room: hall, loudness: -25},
	}
}
