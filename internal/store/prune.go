package store

import (
	"slices"

	"eaglesnake/internal/replay"
)

// KeptReplays is how many of the latest games are kept without any other reason.
const KeptReplays = 50

// Prune deletes the replays that there is no longer a reason to keep.
func (s *Store) Prune() {
	s.enqueue(&job{key: "prune", reread: true, do: func() error {
		if !s.canReconcile() {
			return nil // nobody here knows which replays are needed
		}
		entries, err := s.reconcile()
		if err != nil {
			return err
		}
		for _, name := range expired(entries, s.records.readBoth(s.folder).best().value) {
			if err := s.folder.remove(name.file()); err != nil {
				return err
			}
		}
		return nil
	}})
}

// expired never names a file that cannot be read, or that the game did not name itself.
func expired(entries []Entry, tables records) (names []Name) {
	entries = slices.DeleteFunc(entries, func(e Entry) bool { return e.Problem != nil || !e.Name.own() })

	// Ranking the files themselves saves the best games even if records.json is lost.
	best := recordsDocument().blank
	for _, e := range entries {
		if e.Ranked() {
			best.enter(e.Table(), RecordOf(e.Name, e.Header, ""))
		}
	}
	waiting := suspended(entries)
	recent := map[Name]bool{}
	for _, counts := range []func(Entry) bool{
		func(e Entry) bool { return e.turn > 0 },
		func(e Entry) bool { return e.turn > 0 && !e.Options.Practising() && !e.GivenUp }, // retries would push every other game out
		func(e Entry) bool { return e.turn == 0 },
		func(e Entry) bool { return e.turn == 0 && !e.Options.Practising() },
	} {
		counted := slices.DeleteFunc(slices.Clone(entries), func(e Entry) bool { return !counts(e) })
		for _, e := range counted[:min(len(counted), KeptReplays)] {
			recent[e.Name] = true
		}
	}
	for _, e := range entries {
		continues := slices.ContainsFunc(waiting, func(w Entry) bool { return w.Name == e.Name })
		if !recent[e.Name] && !e.Pinned && !continues && !tables.mentions(e.Name) && !best.mentions(e.Name) {
			names = append(names, e.Name)
		}
	}
	return names
}

// retire deletes the stored game that a successor goes on from, and hands on its
// pin. Another copy of the game may have played on in that file since, and then it stays.
func (s *Store) retire(name, successor Name, game *replay.Replay) error {
	tables := s.records.readBoth(s.folder).best().value
	old, err := readReplay(s.folder, name, replay.Decode)
	if superseded := err == nil && old.Unfinished() && game.Tape.Extends(&old.Tape); !superseded || !name.own() || tables.mentions(name) {
		return nil
	}
	if s.folder.pinned(name) {
		if err := s.folder.movePin(name, successor); err != nil {
			return err
		}
	}
	return s.folder.remove(name.file())
}
