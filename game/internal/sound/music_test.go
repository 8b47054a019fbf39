package sound

import (
	"math"
	"slices"
	"testing"

	"eaglesnake/internal/audio/notation"
	"eaglesnake/internal/audio/synth"
	"eaglesnake/internal/korea/campaign"
	"eaglesnake/internal/korea/revisions"
)

const boss, lastBoss Track = "boss", "imugi"

func everyTrack() []Track {
	tracks := []Track{Title, SouthSea, MoonGarden, LotusGarden, Rivals, Toad, Crab, Boar, Centipede, Eagle, Puzzle}
	for _, revision := range []campaign.Revision{revisions.First(), revisions.Newest()} {
		for _, stage := range revision.Tables().Stages {
			tracks = append(tracks, Track(stage.Music), Track(stage.BossMusic))
		}
	}
	slices.Sort(tracks)
	return slices.Compact(tracks)
}

// putOn does at once what the speaker does in the background.
func (m *mixer) putOn(track Track) {
	m.track.Store(track)
	m.deck.load(m.wanted(), rehearse)
}

func listenFor(m *mixer, seconds float64) synth.Clip {
	return listen(m, synth.Samples(seconds)/blockFrames)
}

// steepest returns the largest step from one sample to the next.
func steepest(clip synth.Clip) (most float32) {
	for i, f := range clip[1:] {
		most = max(most, f.L-clip[i].L, clip[i].L-f.L)
	}
	return most
}

// wantFullScore checks that a piece's loop is long, has sections, and has a tune, bass, harmony and drums.
func wantFullScore(t *testing.T, piece *notation.Piece) {
	t.Helper()
	sections, roles := map[string]bool{}, map[string]bool{}
	for _, passage := range piece.Form {
		if passage.Start >= piece.LoopStart {
			sections[passage.Section] = true
		}
	}
	for _, n := range piece.Notes {
		switch {
		case n.Stroke != 0:
			roles["drums"] = true
		case n.InChord:
			roles["harmony"] = true
		case n.Part == 0 && n.Pitch >= 60:
			roles["tune"] = true
		case n.Pitch < 43:
			roles["bass"] = true
		}
	}
	if seconds := piece.End - piece.LoopStart; seconds < 45 || len(sections) < 2 || len(roles) < 4 {
		t.Errorf("%s loops in %.0f s, through %v, with %v", piece.File, seconds, sections, roles)
	}
}

func TestThePieces(t *testing.T) {
	var levels []float64
	leads, beats := map[string]bool{}, map[float64]bool{}
	for _, track := range everyTrack() {
		piece, performance := prepare(string(track))
		wantFullScore(t, piece)
		leads[piece.Parts[0].Instrument], beats[piece.Beat] = true, true

		heard, end := performance.Record(piece.End+0.5), synth.Samples(piece.End)
		levels = append(levels, heard.Level())
		if peak := heard.Peak(); !(peak < ceiling) {
			t.Errorf("%s peaks at %.2f, and so needs the limiter", piece.File, peak)
		}
		if join := heard[end-4 : end+4]; steepest(join) > steepest(heard[end-synth.Rate:end-4]) {
			t.Errorf("%s clicks as it loops: %v", piece.File, join)
		}
		if first, again := heard[synth.Samples(piece.LoopStart):][:synth.Rate/2].Level(), heard[end:].Level(); math.Abs(first-again) > 3 {
			t.Errorf("%s begins its loop at %.1f dBFS, and again at %.1f", piece.File, first, again)
		}
	}
	if slices.Max(levels)-slices.Min(levels) > 3 {
		t.Errorf("the pieces are more than 3 dB apart: %.1f", levels)
	}
	if len(leads) < len(levels) || len(beats) < len(levels) {
		t.Errorf("some share a lead or a tempo: %v, %v", leads, beats)
	}
}

// TestWhatTheMusicMakesWayFor compares the music with a twin that is left alone.
func TestWhatTheMusicMakesWayFor(t *testing.T) {
	silent := new(bank)
	for cue, r := range recipes() {
		silent[cue].Store(&effect{recipe: r, clips: []recording{newRecording(make(synth.Clip, synth.Rate))}})
	}
	m, twin := newMixer(silent, newControls()), newMixer(silent, newControls())
	m.putOn(Title)
	twin.putOn(Title)
	for _, step := range []struct {
		what  string
		do    func()
		after float64
		gain  float32
	}{
		{"a shot", func() { m.play(Shot, 0) }, 0.1, 1},
		{"a hit", func() { m.play(Damage, 0) }, 0.1, underWarning},
		{"the hit's end", func() {}, 1, 1},
		{"a jingle", func() { m.play(Win, 0) }, 0.1, underJingle},
		{"a pause", func() { m.dipped.Store(true) }, 1.2, underPause},
		{"full volume", func() { m.dipped.Store(false); m.setVolumes(7, 1) }, 0.6, 1 / 0.49},
		{"half the usual", func() { m.setVolumes(0.35, 1) }, 0.1, 0.25},
		{"a jingle that is turned off", func() { m.setVolumes(0.7, 0); m.play(Win, 0) }, 0.1, 1},
		{"mute", func() { m.muted.Store(true) }, 0.05, 0},
	} {
		step.do()
		if steepest(listenFor(m, step.after)) > 2.1*steepest(listenFor(twin, step.after)) {
			t.Errorf("%s makes a click", step.what)
		}
		if got := listen(m, 8).Peak() / listen(twin, 8).Peak(); !(math.Abs(float64(got-step.gain)) < 0.01) {
			t.Errorf("after %s the gain is %.3f, want %.3f", step.what, got, step.gain)
		}
	}
}

func TestOneTrackFadesOutBeforeTheNextBegins(t *testing.T) {
	m, twin := flatMixer(), flatMixer()
	m.putOn(Title)
	twin.putOn(Title)
	m.putOn(Title)
	listenFor(m, 1)
	listenFor(twin, 1)

	m.putOn(boss)
	listenFor(m, 0.35)
	listenFor(twin, 0.35)
	if gain := listen(m, 1).Peak() / listen(twin, 1).Peak(); gain < 0.45 || gain > 0.55 {
		t.Errorf("halfway out, the gain is %.2f", gain)
	}
	if level := listenFor(m, 1).Level(); m.deck.playing.track != boss || level < -30 {
		t.Errorf("track %q is playing, at %.1f dBFS", m.deck.playing.track, level)
	}
}

func TestMusicThatIsOffIsNotKept(t *testing.T) {
	for name, turnOff := range map[string]func(*mixer){
		"muted":     func(m *mixer) { m.muted.Store(true) },
		"no volume": func(m *mixer) { m.setVolumes(math.NaN(), 1) },
	} {
		m := flatMixer()
		m.putOn(Rivals)
		listen(m, 10)
		turnOff(m)
		m.putOn(boss)
		listenFor(m, 0.8)
		if m.deck.playing != nil || m.deck.disc.Load() != nil {
			t.Errorf("%s: a track is still loaded", name)
		}
	}
}

func TestTheEffectsVolumeSlides(t *testing.T) {
	m := flatMixer()
	m.play(Shot, 0)
	listen(m, 2)
	m.setVolumes(1, usualVolume/2)
	wantFade(t, listen(m, 20), 0.75*flatLevel)
}

// BenchmarkLoadTrack readies the piece with the most instruments.
func BenchmarkLoadTrack(b *testing.B) {
	for b.Loop() {
		prepare(string(lastBoss))
	}
}
