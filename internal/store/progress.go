package store

import (
	"fmt"
	"maps"
	"slices"

	"eaglesnake/internal/deeds"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/modes"
)

const progressVersion = 1

// progress is the contents of progress.json.
type progress struct {
	Version  int                        `json:"version"`
	Campaign shooter.Checkpoint         `json:"campaign"`           // the furthest reached under the first revision, whose stages were one line
	Places   map[int]shooter.Checkpoint `json:"places,omitempty"`   // the furthest reached in each stage since
	Stars    map[int]int                `json:"stars,omitempty"`    // the most earned on each garden level that has been won
	Puzzles  map[int]int                `json:"puzzles,omitempty"`  // the same for the puzzles
	Missions map[int]int                `json:"missions,omitempty"` // and for the missions
	Deeds    []deeds.ID                 `json:"deeds,omitempty"`
	Figures  deeds.Figures              `json:"figures,omitempty"`
	Stages   stageBests                 `json:"stages,omitempty"`
}

// stageBests is the best score in each of the campaign's stages, kept apart as the top tens are.
type stageBests map[modes.Table]map[int]int

func (p *progress) stars(mode modes.Mode) *map[int]int {
	switch mode {
	case modes.SnakePuzzle:
		return &p.Puzzles
	case modes.KoreaMission:
		return &p.Missions
	}
	return &p.Stars
}

// Stars returns the most stars earned on one of a mode's levels, which is 0 until it is won.
func (s *Store) Stars(mode modes.Mode, level int) int {
	seen := s.view().progress
	return max(0, min((*seen.stars(mode))[level], 3))
}

// Award notes a win on one of a mode's levels.
func (s *Store) Award(mode modes.Mode, level, stars int) {
	if stars <= s.Stars(mode, level) {
		return
	}
	award := func(p *progress) {
		earned := map[int]int{}
		maps.Copy(earned, *p.stars(mode))
		earned[level] = max(earned[level], stars)
		*p.stars(mode) = earned
	}
	s.advance(award)
}

// StageBests returns a copy of the best scores in a table's games, by stage. It is never nil.
func (s *Store) StageBests(table modes.Table) map[int]int { return s.view().progress.Stages.of(table) }

// StageTables returns the tables that have any best scores by stage.
func (s *Store) StageTables() []modes.Table {
	return slices.Sorted(maps.Keys(s.view().progress.Stages))
}

func (b stageBests) of(table modes.Table) map[int]int {
	bests := map[int]int{}
	maps.Copy(bests, b[table])
	return bests
}

// ClearStage notes the score of a stage that has been cleared.
func (s *Store) ClearStage(table modes.Table, stage, score int) {
	raise := func(p *progress) {
		all := stageBests{}
		maps.Copy(all, p.Stages)
		all[table] = p.Stages.of(table)
		all[table][stage] = max(all[table][stage], score)
		p.Stages = all
	}
	s.advance(raise)
}

// ReachedIn returns the furthest that a stage has been played, or a zero place.
func (s *Store) ReachedIn(stage int) shooter.Checkpoint { return s.view().progress.Places[stage] }

// Visit notes that a stage has been played this far.
func (s *Store) Visit(place shooter.Checkpoint) {
	if place.Compare(s.ReachedIn(place.Stage)) <= 0 {
		return
	}
	extend := func(p *progress) {
		places := map[int]shooter.Checkpoint{}
		maps.Copy(places, p.Places)
		if place.Compare(places[place.Stage]) > 0 {
			places[place.Stage] = place
		}
		p.Places = places
	}
	s.change(&job{key: fmt.Sprint("stage ", place.Stage), do: func() error { return s.progress.update(s.folder, extend) }}, func(m *memory) { extend(&m.progress) })
}

// Reached returns the furthest that the campaign's first revision has been played.
func (s *Store) Reached() shooter.Checkpoint { return s.view().progress.Campaign }

// Reach notes that it has been played this far.
func (s *Store) Reach(place shooter.Checkpoint) {
	if place.Compare(s.Reached()) <= 0 {
		return
	}
	extend := func(p *progress) {
		if place.Compare(p.Campaign) > 0 {
			p.Campaign = place
		}
	}
	s.change(&job{key: "progress", do: func() error { return s.progress.update(s.folder, extend) }}, func(m *memory) { extend(&m.progress) })
}

func progressDocument() document[progress] {
	decode := func(text []byte, _ func(error)) (progress, error) {
		return parseVersioned[progress](text, progressVersion)
	}
	return document[progress]{name: "progress.json", blank: progress{Version: progressVersion}, decode: decode}
}
