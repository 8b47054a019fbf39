package menus

import (
	"bufio"
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/screen/play"
	"eaglesnake/game/internal/screen/replays"
	"eaglesnake/game/internal/screen/settings"
	"eaglesnake/internal/cli"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/netplay/wire"
	"eaglesnake/internal/platform"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/levelfile"
	"eaglesnake/internal/snake/sharecode"
	"eaglesnake/internal/store"
	"eaglesnake/internal/text/message"
)

// openLaunch shows what the command line asks for.
func (m *Menus) openLaunch() {
	switch cab, launch := m.cab, m.launch; {
	case launch.Room.Room != "":
		m.enterLaunch()
	case launch.Mode != "" && launch.File != "":
		watch := play.WatchLevel(cab, play.SourceAt(launch.File), launch.Options.Level.Read(), nil)
		m.games.StartAt(play.Origin{Changed: watch.Changed}, launch.Game(), launch.Bot)
	case launch.Mode != "":
		m.games.StartAt(play.Origin{}, launch.Game(), launch.Bot)
	case launch.File != "":
		// Whoever double-clicked the file sees the notice, and whoever typed its name the message.
		if err := m.open(play.SourceAt(launch.File), func() (fs.File, error) { return os.Open(launch.File) }); err != nil {
			cli.Complain(os.Stderr, err)
			cab.Complain(err)
		}
		if cab.Empty() {
			m.Title()
		}
	default:
		m.Title()
	}
}

// attendFiles opens what is dropped on the window. It plays a level that was faulty
// as soon as it is saved sound, unless the player has gone on from the title.
func (m *Menus) attendFiles(in device.State) {
	if in.Dropped != nil {
		m.openDropped(in.Dropped)
	}
	if in.Link != "" {
		m.openLink(in.Link)
	}
	if m.mending == nil {
		return
	}
	switch m.cab.Top().(type) {
	case *title, *demo:
		if level, mended := m.mending.Changed(); mended {
			m.games.StartAt(play.Origin{Changed: m.mending.Changed}, play.OwnLevel(level), "")
		}
	default:
		m.mending = nil
	}
}

// openLink plays the level, or joins the room, whose code is in the fragment of the page's address. Anything else there is left alone.
func (m *Menus) openLink(fragment string) {
	if plain, err := url.PathUnescape(fragment); err == nil { // a code that was wrapped has line ends in it
		fragment = plain
	}
	if strings.HasPrefix(fragment, wire.Invitation) { // to the relay that serves the page, and to no other
		m.join(platform.Link(fragment))
		return
	}
	if !sharecode.Present(fragment) {
		return
	}
	level, err := levelfile.Parse(m.cab.Words.Say(lang.TheLink), []byte(fragment))
	if err != nil {
		m.cab.Complain(err)
		return
	}
	m.games.StartAt(play.Origin{Outside: true}, play.OwnLevel(modes.LevelOf(level)), "")
}

// openDropped opens the first replay or level among the files dropped on the window, and says what is wrong with any before it.
func (m *Menus) openDropped(files fs.FS) {
	cab := m.cab
	entries, err := fs.ReadDir(files, ".")
	if err != nil {
		cab.Complain(replay.FileError(cab.Words.Say(lang.DroppedFile), err))
		return // the engine leaves holes in a list that it could not finish
	}
	for _, entry := range entries {
		name := entry.Name()
		err := m.open(play.Source{Files: files, File: name, Shown: name}, func() (fs.File, error) {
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
		cab.Complain(err)
	}
}

// open watches a replay, plays a level or imports data. A faulty level is played once it has been mended.
func (m *Menus) open(from play.Source, open func() (fs.File, error)) error {
	file, err := open()
	if err != nil {
		return replay.FileError(from.Shown, err)
	}
	defer file.Close()
	contents := bufio.NewReader(file)
	if head, _ := contents.Peek(4); store.IsBundle(head) {
		return settings.Import(m.cab, from.Shown, contents)
	}
	game, level, err := decode(from.Shown, contents)
	_, faulty := errors.AsType[*snake.Fault](err)
	switch {
	case faulty:
		m.mending = play.WatchLevel(m.cab, from, nil, err)
	case game != nil:
		m.cab.Clear()
		replays.WatchOutside(m.cab, m.games, from.Shown, game, m.Title)
	case level != nil:
		m.games.StartAt(play.Origin{Outside: true, Changed: play.WatchLevel(m.cab, from, level, nil).Changed}, play.OwnLevel(modes.LevelOf(level)), "")
	}
	return err
}

// decode tells a replay from a level by its first byte, which starts no text.
// Only for a file that is neither does its name choose the complaint.
func decode(name string, contents *bufio.Reader) (game *replay.Replay, level *snake.Level, err error) {
	const replayMark = 0x89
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
