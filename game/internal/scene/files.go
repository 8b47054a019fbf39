package scene

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"eaglesnake/game/internal/lang"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/levelfile"
	"eaglesnake/internal/text/message"
)

// source is a file that the player has brought.
type source struct {
	files fs.FS
	file  string // within files
	shown string // its name in messages
}

func sourceAt(path string) source {
	return source{os.DirFS(filepath.Dir(path)), filepath.Base(path), path}
}

// openLaunch shows what the command line asks for.
func (cab *Cabinet) openLaunch() {
	switch launch := cab.launch; {
	case launch.Mode != "" && launch.File != "":
		watch := cab.watchLevel(sourceAt(launch.File), launch.Options.Level.Read(), nil)
		cab.startAt(venue{changed: watch.changed}, launch.Mode, launch.Options, launch.Bot)
	case launch.Mode != "":
		cab.start(launch.Mode, launch.Options, launch.Bot)
	case launch.File != "":
		// Whoever double-clicked the file sees the notice, and whoever typed its name the message.
		if err := cab.open(sourceAt(launch.File), func() (fs.File, error) { return os.Open(launch.File) }); err != nil {
			fmt.Fprintln(os.Stderr, "eaglesnake:", err)
			cab.complain(err)
			cab.showTitle()
		}
	default:
		cab.showTitle()
	}
}

// openDropped opens the first replay or level among the files dropped on the window, and says what is wrong with any before it.
func (cab *Cabinet) openDropped(files fs.FS) {
	before, editing := cab.scene.(*editor)
	entries, err := fs.ReadDir(files, ".")
	if err != nil {
		cab.complain(replay.FileError(cab.words.Say(lang.DroppedFile), err))
		return // the engine leaves holes in a list that it could not finish
	}
	for _, entry := range entries {
		name := entry.Name()
		err := cab.open(source{files, name, name}, func() (fs.File, error) {
			switch {
			case entry.IsDir():
				return nil, message.New("this is a folder, not a replay or a level")
			case entry.Type()&^fs.ModeSymlink != 0: // reading a pipe might never end
				return nil, message.New("this is not an ordinary file")
			}
			return files.Open(name)
		})
		if err == nil {
			break
		}
		cab.complain(err)
	}
	if editing && cab.scene != before {
		before.abandon()
	}
}

// open watches a replay or plays a level. A faulty level is played once it has been mended.
func (cab *Cabinet) open(from source, open func() (fs.File, error)) error {
	file, err := open()
	if err != nil {
		return replay.FileError(from.shown, err)
	}
	defer file.Close()
	game, level, err := decode(from.shown, file)
	_, faulty := errors.AsType[*snake.Fault](err)
	switch {
	case faulty:
		cab.mending = cab.watchLevel(from, nil, err)
	case game != nil:
		cab.watch(from.shown, game, cab.showTitle)
	case level != nil:
		cab.playOwnLevel(venue{changed: cab.watchLevel(from, level, nil).changed}, modes.LevelOf(level))
	}
	return err
}

// decode tells a replay from a level by its first byte, which starts no text.
// Only for a file that is neither does its name choose the complaint.
func decode(name string, file io.Reader) (game *replay.Replay, level *snake.Level, err error) {
	const replayMark = 0x89
	contents := bufio.NewReader(file)
	var replayErr error
	if first, _ := contents.Peek(1); len(first) > 0 && first[0] == replayMark {
		game, replayErr = replay.Decode(contents)
	} else {
		head := strings.NewReader(string(first))
		level, err = levelfile.Read(name, contents)
		if err != nil && strings.EqualFold(filepath.Ext(name), replay.Extension) {
			_, replayErr = replay.Decode(head)
		}
	}
	if replayErr != nil {
		return nil, nil, replay.FileError(name, replayErr)
	}
	return game, level, err
}

func (cab *Cabinet) playOwnLevel(from venue, level modes.Level) {
	options := modes.SnakeGarden.Defaults()
	options.Level = level
	cab.startAt(from, modes.SnakeGarden, options, "")
}
