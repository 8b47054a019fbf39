package store

import (
	"io/fs"
	"maps"
	"os"
	"sync"
	"syscall/js"
	"testing/fstest"
	"time"

	"eaglesnake/internal/platform/page"
	"eaglesnake/internal/text/message"
)

// folder is a copy in memory of the files that the browser keeps in IndexedDB.
type folder struct{ *mirror }

type mirror struct {
	writing sync.Mutex
	files   fstest.MapFS
	version int   // of the database, which goes up with every change
	refusal error // why there is no database, so the files last only as long as the page
}

func locate(string) folder {
	f := folder{&mirror{files: fstest.MapFS{}, version: -1}}
	_, f.refusal = f.commit(nil)
	return f
}

func (f folder) warning() error {
	if f.refusal == nil {
		return nil
	}
	return message.New("This browser will not store anything for the game (%v). It plays on, but to keep what you do, export your data from Options.", f.refusal)
}

// String names the folder in a message.
func (folder) String() string { return "IndexedDB" }

func (folder) path(name string) string { return name }

func (folder) makeDir(string) error { return nil }

func (folder) openLog() *os.File { return os.Stderr }

func (f folder) open(name string) (fs.File, error) { return f.files.Open(name) }

func (f folder) stat(name string) (fs.FileInfo, error) { return f.files.Stat(name) }

func (f folder) list(dir string) ([]fs.DirEntry, error) {
	entries, _ := f.files.ReadDir(dir) // a folder is there only while it has files
	return entries, nil
}

func (f folder) write(name string, data []byte) error {
	f.files[name] = &fstest.MapFile{Data: data, ModTime: time.Now()}
	return nil
}

func (f folder) remove(name string) error {
	delete(f.files, name)
	return nil
}

// hand gives the player a file as a download, and returns its name.
func (folder) hand(_, stem, end string, data []byte) (name string, err error) {
	page.Call("download", stem+end, page.Array(data))
	return stem + end, nil
}

func (f folder) handLocked(dir, stem, end string, data []byte) (name string, err error) {
	return f.hand(dir, stem, end, data)
}

// run does jobs, each whatever became of those before, and returns the first failure.
func (f folder) run(jobs []*job, done func(*job)) error {
	return runEach(jobs, func(j *job) error { return f.locked(j.do) }, done)
}

// locked keeps all that write does, or none of it. If another tab has saved meanwhile, write is run again on what that has left.
func (f folder) locked(write func() error) error {
	f.writing.Lock()
	defer f.writing.Unlock()
	for {
		before := maps.Clone(f.files)
		err, stale := write(), false
		if err == nil && f.refusal == nil {
			stale, err = f.commit(before)
		}
		if err != nil {
			f.files = before
		}
		if !stale {
			return err
		}
	}
}

// commit stores how the files differ from before. If they are stale, it fetches the database's instead.
func (m *mirror) commit(before fstest.MapFS) (stale bool, err error) {
	changes := js.Global().Get("Map").New()
	for name := range before {
		if m.files[name] == nil {
			changes.Call("set", name, js.Null())
		}
	}
	for name, file := range m.files {
		if file != before[name] {
			changes.Call("set", name, page.Array(file.Data))
		}
	}
	answer, err := page.Await("commit", m.version, changes)
	switch {
	case err != nil && err.Error() == "QuotaExceededError":
		return false, message.New("the browser's storage is full")
	case err != nil:
		return false, err
	}
	m.version = answer.Get("version").Int()
	if answer.Get("names").IsUndefined() {
		return false, nil
	}
	m.files = fstest.MapFS{}
	for i, name := range page.Strings(answer.Get("names")) {
		m.files[name] = &fstest.MapFile{Data: page.Bytes(answer.Get("files").Index(i)), ModTime: time.Now()}
	}
	return true, nil
}
