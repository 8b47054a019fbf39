package scene

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"eaglesnake/internal/replay"
)

// openLaunch shows what the command line asks for.
func (cab *Cabinet) openLaunch() {
	switch launch := cab.launch; {
	case launch.Mode != "":
		cab.start(launch.Mode, launch.Options, launch.Bot)
	case launch.File != "":
		// Whoever double-clicked the file sees the notice, and whoever typed its name the message.
		if game, err := replay.Load(launch.File); err != nil {
			fmt.Fprintln(os.Stderr, "eaglesnake:", err)
			cab.complain(err)
			cab.showTitle()
		} else {
			cab.watch(launch.File, game, cab.showTitle)
		}
	default:
		cab.showTitle()
	}
}

// openDropped watches the first replay among the files dropped on the window, and says what is wrong with any before it.
func (cab *Cabinet) openDropped(files fs.FS) {
	entries, err := fs.ReadDir(files, ".")
	if err != nil {
		cab.complain(replay.FileError("the dropped file", err))
	}
	for _, entry := range entries {
		game, err := decodeDropped(files, entry)
		if err == nil {
			cab.watch(entry.Name(), game, cab.showTitle)
			return
		}
		cab.complain(replay.FileError(entry.Name(), err))
	}
}

func decodeDropped(files fs.FS, entry fs.DirEntry) (*replay.Replay, error) {
	if entry.IsDir() {
		return nil, errors.New("this is a folder, not a replay")
	}
	file, err := files.Open(entry.Name())
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return replay.Decode(file)
}
