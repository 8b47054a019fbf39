// Package cli reads the command line and carries out the commands that need no window.
package cli

import (
	"cmp"
	"fmt"
	"image"
	"io"
	"time"

	"eaglesnake/internal/modes"
	"eaglesnake/internal/netplay/nearby"
	"eaglesnake/internal/netplay/wire"
	"eaglesnake/internal/text/language"
	"eaglesnake/internal/text/message"
)

// Version is the game's version.
const Version = "0.2.0"

// Exit statuses.
const (
	exitDone    = 0
	exitFailure = 1
	exitUsage   = 2
)

// Launch says what a window opens on. The zero Launch is the title screen.
type Launch struct {
	Mode     modes.Mode    // go straight into a game of this mode
	Revision int           // under this revision of its rules, or the newest if that is 0
	Options  modes.Options // with these options
	Bot      modes.BotName // and let this bot play it
	File     string        // or open this replay or level; with a Mode, it is where the level came from

	Room  wire.Address // play there: as its host if there is a Mode, and otherwise as a guest
	Name  string       // by which the others know the player
	Reach nearby.Reach // of a room that is hosted at home, or sought

	Seed       *uint64 // every game starts from this seed; nil for a new one each time
	DataDir    string
	Size       image.Point // zero to fit the monitor
	Fullscreen bool
	Mute       bool
	Language   language.Language // empty for the one in the settings
}

// Game returns the game that the launch asks for, with a seed still to be chosen.
func (l Launch) Game() modes.Spec {
	return modes.Spec{Mode: l.Mode, Revision: cmp.Or(l.Revision, l.Mode.Newest()), Options: l.Options}
}

// Seeded returns a game with the seed that it is to start from.
func (l Launch) Seeded(spec modes.Spec) modes.Spec {
	spec.Seed = modes.RandomSeed()
	if l.Seed != nil {
		spec.Seed = *l.Seed
	}
	if spec.Options.Daily {
		return spec.On(time.Now())
	}
	return spec
}

// Run carries out a command line and returns the exit status. It calls
// openWindow for the commands that need one.
func Run(args []string, stdout, stderr io.Writer, openWindow func(Launch) error) int {
	complain := func(err error) { Complain(stderr, err) }
	call, err := parse(args)
	if err != nil {
		complain(err)
		fmt.Fprintln(stderr, "Run eaglesnake -help for the commands.")
		return exitUsage
	}
	if err := call.loadLevel(); err != nil {
		complain(err)
		return exitFailure
	}
	switch call.command {
	case showHelp:
		_, err = fmt.Fprintf(stdout, help, modes.Names())
	case showVersion:
		_, err = fmt.Fprintln(stdout, "eaglesnake", Version)
	case autoplay:
		err = call.autoplay(stdout)
	case serve:
		err = call.relay(stdout)
	case verify:
		return eachFile(call.files, verifyFile, stdout, complain)
	case check:
		return eachFile(call.files, checkFile, stdout, complain)
	case share:
		return eachFile(call.files, shareFile, stdout, complain)
	default:
		err = openWindow(call.Launch)
	}
	if err != nil {
		complain(err)
		return exitFailure
	}
	return exitDone
}

// Complain prints a failure on one line.
func Complain(stderr io.Writer, err error) {
	fmt.Fprintln(stderr, "eaglesnake:", message.Escaped(err.Error()))
}

const help = `Eagle & Snake: Korea 1942 and Greedy Snake in one arcade cabinet.

Usage:
  eaglesnake                  open the title screen
  eaglesnake FILE             watch a replay, or play a snake level
  eaglesnake play MODE        go straight into a game
  eaglesnake autoplay MODE    let a bot play one game with no window
  eaglesnake verify FILE...   play replays again with no window and check them
  eaglesnake check FILE...    check snake level files
  eaglesnake share FILE       print a level or a puzzle as a code to paste into a chat
  eaglesnake relay            pass on the games of players who are far apart, with no window

Modes: %s

For a game:
  -seed N         start from this seed instead of a random one
  -revision N     play under this revision of the mode's rules instead of the newest
  -bot NAME       idle or skilled, the default for autoplay; in the campaign's modes, also beginner, novice, careful or ace;
                  for a snake, also clumsy, easy, normal or hard; solver fills the board in free play, and solves a puzzle

For the campaign, boss rush and endless:
  -difficulty D   easy, normal, hard or expert
  -craft N        the aircraft: 1 Black Eagle, 2 Silver Swift, 3 Jade Crane, 4 Amber Kite, 5 Blue Magpie, 6 Storm Owl
  -partner N      a second player, in this aircraft
  -stage N        start the campaign at this stage, from 1 to 8
  -daily          play endless with today's UTC date for its seed

For missions:
  -level N        from 1 to 40

For the snake's gardens, puzzles and versus:
  -level N|FILE   a garden level from 1 to 60, a puzzle from 1 to 40, an arena from 1 to 10, or a level file

For the snake's versus, besides free play's -speed and -switches:
  -rivals LIST    one to three of easy, normal, hard and person, such as hard,easy
  -rounds N       win the match with this many, from 1 to 9
  -teams          the first and third snakes against the others
  -no-pickups     play with only fruit

For the snake's free play:
  -board WxH      from 6x6 to 64x48
  -speed N        from 1 to 5
  -fruit N        1, 3 or 5
  -switches LIST  any of wrap, portals, walls, poison, moving, swap, dark and immortal
  -garden NAME    moon, lotus, maple, bamboo or snow
  -daily          play the game that today's UTC date chooses, in place of all these

Over a network, for play and autoplay:
  -host ADDR/ROOM open a room of any six letters on a relay; the game starts once its people's seats are full
  -join ADDR/ROOM join one, with no mode; -craft and -bot choose as they do at home
  -name NAME      what the others see, of up to ten letters

For relay:
  -listen ADDR    such as :19420, or 127.0.0.1:19420 behind a proxy
  -web DIR        serve the browser's build from this folder too

For autoplay:
  -out FILE       keep the replay
  -max-ticks N    stop after N ticks, of which a second has 60

For any window:
  -data DIR       keep settings, records and replays in DIR
  -size WxH       the window's size, such as 1280x720
  -fullscreen     start in full screen
  -mute           start with the sound off
  -lang CODE      speak en, ko or zh for this run

  -version        print the version
  -help           print this text

Exit status: 0 done, 1 a bad file or a failure, 2 bad usage.
`
