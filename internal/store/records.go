package store

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"eaglesnake/internal/modes"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/text/message"
)

const (
	recordsVersion = 1
	// TableSize is how many records a table keeps.
	TableSize = 10
)

// Record is one line of a top ten.
type Record struct {
	Initials Initials  `json:"initials"`
	Score    int       `json:"score"`
	Ticks    int       `json:"ticks"`
	Played   time.Time `json:"played"`
	Replay   Name      `json:"replay"`
}

// RecordOf returns the line that a game would have.
func RecordOf(name Name, game replay.Header, initials Initials) Record {
	return Record{initials, cmp.Or(game.Result.Banked, game.Result.Score), game.Result.Ticks, game.Played, name}
}

// TopTen returns a table's records, best first.
func (s *Store) TopTen(table modes.Table) []Record { return s.view().records.Tables[table] }

// Tables returns those that have any record, in order.
func (s *Store) Tables() []modes.Table {
	tables := s.view().records.Tables
	return slices.DeleteFunc(slices.Sorted(maps.Keys(tables)), func(t modes.Table) bool { return len(tables[t]) == 0 })
}

// SetRecord enters a record if it is good enough, in place of any for the same replay, or for one that it goes on from.
func (s *Store) SetRecord(table modes.Table, record Record, resumed ...Name) {
	enter := func(r *records) { r.enter(table, record, resumed...) }
	s.change(&job{do: func() error { return s.records.update(s.folder, enter) }, reread: true},
		func(m *memory) { enter(&m.records) })
}

// records is the contents of records.json.
type records struct {
	Version int                      `json:"version"`
	Tables  map[modes.Table][]Record `json:"tables"`
}

func recordsDocument() document[records] {
	return document[records]{
		name:   "records.json",
		blank:  records{Version: recordsVersion, Tables: map[modes.Table][]Record{}},
		decode: decodeRecords,
	}
}

func decodeRecords(text []byte, _ func(error)) (records, error) {
	r, err := parseVersioned[records](text, recordsVersion)
	if err == nil && r.Tables == nil {
		err = message.New("it has no tables")
	}
	for table, list := range r.Tables {
		if slices.ContainsFunc(list, func(record Record) bool { return record.Initials == "" }) {
			err = message.New("a record has no initials") // written back, it could not be read again
		}
		r.Tables[table] = ranked(table, list)
	}
	return r, err
}

func (r *records) enter(table modes.Table, record Record, resumed ...Name) {
	others := slices.DeleteFunc(slices.Clone(r.Tables[table]), func(old Record) bool {
		return old.Replay == record.Replay || old.Replay != "" && slices.Contains(resumed, old.Replay)
	})
	r.Tables = maps.Clone(r.Tables)
	r.Tables[table] = ranked(table, append(others, record))
}

// ranked sorts and trims a table. Of equal records, the one set first stays ahead.
func ranked(table modes.Table, list []Record) []Record {
	slices.SortStableFunc(list, func(a, b Record) int {
		if table.Timed() && a.Ticks != b.Ticks {
			return cmp.Compare(a.Ticks, b.Ticks)
		}
		return cmp.Or(cmp.Compare(b.Score, a.Score), a.Played.Compare(b.Played))
	})
	return list[:min(len(list), TableSize)]
}

func (r *records) mentions(name Name) bool {
	for _, list := range r.Tables {
		if slices.ContainsFunc(list, func(record Record) bool { return record.Replay == name }) {
			return true
		}
	}
	return false
}

// relink points each record whose replay has gone at a file that holds the same game, and reports whether there was any.
func (r *records) relink(entries []Entry) (changed bool) {
	for table, list := range r.Tables {
		for _, record := range list {
			if slices.ContainsFunc(entries, func(e Entry) bool { return e.Name == record.Replay }) {
				continue
			}
			i := slices.IndexFunc(entries, func(e Entry) bool {
				return e.Problem == nil && e.Played.Equal(record.Played) && e.Result.Ticks == record.Ticks && RecordOf(e.Name, e.Header, "").Score == record.Score
			})
			if i >= 0 {
				r.Tables = maps.Clone(r.Tables)
				r.Tables[table] = slices.Clone(r.Tables[table])
				r.Tables[table][slices.Index(r.Tables[table], record)].Replay, changed = entries[i].Name, true
			}
		}
	}
	return changed
}
