package store

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"eaglesnake/internal/controls"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/snake/levelfile"
)

// Gains is what an import has added.
type Gains struct{ Records, Replays, Levels int }

// Import merges a bundle into the player's data, and overwrites none of that. One that cannot be read changes nothing. It waits for the disk.
func (s *Store) Import(file io.Reader) (gains Gains, err error) {
	files, err := s.unbundle(file)
	if err != nil {
		return gains, err
	}
	var theirs memory
	var known ledger
	err = cmp.Or(s.settings.take(files, &theirs.settings), s.controls.take(files, &theirs.controls), s.records.take(files, &theirs.records), s.progress.take(files, &theirs.progress), s.ledger.take(files, &known))
	if err != nil {
		return gains, err
	}
	s.ChangeSettings(func(own *Settings) { own.adopt(theirs.settings) })
	s.ChangeControls(func(own *controls.Scheme) {
		if *own == controls.Default() {
			*own = theirs.controls.scheme
		}
	})
	s.advance(func(own *progress) { own.merge(theirs.progress) })

	names := map[Name]Name{}
	gains.Replays = s.importReplays(files, known, names)
	enter := func(own *records) { own.merge(theirs.records, names) }
	before := s.view().records
	s.change(&job{do: func() error { return s.records.update(s.folder, enter) }, reread: true}, func(m *memory) { enter(&m.records) })
	for table, list := range s.view().records.Tables {
		gains.Records += len(slices.DeleteFunc(slices.Clone(list), func(r Record) bool { return slices.ContainsFunc(before.Tables[table], r.same) }))
	}
	gains.Levels, err = s.importLevels(files)
	return gains, err
}

// adopt takes other settings only if none of its own has been changed. Those that suit one machine stay with it.
func (s *Settings) adopt(other Settings) {
	here := func(of Settings) Settings {
		of.Fullscreen, of.Window, of.Vsync, of.Rotation, of.Quality, of.SoundDelay, of.strangers = s.Fullscreen, s.Window, s.Vsync, s.Rotation, s.Quality, s.SoundDelay, s.strangers
		return of
	}
	if reflect.DeepEqual(*s, here(defaultSettings())) {
		*s = here(other)
	}
}

// merged returns a new map with the keys of two, and the better value where both have one.
func merged[M ~map[K]V, K comparable, V any](own, other M, better func(V, V) V) M {
	all := M{}
	maps.Copy(all, own)
	for key, value := range other {
		all[key] = better(all[key], value)
	}
	return all
}

func greater(a, b int) int { return max(a, b) }

func further(a, b shooter.Checkpoint) shooter.Checkpoint {
	return slices.MaxFunc([]shooter.Checkpoint{a, b}, shooter.Checkpoint.Compare)
}

// merge takes the greater of two figures and not their sum, so that importing twice changes nothing.
func (p *progress) merge(other progress) {
	p.Campaign, p.Places = further(p.Campaign, other.Campaign), merged(p.Places, other.Places, further)
	p.Stars, p.Puzzles, p.Missions = merged(p.Stars, other.Stars, greater), merged(p.Puzzles, other.Puzzles, greater), merged(p.Missions, other.Missions, greater)
	p.Figures = merged(p.Figures, other.Figures, greater)
	p.Stages = merged(p.Stages, other.Stages, func(a, b map[int]int) map[int]int { return merged(a, b, greater) })
	for _, id := range other.Deeds {
		if !slices.Contains(p.Deeds, id) {
			p.Deeds = append(slices.Clip(p.Deeds), id)
		}
	}
}

// same reports whether two records are of one game, whatever its file is called.
func (r Record) same(other Record) bool {
	return r.Played.Equal(other.Played) && r.Score == other.Score && r.Ticks == other.Ticks
}

// merge enters the other records, whose replays have these names here.
func (r *records) merge(other records, names map[Name]Name) {
	tables := map[modes.Table][]Record{}
	maps.Copy(tables, r.Tables)
	for table, list := range other.Tables {
		all := slices.Clone(tables[table])
		for _, record := range list {
			record.Replay = names[record.Replay]
			if !slices.ContainsFunc(all, record.same) {
				all = append(all, record)
			}
		}
		tables[table] = ranked(table, all)
	}
	r.Tables = tables
}

// within returns the names of a bundle's files in a folder.
func within(files map[string][]byte, dir string) (names []string) {
	for _, place := range slices.Sorted(maps.Keys(files)) {
		if name, ok := strings.CutPrefix(place, dir+"/"); ok {
			names = append(names, name)
		}
	}
	return names
}

// importReplays adds the games that are not here yet, and fills names with what each is called here.
func (s *Store) importReplays(files map[string][]byte, known ledger, names map[Name]Name) (added int) {
	for _, file := range within(files, replaysDir) {
		data, theirs := files[path.Join(replaysDir, file)], Name(file)
		game, err := replay.Decode(bytes.NewReader(data))
		if err != nil { // a pin, or a file that its own folder could not play either
			continue
		}
		entries := s.Replays()
		if i := slices.IndexFunc(entries, func(e Entry) bool { return e.Problem == nil && fingerprintOf(e.Header) == fingerprintOf(game.Header) }); i >= 0 {
			names[theirs] = entries[i].Name
			continue
		}
		name := theirs
		if !name.own() { // any other name is its writer's text
			name = Name(titleStem(strings.TrimSuffix(file, path.Ext(file))) + replay.Extension)
		}
		if slices.ContainsFunc(entries, func(e Entry) bool { return strings.EqualFold(string(e.Name), string(name)) }) {
			name = NewName(game.Mode, game.Played)
		}
		names[theirs] = name
		added++
		s.addReplay(name, game, data)
		if _, pinned := files[filepath.ToSlash(theirs.pin())]; pinned || name.own() != theirs.own() {
			s.Pin(name, true)
		}
		if known.Replays[theirs].GivenUp {
			s.setAside(name)
		}
	}
	return added
}

// addReplay stores a game as one that was found, so that it comes after those that were played here.
func (s *Store) addReplay(name Name, game *replay.Replay, data []byte) {
	write := func() error {
		if _, err := s.folder.stat(name.file()); !errors.Is(err, fs.ErrNotExist) {
			return err // another copy of the game has been quicker
		}
		return s.folder.write(name.file(), data)
	}
	s.change(&job{key: string(name), do: write, replay: game}, func(m *memory) {
		if !slices.ContainsFunc(m.replays, func(e Entry) bool { return e.Name == name }) {
			m.replays = append(slices.Clip(m.replays), Entry{Name: name, Header: game.Header})
		}
	})
}

func (s *Store) importLevels(files map[string][]byte) (added int, err error) {
	shelf := s.Shelf().Scan(nil)
	for _, name := range within(files, levelsDir) {
		data := files[path.Join(levelsDir, name)]
		if slices.ContainsFunc(shelf, func(own *LevelFile) bool { return bytes.Equal(own.Data, data) }) {
			continue
		}
		if _, err := s.Shelf().Save(LevelSave{Title: levelfile.Title(name), Data: data}); err != nil {
			return added, err
		}
		added++
	}
	return added, nil
}
