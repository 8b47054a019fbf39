package store

import (
	"errors"
	"io/fs"
	"os"
)

// The data folder is a type folder, of which each platform has its own: files on a disk, or in a browser's database.
const (
	replaysDir     = "replays"
	levelsDir      = "levels"
	exportsDir     = "exports"
	screenshotsDir = "screenshots"
)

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
