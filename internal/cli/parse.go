package cli

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"image"
	"io"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"

	"eaglesnake/internal/modes"
	"eaglesnake/internal/netplay/room"
	"eaglesnake/internal/netplay/wire"
	"eaglesnake/internal/replay"
)

// The sizes that a window may have, in device-independent pixels.
const (
	MinWidth  = 320
	MinHeight = 320
	maxSide   = 8192
)

// command is what a call asks for, in the words that a message uses for it.
type command string

const (
	showTitle   command = "the title screen"
	watch       command = "opening a file"
	play        command = "play"
	autoplay    command = "autoplay"
	verify      command = "verify"
	check       command = "check"
	share       command = "share"
	serve       command = "relay"
	showHelp    command = "-help"
	showVersion command = "-version"
)

func (c call) takes(flagName string) bool {
	window := []string{"data", "size", "fullscreen", "mute", "lang"}
	game := []string{"seed", "revision", "bot", "difficulty", "craft", "partner", "stage", "daily", "level", "board", "speed", "fruit", "switches", "garden", "rivals", "rounds", "teams", "no-pickups", "host", "name", "max-ticks"}
	if c.joins {
		game = []string{"join", "name", "bot", "craft"}
	}
	if flagName == "max-ticks" && c.command == play || flagName == "name" && c.Room.Room == "" {
		return false
	}
	return slices.Contains(map[command][]string{
		serve:     {"listen", "web"},
		showTitle: append(window, "seed"),
		watch:     window,
		play:      append(window, game...),
		autoplay:  append(game, "out"),
	}[c.command], flagName)
}

// call is a parsed command line.
type call struct {
	Launch
	command      command
	files        []string
	level        string // -level: a number or a file
	out          string
	maxTicks     int
	joins        bool       // its Room is another's
	vetted       modes.Spec // the last of that room's games that the bot was tried at
	listen, site string     // of a relay
}

func parse(args []string) (call, error) {
	c := call{maxTicks: replay.MaxTicks}
	flags := c.flags()
	version := flags.Bool("version", false, "")
	words, err := parseAnywhere(flags, args)
	switch {
	case errors.Is(err, flag.ErrHelp) || slices.Equal(words, []string{"help"}):
		return call{command: showHelp}, nil
	case err != nil:
		return c, err
	case *version:
		return call{command: showVersion}, nil
	}
	if err := c.readWords(words); err != nil {
		return c, err
	}
	flags.Visit(func(f *flag.Flag) {
		if takes := c.takes(f.Name); !takes && c.joins && f.Name != "join" {
			err = fmt.Errorf("-%s does not go with %s -join, where the host chooses the game", f.Name, c.command)
		} else if !takes {
			err = fmt.Errorf("-%s does not go with %s", f.Name, c.command)
		}
	})
	if c.command == autoplay {
		c.Bot = cmp.Or(c.Bot, modes.Skilled)
	}
	switch {
	case err != nil:
	case c.command == serve && c.listen == "":
		err = fmt.Errorf("relay needs -listen ADDR, such as -listen :%s", wire.Port)
	case c.joins:
		err = c.checkGuest()
	case c.Mode != "":
		err = c.completeGame()
	}
	return c, err
}

// completeGame fills in what the flags leave out, and checks the whole against the mode.
func (c *call) completeGame() error {
	o, defaults, hosted := &c.Options, c.Mode.Defaults(), c.Room.Room != ""
	if hosted {
		c.openSeats()
	}
	o.Difficulty, o.Craft, o.Stage = cmp.Or(o.Difficulty, defaults.Difficulty), cmp.Or(o.Craft, defaults.Craft), cmp.Or(o.Stage, defaults.Stage)
	if err := c.completeSnake(defaults); err != nil {
		return err
	}
	if o.Daily && c.Seed != nil {
		return errors.New("-daily takes its seed from the date, so -seed does not go with it")
	}
	if newest := c.Mode.Newest(); c.Revision > newest {
		return fmt.Errorf("%s has no revision %d; the newest is %d", c.Mode, c.Revision, newest)
	}
	if hosted {
		if err := room.Playable(c.Game()); err != nil {
			return err
		}
	}
	if err := c.Game().Check(); err != nil || c.Bot == "" {
		return err
	}
	_, err := c.Mode.NewBot(c.Bot, c.Seeded(c.Game()).New())
	return err
}

// parseAnywhere lets flags stand before, between and after the words, up to a "--".
func parseAnywhere(flags *flag.FlagSet, args []string) (words []string, err error) {
	var literal []string
	if i := slices.Index(args, "--"); i >= 0 {
		args, literal = args[:i], args[i+1:]
	}
	for {
		if err := flags.Parse(args); err != nil {
			return nil, err
		}
		if flags.NArg() == 0 {
			return append(words, literal...), nil
		}
		words, args = append(words, flags.Arg(0)), flags.Args()[1:]
	}
}

func (c *call) flags() *flag.FlagSet {
	flags := flag.NewFlagSet("eaglesnake", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.BoolVar(&c.Fullscreen, "fullscreen", false, "")
	flags.BoolVar(&c.Options.Daily, "daily", false, "")
	flags.BoolVar(&c.Mute, "mute", false, "")
	flags.Func("data", "", nonEmpty(&c.DataDir))
	flags.Func("lang", "", func(text string) error { return c.Language.UnmarshalText([]byte(text)) })
	flags.Func("garden", "", func(text string) error { return nonEmpty(&c.Options.Free.Garden)(strings.ToLower(text)) })
	flags.Func("out", "", nonEmpty(&c.out))
	flags.Func("bot", "", nonEmpty(&c.Bot))
	flags.Func("difficulty", "", func(text string) error { return c.Options.Difficulty.UnmarshalText([]byte(text)) })
	for name, target := range map[string]*int{
		"revision": &c.Revision, "craft": &c.Options.Craft, "partner": &c.Options.Partner, "stage": &c.Options.Stage,
		"speed": &c.Options.Free.Speed, "fruit": &c.Options.Free.Fruit, "rounds": &c.Options.Party.Rounds,
	} {
		flags.Func(name, "", func(text string) (err error) {
			*target, err = strconv.Atoi(text)
			if err != nil || *target < 1 {
				return errors.New("want a whole number from 1")
			}
			return nil
		})
	}
	c.addSnakeFlags(flags)
	c.addNetworkFlags(flags)
	flags.Func("size", "", func(text string) (err error) {
		c.Size, err = parseSize(text)
		return err
	})
	flags.Func("seed", "", func(text string) error {
		seed, err := parseNumber(text, 0, math.MaxUint64)
		c.Seed = &seed
		return err
	})
	flags.Func("max-ticks", "", func(text string) error {
		ticks, err := parseNumber(text, 1, math.MaxUint64)
		c.maxTicks = int(min(ticks, replay.MaxTicks))
		return err
	})
	return flags
}

func (c *call) readWords(words []string) (err error) {
	if len(words) == 0 {
		c.command = showTitle
		return nil
	}
	first, rest := words[0], words[1:]
	c.command = command(first)
	switch c.command {
	case serve:
	case play, autoplay:
		if c.joins {
			break
		}
		if len(rest) == 0 {
			return fmt.Errorf("%s needs a mode: %s", first, modes.Names())
		}
		c.Mode, err = modes.Parse(rest[0])
		rest = rest[1:]
	case verify, check, share:
		if len(rest) == 0 {
			return fmt.Errorf("%s needs at least one file", first)
		}
		c.files, rest = rest, nil
	default:
		if !namesFile(first) {
			return fmt.Errorf("%q is neither a command nor a file; the commands are play, autoplay, verify, check, share and relay", first)
		}
		c.command, c.File = watch, first
	}
	if err == nil && len(rest) > 0 {
		return fmt.Errorf("unexpected argument %q", rest[0])
	}
	return err
}

// namesFile tells a missing file, which is a failure, from a mistyped command, which is bad usage.
func namesFile(word string) bool {
	_, err := os.Stat(word)
	return err == nil || strings.ContainsAny(word, `./\`)
}

func nonEmpty[S ~string](target *S) func(string) error {
	return func(text string) error {
		*target = S(text)
		if text == "" {
			return errors.New("it cannot be empty")
		}
		return nil
	}
}

func parseNumber(text string, least, most uint64) (uint64, error) {
	n, err := strconv.ParseUint(text, 10, 64)
	if err != nil || n < least || n > most {
		return 0, fmt.Errorf("want a whole number from %d to %d", least, most)
	}
	return n, nil
}

func cutSize(text string) (across, down string) {
	across, down, _ = strings.Cut(strings.NewReplacer("X", "x", "×", "x").Replace(text), "x")
	return across, down
}

func parseSize(text string) (image.Point, error) {
	across, down := cutSize(text)
	width, widthErr := parseNumber(across, MinWidth, maxSide)
	height, heightErr := parseNumber(down, MinHeight, maxSide)
	if widthErr != nil || heightErr != nil {
		return image.Point{}, fmt.Errorf("want WxH, from %dx%d to %dx%d", MinWidth, MinHeight, maxSide, maxSide)
	}
	return image.Pt(int(width), int(height)), nil
}
