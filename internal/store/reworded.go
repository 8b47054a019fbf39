package store

import (
	"maps"
	"slices"

	"eaglesnake/internal/modes"
)

// Version 0.1.0 named a level's top tens after its whole text, so rewording it left them behind.
// They are moved to the level's Digest as soon as that text is found: in a replay, among the built-in levels, or on the shelf.

// moves are the levels' WordedDigests that tables are still under, and the Digest of each.
type moves map[modes.Digest]modes.Digest

// movesFor reads the shelf only if a table is for a level that is nowhere else.
func (s *Store) movesFor(r records, replays []Entry) moves {
	unplaced, found := map[modes.Digest]bool{}, moves{}
	for table := range r.Tables {
		if digest, ok := table.Level(); ok {
			unplaced[digest] = true
		}
	}
	place := func(worded modes.Digest, level modes.Level) {
		digest := level.Digest()
		if unplaced[worded] && worded != digest {
			found[worded] = digest
		}
		delete(unplaced, worded)
		delete(unplaced, digest)
	}
	for _, e := range replays {
		place(e.Options.Level.WordedDigest(), e.Options.Level)
	}
	for digest := range unplaced {
		if level, ok := modes.BuiltInOnceCalled(digest); ok {
			place(digest, level)
		}
	}
	if len(unplaced) == 0 {
		return found
	}
	for _, file := range s.Shelf().Scan(nil) {
		if file.Level != nil {
			level := modes.LevelOf(file.Level)
			place(level.WordedDigest(), level)
		}
	}
	return found
}

// apply merges each table that is to move into the one that it moves to.
func (m moves) apply(r *records) {
	for _, table := range slices.Sorted(maps.Keys(r.Tables)) {
		worded, _ := table.Level()
		if digest, moving := m[worded]; moving {
			for _, record := range r.Tables[table] {
				r.enter(table.On(digest), record)
			}
			r.Tables = maps.Clone(r.Tables)
			delete(r.Tables, table)
		}
	}
}

// moveRecords makes the moves now, and saves them soon.
func (s *Store) moveRecords() {
	now := s.view()
	if m := s.movesFor(now.records, now.replays); len(m) > 0 {
		s.change(&job{do: func() error { return s.records.update(s.folder, m.apply) }}, func(in *memory) { m.apply(&in.records) })
	}
}
