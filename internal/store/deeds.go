package store

import (
	"maps"
	"slices"

	"eaglesnake/internal/deeds"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/sim"
)

// Earned reports whether a deed has been noted as done.
func (s *Store) Earned(id deeds.ID) bool { return slices.Contains(s.view().progress.Deeds, id) }

// Earn notes that it has been.
func (s *Store) Earn(id deeds.ID) {
	s.advance(func(p *progress) {
		if !slices.Contains(p.Deeds, id) {
			p.Deeds = append(slices.Clip(p.Deeds), id)
		}
	})
}

// Figures returns the player's, which the caller must not change.
func (s *Store) Figures() deeds.Figures { return s.view().progress.Figures }

// AddFigures adds to them.
func (s *Store) AddFigures(more deeds.Figures) {
	s.advance(func(p *progress) {
		sums := deeds.Figures{}
		maps.Copy(sums, p.Figures)
		for figure, n := range more {
			sums[figure] += n
		}
		p.Figures = sums
	})
}

// advance applies an edit now, and soon to the file as it then is, so that another copy's progress is kept too.
func (s *Store) advance(edit func(*progress)) {
	s.change(&job{do: func() error { return s.progress.update(s.folder, edit) }}, func(m *memory) { edit(&m.progress) })
}

// HasReached reports whether a stage of the campaign has been. Under the first revision its stages were one line.
func (s *Store) HasReached(stage int) bool {
	return s.ReachedIn(stage).Stage > 0 || stage <= s.Reached().Stage
}

// HasFinished reports whether a stored replay is of a person's win in a mode, from its start.
func (s *Store) HasFinished(mode modes.Mode) bool {
	return slices.ContainsFunc(s.Replays(), func(e Entry) bool {
		return e.Mode == mode && e.Name.own() && e.Result.Outcome == sim.Won && e.Bot == "" && !e.Assisted && !e.Options.Practising() && e.Options.Stage <= 1
	})
}

// Unlocked reports whether a prize may be used.
func (s *Store) Unlocked(prize deeds.Prize) bool {
	return prize.For == "" || s.Settings().UnlockAll || deeds.Find(prize.For).Done(s)
}
