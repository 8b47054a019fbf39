// Package store keeps settings, records, progress and replays in the data folder.
//
// Its methods answer from memory at once, and one goroutine does the writing.
// Nothing it meets on disk stops the game: trouble becomes a notice, and a
// write that failed is tried again with the next one.
package store

import (
	"os"
	"sync"
)

// Store is an open data folder. Its methods are for one goroutine, the game loop.
type Store struct {
	folder   folder
	settings document[Settings]
	records  document[records]
	progress document[progress]
	controls document[controlsFile]
	ledger   document[ledger]
	log      *os.File

	wake chan struct{}
	done chan struct{}

	mu      sync.Mutex
	memory  memory
	queue   []*job
	notices []error
	told    map[string]bool
	trouble error // why the last round of writing failed
}

// memory is the folder as last read, with the queued changes applied. Its
// slices and maps are replaced, never changed, so callers may keep them.
type memory struct {
	settings Settings
	records  records
	progress progress
	controls controlsFile
	replays  []Entry
}

// Open reads the data folder dir, or the user's usual one if dir is empty.
func Open(dir string) *Store {
	s := &Store{

		folder:   locate(dir),
		settings: settingsDocument(),
		records:  recordsDocument(),
		progress: progressDocument(),
		controls: controlsDocument(),
		ledger:   ledgerDocument(),
		wake:     make(chan struct{}, 1),
		done:     make(chan struct{}),
		told:     map[string]bool{},
	}
	s.settings.notify, s.records.notify, s.progress.notify, s.controls.notify = s.notify, s.notify, s.notify, s.notify
	s.ledger.notify = s.notify
	s.log = s.folder.openLog()
	if warning := s.folder.warning(); warning != nil {
		s.notify(warning)
	}
	s.memory = s.read()
	go s.work()
	s.enqueue(&job{do: func() error { return s.settings.repair(s.folder) }, reread: true})
	s.enqueue(&job{do: func() error { return s.records.repair(s.folder) }})
	s.enqueue(&job{do: func() error { return s.progress.repair(s.folder) }})
	s.enqueue(&job{do: func() error { return s.controls.repair(s.folder) }})
	s.moveRecords()
	s.Refresh()
	return s
}

// Close finishes the writing. Its error says why something could not be saved.
func (s *Store) Close() error {
	close(s.wake)
	<-s.done
	if s.log != nil {
		s.log.Close()
	}
	return s.trouble
}

// Refresh has the folder read again, to see what another copy of the game has saved, or the player has renamed.
func (s *Store) Refresh() {
	s.enqueue(&job{key: "refresh", reread: true, do: func() (err error) {
		if s.canReconcile() {
			_, err = s.reconcile()
		}
		return err
	}})
}

// Notices returns what the player should be told and has not been yet.
func (s *Store) Notices() []error {
	s.mu.Lock()
	defer s.mu.Unlock()
	notices := s.notices
	s.notices = nil
	return notices
}

// notify raises each notice once a run, and logs it for those who missed it.
func (s *Store) notify(notice error) {
	s.mu.Lock()
	fresh := !s.told[notice.Error()]
	if fresh {
		s.told[notice.Error()] = true
		s.notices = append(s.notices, notice)
	}
	s.mu.Unlock()
	if fresh {
		s.Log(notice.Error())
	}
}

func (s *Store) read() memory {
	m := memory{
		settings: s.settings.load(s.folder),
		records:  s.records.load(s.folder),
		progress: s.progress.load(s.folder),
		controls: s.controls.load(s.folder),
		replays:  s.folder.listReplays(s.ledger.load(s.folder)),
	}
	m.records.relink(m.replays)
	return m
}
