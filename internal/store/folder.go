package store

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"eaglesnake/internal/text/message"
)

const (
	replaysDir = "replays"
	levelsDir  = "levels"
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

// open refuses pipes and devices, on which reading might never end.
func (f folder) open(name string) (*os.File, error) {
	if f.lost != nil {
		return nil, fs.ErrNotExist
	}
	if info, err := os.Stat(f.path(name)); err == nil && !info.Mode().IsRegular() {
		return nil, message.New("it is not an ordinary file")
	}
	return os.Open(f.path(name))
}

func (f folder) create() error {
	if f.lost != nil {
		return f.lost
	}
	if err := os.MkdirAll(f.path(replaysDir), 0o777); err != nil {
		return err
	}
	return os.MkdirAll(f.path(levelsDir), 0o777)
}

// locked runs write while no other copy of the game is writing. The system
// drops the lock with its process, so a kill leaves none behind.
func (f folder) locked(write func() error) error {
	if err := f.create(); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockWait)
	defer cancel()
	lock := flock.New(f.path(lockName))
	if _, err := lock.TryLockContext(ctx, 2*time.Millisecond); errors.Is(err, context.DeadlineExceeded) {
		return message.New("another copy of the game is not letting go of it")
	} else if err != nil {
		return err
	}
	defer lock.Close()
	return write()
}

// write replaces a file so that, whenever power fails, it is either all old or
// all new. The caller holds the lock, so one name serves for every draft.
func (f folder) write(name string, data []byte) error {
	dir := filepath.Dir(f.path(name))
	draft := filepath.Join(dir, draftName)
	err := writeSynced(draft, data)
	if err == nil {
		err = replace(draft, f.path(name))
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

// replace persists a little, because Windows refuses while anything is reading the target.
func replace(draft, target string) (err error) {
	for range 5 {
		err = os.Rename(draft, target)
		if !errors.Is(err, fs.ErrPermission) {
			break
		}
		time.Sleep(20 * time.Millisecond)
	}
	return err
}

func (f folder) remove(name string) error {
	if err := os.Remove(f.path(name)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// cause strips the system call and the path from an error, which leaves what a player can act on.
func cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return linkErr.Err
	}
	return err
}
