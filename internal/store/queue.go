package store

import (
	"cmp"
	"slices"

	"eaglesnake/internal/replay"
	"eaglesnake/internal/text/message"
)

// job is one piece of writing. It may be done more than once.
type job struct {
	key    string // if not empty, the job replaces a waiting one with the same key
	do     func() error
	reread bool           // read the folder again afterwards
	edit   func(*memory)  // what it does to memory
	replay *replay.Replay // what the job saves under the name in key, if anything
}

// change applies an edit to memory and queues the job that makes it last.
func (s *Store) change(j *job, edit func(*memory)) {
	s.mu.Lock()
	j.edit = edit
	edit(&s.memory)
	if j.key != "" {
		s.queue = slices.DeleteFunc(s.queue, func(old *job) bool { return old.key == j.key })
	}
	s.queue = append(s.queue, j)
	s.mu.Unlock()
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

func (s *Store) enqueue(j *job) { s.change(j, func(*memory) {}) }

func (s *Store) view() memory {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.memory
}

func (s *Store) work() {
	defer close(s.done)
	for open := true; open; {
		_, open = <-s.wake
		if s.flush() && open {
			s.reload()
		}
	}
}

// flush does the waiting jobs, and reports whether one asked for a reread.
func (s *Store) flush() (reread bool) {
	s.mu.Lock()
	jobs := slices.Clone(s.queue)
	s.mu.Unlock()
	if len(jobs) == 0 {
		return false
	}
	s.trouble = s.folder.run(jobs, func(j *job) {
		reread = reread || j.reread
		s.mu.Lock()
		defer s.mu.Unlock()
		s.queue = slices.DeleteFunc(s.queue, func(queued *job) bool { return queued == j })
	})
	if s.trouble != nil {
		reason := cause(s.trouble)
		s.trouble = message.New("cannot save in %s: %w", s.folder, reason)
		s.notify(message.New("The game plays on, but it cannot save in %s: %w.", s.folder, reason))
	}
	return reread
}

func runEach(jobs []*job, do func(*job) error, done func(*job)) (first error) {
	for _, j := range jobs {
		if err := do(j); err != nil {
			first = cmp.Or(first, err)
		} else {
			done(j)
		}
	}
	return first
}

// reload reads the folder into memory, under the changes that are still to be written.
func (s *Store) reload() {
	fresh := s.read()
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, j := range s.queue {
		j.edit(&fresh)
	}
	s.memory = fresh
}
