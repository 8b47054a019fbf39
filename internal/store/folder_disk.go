//go:build !js

package store

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"github.com/gofrs/flock"

	"eaglesnake/internal/platform"
	"eaglesnake/internal/text/message"
)

const (
	logName    = "eaglesnake.log"
	maxLogSize = 1 << 20
	lockName   = ".lock"
	draftName  = ".saving"
	lockWait   = 5 * time.Second
)

// folder is the data folder on disk. Reading needs no lock, because a file is only ever replaced whole.
type folder struct {
	root string
	lost error // why there is no folder at all
}

func locate(dir string) folder {
	if dir != "" {
		return folder{root: dir}
	}
	base, err := os.UserConfigDir()
	if err != nil {
		return folder{root: "the usual folder", lost: message.New("%w, and -data names no other", err)}
	}
	return folder{root: filepath.Join(base, "eaglesnake")}
}

func (f folder) path(name string) string { return filepath.Join(f.root, name) }

// String names the folder in a message.
func (f folder) String() string { return f.root }

// warning has nothing to say before a write has failed.
func (folder) warning() error { return nil }

func (f folder) stat(name string) (fs.FileInfo, error) { return os.Stat(f.path(name)) }

func (f folder) list(dir string) ([]fs.DirEntry, error) {
	if f.lost != nil {
		return nil, f.lost
	}
	return os.ReadDir(f.path(dir))
}

// open refuses pipes and devices, on which reading might never end.
func (f folder) open(name string) (file fs.File, err error) {
	if f.lost != nil {
		return nil, fs.ErrNotExist
	}
	if info, err := os.Stat(f.path(name)); err == nil && !info.Mode().IsRegular() {
		return nil, message.New("it is not an ordinary file")
	}
	err = platform.Persist(func() (err error) {
		file, err = os.Open(f.path(name))
		return err
	})
	return file, err
}

func (f folder) create() error {
	if f.lost != nil {
		return f.lost
	}
	if err := f.makeDir(replaysDir); err != nil {
		return err
	}
	return f.makeDir(levelsDir)
}

func (f folder) makeDir(name string) error {
	err := os.MkdirAll(f.path(name), 0o777)
	f.share(f.path(name), 0o077)
	return err
}

// share gives other accounts whichever of these rights they have to the data folder itself, so that a shared one works for all.
// Only a file's owner can, and not on every disk, so a failure is no news.
func (f folder) share(path string, rights fs.FileMode) {
	root, rootErr := os.Stat(f.root)
	own, ownErr := os.Lstat(path)
	if rootErr == nil && ownErr == nil && own.Mode()&fs.ModeSymlink == 0 && root.Mode()&0o022 != 0 {
		_ = os.Chmod(path, own.Mode()|root.Mode()&rights)
	}
}

// locked runs write while no other copy of the game is writing. The system
// drops the lock with its process, so a kill leaves none behind.
func (f folder) locked(write func() error) error {
	if err := f.create(); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockWait)
	defer cancel()
	lock := flock.New(f.path(lockName), flock.SetPermissions(0o666))
	if _, err := lock.TryLockContext(ctx, 2*time.Millisecond); errors.Is(err, context.DeadlineExceeded) {
		return message.New("another copy of the game is not letting go of it")
	} else if err != nil {
		return err
	}
	defer lock.Close()
	f.share(lock.Path(), 0o066)
	return write()
}

// run does jobs, each whatever became of those before, and returns the first failure.
func (f folder) run(jobs []*job, done func(*job)) error {
	return f.locked(func() error { return runEach(jobs, func(j *job) error { return j.do() }, done) })
}

// hand gives the player a file of its own, in one of the folder's, and returns its path.
func (f folder) hand(dir, stem, end string, data []byte) (path string, err error) {
	err = f.locked(func() error {
		path, err = f.handLocked(dir, stem, end, data)
		return err
	})
	return path, err
}

func (f folder) handLocked(dir, stem, end string, data []byte) (path string, err error) {
	if err := f.makeDir(dir); err != nil {
		return "", err
	}
	name, err := f.freeName(dir, stem, end)
	if err != nil {
		return "", err
	}
	if err := f.write(filepath.Join(dir, name), data); err != nil {
		return "", err
	}
	return filepath.Abs(f.path(filepath.Join(dir, name)))
}

// write replaces a file so that, whenever power fails, it is either all old or
// all new. The caller holds the lock, so one name serves for every draft.
func (f folder) write(name string, data []byte) error {
	target, err := followLinks(f.path(name))
	if err != nil {
		return err
	}
	dir := filepath.Dir(target)
	draft := filepath.Join(dir, draftName)
	err = writeSynced(draft, data)
	if err == nil {
		f.setRights(draft, target)
		err = platform.Persist(func() error { return os.Rename(draft, target) })
	}
	if err != nil {
		os.Remove(draft)
		return err
	}
	// Syncing the folder makes the rename last. Windows cannot, and does not need to.
	if handle, err := os.Open(dir); err == nil {
		_ = handle.Sync()
		handle.Close()
	}
	return nil
}

func writeSynced(path string, data []byte) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err == nil {
		err = file.Sync()
	}
	return errors.Join(err, file.Close())
}

// setRights gives a draft those of the file that it replaces, if there is one.
func (f folder) setRights(draft, target string) {
	if old, err := os.Stat(target); err == nil {
		_ = os.Chmod(draft, old.Mode()|0o200) // not every disk has rights
	} else {
		f.share(draft, 0o066)
	}
}

// followLinks returns the file that a path leads to, which need not exist yet.
func followLinks(path string) (string, error) {
	const mostLinks = 40
	for range mostLinks {
		if info, err := os.Lstat(path); err != nil || info.Mode()&fs.ModeSymlink == 0 {
			return path, nil //nolint:nilerr // it is a new file, or writing it will say what is wrong
		}
		link, linkErr := os.Readlink(path)
		dir, dirErr := filepath.EvalSymlinks(filepath.Dir(path))
		if err := errors.Join(linkErr, dirErr); err != nil {
			return "", err
		}
		path = link
		if !filepath.IsAbs(link) {
			path = filepath.Join(dir, link)
		}
	}
	return "", syscall.ELOOP
}

func (f folder) remove(name string) error {
	if err := platform.Persist(func() error { return os.Remove(f.path(name)) }); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// openLog returns nil if there can be no log. The game has no need of one.
func (f folder) openLog() *os.File {
	if f.create() != nil {
		return nil
	}
	path := f.path(logName)
	if info, err := os.Stat(path); err == nil && info.Size() > maxLogSize {
		_ = os.Rename(path, path+".old")
	}
	log, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666)
	if err != nil {
		return nil
	}
	f.share(path, 0o066)
	return log
}
