package store

import (
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"eaglesnake/internal/modes"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/text/message"
)

// pinSuffix ends the name of the empty file that pins a replay. A file, unlike
// a line in records.json, survives whatever happens to the others.
const pinSuffix = ".pin"

// Name is the name of a file in the replays folder.
type Name string

// NewName returns a name for a game that starts now, unlike any that another copy of the game will choose.
func NewName(mode modes.Mode, now time.Time) Name {
	return Name(fmt.Sprintf("%s-%s-%06x%s", mode, now.Format("20060102-150405"), rand.N(1<<24), replay.Extension))
}

// own reports whether the game chose the name. It deletes no other file.
func (n Name) own() bool {
	matched, _ := regexp.MatchString(`^[a-z-]+-\d{8}-\d{6}-[0-9a-f]{6}\.esr$`, string(n))
	return matched
}

// plain reports whether a name that anyone may have typed is that of a file, and no path.
func (n Name) plain() bool { return isFileName(string(n)) }

func (n Name) file() string { return filepath.Join(replaysDir, string(n)) }

func (n Name) pin() string { return filepath.Join(replaysDir, fitName(string(n), pinSuffix)) }

// Entry is one file in the replays folder.
type Entry struct {
	Name Name
	replay.Header
	Pinned  bool
	GivenUp bool  // the player left it by starting again
	Problem error // why the file cannot be played; the Header is then zero

	turn   int  // see ledgerLine
	former Name // if it has just been renamed
}

// Continuable reports whether the game was left to be gone on with.
func (e Entry) Continuable() bool { return e.Problem == nil && e.Unfinished() && !e.GivenUp }

// BriefTicks is the length below which an unfinished game is no loss.
const BriefTicks = 10 * sim.TicksPerSecond

func (e Entry) brief() bool { return e.Unfinished() && e.Result.Ticks < BriefTicks }

// Replays returns the stored replays, latest first.
func (s *Store) Replays() []Entry { return s.view().replays }

// Suspended returns the games to offer to continue, latest first: for each mode
// and revision, the last game that a person played in earnest, if it is unfinished.
func (s *Store) Suspended() []Entry { return suspended(s.Replays()) }

func suspended(entries []Entry) (games []Entry) {
	type slot struct {
		mode     modes.Mode
		revision int  // a game under newer rules must not displace one under the old
		assisted bool // nor a replay taken over, the player's own game
		brief    bool // nor a game started by mistake, one that is well on
	}
	seen := map[slot]bool{}
	for _, e := range entries {
		if e.Problem != nil || e.GivenUp || e.Bot != "" || e.Options.Practising() {
			continue
		}
		own := slot{e.Mode, e.Revision, e.Assisted, e.brief()}
		if e.Unfinished() && !seen[own] {
			games = append(games, e)
		}
		seen[own], seen[slot{e.Mode, e.Revision, e.Assisted, true}] = true, true
	}
	return games
}

// LoadReplay returns a stored replay, even one that is still to be written.
func (s *Store) LoadReplay(name Name) (*replay.Replay, error) {
	if unsaved := s.unsaved(name); unsaved != nil {
		return unsaved, nil
	}
	// A name may come from a file that anyone can edit, so only a listed one becomes a path.
	if !slices.ContainsFunc(s.Replays(), func(e Entry) bool { return e.Name == name }) {
		return nil, message.New("%.80s: %w", name, fs.ErrNotExist)
	}
	return readReplay(s.folder, name, replay.Decode)
}

func (s *Store) unsaved(name Name) *replay.Replay {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, j := range s.queue {
		if j.key == string(name) {
			return j.replay
		}
	}
	return nil
}

// SaveReplay stores a game, or a later state of one. If it was continued from
// another stored game, resumed names that one, which goes once this one is safe.
func (s *Store) SaveReplay(name Name, game *replay.Replay, resumed Name) {
	encode := sync.OnceValues(game.Encode)
	save := func() error {
		data, err := encode()
		if err != nil {
			return err
		}
		if err := s.folder.write(name.file(), data); err != nil || resumed == "" {
			return err
		}
		return s.retire(resumed, name, game)
	}
	s.change(&job{key: string(name), do: save, replay: game}, func(m *memory) {
		entry := Entry{Name: name, Header: game.Header}
		m.replays = slices.DeleteFunc(slices.Clone(m.replays), func(e Entry) bool {
			replaced := e.Name == name || e.Name == resumed && resumed.own()
			entry.Pinned = entry.Pinned || replaced && e.Pinned
			return replaced
		})
		m.replays = slices.Insert(m.replays, 0, entry)
	})
	s.enqueue(&job{key: "turn " + string(name), do: func() error { return s.ledger.update(s.folder, func(l *ledger) { l.putFirst(name) }) }})
}

// GiveUp notes that an unfinished game is not to be continued. A brief one is not kept at all.
func (s *Store) GiveUp(name Name) {
	entries := s.Replays()
	i := slices.IndexFunc(entries, func(e Entry) bool { return e.Name == name && e.Unfinished() })
	if i < 0 {
		return
	}
	if e := entries[i]; e.brief() && name.own() && !e.Pinned {
		s.remove(name)
		return
	}
	s.setAside(name)
}

func (s *Store) setAside(name Name) {
	mark := func(l *ledger) { l.edit(name, func(line *ledgerLine) { line.GivenUp = true }) }
	s.change(&job{do: func() error { return s.ledger.update(s.folder, mark) }}, editEntry(name, func(e *Entry) { e.GivenUp = true }))
}

func editEntry(name Name, edit func(*Entry)) func(*memory) {
	return func(m *memory) {
		m.replays = slices.Clone(m.replays)
		if i := slices.IndexFunc(m.replays, func(e Entry) bool { return e.Name == name }); i >= 0 {
			edit(&m.replays[i])
		}
	}
}

// Pin keeps a replay for good, or stops doing so.
func (s *Store) Pin(name Name, pinned bool) {
	marker := name.pin()
	mark := func() error {
		if pinned {
			return s.folder.write(marker, nil)
		}
		return s.folder.remove(marker)
	}
	s.change(&job{key: marker, do: mark}, editEntry(name, func(e *Entry) { e.Pinned = pinned }))
}

func (f folder) pinned(name Name) bool {
	_, err := f.stat(name.pin())
	return err == nil
}

func (f folder) movePin(from, to Name) error {
	if err := f.write(to.pin(), nil); err != nil {
		return err
	}
	return f.remove(from.pin())
}

func (f folder) listReplays(known ledger) (entries []Entry) {
	files, _ := f.list(replaysDir) // a folder that cannot be read shows as empty, and saving reports it
	for _, file := range files {
		if strings.EqualFold(filepath.Ext(file.Name()), replay.Extension) {
			name := Name(file.Name())
			header, problem := readReplay(f, name, replay.DecodeHeader)
			entries = append(entries, Entry{Name: name, Header: header, Problem: problem})
		}
	}
	known.annotate(entries)
	for i, e := range entries {
		entries[i].Pinned = f.pinned(e.Name) || e.former != "" && f.pinned(e.former)
	}
	sortLatestFirst(entries, time.Now())
	return entries
}

func readReplay[T any](f folder, name Name, decode func(io.Reader) (T, error)) (value T, err error) {
	file, err := f.open(name.file())
	if err == nil {
		defer file.Close()
		value, err = decode(file)
	}
	if err != nil {
		return value, replay.FileError(string(name), err)
	}
	return value, nil
}
