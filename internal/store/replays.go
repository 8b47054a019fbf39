package store

import (
	"cmp"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"eaglesnake/internal/modes"
	"eaglesnake/internal/replay"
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

func (n Name) file() string { return filepath.Join(replaysDir, string(n)) }

// Entry is one file in the replays folder.
type Entry struct {
	Name Name
	replay.Header
	Pinned  bool
	Problem error // why the file cannot be played; the Header is then zero
}

// Replays returns the stored replays, newest first.
func (s *Store) Replays() []Entry { return s.view().replays }

// Suspended returns the games to offer to continue, newest first: for each mode
// and revision, the last game that a person played in earnest, if it is unfinished.
func (s *Store) Suspended() []Entry { return suspended(s.Replays()) }

func suspended(entries []Entry) (games []Entry) {
	type slot struct {
		mode     modes.Mode
		revision int  // a game under newer rules must not displace one under the old
		assisted bool // taking over a replay must not displace the player's own game
	}
	seen := map[slot]bool{}
	for _, e := range entries {
		if e.Problem != nil || e.Bot != "" || e.Options.Practising() || seen[slot{e.Mode, e.Revision, e.Assisted}] {
			continue
		}
		seen[slot{e.Mode, e.Revision, e.Assisted}] = true
		if e.Unfinished() {
			games = append(games, e)
		}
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
	save := func() error {
		data, err := game.Encode()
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
}

// Pin keeps a replay for good, or stops doing so.
func (s *Store) Pin(name Name, pinned bool) {
	marker := name.file() + pinSuffix
	mark := func() error {
		if pinned {
			return s.folder.write(marker, nil)
		}
		return s.folder.remove(marker)
	}
	s.change(&job{key: marker, do: mark}, func(m *memory) {
		m.replays = slices.Clone(m.replays)
		if i := slices.IndexFunc(m.replays, func(e Entry) bool { return e.Name == name }); i >= 0 {
			m.replays[i].Pinned = pinned
		}
	})
}

func (f folder) listReplays() (entries []Entry) {
	if f.lost != nil {
		return nil
	}
	files, _ := os.ReadDir(f.path(replaysDir)) // a folder that cannot be read shows as empty, and saving reports it
	for _, file := range files {
		if strings.EqualFold(filepath.Ext(file.Name()), replay.Extension) {
			entries = append(entries, f.entry(Name(file.Name())))
		}
	}
	slices.SortFunc(entries, func(a, b Entry) int { return cmp.Or(b.Played.Compare(a.Played), cmp.Compare(a.Name, b.Name)) })
	return entries
}

func (f folder) entry(name Name) Entry {
	header, problem := readReplay(f, name, replay.DecodeHeader)
	_, unpinned := os.Stat(f.path(name.file() + pinSuffix))
	return Entry{Name: name, Header: header, Pinned: unpinned == nil, Problem: problem}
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
