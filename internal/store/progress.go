package store

import (
	"maps"

	"eaglesnake/internal/korea/shooter"
)

const progressVersion = 1

// progress is the contents of progress.json.
type progress struct {
	Version  int                `json:"version"`
	Campaign shooter.Checkpoint `json:"campaign"`        // the furthest reached
	Stars    map[int]int        `json:"stars,omitempty"` // the most earned on each garden level that has been won
}

// Stars returns the most stars earned on a garden level, which is 0 until it is won.
func (s *Store) Stars(level int) int { return max(0, min(s.view().progress.Stars[level], 3)) }

// Award notes a win on a garden level.
func (s *Store) Award(level, stars int) {
	if stars <= s.Stars(level) {
		return
	}
	award := func(p *progress) {
		earned := map[int]int{}
		maps.Copy(earned, p.Stars)
		earned[level] = max(earned[level], stars)
		p.Stars = earned
	}
	s.change(&job{do: func() error { return s.progress.update(s.folder, award) }}, func(m *memory) { award(&m.progress) })
}

// Reached returns the furthest that the campaign has been played.
func (s *Store) Reached() shooter.Checkpoint { return s.view().progress.Campaign }

// Reach notes that the campaign has been played this far.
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
