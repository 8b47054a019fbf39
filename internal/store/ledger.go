package store

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	"eaglesnake/internal/replay"
)

const ledgerVersion = 1

// ledger is the contents of replays.json: what is known of each replay besides its own file.
type ledger struct {
	Version int                 `json:"version"`
	Replays map[Name]ledgerLine `json:"replays"`
}

type ledgerLine struct {
	// Turn counts up as games are saved, so that their order needs no clock. It is 0 for a file that was only found.
	Turn    int         `json:"turn,omitempty"`
	GivenUp bool        `json:"given_up,omitempty"`
	Game    fingerprint `json:"game,omitempty"`
}

// fingerprint tells a game from others, whatever its file is called.
type fingerprint string

func fingerprintOf(game replay.Header) fingerprint {
	return fingerprint(fmt.Sprintf("%d-%x", game.Played.UnixMilli(), uint64(game.Result.Checksum)))
}

func ledgerDocument() document[ledger] {
	decode := func(text []byte, _ func(error)) (ledger, error) { return parseVersioned[ledger](text, ledgerVersion) }
	return document[ledger]{name: "replays.json", blank: ledger{Version: ledgerVersion}, decode: decode}
}

func (l *ledger) edit(name Name, edit func(*ledgerLine)) {
	lines := map[Name]ledgerLine{}
	maps.Copy(lines, l.Replays)
	line := lines[name]
	edit(&line)
	lines[name], l.Replays = line, lines
}

// putFirst makes a game the latest.
func (l *ledger) putFirst(name Name) {
	latest := 0
	for other, line := range l.Replays {
		if other != name {
			latest = max(latest, line.Turn)
		}
	}
	l.edit(name, func(line *ledgerLine) { line.Turn = max(line.Turn, latest+1) })
}

// annotate gives each entry its line, which for a renamed file is under the name that it had.
func (l *ledger) annotate(entries []Entry) {
	present, missing := map[Name]bool{}, map[fingerprint]Name{}
	for _, e := range entries {
		present[e.Name] = true
	}
	for name, line := range l.Replays {
		if !present[name] && name.plain() {
			missing[line.Game] = name
		}
	}
	for i := range entries {
		e := &entries[i]
		line, known := l.Replays[e.Name]
		if former, renamed := missing[fingerprintOf(e.Header)]; renamed && !known && e.Problem == nil {
			line, e.former = l.Replays[former], former
		}
		e.turn, e.GivenUp = line.Turn, line.GivenUp
	}
}

// rewrite leaves a line for each of the entries, and for nothing else.
func (l *ledger) rewrite(entries []Entry) {
	lines := map[Name]ledgerLine{}
	for _, e := range entries {
		lines[e.Name] = ledgerLine{e.turn, e.GivenUp, fingerprintOf(e.Header)}
	}
	l.Replays = lines
}

// sortLatestFirst puts the games that were saved here before those that were found. Only the
// latter go by their dates, and of them any that is still to come was played by a wrong clock.
func sortLatestFirst(entries []Entry, now time.Time) {
	past := func(e Entry) int { return min(now.Compare(e.Played), 0) }
	slices.SortFunc(entries, func(a, b Entry) int {
		return cmp.Or(cmp.Compare(b.turn, a.turn), cmp.Compare(past(b), past(a)), b.Played.Compare(a.Played), cmp.Compare(a.Name, b.Name))
	})
}

// reconcile brings the ledger, the pins and the records up to date with the replays folder, and returns what is in that.
// The caller holds the lock.
func (s *Store) reconcile() (entries []Entry, err error) {
	known := s.ledger.readBoth(s.folder).best().value
	entries = s.folder.listReplays(known)
	for _, e := range entries {
		if e.former != "" && e.Pinned {
			if err := s.folder.movePin(e.former, e.Name); err != nil {
				return nil, err
			}
		}
	}
	if tables := s.records.readBoth(s.folder).best().value; tables.relink(entries) {
		if err := s.records.update(s.folder, func(r *records) { r.relink(entries) }); err != nil {
			return nil, err
		}
	}
	return entries, s.ledger.update(s.folder, func(l *ledger) { l.rewrite(entries) })
}
func (s *Store) canReconcile() bool {
	return s.records.readBoth(s.folder).writable() && s.ledger.readBoth(s.folder).writable()
}
