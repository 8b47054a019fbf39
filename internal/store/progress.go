package store

import "eaglesnake/internal/shooter"

const progressVersion = 1

// progress is the contents of progress.json.
type progress struct {
	Version  int                `json:"version"`
	Campaign shooter.Checkpoint `json:"campaign"` // the furthest reached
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
	decode := func(text []byte, _ func(string)) (progress, error) {
		return parseVersioned[progress](text, progressVersion)
	}
	return document[progress]{name: "progress.json", blank: progress{Version: progressVersion}, decode: decode}
}
